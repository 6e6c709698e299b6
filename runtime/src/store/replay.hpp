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
    /// Every record on the way is checked, and damage throws. Their sizes come off `budget`, and
    /// when that is gone the search is `paused`: the same call goes on with it.
    std::optional<Record> find(std::uint64_t from, const State& state, Position end,
                               std::size_t& budget);
    [[nodiscard]] bool paused() const noexcept { return paused_for_ != 0; }

    void close() noexcept;

private:
    Position seek(std::uint64_t from, Position run_start, Position end);
    std::optional<Record> next_sent(std::uint64_t from, Position position, Position end,
                                    std::size_t& budget);
    Record read(Position position);

    const Folder& folder_;
    std::uint64_t oldest_segment_;
    std::uint64_t mapped_index_ = 0;
    Segment mapped_;
    std::uint64_t paused_for_ = 0;  // the number that was asked for; after_found_ has the place
    Position paused_runs_;  // where the last run began then: after a new one, it starts over
    Mark found_;
    Mark after_found_;
    std::size_t remembered_ = 0;
    std::array<Mark, 32> recent_{};
};

}  // namespace fixgen::detail::journal
