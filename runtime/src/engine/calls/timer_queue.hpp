#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

#include "engine/calls/scheduled_call.hpp"

namespace fixgen::detail {

/// One session's timers, by the time that they are due and then in the order in which they came.
/// It is told the time. Cancelled ones are swept out whenever the queue has doubled.
class TimerQueue {
public:
    void add(SharedCall call) {
        if (heap_.size() >= sweep_at_) {
            std::erase_if(heap_, [](const Entry& entry) { return !entry.call->is_active(); });
            std::ranges::make_heap(heap_, is_later);
            sweep_at_ = 2 * heap_.size() + 64;
        }
        heap_.push_back({call->due, added_++, std::move(call)});
        std::ranges::push_heap(heap_, is_later);
    }

    /// After a call: a periodic timer keeps its phase, and skips the calls that it has missed.
    void add_again(SharedCall call, SteadyTime now) {
        if (call->kind == ScheduledCall::Kind::Periodic && call->is_active()) {
            const Duration late = std::max(now - call->due, Duration{});
            call->due += (late / call->interval + 1) * call->interval;
            add(std::move(call));
        }
    }

    [[nodiscard]] SteadyTime next_due() const { return heap_.empty() ? never : heap_.front().due; }

    SharedCall pop() {
        std::ranges::pop_heap(heap_, is_later);
        SharedCall call = std::move(heap_.back().call);
        heap_.pop_back();
        return call;
    }

    void cancel_all() {
        for (const Entry& entry : std::exchange(heap_, {})) {
            entry.call->cancel();
        }
    }

private:
    struct Entry {
        SteadyTime due;
        std::uint64_t order;
        SharedCall call;
    };

    static bool is_later(const Entry& one, const Entry& other) {
        return std::tie(one.due, one.order) > std::tie(other.due, other.order);
    }

    std::vector<Entry> heap_;
    std::uint64_t added_ = 0;
    std::size_t sweep_at_ = 64;
};

}  // namespace fixgen::detail
