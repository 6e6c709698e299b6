#pragma once

#include <algorithm>
#include <cstddef>

#include "session/rate_window.hpp"

namespace fixgen::detail {

/// Limits what a peer may send. Messages for the handler pass an exact window. All else, from
/// Heartbeats to garbage, also costs disk and replies, and has an allowance of its own.
class InboundThrottle {
public:
    explicit InboundThrottle(const ThrottleConfig& config)
        : window_(config),
          unit_(std::min(longest_unit, config.window / std::max<std::uint32_t>(config.limit, 1))) {}

    [[nodiscard]] bool is_on() const noexcept { return window_.is_on(); }
    [[nodiscard]] RateWindow& window() noexcept { return window_; }

    /// Takes input that reached no handler off the allowance.
    void charge(std::size_t size, SteadyTime now) noexcept {
        const auto units = static_cast<Duration::rep>(1 + size / bytes_per_unit);
        paid_off_at_ = std::max(paid_off_at_, now) + units * unit_;
    }

    /// When the allowance admits more.
    [[nodiscard]] SteadyTime allowance_opens_at() const noexcept {
        return paid_off_at_ - burst * unit_;
    }

private:
    static constexpr Duration longest_unit = std::chrono::milliseconds(10);
    static constexpr int burst = 1000;
    static constexpr std::size_t bytes_per_unit = 4096;

    RateWindow window_;
    Duration unit_;
    SteadyTime paid_off_at_{};
};

}  // namespace fixgen::detail
