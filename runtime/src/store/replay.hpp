#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "store/folder.hpp"
#include "store/format.hpp"

namespace fixgen::detail::journal {

/// Finds sent messages by number. It keeps no index, and maps one segment at a time.
class Replay {
public:
    Replay(const Folder& folder, std::uint64_t oldest_segment)
        : folder_{folder}, oldest_segment_{oldest_segment} {}

    /// A place to start from, so that a resend of recent messages reads little else.
    void remember(Mark mark) noexcept { recent_[remembered_++ % recent_.size()] = mark; }

    /// The first current message numbered `from` or above that has bytes and is no Logon.
    /// Every record on the way is checked, and damage throws.
    std::optional<Record> find(std::uint64_t from, const State& state, Position end);

    void close() noexcept;

private:
    Position seek(std::uint64_t from, Position run_start, Position end);
    std::optional<Record> next_sent(std::uint64_t from, Position position, Position end);
    Record read(Position position);

    const Folder& folder_;
    std::uint64_t oldest_segment_;
    std::uint64_t mapped_index_ = 0;
    Segment mapped_;
    Mark found_;
    Mark after_found_;
    std::size_t remembered_ = 0;
    std::array<Mark, 32> recent_{};
};

}  // namespace fixgen::detail::journal
