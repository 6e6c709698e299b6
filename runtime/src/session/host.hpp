#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "fixgen/codec/sent.hpp"
#include "fixgen/session/disconnect_reason.hpp"
#include "fixgen/session/logon.hpp"
#include "fixgen/session/logout.hpp"
#include "fixgen/session/lost_messages.hpp"

namespace fixgen::detail {

/// The application's answer to an inbound message.
enum class Handling : std::uint8_t {
    Done,
    Unsupported,  ///< No handler: the peer gets a BusinessMessageReject, and `on_invalid` is
                  ///< called.
    Deferred,     ///< Taken, and not yet received. Report its end to Machine::finish, in order.
    NotNow,       ///< Not taken. Input stops here until `receive` is called again.
    Failed,       ///< The handler threw: `on_invalid` is called, then see Machine::redelivers.
};

/// After any but the first three nothing was sent, stored or queued, and no number was used.
enum class SendOutcome : std::uint8_t {
    Sent,
    Stored,       ///< Journalled while logged out; it arrives by resend.
    Queued,       ///< Waiting for the throttle, or for room in the store.
    NotLoggedOn,  ///< And no resend could deliver it: the session resets, or replays nothing.
    Throttled,    ///< Over the limit, with ThrottleAction Reject or Disconnect.
    QueueFull,    ///< Too much waits already.
    StoreFailed,
    TooLarge,
    AdminMessage,  ///< Logon, Logout, ResendRequest and SequenceReset are the session's own.
    Vetoed,
    Expired,
    Withdrawn,
};

/// A message that will not reach its handler. The views live until the callback returns.
struct Rejection {
    std::string_view bytes;
    std::string_view text;  ///< Why, in words.
    int reason = -1;        ///< SessionRejectReason(373), or -1 where none applies.
    std::int64_t tag = 0;   ///< The field at fault, or 0.
    bool garbled = false;   ///< Not a well-formed message; it used no sequence number.
};

/// The inbound message, of any session, whose handler made a send. That message does not count as
/// received while its cause is held. Only the host knows what is inside.
struct Cause {};

/// Who makes the send that is under way.
struct SendOrigin {
    bool handler = false;   ///< The handler of an inbound message, whose session can be held back.
    bool answer = false;    ///< And that message came on this session.
    bool promised = false;  ///< The caller has been told already that the message is queued.
};

/// A message whose sender was told of success, and that will never reach the peer.
struct Unsent {
    std::string_view msg_type;
    std::string_view body;
    SendOutcome why;
    Cause* cause = nullptr;  ///< The host takes over this hold.
    std::uint64_t id = 0;    ///< Of one that was queued and has no number.
};

/// A message that had been queued, and has been stored.
struct Numbered {
    std::string_view msg_type;
    std::string_view body;
    std::uint64_t id;
    std::uint64_t number;
};

/// What became of the last bytes that were written to a connection.
struct LastOutput {
    std::size_t unacknowledged =
        0;                 ///< These have not reached the peer's system, as far as we know.
    bool stalled = false;  ///< And they are not on their way.
};

enum class Severity : std::uint8_t { Info, Warning, Error, Loss };

/// What the state machine tells its owner. Each callback may call the machine's `send` and its
/// commands, but not `connected`, `receive`, `tick`, `pump` or `finish`, of any machine that shares
/// the parser. An exception from `on_message`, `authenticate`, `on_outgoing_logon` or
/// `should_resend` is caught, reported to `on_event`, and taken as Failed, a refusal, a failed
/// logon and yes. The others must not throw.
class Host {
public:
    /// A valid application message, in sequence.
    virtual Handling on_message(const View& message) = 0;
    /// The peer's Reject, in sequence. It is Done, Deferred or NotNow.
    virtual Handling on_reject(const View& /*message*/) { return Handling::Done; }
    /// Any other valid admin message that the session is about to act on.
    virtual void on_admin(const View& /*message*/) {}
    virtual void on_invalid(const Rejection& /*rejection*/) {}
    /// Asked after input that reached no `on_message`. False stops the input as NotNow does.
    virtual bool takes_more_input() { return true; }
    /// At the end of a connection: bytes that have arrived and may not have been acted on.
    virtual std::string unhandled_input() { return {}; }
    /// At the end of a connection, and when its peer is slow.
    virtual LastOutput last_output() { return {}; }

    /// Acceptors only, after Username and Password of the settings have matched.
    virtual LogonVerdict authenticate(const LogonRequest& /*request*/) {
        return LogonVerdict::accept();
    }
    virtual void on_outgoing_logon(OutgoingLogon& /*logon*/) {}
    /// False if `authenticate` accepts without looking, and so changes no password.
    virtual bool reads_new_password() { return true; }
    /// Sends fail meanwhile. If it throws, the Logout goes as it was.
    virtual void on_outgoing_logout(OutgoingLogout& /*logout*/) {}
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

    // These seven come in the middle of a send or a reset, and must not call the machine.
    virtual SendOrigin send_origin() { return {}; }
    /// The cause of the send under way, or null. It is held until its send is durable.
    virtual Cause* hold_cause() { return nullptr; }
    virtual void release_cause(Cause& /*cause*/) {}
    /// The send under way has to wait. Withdrawal, expiry and cancels that go first need each id to
    /// be unique.
    virtual std::uint64_t name_queued_send() { return 0; }
    virtual void on_numbered(const Numbered& /*message*/) {}
    virtual void on_unsent(const Unsent& /*message*/) {}
    virtual void on_lost(const LostMessages& /*lost*/) {}

    /// The output has gone from empty to not empty: write it when this batch of work is done.
    virtual void on_output() {}
    /// `deadline` may have moved earlier. It moves later without notice.
    virtual void on_deadline() {}
    /// What the input waited for has come: call `receive` with the input left over, even if none.
    virtual void on_input_wanted() {}
    /// A line for the log. It may quote the peer, unescaped, and never holds a password.
    virtual void on_event(Severity /*severity*/, std::string_view /*text*/) {}
    /// Every message in or out, for a text log, if Wiring::tap is set. Secrets are not masked.
    virtual void on_traffic(bool /*outbound*/, std::string_view /*bytes*/) {}

protected:
    ~Host() = default;
};

}  // namespace fixgen::detail
