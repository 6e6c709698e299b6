#include "session/session_hours.hpp"

namespace fixgen::detail {

void SessionHours::follow(bool store_is_new) {
    using namespace std::chrono_literals;
    // The wall clock can be set, which a steady deadline would not notice.
    constexpr Duration longest_unwatched = 5s;

    const Moment now = session_.now;
    const auto& schedule = session_.config.schedule;
    if (now.wall >= phase_.next_change) {
        phase_ = schedule ? schedule->at(now.wall) : Schedule::Phase{};
    }
    look_at_ = phase_.next_change == end_of_time
                   ? never
                   : now.steady + std::min(phase_.next_change - now.wall, longest_unwatched);
    session_.host.on_deadline();

    // A first reset dates a new store. One that is in use without a date is taken as current.
    if (session_.store.period_start() == 0 && !adopted_at_) {
        adopted_at_ = now.wall;
        if (store_is_new) {
            session_.lifecycle.reset_numbers("the store is new");
        }
    }
    if (session_.state != SessionState::Disconnected) {
        if (!may_log_on() || reset_is_due()) {
            session_.lifecycle.begin_logout(DisconnectReason::Schedule,
                                            "End of the session's hours");
        }
    } else if (reset_is_due()) {
        if (session_.lifecycle.reset_numbers("a new period began")) {
            session_.host.on_event(Severity::Info,
                                   "A new period: sequence numbers start again at 1");
        } else {
            look_at_ = std::min(look_at_, now.steady + 1s);
        }
    }
}

void SessionHours::reconfigure(bool store_is_new) {
    const Instant now = session_.now.wall;
    const bool has_date = session_.store.period_start() != 0 || adopted_at_;
    if (has_date && phase_.in_session && now < phase_.next_change && !reset_is_due()) {
        adopted_at_ = now;
    }
    phase_.next_change = Instant{};
    follow(store_is_new);
}

}  // namespace fixgen::detail
