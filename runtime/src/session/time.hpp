#pragma once

#include <chrono>

// The session layer is told the time and never reads a clock.

namespace fixgen::detail {

using Duration = std::chrono::nanoseconds;

/// UTC, for timestamps and schedules. It can be set, so no interval is measured on it.
using Instant = std::chrono::time_point<std::chrono::system_clock, Duration>;
inline constexpr Instant end_of_time = Instant::max();

/// The monotonic clock, for every interval and deadline.
using SteadyTime = std::chrono::time_point<std::chrono::steady_clock, Duration>;
inline constexpr SteadyTime never = SteadyTime::max();
inline constexpr SteadyTime at_once{};

/// One moment on both clocks.
struct Moment {
    Instant wall{};
    SteadyTime steady{};

    constexpr Moment& operator+=(Duration time) noexcept {
        wall += time;
        steady += time;
        return *this;
    }
    friend constexpr Moment operator+(Moment moment, Duration time) noexcept {
        return moment += time;
    }

    /// As a Store takes it.
    [[nodiscard]] constexpr std::int64_t unix_nanoseconds() const noexcept {
        return wall.time_since_epoch().count();
    }
};

}  // namespace fixgen::detail
