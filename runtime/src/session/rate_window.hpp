#pragma once

#include <memory>

#include "session/config.hpp"
#include "session/pass_times.hpp"

namespace fixgen::detail {

/// An exact sliding window: it remembers when each of the last `limit` messages passed.
class RateWindow {
public:
    explicit RateWindow(const ThrottleConfig& config)
        : passes_(config.limit == 0 ? nullptr
                                    : std::make_shared<PassTimes>(config.limit, config.window)) {}

    [[nodiscard]] bool is_on() const noexcept { return passes_ != nullptr; }

    [[nodiscard]] SteadyTime opens_at() const noexcept {
        return is_on() ? passes_->opens_at() : SteadyTime{};
    }

    [[nodiscard]] bool has_room(SteadyTime now) const noexcept { return opens_at() <= now; }

    void pass(SteadyTime now) noexcept {
        if (is_on()) {
            passes_->add(now);
        }
    }

    /// What has passed lately counts against the new limit.
    void change(const ThrottleConfig& config) {
        RateWindow changed(config);
        if (is_on() && changed.is_on()) {
            passes_->add_all_to(*changed.passes_);
        }
        *this = std::move(changed);
    }

    /// For other threads to keep. Null while it is off.
    [[nodiscard]] const std::shared_ptr<PassTimes>& passes() const noexcept { return passes_; }

private:
    std::shared_ptr<PassTimes> passes_;
};

}  // namespace fixgen::detail
