#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "fixgen/codec/framing.hpp"
#include "session/message_sender.hpp"
#include "session/receiver.hpp"

namespace fixgen::detail {

/// The FIX session protocol for either role, with no socket, file, thread or clock. This class only
/// joins the parts. It lives on one thread at a time, and its owner's loop is:
///
///     read; n = receive(input, now); drop n bytes of input
///     if (now >= deadline()) tick(now)            // after reading, never twice without a read
///     write output(); wrote(n); if (can_pump()) pump(now)
class Machine final : Lifecycle {
public:
    /// Reads the store's numbers. Calls nothing of the host; call `tick` once before all else.
    Machine(SessionConfig config, const Wiring& wiring);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine() = default;

    /// Whether an initiator should connect now: disconnected, enabled and in its logon window.
    /// It turns true only in `tick`, `enable` and `on_disconnect`.
    [[nodiscard]] bool wants_connection() const noexcept;

    /// A new connection, only while Disconnected: close a second one without telling the machine.
    /// An initiator sends its Logon. An acceptor's owner has found the session with `identify`,
    /// and goes on to `receive` the input from its first byte.
    void connected(Moment now);

    /// Frames, validates and acts on `input`, and returns how many bytes it is done with. Offer the
    /// rest again with more: it is an incomplete message, unless `input_paused`.
    std::size_t receive(std::string_view input, Moment now) {
        session_.now = now;
        return receiver_.receive(input);
    }

    /// Stop reading; the peer is not judged silent meanwhile. The next `receive` tries to end the
    /// pause, and may be given no bytes.
    [[nodiscard]] bool input_paused() const noexcept { return receiver_.is_paused(); }

    /// During a long pause: answers the TestRequests in `input`, and acts on nothing else.
    void look_ahead(std::string_view input, Moment now);

    /// The end of the oldest Deferred message, whose bytes the owner kept; also after a disconnect.
    /// `how` is Done, Unsupported or Failed. True if it will be asked for again with all that came
    /// after it: then drop the later deferred messages, unhandled and unreported.
    bool finish(std::string_view message, Handling how, Moment now);

    /// Whether a failure of this message's handler would end the connection, so that it comes
    /// again. If not, because the numbers reset or it has come too often, the peer gets a
    /// BusinessMessageReject and the session goes on.
    [[nodiscard]] bool redelivers(std::uint64_t number) const noexcept {
        return deliverer_.redelivers(number);
    }

    /// The connection is gone, or must go at once with no Logout. Does nothing if Disconnected.
    void disconnect(DisconnectReason reason, std::string_view text, Moment now);

    /// Numbers, journals and outputs an application message (or a Heartbeat, TestRequest, Reject).
    SendOutcome send(const Outbound& message, Moment now);

    /// Bytes to write, all durable. They stay until `wrote` or the next `connected`. Any other call
    /// may move them.
    [[nodiscard]] std::string_view output() { return outbox_.output(); }
    void wrote(std::size_t size) noexcept { outbox_.wrote(size); }
    /// Output has waited for the peer for some time, and then no longer does.
    void note_slow_peer() { outbox_.note_slow_peer(); }
    void note_peer_caught_up() { outbox_.unsent().end_backlog(); }
    /// After a disconnect: the rest of the output cannot be written after all.
    void drop_output() { outbox_.end_connection(false); }
    /// Moves the durable mark, as `output` does. Call it after a batch that is not written.
    void commit() { outbox_.commit(); }
    /// The store is committing on another thread. When it wakes the owner, call `commit` again.
    [[nodiscard]] bool committing() const noexcept { return outbox_.mark().is_committing(); }
    /// Nothing waits to be made durable, sent or written.
    [[nodiscard]] bool is_idle() const noexcept {
        return backlog() == 0 && outbox_.is_direct() && !outbox_.mark().is_behind() &&
               sender_.waiting().empty();
    }
    /// All that waits for the peer to read it, in memory or in the store.
    [[nodiscard]] std::size_t backlog() const noexcept { return outbox_.backlog(); }

    /// Messages wait in the store to be sent, and no throttle holds them.
    [[nodiscard]] bool replaying() const noexcept { return replayer_.has_work(); }
    /// And the output has room for some.
    [[nodiscard]] bool can_pump() const noexcept { return replayer_.can_step(); }
    /// One bounded step of that. It may add nothing, so call it on each turn while `can_pump`.
    void pump(Moment now);

    /// When `tick` next has work, or `never`. Cheap; may be early.
    [[nodiscard]] SteadyTime deadline() const noexcept;
    void tick(Moment now);

    /// For when the engine stops: stores or gives up what still waits to be sent.
    void abandon_waiting(Moment now);
    /// The store takes nothing more, as the engine has become a standby. Nothing more is written.
    void abandon_store(Moment now);
    /// For a machine that takes the place of another.
    void keep_counters(const SessionCounters& counters) noexcept { session_.counters = counters; }
    void report_loss(const LostMessages& lost) { session_.report_loss(lost); }
    /// Both do nothing unless the message still waits, and otherwise end in Host::on_unsent.
    void withdraw(std::uint64_t id, Moment now) {
        session_.now = now;
        sender_.withdraw(id);
    }
    void expire_at(std::uint64_t id, SteadyTime time) { sender_.expire_at(id, time); }
    /// Counts and logs a reject that the application has sent. A business reject has no `reason`.
    void note_reject(std::uint64_t number, std::optional<RejectReason> reason,
                     std::string_view text) {
        admin_.note_reject(number, reason, text);
    }
    /// The wall clock has been set.
    void follow_schedule(Moment now) {
        session_.now = now;
        hours_.follow(numbers_.are_new());
    }
    /// A send that was queued on another thread has failed here. Tells Host::on_unsent.
    void report_unsent(const Unsent& message);
    /// A deferred message will never finish. Reports it, unless the peer can be asked for it again.
    void abandon_deferred(std::string_view message);

