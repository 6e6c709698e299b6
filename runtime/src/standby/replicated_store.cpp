#include "standby/replicated_store.hpp"

#include <utility>

namespace fixgen::detail::standby {

std::optional<Replica::Skipped> ReplicatedStore::attach() noexcept {
    auto expected = Replica::Use::Offered;
    if (!replica_->use.compare_exchange_strong(expected, Replica::Use::Trading)) {
        return std::nullopt;
    }
    journal_ = &replica_->copy.journal();
    journal_->limit_waits([wake = replica_->wake](bool late) {
        if (!late) {
            wake();
        }
    });
    renumbered_at_ = 0;
    return std::exchange(replica_->skipped, {});
}

void ReplicatedStore::detach() noexcept {
    if (JournalStore* journal = std::exchange(journal_, nullptr)) {
        journal->limit_waits(nullptr);
    }
    wants_prefault_ = false;
}

std::uint64_t ReplicatedStore::next_inbound() const noexcept {
    return is_attached() ? journal_->next_inbound() : replica_->copied_inbound.load();
}

std::uint64_t ReplicatedStore::next_outbound() const noexcept {
    return is_attached() ? journal_->next_outbound() : replica_->copied_outbound.load();
}

// On a standby no schedule calls for a reset.
std::int64_t ReplicatedStore::period_start() const noexcept {
    return is_attached() ? journal_->period_start() : INT64_MAX;
}

bool ReplicatedStore::append_outbound(Kind kind, std::string_view message,
                                      std::int64_t time) noexcept {
    if (!is_attached()) {
        return false;
    }
    const bool kept = journal_->append_outbound(kind, message, time);
    wants_prefault_ = journal_->wants_prefault();
    return kept;
}

void ReplicatedStore::record_inbound(Kind kind, std::uint64_t number, std::string_view message,
                                     std::int64_t time) noexcept {
    if (is_attached()) {
        journal_->record_inbound(kind, number, message, time);
        wants_prefault_ = journal_->wants_prefault();
    }
}

// Once the lease is revoked, what a handler sent may have been given up on another worker.
bool ReplicatedStore::set_next_inbound(std::uint64_t number, std::int64_t time) noexcept {
    return is_attached() && !lease_.is_revoked() && journal_->set_next_inbound(number, time);
}

bool ReplicatedStore::set_next_outbound(std::uint64_t number, std::int64_t time) noexcept {
    return is_attached() && note_renumbering(journal_->set_next_outbound(number, time));
}

bool ReplicatedStore::reset(std::int64_t period_start, std::int64_t time) noexcept {
    return is_attached() && note_renumbering(journal_->reset(period_start, time));
}

bool ReplicatedStore::note_renumbering(bool done) noexcept {
    renumbered_at_ = done ? journal_->end() : renumbered_at_;
    return done;
}

Store::Lookup ReplicatedStore::find_outbound(std::uint64_t from, Entry& entry) noexcept {
    return is_attached() ? journal_->find_outbound(from, entry) : Lookup::Failed;
}

std::optional<Store::Lookup> ReplicatedStore::search_outbound(std::uint64_t from, Entry& entry,
                                                              std::size_t& budget) noexcept {
    return is_attached() ? journal_->search_outbound(from, entry, budget) : Lookup::Failed;
}

void ReplicatedStore::note(std::string_view text, std::int64_t time) noexcept {
    if (is_attached()) {
        journal_->note(text, time);
        // No reservation stands in for its commit, which the operator's reply waits for.
        note_renumbering(text.starts_with(suspended_note));
    }
}

std::uint64_t ReplicatedStore::size_bytes() const noexcept {
    return is_attached() ? journal_->size_bytes() : 0;
}

std::string_view ReplicatedStore::error() const noexcept {
    return is_attached() ? journal_->error() : "this engine is a standby";
}

NonBlockingStore::Leftovers ReplicatedStore::leftovers() const noexcept {
    return is_attached() ? journal_->leftovers() : Leftovers{};
}

void ReplicatedStore::prefault_in_background() noexcept {
    if (is_attached()) {
        journal_->prefault_in_background();
        wants_prefault_ = journal_->wants_prefault();
    }
}

bool ReplicatedStore::prefault_step(bool in_pause) noexcept {
    const bool stepped = is_attached() && journal_->prefault_step(in_pause);
    wants_prefault_ = is_attached() && journal_->wants_prefault();
    return stepped;
}

void ReplicatedStore::prefetch() const noexcept {
    if (is_attached()) {
        journal_->prefetch();
    }
}

std::uint64_t ReplicatedStore::commit() noexcept {
    if (is_attached()) {
        static_cast<void>(journal_->flush());  // only adds an inbound number that had no room
        position_ = journal_->end();
        next_outbound_ = journal_->next_outbound();
        if (!may_release()) {
            lease_.ring();
        }
    }
    return position_;
}

bool ReplicatedStore::may_release() const noexcept {
    const std::uint64_t committed = replica_->committed.load();
    return (committed >= position_ ||
            (committed >= renumbered_at_ && next_outbound_ <= replica_->reserved.load())) &&
           lease_.is_valid();
}

std::uint64_t ReplicatedStore::durable() noexcept {
    if (!is_attached()) {
        return 0;
    }
    if (may_release()) [[likely]] {
        return position_;
    }
    replica_->is_awaited.store(true);
    return may_release() ? position_ : 0;
}

bool ReplicatedStore::catching_up() noexcept {
    if (!is_attached() || (!lease_.holds_input.load() && lease_.is_valid())) [[likely]] {
        return is_attached() && journal_->awaits_room();
    }
    replica_->is_awaited.store(true);
    return true;
}

}  // namespace fixgen::detail::standby
