#include "platform/clock.hpp"
#include "platform/win32.hpp"

namespace fixgen::detail {

// MinGW's system_clock moves only with the scheduler's tick, every 16 ms.
WallTime wall_clock() noexcept {
    FILETIME time{};
    ::GetSystemTimePreciseAsFileTime(&time);
    return WallTime(since_1970(time));
}

SteadyTime steady_now() noexcept {
    return std::chrono::steady_clock::now();
}

// The tick count is cheaper, but drifts from the clock that it would be compared with.
SteadyTime coarse_now() noexcept {
    return steady_now();
}

}  // namespace fixgen::detail
