#pragma once

#include <cstdint>
#include <string_view>

#include "fixgen/session/disconnect_reason.hpp"
#include "fixgen/session/logon.hpp"

namespace fixgen::detail {

/// The application's answer to an inbound message.
enum class Handling : std::uint8_t {
    Done,
    Unsupported,  ///< No handler: the peer gets a BusinessMessageReject, and `on_invalid` is
                  ///< called.
    Deferred,     ///< Taken, to be handled elsewhere. Report it to Machine::finish, in order.
    NotNow,       ///< Not taken. Input stops here until `receive` is called again.
    Failed,       ///< The handler threw: `on_invalid` is called, then see Machine::redelivers.
};

/// A message that will not reach its handler. The views live until the callback returns.
struct Rejection {
    std::string_view bytes;
    std::string_view text;  ///< Why, in words.
    int reason = -1;        ///< SessionRejectReason(373), or -1 where none applies.
    std::int64_t tag = 0;   ///< The field at fault, or 0.
    bool garbled = false;   ///< Not a well-formed message; it used no sequence number.
};

enum class Severity : std::uint8_t { Info, Warning, Error };

/// What the state machine tells its owner. Each callback may call the machine's `send` and its
/// commands, but not `connected`, `receive`, `tick`, `pump` or `finish`, of any machine that shares
/// the parser. An exception from `on_message`, `authenticate`, `on_outgoing_logon` or
/// `should_resend` is caught, reported to `on_event`, and taken as Failed, a refusal, a failed
/// logon and yes. The others must not throw.
class Host {
public:
    /// A valid application message, in sequence.
    virtual Handling on_message(const View& message) = 0;
    /// A valid admin message that the session is about to act on, a peer's Reject included.
    virtual void on_admin(const View& /*message*/) {}
    virtual void on_invalid(const Rejection& /*rejection*/) {}

    /// Acceptors only, after Username and Password of the settings have matched.
    virtual LogonVerdict authenticate(const LogonRequest& /*request*/) {
        return LogonVerdict::accept();
    }
    virtual void on_outgoing_logon(OutgoingLogon& /*logon*/) {}
    virtual void on_logon() {}
    /// Once after each logon, when no message is known to be missing.
    virtual void on_recovered() {}

    /// The connection is over: write what `output` still holds, without waiting long, and close.
    /// Called exactly once for each `connected`, also from within `disconnect`. `text` is the
    /// peer's Text(58) if it logged out or refused us, and otherwise our own explanation.
    virtual void on_disconnect(DisconnectReason reason, std::string_view text,
                               bool was_logged_on) = 0;

    /// False gap-fills a stored message instead of replaying it.
    virtual bool should_resend(const View& /*message*/) { return true; }
    /// A message that `send` had queued for the throttle could be neither sent nor stored.
    virtual void on_unsent(std::string_view /*msg_type*/, std::string_view /*body*/,
                           std::string_view /*why*/) {}

    /// The output has gone from empty to not empty: write it when this batch of work is done.
    virtual void on_output() {}
    /// `deadline` may have moved earlier. It moves later without notice.
    virtual void on_deadline() {}
    /// The inbound throttle has room again: call `receive` with the input left over, even if none.
    virtual void on_input_wanted() {}
    /// A line for the log. It may quote the peer, unescaped, and never holds a password.
    virtual void on_event(Severity /*severity*/, std::string_view /*text*/) {}
    /// Every message in or out, for a text log, if Wiring::tap is set. Secrets are not masked.
    virtual void on_traffic(bool /*outbound*/, std::string_view /*bytes*/) {}

protected:
    ~Host() = default;
};

}  // namespace fixgen::detail
