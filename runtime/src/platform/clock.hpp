#pragma once

#include <chrono>
#include <ctime>

namespace fixgen::detail {

using WallTime = std::chrono::time_point<std::chrono::system_clock, std::chrono::nanoseconds>;

[[gnu::always_inline]] inline WallTime read_clock(clockid_t clock) noexcept {
    timespec time{};
    clock_gettime(clock, &time);
    return WallTime(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
}

[[gnu::always_inline]] inline WallTime wall_clock() noexcept {
    return read_clock(CLOCK_REALTIME);
}

/// The wall clock at the kernel's last tick: a few milliseconds behind, and much cheaper to read.
[[gnu::always_inline]] inline WallTime coarse_clock() noexcept {
    return read_clock(CLOCK_REALTIME_COARSE);
}

}  // namespace fixgen::detail
