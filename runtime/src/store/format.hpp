#pragma once

// The journal's bytes, as docs/store.md describes them.
// generator/fixgen/_tools/journal is their twin.

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "store/crc32c.hpp"

namespace fixgen::detail::journal {

static_assert(std::endian::native == std::endian::little);

inline constexpr std::uint32_t format_version = 1;
inline constexpr std::size_t record_header_size = 24;
inline constexpr std::size_t max_payload = (std::size_t{1} << 27) - 1;

constexpr std::size_t padded(std::size_t size) {
    return (size + 7) & ~std::size_t{7};
}

constexpr std::size_t record_size(std::size_t payload) {
    return record_header_size + padded(payload);
}

template <class T>
T load(const char* from) noexcept {
    T value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

struct SegmentHeader {
    std::uint64_t index = 0;
    bool numbers_only = false;
    std::string_view session_id;

    [[nodiscard]] std::size_t size() const { return 32 + padded(session_id.size()); }
    void write(char* to) const;

    /// Throws SetupError, naming `path`.
    static SegmentHeader read(std::string_view bytes, const std::string& path);
};

enum class RecordKind : std::uint8_t {
    Checkpoint = 1,
    SentAdmin,
    SentApplication,
    Received,
    NextInbound,
    NextOutbound,
    Reset,
    Note,
    Seal,
};

struct Record {
    RecordKind kind = RecordKind::Note;
    std::uint64_t number = 0;
    std::int64_t time = 0;
    std::string_view payload{};
    /// With FileStoreSync: the record before this one was not yet on the disk.
    bool follows_unsynced = false;

    [[nodiscard]] std::size_t size() const { return record_size(payload.size()); }
    [[nodiscard]] std::uint32_t shape() const {
        return static_cast<std::uint32_t>(payload.size()) << 5 | (follows_unsynced ? 16U : 0U) |
               static_cast<std::uint32_t>(kind);
    }
    [[nodiscard]] bool is_sent() const {
        return kind == RecordKind::SentAdmin || kind == RecordKind::SentApplication;
    }
};

constexpr std::uint32_t checksum_seed(std::size_t offset, std::uint32_t shape) {
    return static_cast<std::uint32_t>(offset) ^ shape;
}

/// The first word is written last, into zeroed space, so a killed writer leaves no record, and a
/// live reader never sees half of one.
inline void publish_record(char* start, std::uint32_t shape, std::uint32_t checksum) noexcept {
    __atomic_store_n(reinterpret_cast<std::uint64_t*>(start), std::uint64_t{shape} << 32 | checksum,
                     __ATOMIC_RELEASE);
}

/// Makes a record of a payload that is already in place.
inline void commit_record(Crc32c crc32c, char* segment, std::size_t offset,
                          const Record& record) noexcept {
    char* start = segment + offset;
    std::memcpy(start + 8, &record.number, 8);
    std::memcpy(start + 16, &record.time, 8);
    publish_record(start, record.shape(),
                   crc32c(checksum_seed(offset, record.shape()), start + 8, record.size() - 8));
}

inline void write_record(Crc32c crc32c, char* segment, std::size_t offset,
                         const Record& record) noexcept {
    if (!record.payload.empty()) {
        std::memcpy(segment + offset + record_header_size, record.payload.data(),
                    record.payload.size());
    }
    commit_record(crc32c, segment, offset, record);
}

/// The record at `offset`, if a whole and undamaged one is there.
std::optional<Record> read_record(std::string_view segment, std::size_t offset) noexcept;

/// The size that the first word at `offset` claims, true or not; 0 when it is unwritten.
std::size_t claimed_size(std::string_view segment, std::size_t offset) noexcept;

struct Position {
    std::uint64_t segment = 0;
    std::uint64_t offset = 0;

    auto operator<=>(const Position&) const = default;
};

/// A point in the journal, and the next outbound number there.
struct Mark {
    std::uint64_t number = 0;
    Position position;
};

/// All that the records so far add up to. Each segment starts with a copy, its checkpoint.
class State {
public:
    static constexpr std::size_t max_runs = 64;
    using Checkpoint = std::array<char, 16 + max_runs * sizeof(Mark)>;

    std::uint64_t next_inbound = 1;
    std::uint64_t next_outbound = 1;
    std::int64_t period_start = 0;

    /// A reset or a lowered outbound number starts a run; both members rise from run to run.
    /// A message is current only if it lies after the start of the last run at or below its number.
    [[nodiscard]] std::span<const Mark> runs() const { return {runs_.data(), run_count_}; }

    void apply(const Record& record, Position position) noexcept {
        if (record.is_sent()) {
            next_outbound = record.number + 1;
        } else if (record.kind == RecordKind::NextInbound) {
            next_inbound = record.number;
        } else if (record.kind == RecordKind::NextOutbound || record.kind == RecordKind::Reset) {
            renumber(record, position);
        }
    }

    /// The record's payload lives in `buffer`.
    Record checkpoint(Checkpoint& buffer, std::int64_t time) const noexcept;
    static std::optional<State> from_checkpoint(const Record& record) noexcept;

private:
    void renumber(const Record& record, Position position) noexcept;

    std::size_t run_count_ = 1;
    std::array<Mark, max_runs> runs_{{{1, {1, 0}}}};
};

/// Throws the SetupError that locates damage.
[[noreturn]] void throw_damage(const std::string& path, std::size_t offset, std::string_view what);

}  // namespace fixgen::detail::journal
