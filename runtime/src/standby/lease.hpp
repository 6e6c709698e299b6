#pragma once

#include <atomic>
#include <thread>

#include "platform/clock.hpp"
#include "platform/futex.hpp"

namespace fixgen::detail::standby {

/// The time in which this engine may act as the owner. The standby's thread sets it, and workers
/// check it for themselves: after a freeze they may well run first.
class Lease {
public:
    void extend(SteadyTime until) noexcept { until_.store(until); }
    void revoke() noexcept { until_.store({}); }
    [[nodiscard]] SteadyTime until() const noexcept { return until_.load(); }
    [[nodiscard]] bool is_revoked() const noexcept { return until() == SteadyTime{}; }
    [[nodiscard]] bool is_valid() const noexcept { return coarse_now() < until(); }

    /// The database is away or far behind, so no more input is handled.
    std::atomic<bool> holds_input{false};

    /// For any thread: the standby's thread has work.
    void ring() noexcept {
        if (bell_.exchange(rung) == asleep) {
            wake_one(bell_);
        }
    }

    /// For the standby's thread: returns after a ring since the last call, or after `limit`. Says
    /// whether there was one. It stays awake for the first `awake_for`.
    bool wait_for_ring(std::chrono::nanoseconds limit,
                       std::chrono::nanoseconds awake_for = {}) noexcept {
        for (const SteadyTime until = steady_now() + awake_for;
             bell_.load() != rung && steady_now() < until;) {
            std::this_thread::yield();
        }
        if (int expected = awake; bell_.compare_exchange_strong(expected, asleep)) {
            wait_while_equal(bell_, asleep, limit);
        }
        return bell_.exchange(awake) == rung;
    }

private:
    enum : int { awake, asleep, rung };

    std::atomic<SteadyTime> until_{};
    alignas(64) std::atomic<int> bell_{awake};
};

}  // namespace fixgen::detail::standby
