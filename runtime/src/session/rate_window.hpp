#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "session/config.hpp"

namespace fixgen::detail {

/// An exact sliding window: it remembers when each of the last `limit` messages passed.
class RateWindow {
public:
    explicit RateWindow(const ThrottleConfig& config)
        : limit_(config.limit), window_(config.window) {
        // Reserved pages cost no memory until they are written.
        times_.reserve(std::min<std::size_t>(limit_, std::size_t{1} << 20));
    }

    [[nodiscard]] bool is_on() const noexcept { return limit_ != 0; }

    [[nodiscard]] SteadyTime opens_at() const noexcept {
        return is_on() && times_.size() == limit_ ? times_[oldest_] + window_ : SteadyTime{};
    }

    [[nodiscard]] bool has_room(SteadyTime now) const noexcept { return opens_at() <= now; }

    void pass(SteadyTime now) {
        if (times_.size() < limit_) {
            times_.push_back(now);
        } else if (is_on()) {
            times_[oldest_] = now;
            oldest_ = oldest_ + 1 == limit_ ? 0 : oldest_ + 1;
        }
    }

private:
    std::size_t limit_;
    Duration window_;
    std::vector<SteadyTime> times_;
    std::size_t oldest_ = 0;
};

}  // namespace fixgen::detail
