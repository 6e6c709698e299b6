#pragma once

#include <algorithm>
#include <cstddef>

#include "store/format.hpp"

namespace fixgen::detail::journal {

/// The end of a segment, which is used only while no new segment can be made. A process leaves
/// half of what it found there to the next, so that however long it redials or heartbeats on a
/// full disk, a restart can still log on.
class Reserve {
public:
    /// `used` is where this process began to write in the segment.
    Reserve(std::size_t segment_size, std::size_t used) noexcept
        : start_{segment_size - std::min(segment_size / 8, largest)},
          end_{segment_size - record_header_size},  // a seal must always fit
          allowed_end_{end_ - (end_ - std::min(std::max(start_, used), end_)) / 2} {}

    [[nodiscard]] std::size_t start() const noexcept { return start_; }

    /// Whether a record may end at `offset`.
    [[nodiscard]] bool reaches(std::size_t offset) const noexcept { return offset <= allowed_end_; }

    /// For the last record of a process, which keeps its inbound number.
    void release() noexcept { allowed_end_ = end_; }

private:
    static constexpr std::size_t largest = 64 << 10;

    std::size_t start_;
    std::size_t end_;
    std::size_t allowed_end_;
};

}  // namespace fixgen::detail::journal
