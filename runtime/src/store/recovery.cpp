#include "store/recovery.hpp"

#include <algorithm>
#include <charconv>
#include <system_error>

#include "store/logon.hpp"

namespace fixgen::detail::journal {
namespace {

constexpr std::size_t first_segment_size = 128 << 10;

// Checkpoints make older segments needless for a restart. A resend checks what it reads of them.
constexpr std::uint64_t bytes_checked = 128 << 20;

constexpr std::size_t sector_size = 512;

/// Just past the last byte at or after `from` that is not zero.
std::size_t written_end(std::string_view bytes, std::size_t from) {
    static constexpr std::array<char, 256> zeros{};
    std::size_t end = bytes.size();
    while (end >= from + zeros.size() &&
           std::memcmp(bytes.data() + end - zeros.size(), zeros.data(), zeros.size()) == 0) {
        end -= zeros.size();
    }
    while (end > from && bytes[end - 1] == 0) {
        --end;
    }
    return end;
}

/// Whether part of the record at `offset` reads as a sector that never reached the disk.
bool has_lost_sector(std::string_view bytes, std::size_t offset) {
    const std::size_t end = offset + std::max<std::size_t>(claimed_size(bytes, offset), 8);
    for (std::size_t at = offset; at < std::min(end, bytes.size());) {
        const std::size_t length = sector_size - at % sector_size;
        if (bytes.substr(at, length).find_first_not_of('\0') == std::string_view::npos) {
            return true;
        }
        at += length;
    }
    return false;
}

/// Whether the bytes from `offset` to `end`, which are no record, can be an unfinished write:
/// one record, or after a power loss one batch that was never synced and so never sent.
bool is_torn(std::string_view bytes, std::size_t offset, std::size_t end) {
    const bool lost_sector = has_lost_sector(bytes, offset);
    const std::size_t claimed = claimed_size(bytes, offset);
    if (!lost_sector && claimed != 0 && end > offset + claimed) {
        return false;
    }
    const std::string_view written = bytes.substr(0, end + sector_size);
    for (std::size_t at = offset + 8; at < end; at += 8) {
        const auto record = read_record(written, at);
        if (record && !(lost_sector && record->follows_unsynced)) {
            return false;
        }
    }
    return true;
}

/// Where a segment's sound records stop.
struct Tail {
    std::size_t offset = 0;  // of the seal, if there is one
    std::size_t written_end = 0;
    bool sealed = false;
    bool torn = false;
};

Tail find_tail(std::string_view bytes, std::size_t offset, const std::string& path) {
    // No kill shortens a file, and the writer always leaves room for a seal.
    if (offset + std::max(claimed_size(bytes, offset), record_header_size) > bytes.size()) {
        throw_damage(path, offset,
                     "the file ends within a record, so any number of messages may be missing");
    }
    const std::size_t end = written_end(bytes, offset);
    if (end > offset && !is_torn(bytes, offset, end)) {
        throw_damage(path, offset, "a record fails its checksum, and more data follows it");
    }
    return {offset, end, false, end > offset};
}

bool agrees(const State& state, const Record& checkpoint) {
    State::Checkpoint buffer;
    const Record expected = state.checkpoint(buffer, 0);
    return expected.number == checkpoint.number && expected.payload == checkpoint.payload;
}

void note_leftovers(const Record& record, NonBlockingStore::Leftovers& leftovers) {
    const std::string_view text = record.payload;
    if (record.kind == RecordKind::Note) {
        leftovers.follow_suspension(text);
    }
    if (record.kind == RecordKind::Reset) {
        leftovers = {.suspension = std::move(leftovers.suspension)};
    } else if (record.kind == RecordKind::SentApplication) {
        leftovers.highest_stored = record.number;
    } else if (record.kind == RecordKind::Received) {
        const std::string_view type = stored_msg_type(text);
        if (type == "A" && record.number == 1) {
            leftovers.highest_received = 0;  // what came during a reset had the old numbers
        } else if (type.size() != 1 || std::string_view{"012345A"}.find(type) == type.npos) {
            leftovers.highest_received = std::max(leftovers.highest_received, record.number);
        }
    } else if (record.kind == RecordKind::Note && text == unsent_none_note) {
        leftovers.first_unsent = leftovers.never_sent_from = 0;
        leftovers.partly_sent = false;
    } else if (record.kind == RecordKind::Note && text == unsent_leaving_note) {
        leftovers.partly_sent = true;
        leftovers.never_sent_from = 0;
    } else if (record.kind == RecordKind::Note && text.starts_with(unsent_from_note)) {
        std::uint64_t number = 0;
        std::from_chars(text.data() + unsent_from_note.size(), text.data() + text.size(), number);
        for (std::uint64_t* lowest : {&leftovers.first_unsent, &leftovers.never_sent_from}) {
            *lowest = *lowest == 0 ? number : std::min(*lowest, number);
        }
    }
}

/// Whether no record of a segment shows that the one before it had reached the disk. A background
/// sync lets the writer move on first, so a power loss can keep this segment and tear that one.
bool is_all_unsynced(const Segment& segment) {
    std::size_t offset = segment.first_record;
    while (const auto record = read_record(segment.file.bytes(), offset)) {
        if (!record->follows_unsynced) {
            return false;
        }
        offset += record->size();
    }
    return true;
}

/// Applies a segment's records. `state` is that of the segment before, if that one was read.
Tail scan(const Segment& segment, std::uint64_t index, const std::string& path,
          std::optional<State>& state, NonBlockingStore::Leftovers& leftovers) {
    const std::string_view bytes = segment.file.bytes();
    std::size_t offset = segment.first_record;
    const auto first = read_record(bytes, offset);
    if (!first || (state && !agrees(*state, *first))) {
        throw_damage(path, offset, "the checkpoint is unreadable or does not continue the journal");
    }
    state = State::from_checkpoint(*first);
    if (!state) {
        throw_damage(path, offset, "the first record is no checkpoint");
    }
    offset += first->size();
    while (const auto record = read_record(bytes, offset)) {
        if (record->kind == RecordKind::Seal) {
            return {offset, offset + record->size(), true, false};
        }
        if (record->kind == RecordKind::Checkpoint ||
            (record->is_sent() && record->number != state->next_outbound)) {
            throw_damage(path, offset, "a record is out of order");
        }
        state->apply(*record, {index, offset});
        note_leftovers(*record, leftovers);
        offset += record->size();
    }
    return find_tail(bytes, offset, path);
}

void add_to_report(std::string& report, const std::string& line) {
    report += (report.empty() ? "" : "; ") + line;
}

void report_tear(std::string& report, const std::string& path, const Tail& tail) {
    if (tail.torn) {
        add_to_report(report, path + ": offset " + std::to_string(tail.offset) +
                                  ": cut a torn last record (" +
                                  std::to_string(tail.written_end - tail.offset) + " bytes)");
    }
}

/// Whether a segment has no records: made ahead of need, or left in the middle of its first.
bool is_spare(const Folder& folder, std::uint64_t index, std::string& report) {
    const Segment segment = folder.read(index);
    if (read_record(segment.file.bytes(), segment.first_record)) {
        return false;
    }
    const std::string path = folder.path(index);
    report_tear(report, path, find_tail(segment.file.bytes(), segment.first_record, path));
    return true;
}

std::vector<std::uint64_t> list_or_create(const Folder& folder) {
    std::vector<std::uint64_t> indexes = folder.list();
    if (indexes.empty()) {
        const auto size = std::min<std::size_t>(first_segment_size, folder.options().segment_size);
        static_cast<void>(folder.create(1, size));
        return {1};
    }
    const auto gap = std::ranges::adjacent_find(
        indexes, [](std::uint64_t index, std::uint64_t next) { return next != index + 1; });
    if (gap != indexes.end()) {
        throw_damage(folder.path(*gap + 1), 0, "the file is missing");
    }
    return indexes;
}

/// Makes a nearly full segment larger, if the disk has room. A restart does not depend on that.
MappedFile open_last(const Folder& folder, std::uint64_t index, std::size_t used) {
    if (folder.file_size(index) < used + 4096) {
        try {
            return folder.write(folder.path(index), used + first_segment_size);
        } catch (const std::system_error&) {
            // Any cause but a lack of space is met again below.
        }
    }
    return folder.write(folder.path(index), 0);
}

/// Opens the last segment for writing, with nothing after `tail.offset`.
MappedFile cut(const Folder& folder, std::uint64_t index, const Tail& tail) {
    MappedFile file = open_last(folder, index, tail.offset);
    // From the back, so that what a kill leaves of a torn tail still reads as one.
    for (std::size_t at = padded(tail.written_end); at > tail.offset; at -= 8) {
        __atomic_store_n(reinterpret_cast<std::uint64_t*>(file.data() + at - 8), 0,
                         __ATOMIC_RELEASE);
    }
    return file;
}

}  // namespace

Recovered recover(const Folder& folder) {
    const std::vector<std::uint64_t> indexes = list_or_create(folder);
    Recovered result;
    result.oldest_segment = indexes.front();
    // A power loss can leave two: a spare is ordered before the last one's checkpoint is synced.
    std::uint64_t last = indexes.back();
    while (last > result.oldest_segment && is_spare(folder, last, result.report)) {
        --last;
    }

    std::uint64_t first_checked = last;
    for (std::uint64_t index = last; index > result.oldest_segment;) {
        result.earlier_bytes += folder.file_size(--index);
        if (result.earlier_bytes <= bytes_checked) {
            first_checked = index;
        }
    }

    std::optional<State> state;
    Tail tail;
    for (std::uint64_t index = first_checked; index <= last; ++index) {
        const Segment segment = folder.read(index);
        tail = scan(segment, index, folder.path(index), state, result.leftovers);
        result.numbers_only = segment.numbers_only;
        if (index + 1 == last && !tail.sealed && is_all_unsynced(folder.read(last))) {
            add_to_report(result.report, folder.path(last) + ": cut, as it was never synced");
            result.earlier_bytes -= folder.file_size(--last);
        } else if (index != last && !tail.sealed) {
            throw_damage(folder.path(index), tail.offset, "a record is unreadable or missing");
        }
    }
    if (tail.sealed && last == indexes.back()) {
        throw_damage(folder.path(last + 1), 0, "the file is missing");
    }

    // A seal with only a spare after it is cut too, and before the spare goes.
    report_tear(result.report, folder.path(last), tail);
    result.file = cut(folder, last, tail);
    if (folder.options().sync) {
        sync_path(folder.path(std::max(last - 1, result.oldest_segment)));
        sync_path(folder.path(last));
    }
    for (std::uint64_t spare = indexes.back(); spare > last; --spare) {
        folder.remove(spare);
    }
    result.state = *state;
    result.end = {last, tail.offset};
    if (!result.numbers_only && state->runs().front().position.segment < result.oldest_segment) {
        add_to_report(result.report, "the segments before " + folder.path(result.oldest_segment) +
                                         " are gone, so a resend of their messages is gap-filled");
    }
    return result;
}

void check_end(const SegmentFiles& files, Position end) {
    find_tail(files.read(end.segment).file.bytes(), end.offset, files.path(end.segment));
    for (const std::uint64_t index : files.list()) {
        if (index > end.segment && !is_all_unsynced(files.read(index))) {
            throw_damage(files.path(end.segment), end.offset, "a record is unreadable or missing");
        }
    }
}

}  // namespace fixgen::detail::journal
