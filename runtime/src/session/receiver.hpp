#pragma once

#include <cstddef>
#include <string_view>

#include "session/deliverer.hpp"
#include "session/handshake.hpp"
#include "session/inbound_throttle.hpp"

namespace fixgen::detail {

/// Frames the peer's bytes, and gives each message to the part that acts on it when its turn has
/// come. It stops the input whenever something must catch up first.
class Receiver {
public:
    Receiver(const SessionParts& parts, Handshake& handshake, Deliverer& deliverer);

    /// See the members of Machine with these names.
    std::size_t receive(std::string_view input);
    void look_ahead(std::string_view input);
    [[nodiscard]] bool is_paused() const noexcept { return input_.paused; }

    /// A deferred message has finished, which a Logout may have waited for.
    void note_finished();
    /// Has the host offer its input again, once the present call is over.
    void resume_soon() { resume_at(session_.now.steady); }

    [[nodiscard]] SteadyTime deadline() const noexcept { return input_.resume_at; }
    void tick();
    /// The inbound throttle's settings have changed.
    void change_throttle();
    /// Notes the numbers of the messages that the connection leaves unhandled.
    void end_connection();

private:
    struct Input {
        bool paused = false;
        bool offered_before = false;  // its first message is already logged and recorded
        std::size_t garbage = 0;      // bytes since the last message
        SteadyTime resume_at = never;
        SteadyTime logout_waits_until = never;
    };

    // Those that return false have left the message for later.
    [[nodiscard]] bool is_routine(const Inbound& message) const noexcept;
    bool arrive(std::string_view bytes);
    bool arrive_any(const Inbound& message);
    bool route(const Inbound& message);
    bool check_header(const Inbound& message);
    bool take_turn(const Inbound& message);
    bool in_sequence(const Inbound& message);
    bool deliver(const Inbound& message);
    bool over_limit(const Inbound& message);
    bool on_logout(const Inbound& message);
    void on_sequence_reset(const Inbound& message);

    bool resume();
    void drain_gap_queue();
    void drop_garbled(std::string_view bytes);
    void charge(std::size_t size);
    void pause_if_needed();
    void pause();
    void resume_at(SteadyTime time);

    SessionContext& session_;
    SequenceNumbers& numbers_;
    Deliverer& deliverer_;
    Handshake& handshake_;
    Input input_;
    bool delivered_ = false;  // the last message has reached the handler
    const SessionParts parts_;
    InboundThrottle throttle_;
};

}  // namespace fixgen::detail
