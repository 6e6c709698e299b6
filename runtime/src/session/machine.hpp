#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "fixgen/codec.hpp"
#include "fixgen/session/store.hpp"
#include "session/config.hpp"
#include "session/counters.hpp"
#include "session/host.hpp"

namespace fixgen::detail {

/// What a machine works with. All of it outlives the machine, apart from the span itself.
struct Wiring {
    Host& host;
    Store& store;
    Parser& parser;
    /// The default dictionary; plain_dictionary() for none.
    const Dictionary& dictionary;
    Validation validation;
    /// FIXT only: what ApplVerID(1128) and the peer's DefaultApplVerID(1137) may choose instead.
    std::span<const Dictionary* const> other_versions{};
    bool tap = false;  ///< Call Host::on_traffic.
};

enum class SessionState : std::uint8_t {
    Disconnected,
    AwaitingLogon,  ///< Connected; an initiator has sent its Logon.
    LoggedOn,
    LoggingOut,  ///< We have sent a Logout and wait for the peer's.
};

/// `disconnected`, `awaiting_logon`, `logged_on` or `logging_out`.
std::string_view name(SessionState state) noexcept;

/// After the first three nothing was sent, stored or queued, and no number was used.
enum class SendOutcome : std::uint8_t {
    Sent,
    Stored,       ///< Journalled while logged out; it arrives by resend.
    Queued,       ///< Waiting for the throttle.
    NotLoggedOn,  ///< And no resend could deliver it: the session resets, or replays nothing.
    Throttled,    ///< Over the limit, with ThrottleAction Reject or Disconnect.
    QueueFull,    ///< The throttle's queue.
    StoreFailed,
    TooLarge,
    AdminMessage,  ///< Logon, Logout, ResendRequest and SequenceReset are the session's own.
};

/// The FIX session protocol for either role, with no socket, file, thread or clock. It lives on
/// one thread at a time. Its owner's loop is:
///
///     read; n = receive(input, now); drop n bytes of input
///     if (now >= deadline()) tick(now)            // after reading, never twice without a read
///     write output(); wrote(n); if (replaying() && output().empty()) pump(now)
class Machine {
public:
    /// Reads the store's numbers. Calls nothing of the host; call `tick` once before all else.
    Machine(SessionConfig config, const Wiring& wiring);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    /// Whether an initiator should connect now: disconnected, enabled and in its logon window.
    /// It turns true only in `tick`, `enable` and `on_disconnect`.
    [[nodiscard]] bool wants_connection() const noexcept;

    /// A new connection, only while Disconnected: close a second one without telling the machine.
    /// An initiator sends its Logon. An acceptor's owner has found the session with `identify`,
    /// and goes on to `receive` the input from its first byte.
    void connected(Instant now);

    /// Frames, validates and acts on `input`, and returns how many bytes it is done with. Offer the
    /// rest again with more: it is an incomplete message, unless `input_paused`.
    std::size_t receive(std::string_view input, Instant now);

    /// After Handling::NotNow, or under the inbound throttle. Stop reading; the peer is not judged
    /// silent meanwhile. The next `receive` ends the pause, and may be given no bytes.
    [[nodiscard]] bool input_paused() const noexcept;

    /// The end of the oldest Deferred message, whose bytes the owner kept; also after a disconnect.
    /// `how` is Done, Unsupported or Failed. After Failed, drop the later deferred messages
    /// unhandled and unreported: all are asked for again.
    void finish(std::string_view message, Handling how, Instant now);

    /// The connection is gone, or must go at once with no Logout. Does nothing if Disconnected.
    void disconnect(DisconnectReason reason, std::string_view text, Instant now);

    /// Numbers, journals and outputs an application message (or a Heartbeat, TestRequest, Reject).
    SendOutcome send(const Outbound& message, Instant now);

    /// Bytes to write, all journalled; a store that syncs does so here, once per batch. They stay
    /// until `wrote` or the next `connected`. Any other call may move them.
    [[nodiscard]] std::string_view output();
    void wrote(std::size_t size) noexcept;
    /// The output plus what waits behind a replay: the figure for a slow consumer's byte limit.
    [[nodiscard]] std::size_t backlog() const noexcept;

    [[nodiscard]] bool replaying() const noexcept;
    /// One bounded step of a replay: it stops once the output holds about 64 KiB. It may add
    /// nothing, so call it again on each turn of the loop while `replaying` and there is room.
    void pump(Instant now);

    /// When `tick` next has work, or `never`. Cheap; may be early.
    [[nodiscard]] Instant deadline() const noexcept;
    void tick(Instant now);

    // Commands. Those that return text give the reason why nothing was done, or else "".

    /// Sends a Logout and waits for the answer. An initiator then wants a connection again.
    void logout(DisconnectReason reason, std::string_view text, Instant now);
    void enable();
    /// Logs out, and neither connects nor accepts until `enable`.
    void disable(DisconnectReason reason, std::string_view text, Instant now);
    std::string_view set_next_inbound(std::uint64_t number, Instant now);
    std::string_view set_next_outbound(std::uint64_t number, Instant now);
    /// A SequenceReset in reset mode; `new_seq_no` becomes the next outbound number.
    std::string_view send_sequence_reset(std::uint64_t new_seq_no, Instant now);
    /// Asks for `first` to `last` (0: all) again. Copies of what was already handled are dropped.
    std::string_view request_resend(std::uint64_t first, std::uint64_t last, Instant now);
    /// Both numbers to 1: while logged on by a Logon with ResetSeqNumFlag(141), else in the store.
    std::string_view reset(Instant now);

    [[nodiscard]] const SessionConfig& config() const noexcept;
    [[nodiscard]] SessionState state() const noexcept;
    [[nodiscard]] bool enabled() const noexcept;
    [[nodiscard]] bool in_session() const noexcept;
    /// Waiting for a resend.
    [[nodiscard]] bool recovering() const noexcept;
    [[nodiscard]] std::uint64_t next_inbound() const noexcept;
    [[nodiscard]] std::uint64_t next_outbound() const noexcept;
    [[nodiscard]] std::chrono::seconds heartbeat_interval() const noexcept;
    [[nodiscard]] DisconnectReason last_disconnect() const noexcept;
    [[nodiscard]] std::size_t gap_queue_bytes() const noexcept;
    [[nodiscard]] std::size_t throttle_queue_bytes() const noexcept;
    [[nodiscard]] const SessionCounters& counters() const noexcept;
};

}  // namespace fixgen::detail
