#pragma once

#include <algorithm>

#include "platform/clock.hpp"
#include "session/time.hpp"

namespace fixgen::detail {

/// Both clocks for the price of one read. They differ by a constant until the wall clock is set,
/// so that is looked at only now and then.
class WorkerClock {
public:
    WorkerClock() { read(); }

    [[gnu::always_inline]] Moment read() {
        const SteadyTime steady = steady_now();
        if (steady >= compare_at_) [[unlikely]] {
            compare(steady);
        }
        return last_ = {Instant(steady.time_since_epoch() + wall_ahead_), steady};
    }

    /// The last reading, unless that is a few milliseconds old.
    [[gnu::always_inline]] Moment recent() { return coarse_now() > last_.steady ? read() : last_; }
    [[nodiscard]] SteadyTime last() const { return last_.steady; }

private:
    // The wall clock was read between two steady readings. Staying put within those bounds keeps
    // the noise of each comparison out of the timestamps.
    [[gnu::noinline]] void compare(SteadyTime before) {
        const Duration wall = wall_clock().time_since_epoch();
        const SteadyTime after = steady_now();
        wall_ahead_ = std::clamp(wall_ahead_, wall - after.time_since_epoch(),
                                 wall - before.time_since_epoch());
        compare_at_ = after + std::chrono::milliseconds(10);
    }

    Moment last_;
    Duration wall_ahead_{};
    SteadyTime compare_at_{};
};

}  // namespace fixgen::detail
