#include "session/liveness.hpp"

#include <algorithm>

namespace fixgen::detail {

using namespace std::chrono_literals;

void Liveness::begin_connection() noexcept {
    state_ = {.last_received = session_.now.steady};
    interval_ = session_.config.heartbeat_interval;
}

bool Liveness::answer(const Inbound& test_request, bool ahead_of_turn) {
    const std::uint64_t number = test_request.number.value_or(0);
    if (number <= state_.answered_to) {
        return false;
    }
    if (admin_.answer(test_request) && ahead_of_turn) {
        state_.answered_to = number;
    }
    if (outbox_.is_holding() && state_.answer_by == never) {
        // A short replay keeps its order. A throttled one may take minutes.
        const bool throttled = session_.config.outbound_throttle.limit != 0;
        const Duration wait = throttled ? 50ms : std::max<Duration>(Duration(interval_) / 2, 500ms);
        state_.answer_by = session_.now.steady + wait;
        session_.host.on_deadline();
    }
    return true;
}

SteadyTime Liveness::heartbeat_due() const noexcept {
    return std::max(outbox_.last_sent() + interval_, state_.next_heartbeat);
}

SteadyTime Liveness::deadline() const noexcept {
    if (session_.state != SessionState::LoggedOn) {
        return never;
    }
    if (interval_ == 0s || state_.silent_until != never) {
        return std::min(state_.answer_by, state_.silent_until);
    }
    return std::min({state_.answer_by, heartbeat_due(), state_.last_received + patience()});
}

void Liveness::tick() {
    const SteadyTime now = session_.now.steady;
    if (now < deadline()) {
        return;
    }
    if (now >= state_.answer_by) {
        state_.answer_by = never;
        outbox_.release_held();
    } else if (state_.silent_until != never) {
        judge_silence();
    } else if (now >= state_.last_received + patience()) {
        state_.silent_until = now + patience();
        state_.last_chance = false;
        admin_.test_request();
        // Application messages keep their place behind a replay that is moving.
        if (!outbox_.holds_application_message() || now >= heartbeat_due()) {
            outbox_.release_held();
        }
    } else {
        // If the store has no room for it, try again soon.
        state_.next_heartbeat = now + (admin_.heartbeat() ? interval_ : 1s);
        outbox_.release_held();
    }
}

void Liveness::judge_silence() {
    // The time may have gone in a slow callback, with the answer waiting to be read.
    if (!std::exchange(state_.last_chance, true)) {
        state_.silent_until = session_.now.steady + 50ms;
    } else {
        session_.lifecycle.fail(DisconnectReason::HeartbeatTimeout, "No answer to a TestRequest");
    }
}

}  // namespace fixgen::detail
