#pragma once

#include <span>
#include <string>

#include "session/inbound.hpp"
#include "session/outbox.hpp"
#include "session/rate_window.hpp"
#include "session/session_hours.hpp"
#include "session/waiting_sends.hpp"

namespace fixgen::detail {

/// Decides what becomes of each message from the application: it goes to the wire, or only to the
/// store, or it waits for the outbound throttle or for room in the store, or it is refused. A
/// message's cause is held from here until the message is durable.
class MessageSender {
public:
    MessageSender(SessionContext& session, const SessionHours& hours, Outbox& outbox,
                  const Wiring& wiring);

    [[gnu::always_inline]] SendOutcome send(const Outbound& message) {
        if (session_.state == SessionState::LoggedOn && message.dictionary == routine_ &&
            kind_of(message.msg_type) == MessageKind::Application && outbox_.is_direct() &&
            !outbox_.composing_logon && may_be_routine_) [[likely]] {
            const SendOutcome outcome = outbox_.put_direct(message);
            return outcome != SendOutcome::StoreFailed ? outcome : wait_for_store(message);
        }
        return send_any(message);
    }

    /// The outbound throttle, which a replay also passes.
    [[nodiscard]] RateWindow& rate() noexcept { return rate_; }
    [[nodiscard]] const RateWindow& rate() const noexcept { return rate_; }
    [[nodiscard]] const WaitingSends& waiting() const noexcept { return waiting_; }

    [[nodiscard]] SteadyTime deadline() const noexcept {
        return std::min(next_release(), waiting_.next_expiry());
    }
    // These two do nothing unless that message still waits.
    void withdraw(std::uint64_t id);
    void expire_at(std::uint64_t id, SteadyTime time);
    /// Sends, stores or gives up a bounded number of the waiting messages.
    void release_waiting();
    /// For when the engine stops. What the store still refuses is given up, unless it has a cause:
    /// that stays held, so that its message comes again.
    void abandon_waiting();

    /// The outbound throttle's settings have changed.
    void change_throttle();
    void trim() { waiting_.trim(); }

private:
    SendOutcome send_any(Outbound message);
    SendOutcome send_admin(const Outbound& message);
    SendOutcome wait_for_store(const Outbound& message);
    void add_version(Outbound& message);
    [[nodiscard]] bool goes_to_wire(bool answer) const noexcept;
    [[nodiscard]] bool may_be_stored(const Outbound& message) const noexcept;
    [[nodiscard]] SteadyTime wire_opens_at() const noexcept;
    SendOutcome attempt(const Outbound& message, bool answer);
    SendOutcome wait(const Outbound& message, SendOrigin origin);
    SendOutcome put_reject(const Outbound& message);
    [[nodiscard]] SteadyTime next_release() const noexcept;
    void choose_path() noexcept;
    void give_up(const WaitingSends::Entry& entry, SendOutcome why);
    void retry_later();

    SessionContext& session_;
    Outbox& outbox_;
    const Dictionary* const routine_;  // the session's own dictionary
    bool may_be_routine_;
    const SessionHours& hours_;
    RateWindow rate_;
    WaitingSends waiting_;
    SteadyTime retry_at_ = at_once;
    std::span<const std::uint32_t> secret_tags_;
    std::string versioned_header_;
};

}  // namespace fixgen::detail
