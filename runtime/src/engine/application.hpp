#pragma once

#include <fixgen/engine/handler.hpp>

#include "codec/read/parser.hpp"
#include "engine/worker/envelope.hpp"
#include "session/host.hpp"

namespace fixgen::detail {

class ScheduledCall;
struct SessionSetup;

/// What serves that session, where `callbacks` may be a set. Throws SetupError if nothing does.
const Callbacks& callbacks_for(const Callbacks& callbacks, const SessionSetup& setup);

/// Calls the user's handler, on whichever thread, and catches what it throws.
class Application {
public:
    explicit Application(const Callbacks& callbacks);

    const Callbacks& callbacks() const { return callbacks_; }
    bool wants_admin() const { return wants_admin_; }

    /// Done, Unsupported or Failed.
    Handling deliver(Session& session, const View& message) const noexcept {
        try {
            const bool handled =
                (callbacks_.on != nullptr && callbacks_.on(callbacks_.handler, session, message)) ||
                (callbacks_.on_message != nullptr &&
                 callbacks_.on_message(callbacks_.handler, session, message));
            return handled ? Handling::Done : Handling::Unsupported;
        } catch (...) {
            return reject_or_fail(session, message);
        }
    }

    void deliver_admin(Session& session, const View& message) const noexcept;

    /// False also if the callback threw.
    bool should_send(Session& session, const View& message) const noexcept;

    /// Any event but a message. False if the callback threw.
    bool notify(Session& session, const Envelope& event) const noexcept;
    /// The same for a timer, a post or a watch.
    bool run(Session& session, ScheduledCall& call) const noexcept;

    // These four let exceptions out, for the state machine to catch.
    LogonVerdict authenticate(Session& session, const LogonRequest& request) const;
    void edit_logon(Session& session, OutgoingLogon& logon) const;
    void edit_logout(Session& session, OutgoingLogout& logout) const;
    bool should_resend(Session& session, const View& message) const;

private:
    void call(Session& session, const Envelope& event) const;
    Handling reject_or_fail(Session& session, const View& message) const noexcept;
    void report_exception(Session& session, std::string_view message) const noexcept;

    Callbacks callbacks_;
    bool wants_admin_;
};

}  // namespace fixgen::detail
