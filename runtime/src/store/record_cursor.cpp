#include "store/record_cursor.hpp"

#include <algorithm>
#include <utility>

#include "fixgen/codec/error.hpp"
#include "platform/files.hpp"
#include "store/recovery.hpp"

namespace fixgen::detail::journal {

RecordCursor::RecordCursor(SegmentFiles files, std::int64_t since) : files_{std::move(files)} {
    const auto indexes =
        is_folder(files_.location()) ? files_.list() : std::vector<std::uint64_t>{};
    if (indexes.empty()) {
        throw SetupError{files_.location() +
                         ": there is no journal; check the FileStorePath and the session's id"};
    }
    const auto began_before = [&](std::uint64_t index) {
        const Segment segment = files_.read(index);
        const auto checkpoint = read_record(segment.file.bytes(), segment.first_record);
        return checkpoint && checkpoint->time != 0 && checkpoint->time < since;
    };
    const auto first = std::find_if_not(indexes.begin() + 1, indexes.end(), began_before) - 1;
    if (!enter(*first)) {
        throw_damage(files_.path(*first), 0, "the checkpoint is unreadable");
    }
}

// False for a spare, which the writer has yet to reach.
bool RecordCursor::enter(std::uint64_t index) {
    Segment segment = files_.read(index);
    if (!read_record(segment.file.bytes(), segment.first_record)) {
        return false;
    }
    position_ = {index, segment.first_record};
    segment_ = std::move(segment);
    return true;
}

std::optional<Record> RecordCursor::next() {
    std::optional<Record> record = read_record(segment_.file.bytes(), position_.offset);
    record = record ? record : read_at_end();
    if (record && record->kind == RecordKind::Seal) {
        const Position following{position_.segment + 1, segment_.first_record};
        if (!enter(following.segment)) {
            try {
                check_end(files_, following);
            } catch (const SetupError&) {
                if (!enter(following.segment)) {  // else the writer got there meanwhile
                    throw;
                }
            }
        }
        record = position_ == following ? read_record(segment_.file.bytes(), position_.offset)
                                        : std::nullopt;
    }
    position_.offset += record ? record->size() : 0;
    return record;
}

// A writer finishes each record before it starts the next. So whatever looks like damage after
// this place is only newer than our last look, if this place now has a record.
std::optional<Record> RecordCursor::read_at_end() {
    const auto read_again = [&] {
        segment_ = files_.read(position_.segment);  // a restart may have made the file longer
        return read_record(segment_.file.bytes(), position_.offset);
    };
    const bool unwritten = position_.offset + record_header_size <= segment_.file.size() &&
                           claimed_size(segment_.file.bytes(), position_.offset) == 0;
    if (unwritten && end_checked_) {
        return std::nullopt;
    }
    try {
        check_end(files_, position_);
    } catch (const SetupError&) {
        if (const auto record = read_again()) {
            return record;
        }
        throw;
    }
    end_checked_ = true;
    return read_again();
}

}  // namespace fixgen::detail::journal
