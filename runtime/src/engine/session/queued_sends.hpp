#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>

#include "session/pass_times.hpp"

namespace fixgen::detail {

/// Gives each of a session's queued sends its id, and so knows how much of the outbound throttle
/// is left for more. Any thread may use it.
class QueuedSends {
public:
    std::uint64_t open() noexcept { return opened_.fetch_add(1, std::memory_order_relaxed) + 1; }
    /// The send has its number, or will never have one.
    void close() noexcept { closed_.fetch_add(1, std::memory_order_release); }

    /// For the session's worker, whenever the throttle may have been replaced.
    void follow(const std::shared_ptr<PassTimes>& throttle) {
        if (throttle_ != throttle) {
            const std::lock_guard lock(mutex_);
            throttle_ = throttle;
        }
    }

    /// See Session::throttle_room.
    [[nodiscard]] std::size_t throttle_room(SteadyTime now) const {
        // Read first, so that a send that passes meanwhile counts twice rather than never.
        const std::uint64_t closed = closed_.load(std::memory_order_acquire);
        const std::uint64_t open = opened_.load(std::memory_order_relaxed) - closed;
        const std::lock_guard lock(mutex_);
        if (!throttle_) {
            return SIZE_MAX;
        }
        const std::size_t room = throttle_->room(now);
        return room - std::min<std::size_t>(room, open);
    }

private:
    std::atomic<std::uint64_t> opened_{0};
    // These keep the senders' counter and the worker's on different cache lines.
    mutable std::mutex mutex_;
    std::shared_ptr<const PassTimes> throttle_;
    std::atomic<std::uint64_t> closed_{0};
};

}  // namespace fixgen::detail
