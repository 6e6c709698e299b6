#include "standby/replicator.hpp"

#include <algorithm>
#include <fixgen/codec/error.hpp>
#include <random>

#include "log/logger.hpp"

namespace fixgen::detail::standby {
namespace {

using Fit = JournalCopy::Fit;
using Inbound = JournalTail::Inbound;

constexpr std::size_t bytes_per_statement = std::size_t{4} << 20;
// A takeover skips what is reserved, so that is little unless the session is fast.
constexpr std::uint64_t fewest_reserved = 1000;
constexpr std::uint64_t batches_reserved = 8;

std::int64_t draw_writer() {
    std::random_device source;
    return std::uniform_int_distribution<std::int64_t>(1, INT64_MAX)(source);
}

}  // namespace

Replicator::Replicator(Database& database, Lease& lease, Replication replication,
                       std::int64_t epoch)
    : database_(database),
      lease_(lease),
      reserves_(replication == Replication::Async),
      epoch_(epoch),
      writer_(draw_writer()) {}

void Replicator::enlist(const Replicas& replicas, const std::function<void()>& meanwhile) {
    Batch batch;
    try {
        for (const auto& replica : replicas) {
            if (!replica->tail && (replica->fit == Fit::Follows || replica->fit == Fit::Imports)) {
                batch.push_back(replica.get());
                begin_writing(*replica);
                meanwhile();
            }
        }
        commit(batch, false);
    } catch (...) {
        for (Replica* replica : batch) {
            replica->tail.reset();
            replica->fit = Fit::Unknown;
        }
        throw;
    }
    for (Replica* replica : batch) {
        replica->use.store(replica->holder == Replica::Holder::Session ? Replica::Use::Offered
                                                                       : Replica::Use::Trading);
    }
}

void Replicator::begin_writing(Replica& replica) const {
    JournalCopy& copy = replica.copy;
    const Row& last = replica.last;
    copy.begin_writing(writer_, last.numbers);
    JournalStore& journal = copy.journal();
    const std::int64_t time = wall_clock().time_since_epoch().count();
    bool written = true;
    if (const std::uint64_t next = journal.next_outbound();
        next < last.reserved && last.numbers.period_start == journal.period_start()) {
        replica.skipped = {replica.skipped.first != 0 ? replica.skipped.first : next,
                           last.reserved - 1};
        written = journal.set_next_outbound(last.reserved, time);
    }
    // Every session gets a row, which tells an earlier owner that the rest of its journal is void.
    const std::uint64_t end = journal.end();
    journal.note(fmt::format("took over in epoch {}", epoch_), time);
    if (!written || journal.end() == end) {
        throw SetupError(fmt::format("{}: {}", replica.name(), journal.error()));
    }
    replica.tail
        .emplace(journal.folder(), Row{.session = replica.id.value_or(0),
                                       .position = last.position,
                                       .writer = writer_,
                                       .source = copy.bookmark().source,
                                       .numbers = last.numbers})
        .is_suspended = journal.leftovers().suspension.has_value();
}

void Replicator::replicate(const Replicas& replicas) {
    Batch batch;
    Batch removed;
    for (const auto& replica : replicas) {
        if (replica->tail) {
            if (replica->is_removed.load()) {
                removed.push_back(replica.get());
            }
            batch.push_back(replica.get());
        }
    }
    commit(batch, false);
    commit(removed, true);
    for (const Replica* replica : removed) {
        if (!replica->template_mark.empty()) {
            database_.erase_template_mark(replica->id.value_or(0));
        }
    }
}

void Replicator::finish(const Replicas& replicas) {
    Batch batch;
    for (const auto& replica : replicas) {
        if (replica->tail) {
            batch.push_back(replica.get());
        }
    }
    commit(batch, true);
}

// An inbound number is in its journal as soon as the sends that it caused are in theirs. So all
// journals are read once more after the last inbound number that is taken, and a reset counts as
// one. Only what the first reading found may then leave.
void Replicator::commit(const Batch& batch, bool is_last) {
    batch_bytes_ = 0;
    in_transaction_ = false;
    read(batch, Inbound::Taken);
    for (Replica* replica : batch) {
        replica->read_to = replica->tail->row.source;
    }
    while (read(batch, Inbound::Withheld)) {
    }
    append(batch, is_last);
    if (in_transaction_) {
        database_.commit();
    }
    lease_.holds_input.store(false);
    for (Replica* replica : batch) {
        publish(*replica);
        if (is_last) {
            replica->tail.reset();
        }
    }
}

/// Returns whether it met a reset.
bool Replicator::read(const Batch& batch, Inbound inbound) {
    bool was_reset = false;
    for (Replica* replica : batch) {
        JournalTail& tail = *replica->tail;
        const std::uint64_t resets = tail.resets;
        while (true) {
            const std::size_t others =
                batch_bytes_ - std::min(batch_bytes_, tail.row.records.size());
            const bool at_end =
                tail.read(inbound, bytes_per_statement - std::min(others, bytes_per_statement));
            batch_bytes_ = others + tail.row.records.size();
            if (at_end) {
                break;
            }
            // Otherwise the workers could keep this commit from ever ending.
            lease_.holds_input.store(true);
            if (!std::exchange(in_transaction_, true)) {
                database_.begin();
            }
            append(batch, false);
        }
        was_reset |= resets != tail.resets;
    }
    return was_reset;
}

void Replicator::append(const Batch& batch, bool is_last) {
    std::vector<const Row*> rows;
    for (Replica* replica : batch) {
        JournalTail& tail = *replica->tail;
        Row& row = tail.row;
        if (row.records.empty() && (!is_last || row.reserved == 0)) {
            continue;
        }
        // The worker may be using the last reservation, so within one numbering it never falls.
        const std::uint64_t standing = std::exchange(tail.lowers_number, false) ? 0 : row.reserved;
        const std::uint64_t ahead =
            std::max(fewest_reserved, batches_reserved * std::exchange(tail.messages_sent, 0));
        row.reserved = reserves_ && !is_last && replica->holder == Replica::Holder::Session
                           ? std::max(standing, row.numbers.next_outbound + ahead)
                           : 0;
        ++row.position;
        rows.push_back(&row);
    }
    if (!rows.empty() && !database_.append(epoch_, rows)) {
        throw Fenced();
    }
    for (Replica* replica : batch) {
        std::string& records = replica->tail->row.records;
        records.clear();
        if (records.capacity() > bytes_per_statement / 16) {
            records.shrink_to_fit();
        }
    }
    batch_bytes_ = 0;
}

void Replicator::publish(Replica& replica) const {
    const Row& row = replica.tail->row;
    if (replica.committed.load() != replica.read_to || replica.reserved.load() != row.reserved) {
        replica.reserved.store(row.reserved);
        replica.committed.store(replica.read_to);
    }
    if (replica.is_awaited.load() && replica.is_awaited.exchange(false)) {
        replica.wake();
    }
}

void Replicator::resume(const Replicas& replicas) {
    for (const auto& replica : replicas) {
        if (replica->tail) {
            Row last = database_.survey(replica->id.value_or(0), {}).last;
            // Rows that a promoted replica lacks are written again, back to this epoch's first.
            if (last.writer != writer_) {
                throw SetupError("the database has lost commits that it had confirmed");
            }
            if (last.source < replica->committed.load()) {
                last.reserved = std::max(last.reserved, replica->reserved.load());
            }
            const bool is_suspended = replica->tail->is_suspended;
            replica->tail.emplace(replica->copy.journal().folder(), std::move(last)).is_suspended =
                is_suspended;
        }
    }
}

bool Replicator::prune(const Replicas& replicas) {
    for (std::size_t asked = 0; asked < replicas.size(); ++asked, ++pruning_) {
        const Replica& replica = *replicas[pruning_ % replicas.size()];
        const JournalOptions& options = replica.copy.options();
        // A suspension is said again after a reset, but not in every row.
        if (replica.tail && (options.keep_messages ? options.retention_seconds.has_value()
                                                   : !replica.tail->is_suspended)) {
            const Row& last = replica.tail->row;
            const bool has_more = database_.prune(
                {last.session, last.position,
                 options.keep_messages ? std::optional(last.numbers.period_start) : std::nullopt,
                 static_cast<std::int64_t>(options.retention_seconds.value_or(0))});
            pruning_ += has_more ? 0 : 1;
            return has_more;
        }
    }
    return false;
}

}  // namespace fixgen::detail::standby
