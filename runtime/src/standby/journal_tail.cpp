#include "standby/journal_tail.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "store/journal_store.hpp"

namespace fixgen::detail::standby {
namespace {

using journal::Record;
using journal::RecordKind;

bool is_published(const MappedFile& file, std::size_t offset) {
    return offset + 8 <= file.size() &&
           __atomic_load_n(reinterpret_cast<const std::uint64_t*>(file.data() + offset),
                           __ATOMIC_ACQUIRE) != 0;
}

}  // namespace

JournalTail::JournalTail(const journal::SegmentFiles& folder, Row last)
    : row(std::move(last)), folder_(folder) {
    const journal::Position from = unpack_position(row.source);
    enter(from.segment);
    offset_ = segment_ == from.segment ? from.offset : offset_;
}

// A segment that has been deleted held nothing that a resend can ask for.
bool JournalTail::enter(std::uint64_t segment) {
    journal::Segment entered;
    try {
        entered = folder_.read(segment);
    } catch (const std::system_error& error) {
        const std::vector<std::uint64_t> kept = folder_.list();
        const auto later = std::ranges::upper_bound(kept, segment);
        if (error.code() != std::errc::no_such_file_or_directory || later == kept.end()) {
            throw;
        }
        return enter(*later);
    }
    // The writer seals a segment a moment before it begins the next.
    if (!is_published(entered.file, entered.first_record)) {
        return false;
    }
    mapped_ = std::move(entered);
    segment_ = segment;
    offset_ = mapped_.first_record;
    return true;
}

std::optional<Record> JournalTail::next() {
    while (is_published(mapped_.file, offset_)) {
        const std::optional<Record> record = journal::read_record(mapped_.file.bytes(), offset_);
        if (!record) {
            journal::throw_damage(folder_.path(segment_), offset_, "a record fails its checksum");
        }
        if (record->kind != RecordKind::Seal) {
            offset_ += record->size();
            row.source = pack_position({segment_, offset_});
            return record;
        }
        if (!enter(segment_ + 1)) {
            break;
        }
    }
    return std::nullopt;
}

bool JournalTail::read(Inbound inbound, std::size_t limit) {
    while (row.records.size() < limit) {
        if (inbound == Inbound::Taken) {
            add_withheld();
        }
        const std::optional<Record> record = next();
        if (!record) {
            return true;
        }
        if (record->kind == RecordKind::Checkpoint) {
            follow_checkpoint(*record);
        } else if (record->kind == RecordKind::NextInbound) {
            withheld_ = record;
        } else {
            add(*record);
        }
    }
    return false;
}

// It says something new only after segments that have been deleted.
void JournalTail::follow_checkpoint(const Record& checkpoint) {
    const auto state = journal::State::from_checkpoint(checkpoint);
    if (!state) {
        journal::throw_damage(folder_.path(segment_), offset_, "the checkpoint is unreadable");
    }
    const std::int64_t time = checkpoint.time;
    if (state->period_start != row.numbers.period_start) {
        add({RecordKind::Reset, static_cast<std::uint64_t>(state->period_start), time});
    }
    if (state->next_outbound != row.numbers.next_outbound) {
        add({RecordKind::NextOutbound, state->next_outbound, time});
    }
    if (state->next_inbound != row.numbers.next_inbound) {
        withheld_ = {RecordKind::NextInbound, state->next_inbound, time};
    }
}

void JournalTail::add(const Record& record) {
    Numbers& numbers = row.numbers;
    if (record.is_sent()) {
        numbers.next_outbound = record.number + 1;
        ++messages_sent;
    } else if (record.kind == RecordKind::NextOutbound) {
        lowers_number |= record.number < numbers.next_outbound;
        numbers.next_outbound = record.number;
    } else if (record.kind == RecordKind::Reset) {
        add_withheld();
        numbers = {.period_start = static_cast<std::int64_t>(record.number)};
        lowers_number = true;
        ++resets;
    } else if (record.kind == RecordKind::Note) {
        is_suspended = record.payload.starts_with(suspended_note) ||
                       (is_suspended && record.payload != suspension_lifted_note);
    }
    append_record(row.records, record);
}

void JournalTail::add_withheld() {
    if (withheld_) {
        row.numbers.next_inbound = withheld_->number;
        append_record(row.records, *withheld_);
        withheld_.reset();
    }
}

}  // namespace fixgen::detail::standby
