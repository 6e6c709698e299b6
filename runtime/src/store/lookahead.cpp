#include "store/lookahead.hpp"

#include <algorithm>
#include <utility>

#include "store/prefault_distance.hpp"

namespace fixgen::detail::journal {
namespace {

// After this long the kernel may have written back, and so protected, the pages ahead.
constexpr std::chrono::seconds stale_interval{5};

constexpr std::size_t step_size = 4 << 10;
constexpr std::size_t unmap_size = 64 << 10;
constexpr std::uint64_t least_slack = 2 * step_size;
constexpr std::uint64_t most_slack = 256 << 10;

std::size_t reduced(std::size_t offset, std::size_t by) {
    return offset - std::min(offset, by);
}

}  // namespace

void Lookahead::order(const Progress& at, std::size_t size, SegmentPreparer& preparer) noexcept {
    const auto now = std::chrono::steady_clock::now();
    const auto interval =
        std::chrono::ceil<std::chrono::microseconds>(now - std::exchange(last_order_, now));
    const std::uint64_t recent = at.written - std::exchange(written_at_order_, at.written);
    const std::size_t from = std::min(at.offset + size, at.limit);
    const PrefaultDistance wanted =
        distance_for({at.written, recent, interval, SegmentPreparer::count()});
    const std::size_t distance = std::min(wanted.size, at.limit - from + at.next_size / 8 * 7);
    const std::size_t to = std::min(from + distance, at.limit);
    const std::size_t first = interval < stale_interval ? std::clamp(ready_to_, from, to) : from;
    Order next = at.order;
    next.fault = at.segment.subspan(first, to - first);
    // With FileStoreSync the pages are written already, and a second waiter could take the
    // report of a failed write.
    next.written = at.segment.first(at.syncs ? 0 : at.offset);
    if (from + distance > at.limit / 2) {
        next.spare_size = at.next_size;
        next.spare_fault = from + distance - to;
        spare_ordered_ = true;
    }
    if (std::exchange(stepping_in_, nullptr) != nullptr && !at.syncs) {
        next.reads_ahead_again = at.segment;
    }
    next.has_time = wanted.has_time;
    preparer.place(next);

    ready_to_ = from + distance;
    margin_ = std::min(wanted.margin, distance / 2);
    // Segments that are small beside the distance each need an order, and in good time.
    wanted_from_ = std::min(ready_to_ - margin_, distance < wanted.size ? at.limit : SIZE_MAX);
    order_by_ = wanted_from_ + margin_ / 8;
    // One message must not be able to pass from where steps may begin to where an order is due.
    // Until the first prefault it is not known whether there will be steps.
    if (has_stepped_ || at.written == 0) {
        const std::size_t window = std::clamp(at.written, least_slack, most_slack / 8);
        wanted_from_ = std::min(wanted_from_, reduced(order_by_, window));
    }
    urgent_from_ = wanted_from_;
}

bool Lookahead::step(const Progress& at, SegmentPreparer& preparer) noexcept {
    has_stepped_ = true;
    // Unmapped all at once, a full segment would take as long as an order.
    if (const std::size_t behind = at.offset / unmap_size * unmap_size; behind > unmapped_to_) {
        unmap_pages(at.segment.subspan(behind - unmap_size, unmap_size));
        unmapped_to_ = behind;
        return true;
    }
    if (ready_to_ > at.limit / 2 && !std::exchange(spare_ordered_, true)) {
        Order next = at.order;
        next.fault = at.segment.subspan(std::min(ready_to_, at.limit), 0);
        next.spare_size = at.next_size;
        next.skips_eviction = true;
        next.has_time = at.limit > 4 * most_slack;
        preparer.place(next);
    } else if (fault_in_page(at, preparer)) {
        // How far steps may fall behind. It grows with use, so that an idle session holds little.
        const std::size_t slack = std::min<std::size_t>(
            std::clamp(at.written, least_slack, most_slack), at.next_size / 2);
        order_by_ = std::max(order_by_, reduced(ready_to_, std::max(margin_, slack / 4)));
        urgent_from_ = reduced(order_by_, slack / 4 * 3);
        wanted_from_ = reduced(order_by_, slack);
    } else {
        wanted_from_ = urgent_from_ = at.offset + step_size;
    }
    return false;
}

// False while that page's segment does not exist.
bool Lookahead::fault_in_page(const Progress& at, SegmentPreparer& preparer) noexcept {
    const bool in_spare = ready_to_ >= at.limit;
    const std::span<char> segment = in_spare ? preparer.spare() : at.segment;
    const std::size_t from = in_spare ? ready_to_ - at.limit : ready_to_;
    const std::size_t end = in_spare ? segment.size() : at.limit;
    if (from >= end) {
        return false;
    }
    if (std::exchange(stepping_in_, segment.data()) != segment.data()) {
        set_read_ahead(segment, false);
    }
    const std::size_t size = std::min(step_size - from % step_size, end - from);
    fault_in(segment.subspan(from, size));
    ready_to_ += size;
    return true;
}

void Lookahead::start_segment(std::size_t last_limit) noexcept {
    for (std::size_t* offset : {&ready_to_, &wanted_from_, &urgent_from_, &order_by_}) {
        *offset = reduced(*offset, last_limit);
    }
    unmapped_to_ = 0;
    spare_ordered_ = false;
}

}  // namespace fixgen::detail::journal
