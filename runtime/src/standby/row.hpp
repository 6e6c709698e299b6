#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "store/format.hpp"

namespace fixgen::detail::standby {

/// What a session's records add up to.
struct Numbers {
    std::int64_t period_start = 0;
    std::uint64_t next_inbound = 1;
    std::uint64_t next_outbound = 1;

    bool operator==(const Numbers&) const = default;
};

/// A batch of one session's records. Each row has the numbers that follow it, so a history can be
/// read from any row on.
struct Row {
    std::int64_t session = 0;
    std::int64_t position = 0;  ///< From 1, for each session.
    /// Drawn at each takeover. Unlike the epoch, it does not recur in another or a restored
    /// database.
    std::int64_t writer = 0;
    std::uint64_t source = 0;  ///< Where the row ends in its writer's journal.
    Numbers numbers{};
    /// The writer may have sent any number below this one. 0 if it sends only what is committed.
    std::uint64_t reserved = 0;
    std::string records{};
};

/// A record in a row is its kind (1 byte), number (8), time (8), the length of its payload (4) and
/// the payload. Unlike the journal's, that does not depend on where it lies.
inline constexpr std::size_t row_record_header = 21;

inline void append_record(std::string& records, const journal::Record& record) {
    const auto size = static_cast<std::uint32_t>(record.payload.size());
    char header[row_record_header] = {static_cast<char>(record.kind)};
    std::memcpy(header + 1, &record.number, 8);
    std::memcpy(header + 9, &record.time, 8);
    std::memcpy(header + 17, &size, 4);
    records.append(header, sizeof header).append(record.payload);
}

/// Takes the first record off `records`. Nothing if that is cut short, or of no kind that a row
/// has.
inline std::optional<journal::Record> take_record(std::string_view& records) {
    using journal::load;
    using journal::RecordKind;
    if (records.size() < row_record_header) {
        return std::nullopt;
    }
    const char* const header = records.data();
    const auto kind = static_cast<RecordKind>(header[0]);
    const auto size = load<std::uint32_t>(header + 17);
    if (kind < RecordKind::SentAdmin || kind > RecordKind::Note ||
        size > records.size() - row_record_header) {
        return std::nullopt;
    }
    records.remove_prefix(row_record_header + size);
    return journal::Record{kind,
                           load<std::uint64_t>(header + 1),
                           load<std::int64_t>(header + 9),
                           {header + row_record_header, size}};
}

/// How far a journal is a copy of the database.
struct Bookmark {
    std::int64_t position = 0;    ///< Of the last row that it has.
    std::int64_t writer = 0;      ///< Of that row.
    std::uint64_t source = 0;     ///< Where that row ends in this journal.
    std::int64_t own_writer = 0;  ///< If this engine took over from there, and wrote on.
};

/// What the database has of one session. The rows come without their records.
struct Survey {
    std::int64_t first_position = 0;  ///< 0 if it has no row.
    Row last;
    /// The last row that the bookmark says the journal has. Its position is 0 if there is none.
    Row shared;
};

}  // namespace fixgen::detail::standby
