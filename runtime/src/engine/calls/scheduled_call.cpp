#include "engine/calls/scheduled_call.hpp"

namespace fixgen::detail {

void ScheduledCall::run(Session& session) {
    if (State waiting = State::Waiting; !state_.compare_exchange_strong(waiting, State::Running)) {
        return;
    }
    try {
        (*function_)(session);
    } catch (...) {
        end_run();
        throw;
    }
    end_run();
}

void ScheduledCall::end_run() noexcept {
    State running = State::Running;
    if (!repeats() || !state_.compare_exchange_strong(running, State::Waiting)) {
        state_.store(State::Over);
        function_.reset();
    }
}

bool ScheduledCall::cancel() noexcept {
    const State before = state_.exchange(State::Over);
    if (before == State::Waiting) {
        function_.reset();
    }
    if (before != State::Over && on_cancel) {
        on_cancel();
    }
    return before == State::Waiting || (before == State::Running && repeats());
}

bool ScheduledCall::is_active() const noexcept {
    const State state = state_.load();
    return state == State::Waiting || (state == State::Running && repeats());
}

}  // namespace fixgen::detail
