#pragma once

#include <chrono>
#include <concepts>

namespace fixgen::detail {

/// A parameter that takes any std::chrono::duration, such as 500ms, 0.5s or hours::max(). What
/// nanoseconds cannot hold becomes their limit, where a plain conversion would wrap around.
struct Interval {
    using Nanoseconds = std::chrono::nanoseconds;

    template <class Rep, class Period>
    constexpr Interval(std::chrono::duration<Rep, Period> time) noexcept {
        constexpr double limit = 9e18;
        const double count = std::chrono::duration<double, std::nano>(time).count();
        if (count <= -limit) {
            value = Nanoseconds::min();
        } else if (count < limit) {
            value = std::floating_point<Rep> ? std::chrono::round<Nanoseconds>(time)
                                             : std::chrono::ceil<Nanoseconds>(time);
        }
    }

    Nanoseconds value = Nanoseconds::max();
};

}  // namespace fixgen::detail
