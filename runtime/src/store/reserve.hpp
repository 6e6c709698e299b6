#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "store/format.hpp"

namespace fixgen::detail::journal {

/// The end of a segment, which is used only while no new segment can be made. A process leaves
/// half of what it found there to the next, so that however long it redials or heartbeats on a
/// full disk, a restart can still log on.
class Reserve {
public:
    /// How much of this process's part may be in use once a record has been written. What matters
    /// less stops earlier, so that it cannot take the room of what keeps the session alive.
    enum class Share : std::uint8_t { None = 0, Quarter = 1, Half = 2, All = 4 };

    /// `used` is where this process began to write in the segment.
    Reserve(std::size_t segment_size, std::size_t used) noexcept
        : start_{segment_size - std::min(segment_size / 8, largest)},
          end_{segment_size - record_header_size},  // a seal must always fit
          own_start_{std::min(std::max(start_, used), end_)} {}

    [[nodiscard]] std::size_t start() const noexcept { return start_; }

    /// Whether a record may end at `offset`.
    [[nodiscard]] bool reaches(std::size_t offset, Share share) const noexcept {
        const std::size_t allowed = (end_ - own_start_) * static_cast<std::size_t>(share) / 8;
        return share != Share::None && offset <= (released_ ? end_ : own_start_ + allowed);
    }

    /// For the last record of a process, which keeps its inbound number.
    void release() noexcept { released_ = true; }

private:
    static constexpr std::size_t largest = 64 << 10;

    std::size_t start_;
    std::size_t end_;
    std::size_t own_start_;
    bool released_ = false;
};

}  // namespace fixgen::detail::journal
