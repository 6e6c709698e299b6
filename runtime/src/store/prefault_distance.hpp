#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>

namespace fixgen::detail::journal {

inline constexpr std::size_t shortest_distance = 12 << 10;

/// What a journal has done lately.
struct Pace {
    std::uint64_t written;  ///< since it was opened
    std::uint64_t recent;   ///< of that, within `interval`
    std::chrono::microseconds interval;
    std::size_t journals;  ///< in the process
};

struct PrefaultDistance {
    std::size_t size;    ///< How far ahead of the writer pages are faulted in.
    std::size_t margin;  ///< The next order is due when this much of that is left.
    bool has_time;       ///< The margin outlasts many delays.
};

/// An order takes time from some core, and a small one nearly as much as a large one, so a busy
/// journal orders much and seldom. But the distance grows only with use, so that an idle session
/// holds little, and the journals share a budget. Only a burst may pass its share, as the margin
/// must outlast a delay of the background thread.
inline PrefaultDistance distance_for(const Pace& pace) noexcept {
    constexpr std::uint64_t budget = 16 << 20;
    constexpr std::uint64_t least_share = 1 << 20;
    constexpr std::uint64_t quiet_distance = 256 << 10;
    // Any slower, and the kernel would write the pages back, and protect them, before their turn.
    constexpr std::uint64_t busy_rate = 1 << 20;
    constexpr std::uint64_t delays_per_second = 40;

    const auto microseconds = static_cast<std::uint64_t>(pace.interval.count()) + 1;
    const std::uint64_t rate = pace.recent * 1'000'000 / microseconds;
    const std::uint64_t in_a_delay = rate / delays_per_second;
    const std::uint64_t share = rate >= busy_rate
                                    ? std::max<std::uint64_t>(budget / pace.journals, least_share)
                                    : quiet_distance;
    const std::uint64_t wanted = std::clamp(2 * in_a_delay, share, budget);
    const std::uint64_t size =
        std::clamp<std::uint64_t>(8 * pace.written, shortest_distance, wanted);
    const std::uint64_t least_margin = std::max<std::uint64_t>(size / 8, shortest_distance / 2);
    return {size, std::clamp(in_a_delay, least_margin, size / 2), 4 * in_a_delay < least_margin};
}

}  // namespace fixgen::detail::journal
