#include "store/format.hpp"

#include <algorithm>

#include "fixgen/codec/error.hpp"

namespace fixgen::detail::journal {
namespace {

constexpr std::string_view magic = "FIXGENJL";

template <class T>
void put(char* to, T value) {
    std::memcpy(to, &value, sizeof value);
}

std::uint32_t checksum(std::uint32_t seed, std::string_view bytes) {
    static const Crc32c crc32c = best_crc32c();
    return crc32c(seed, bytes.data(), bytes.size());
}

}  // namespace

void throw_damage(const std::string& path, std::size_t offset, std::string_view what) {
    throw SetupError{path + ": offset " + std::to_string(offset) +
                     ": the journal is damaged: " + std::string{what} +
                     ". Nothing was changed; restore the file, or move the session's folder "
                     "aside and start a new journal with `fixgen journal set --create`"};
}

void SegmentHeader::write(char* to) const {
    std::ranges::copy(magic, to);
    put(to + 8, format_version);
    put(to + 16, index);
    put(to + 24, std::uint32_t{numbers_only});
    put(to + 28, static_cast<std::uint32_t>(session_id.size()));
    std::ranges::copy(session_id, to + 32);
    put(to + 12, checksum(0, {to + 16, size() - 16}));
}

SegmentHeader SegmentHeader::read(std::string_view bytes, const std::string& path) {
    if (bytes.size() < 32 || !bytes.starts_with(magic)) {
        throw_damage(path, 0, "the file does not start with a segment header");
    }
    const char* from = bytes.data();
    const auto version = load<std::uint32_t>(from + 8);
    if (version > format_version) {
        throw SetupError{path + ": offset 8: the journal is in format " + std::to_string(version) +
                         ", and this fixgen reads format " + std::to_string(format_version) +
                         "; use a newer fixgen"};
    }
    const SegmentHeader header{load<std::uint64_t>(from + 16), load<std::uint32_t>(from + 24) != 0,
                               bytes.substr(32, load<std::uint32_t>(from + 28))};
    if (version == 0 || header.size() > bytes.size() ||
        checksum(0, bytes.substr(16, header.size() - 16)) != load<std::uint32_t>(from + 12)) {
        throw_damage(path, 0, "the segment header fails its checksum");
    }
    return header;
}

std::size_t claimed_size(std::string_view segment, std::size_t offset) noexcept {
    if (offset + 8 > segment.size() || load<std::uint64_t>(segment.data() + offset) == 0) {
        return 0;
    }
    return record_size(load<std::uint32_t>(segment.data() + offset + 4) >> 5);
}

std::optional<Record> read_record(std::string_view segment, std::size_t offset) noexcept {
    const std::size_t size = claimed_size(segment, offset);
    if (size == 0 || size > segment.size() - offset) {
        return std::nullopt;
    }
    const char* start = segment.data() + offset;
    const auto shape = load<std::uint32_t>(start + 4);
    const auto kind = static_cast<RecordKind>(shape & 15);
    if (kind < RecordKind::Checkpoint || kind > RecordKind::Seal ||
        checksum(static_cast<std::uint32_t>(offset) ^ shape, {start + 8, size - 8}) !=
            load<std::uint32_t>(start)) {
        return std::nullopt;
    }
    return Record{kind,
                  load<std::uint64_t>(start + 8),
                  load<std::int64_t>(start + 16),
                  {start + record_header_size, shape >> 5},
                  (shape & 16) != 0};
}

void State::renumber(const Record& record, Position position) noexcept {
    const bool reset = record.kind == RecordKind::Reset;
    const std::uint64_t number = reset ? 1 : record.number;
    if (reset) {
        next_inbound = 1;
        period_start = static_cast<std::int64_t>(record.number);
        run_count_ = 0;
    }
    if (reset || number < next_outbound) {
        while (run_count_ != 0 && runs_[run_count_ - 1].number >= number) {
            --run_count_;
        }
        if (run_count_ == max_runs) {
            std::shift_left(runs_.begin(), runs_.end(), 1);
            --run_count_;
        }
        runs_[run_count_++] = {number, position};
    }
    next_outbound = number;
}

Record State::checkpoint(Checkpoint& buffer, std::int64_t time) const noexcept {
    put(buffer.data(), next_inbound);
    put(buffer.data() + 8, period_start);
    std::memcpy(buffer.data() + 16, runs_.data(), runs().size_bytes());
    return {RecordKind::Checkpoint, next_outbound, time, {buffer.data(), 16 + runs().size_bytes()}};
}

std::optional<State> State::from_checkpoint(const Record& record) noexcept {
    const std::string_view bytes = record.payload;
    if (record.kind != RecordKind::Checkpoint || bytes.size() <= 16 ||
        bytes.size() > sizeof(Checkpoint) || (bytes.size() - 16) % sizeof(Mark) != 0) {
        return std::nullopt;
    }
    State state;
    state.next_inbound = load<std::uint64_t>(bytes.data());
    state.next_outbound = record.number;
    state.period_start = load<std::int64_t>(bytes.data() + 8);
    state.run_count_ = (bytes.size() - 16) / sizeof(Mark);
    for (std::size_t run = 0; run < state.run_count_; ++run) {
        state.runs_[run] = load<Mark>(bytes.data() + 16 + run * sizeof(Mark));
        if (run != 0 && state.runs_[run].number <= state.runs_[run - 1].number) {
            return std::nullopt;
        }
    }
    return state;
}

}  // namespace fixgen::detail::journal
