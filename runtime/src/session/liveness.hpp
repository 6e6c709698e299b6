#pragma once

#include <chrono>
#include <cstdint>

#include "session/admin_messages.hpp"

namespace fixgen::detail {

/// Heartbeats and TestRequests, in both directions. They overtake a replay that would starve them.
class Liveness {
public:
    Liveness(SessionContext& session, Outbox& outbox, AdminMessages& admin)
        : session_(session),
          outbox_(outbox),
          admin_(admin),
          interval_(session.config.heartbeat_interval) {}

    [[nodiscard]] std::chrono::seconds interval() const noexcept { return interval_; }
    void set_interval(std::chrono::seconds interval) noexcept { interval_ = interval; }

    /// The peer has shown that it is there, or we are not listening.
    void note_input() {
        state_.last_received = session_.now.steady;
        if (state_.silent_until != never) [[unlikely]] {
            state_.silent_until = never;
            session_.host.on_deadline();
        }
    }

    /// Answers each TestRequest once, though it may be seen both ahead of its turn and in it.
    /// False if it has been answered before.
    bool answer(const Inbound& test_request, bool ahead_of_turn);

    [[nodiscard]] SteadyTime deadline() const noexcept;
    void tick();

    void begin_connection() noexcept;
    /// The peer's numbers have changed.
    void forget_answers() noexcept { state_.answered_to = 0; }

private:
    struct State {
        SteadyTime last_received{};
        SteadyTime silent_until = never;  // while our TestRequest is open
        SteadyTime next_heartbeat{};      // no earlier, though nothing has reached the output
        SteadyTime answer_by = never;     // while an answer is held behind a replay
        std::uint64_t answered_to = 0;
        bool last_chance = false;
    };

    [[nodiscard]] SteadyTime heartbeat_due() const noexcept;
    /// The heartbeat interval, and a fifth more for the way here.
    [[nodiscard]] Duration patience() const noexcept { return Duration(interval_) * 6 / 5; }
    void judge_silence();

    SessionContext& session_;
    State state_;
    Outbox& outbox_;
    AdminMessages& admin_;
    std::chrono::seconds interval_;
};

}  // namespace fixgen::detail
