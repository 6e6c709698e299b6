#pragma once

#include <algorithm>
#include <optional>

#include "session/context.hpp"

namespace fixgen::detail {

/// Where the session stands in its schedule, and whether its numbers are about to start again.
class SessionHours {
public:
    explicit SessionHours(SessionContext& session) : session_(session) {}

    [[nodiscard]] bool in_session() const noexcept { return phase_.in_session; }
    [[nodiscard]] bool may_log_on() const noexcept { return phase_.may_log_on; }

    /// The store's numbers are from an earlier period.
    [[nodiscard]] bool reset_is_due() const noexcept {
        const Instant start = std::max(Instant(Duration(session_.store.period_start())),
                                       adopted_at_.value_or(Instant{}));
        return session_.config.schedule && phase_.in_session && start < phase_.period_start;
    }

    /// Whether what we do not count now can be asked for after the next logon.
    [[nodiscard]] bool numbers_last() const noexcept {
        return !session_.config.resets_numbers() && !period_is_ending();
    }

    /// Whether a message that is only stored now can reach the peer by resend.
    [[nodiscard]] bool can_store_for_later() const noexcept {
        const SessionConfig& config = session_.config;
        return config.resend_mode == ResendMode::Replay && !period_is_ending() &&
               !(session_.logged_on() ? config.resets_numbers() : config.reset_on_logon);
    }

    [[nodiscard]] SteadyTime deadline() const noexcept { return look_at_; }

    /// Reads the schedule, and logs out or resets as it demands.
    void follow(bool store_is_new);
    /// The schedule may be another. Numbers that are in use count as being of its present period.
    void reconfigure(bool store_is_new);

private:
    [[nodiscard]] bool period_is_ending() const noexcept {
        return !phase_.in_session || reset_is_due() || (session_.logged_on() && !may_log_on());
    }

    SessionContext& session_;
    Schedule::Phase phase_{.next_change = Instant{}};
    SteadyTime look_at_ = at_once;
    /// Stands in for the start time of a store that has messages but has never been reset.
    std::optional<Instant> adopted_at_;
};

}  // namespace fixgen::detail
