#pragma once

#include <chrono>
#include <cstdint>
#include <span>

#include "store/segment_preparer.hpp"

namespace fixgen::detail::journal {

/// Where a journal's writer stands.
struct Progress {
    std::span<char> segment;
    std::size_t offset;
    std::size_t limit;      ///< where it moves on to the next segment
    std::size_t next_size;  ///< of that one
    std::uint64_t written;  ///< since the journal was opened
    bool syncs;
    Order order;  ///< with the segments' numbers filled in
};

/// Keeps pages faulted in ahead of a writer, in one of two ways.
///
/// An order has the background thread fault in many pages at once. That is the cheapest way, but
/// without a free core it stops a spinning thread for milliseconds. A step faults in one page on
/// the writer's own thread, which takes less time than a peer takes to answer. While steps keep
/// up, no order for pages falls due.
///
/// Offsets run on from the segment's limit into the next segment.
class Lookahead {
public:
    /// From here, an order or a step is worth a pause in the traffic.
    [[nodiscard]] std::size_t wanted_from() const noexcept { return wanted_from_; }
    /// From here, a step should take any moment in which there is no input.
    [[nodiscard]] std::size_t urgent_from() const noexcept { return urgent_from_; }
    /// From here, an order cannot wait.
    [[nodiscard]] std::size_t order_by() const noexcept { return order_by_; }

    /// Orders what the writer needs after its next `size` bytes.
    void order(const Progress& at, std::size_t size, SegmentPreparer& preparer) noexcept;

    /// Steps begin only while the background thread sleeps: until then they would save nobody a
    /// wait, and turning read-ahead off would wait for that thread.
    [[nodiscard]] bool can_step(const SegmentPreparer& preparer) const noexcept {
        return stepping_in_ != nullptr || preparer.all_served();
    }

    /// Does a few microseconds of work. True once for each 64 KiB that the writer has passed.
    bool step(const Progress& at, SegmentPreparer& preparer) noexcept;

    /// The writer has left a segment with this limit.
    void start_segment(std::size_t last_limit) noexcept;

private:
    bool fault_in_page(const Progress& at, SegmentPreparer& preparer) noexcept;

    std::size_t wanted_from_ = 0;
    std::size_t urgent_from_ = 0;
    std::size_t order_by_ = 0;
    std::size_t ready_to_ = 0;  // the end of the pages that are faulted in, or ordered
    std::size_t margin_ = 0;    // of the last order
    std::size_t unmapped_to_ = 0;
    const char* stepping_in_ = nullptr;  // the segment that last had its read-ahead turned off
    bool has_stepped_ = false;
    bool spare_ordered_ = false;
    std::uint64_t written_at_order_ = 0;
    std::chrono::steady_clock::time_point last_order_{};
};

}  // namespace fixgen::detail::journal
