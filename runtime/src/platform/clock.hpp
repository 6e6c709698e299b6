#pragma once

#include <chrono>
#include <ctime>

namespace fixgen::detail {

using WallTime = std::chrono::time_point<std::chrono::system_clock, std::chrono::nanoseconds>;
using SteadyTime = std::chrono::time_point<std::chrono::steady_clock, std::chrono::nanoseconds>;

#if defined(_WIN32)

// As below, in steps of 100 ns.
WallTime wall_clock() noexcept;
SteadyTime steady_now() noexcept;
SteadyTime coarse_now() noexcept;

#else  // inline, as a worker reads them for each batch

[[gnu::always_inline]] inline std::chrono::nanoseconds read_clock(clockid_t clock) noexcept {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

[[gnu::always_inline]] inline WallTime wall_clock() noexcept {
    return WallTime(read_clock(CLOCK_REALTIME));
}

/// Runs at the wall clock's rate, and is never set.
[[gnu::always_inline]] inline SteadyTime steady_now() noexcept {
    return SteadyTime(read_clock(CLOCK_MONOTONIC));
}

/// The same at the kernel's last tick: a few milliseconds behind, and much cheaper to read.
[[gnu::always_inline]] inline SteadyTime coarse_now() noexcept {
    return SteadyTime(read_clock(CLOCK_MONOTONIC_COARSE));
}

#endif

}  // namespace fixgen::detail