    /// What the buffers have reserved, and a way to give back what they do not use.
    [[nodiscard]] std::size_t memory() const noexcept {
        return std::max(outbox_.memory(), sender_.waiting().memory()) + gap_.queue_bytes();
    }
    void trim();
    /// Brings this object and the end of its output into the processor's cache.
    void prefetch() const noexcept;

    // Commands. Those that return text give the reason why nothing was done, or else "".

    /// Sends a Logout and waits for the answer. An initiator then wants a connection again.
    void logout(DisconnectReason reason, std::string_view text, Moment now);
    void enable() noexcept { handshake_.enabled = true; }
    /// Changes Wiring::tap.
    void set_tap(bool tap) noexcept { session_.tap = tap; }
    /// Logs out, and neither connects nor accepts until `enable`.
    void disable(DisconnectReason reason, std::string_view text, Moment now);
    /// As `disable`, but only `lift_suspension` ends it, and a journal keeps it.
    void suspend(std::string_view reason, Moment now);
    void lift_suspension(Moment now);
    /// New settings, of which those for a logon wait until there is no connection. The identity,
    /// the role and the resend mode must be the same. Not from within a callback.
    void reconfigure(SessionConfig config, Validation validation, std::size_t output_memory,
                     Moment now);
    /// A Logon that the owner kept from this machine, for the store's notes.
    void note_refused_logon(std::string_view logon, DisconnectReason reason, std::string_view why,
                            Moment now);
    /// The session ends for good with `unsent_messages`. Unless the store lasts, they are lost.
    void leave_unsent(bool store_lasts, Moment now);
    std::string_view set_next_inbound(std::uint64_t number, Moment now);
    std::string_view set_next_outbound(std::uint64_t number, Moment now);
    /// A SequenceReset in reset mode; `new_seq_no` becomes the next outbound number.
    std::string_view send_sequence_reset(std::uint64_t new_seq_no, Moment now);
    /// Asks for `first` to `last` (0: all) again. Copies of what was already handled are dropped.
    std::string_view request_resend(std::uint64_t first, std::uint64_t last, Moment now);
    /// Both numbers to 1: while logged on by a Logon with ResetSeqNumFlag(141), else in the store.
    std::string_view reset(Moment now);

    [[nodiscard]] const SessionConfig& config() const noexcept { return session_.config; }
    [[nodiscard]] SessionState state() const noexcept { return session_.state; }
    [[nodiscard]] bool enabled() const noexcept { return handshake_.enabled && !suspension(); }
    [[nodiscard]] bool is_disabled() const noexcept { return !handshake_.enabled; }
    [[nodiscard]] const std::optional<std::string>& suspension() const noexcept {
        return handshake_.suspension;
    }
    /// Whether the next process will know of a suspension.
    [[nodiscard]] bool keeps_suspension() const noexcept { return is_journal_; }
    [[nodiscard]] bool in_session() const noexcept { return hours_.in_session(); }
    /// Waiting for a resend.
    [[nodiscard]] bool recovering() const noexcept { return gap_.is_open(); }
    [[nodiscard]] std::uint64_t next_inbound() const noexcept { return numbers_.inbound(); }
    [[nodiscard]] std::uint64_t next_outbound() const noexcept { return numbers_.outbound(); }
    [[nodiscard]] std::chrono::seconds heartbeat_interval() const noexcept {
        return liveness_.interval();
    }
    [[nodiscard]] std::size_t gap_queue_bytes() const noexcept { return gap_.queue_bytes(); }
    /// Accepted, and waiting for the throttle or for room in the store.
    [[nodiscard]] const WaitingSends& waiting_sends() const noexcept { return sender_.waiting(); }
    [[nodiscard]] const RateWindow& throttle() const noexcept { return sender_.rate(); }
    /// Application messages that are stored and have not reached the wire.
    [[nodiscard]] std::uint64_t unsent_messages() const noexcept {
        return outbox_.unsent().count();
    }
    [[nodiscard]] const SessionCounters& counters() const noexcept { return session_.counters; }

private:
    void close(DisconnectReason reason, std::string_view text) override;
    void fail(DisconnectReason reason, std::string_view text) override;
    void begin_logout(DisconnectReason reason, std::string_view text) override;
    bool reset_numbers(std::string_view why) override;
    SessionParts parts() noexcept;
    void take_config_for_logon();

    SessionContext session_;
    SequenceNumbers numbers_;
    SessionHours hours_;
    MessageReader reader_;
    Outbox outbox_;
    HeaderChecks checks_;
    MessageSender sender_;
    AdminMessages admin_;
    Liveness liveness_;
    GapRecovery gap_;
    Replayer replayer_;
    Deliverer deliverer_;
    Handshake handshake_;
    Receiver receiver_;
    const bool is_journal_;
    std::unique_ptr<SessionConfig> config_for_logon_;
};

/// Whether the peer can still be given the output after a connection has ended for this reason.
bool peer_may_still_read(DisconnectReason reason) noexcept;

}  // namespace fixgen::detail
