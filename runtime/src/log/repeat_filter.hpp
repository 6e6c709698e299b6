#pragma once

#include <chrono>
#include <cstdint>
#include <fixgen/log/sink.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fixgen::detail {

/// Lets the first few lines of each kind about each session pass, and counts the rest. At the end
/// of a window one summary stands for them. A kind passes again after a window without it.
class RepeatFilter {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::uint64_t lines_passed = 20;

    struct Summary {
        LogLevel level;
        std::string session;
        std::string last_text;
        std::uint64_t count;
    };

    explicit RepeatFilter(Clock::duration window) : window_(window) {}

    bool passes(LogLevel level, std::string_view session, std::string_view text,
                Clock::time_point now);

    /// Empty while nothing is remembered.
    [[nodiscard]] std::optional<Clock::time_point> window_end() const;

    std::vector<Summary> end_window(Clock::time_point now);

private:
    struct Kind {
        std::uint64_t passed = 0;
        std::uint64_t left_out = 0;
        LogLevel level = LogLevel::Debug;
        std::string last_text;
    };
    using Kinds = std::map<std::string, Kind>;

    Clock::duration window_;
    Clock::time_point window_end_{};
    std::map<std::string, Kinds, std::less<>> sessions_;
};

}  // namespace fixgen::detail
