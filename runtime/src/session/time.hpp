#pragma once

#include <chrono>

namespace fixgen::detail {

/// UTC. The session layer is told the time and never reads a clock.
using Instant = std::chrono::time_point<std::chrono::system_clock, std::chrono::nanoseconds>;
using Duration = std::chrono::nanoseconds;

inline constexpr Instant never = Instant::max();

}  // namespace fixgen::detail
