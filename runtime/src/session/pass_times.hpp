#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "session/time.hpp"

namespace fixgen::detail {

/// When each of the last `limit` messages passed. One thread adds to it, and any may ask for room.
class PassTimes {
public:
    // Pages cost no memory until they are written.
    PassTimes(std::size_t limit, Duration window)
        : limit_(limit),
          window_(window),
          times_(std::make_unique_for_overwrite<Duration::rep[]>(limit)) {}

    [[nodiscard]] SteadyTime opens_at() const noexcept {
        return count_.load(std::memory_order_relaxed) < limit_ ? SteadyTime{}
                                                               : time(next_) + window_;
    }

    void add(SteadyTime now) noexcept {
        std::atomic_ref(times_[next_])
            .store(now.time_since_epoch().count(), std::memory_order_relaxed);
        next_ = next_ + 1 == limit_ ? 0 : next_ + 1;
        count_.store(count_.load(std::memory_order_relaxed) + 1, std::memory_order_release);
    }

    void add_all_to(PassTimes& other) const noexcept {
        const std::size_t count = count_.load(std::memory_order_relaxed);
        for (std::size_t index = count - std::min(count, limit_); index < count; ++index) {
            other.add(time(index % limit_));
        }
    }

    /// How many more could pass at once.
    [[nodiscard]] std::size_t room(SteadyTime now) const noexcept {
        const std::size_t count = count_.load(std::memory_order_acquire);
        std::size_t first_in_window = count - std::min(count, limit_);
        for (std::size_t end = count; first_in_window < end;) {
            const std::size_t middle = first_in_window + (end - first_in_window) / 2;
            if (time(middle % limit_) + window_ <= now) {
                first_in_window = middle + 1;
            } else {
                end = middle;
            }
        }
        return limit_ - (count - first_in_window);
    }

private:
    [[nodiscard]] SteadyTime time(std::size_t index) const noexcept {
        return SteadyTime(Duration(std::atomic_ref(times_[index]).load(std::memory_order_relaxed)));
    }

    const std::size_t limit_;
    const Duration window_;
    const std::unique_ptr<Duration::rep[]> times_;
    std::size_t next_ = 0;
    std::atomic<std::size_t> count_{0};
};

}  // namespace fixgen::detail
