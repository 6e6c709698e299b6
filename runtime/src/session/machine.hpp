#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "codec/read/parser.hpp"
#include "fixgen/codec/framing.hpp"
#include "fixgen/session/store.hpp"
#include "session/buffer.hpp"
#include "session/composer.hpp"
#include "session/config.hpp"
#include "session/counters.hpp"
#include "session/fields.hpp"
#include "session/gap_queue.hpp"
#include "session/host.hpp"
#include "session/rate_window.hpp"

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
    [[nodiscard]] bool input_paused() const noexcept { return paused_; }

    /// The end of the oldest Deferred message, whose bytes the owner kept; also after a disconnect.
    /// `how` is Done, Unsupported or Failed. After Failed, if `redelivers`, drop the later deferred
    /// messages unhandled and unreported: all are asked for again.
    void finish(std::string_view message, Handling how, Instant now);

    /// Whether a message that we do not count comes again after the next logon. If so, a failed
    /// handler ends the connection. If not, because the numbers reset, that would lose the message
    /// and those behind it: the peer gets a BusinessMessageReject and the session goes on.
    [[nodiscard]] bool redelivers() const noexcept;

    /// The connection is gone, or must go at once with no Logout. Does nothing if Disconnected.
    void disconnect(DisconnectReason reason, std::string_view text, Instant now);

    /// Numbers, journals and outputs an application message (or a Heartbeat, TestRequest, Reject).
    SendOutcome send(const Outbound& message, Instant now);

    /// Bytes to write, all journalled; a store that syncs does so here, once per batch. They stay
    /// until `wrote` or the next `connected`. Any other call may move them.
    [[nodiscard]] std::string_view output();
    void wrote(std::size_t size) noexcept { output_.consume(size); }
    /// Frees the output's memory, if it is empty and larger than `size`.
    void trim(std::size_t size) noexcept {
        if (output_.empty() && output_.capacity() > size) {
            output_.release();
        }
    }
    /// The output plus what waits behind a replay: the figure for a slow consumer's byte limit.
    [[nodiscard]] std::size_t backlog() const noexcept { return output_.size() + held_.size(); }

    [[nodiscard]] bool replaying() const noexcept {
        return !replays_.empty() && replay_at_ == never;
    }
    /// One bounded step of a replay: it stops once the output holds about 64 KiB. It may add
    /// nothing, so call it again on each turn of the loop while `replaying` and there is room.
    void pump(Instant now);

    /// Brings what sending needs, outside this object, into the processor's cache.
    void prefetch() const noexcept { prefetch_bytes(output_.bytes().data(), 384); }

    /// When `tick` next has work, or `never`. Cheap; may be early.
    [[nodiscard]] Instant deadline() const noexcept;
    void tick(Instant now);

    // Commands. Those that return text give the reason why nothing was done, or else "".

    /// Sends a Logout and waits for the answer. An initiator then wants a connection again.
    void logout(DisconnectReason reason, std::string_view text, Instant now);
    void enable();
    /// Changes Wiring::tap.
    void set_tap(bool tap) noexcept { tap_ = tap; }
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

    [[nodiscard]] const SessionConfig& config() const noexcept { return config_; }
    [[nodiscard]] SessionState state() const noexcept { return state_; }
    [[nodiscard]] bool enabled() const noexcept { return enabled_; }
    [[nodiscard]] bool in_session() const noexcept { return phase_.in_session; }
    /// Waiting for a resend.
    [[nodiscard]] bool recovering() const noexcept { return highest_seen_ != 0; }
    [[nodiscard]] std::uint64_t next_inbound() const noexcept { return next_in_; }
    [[nodiscard]] std::uint64_t next_outbound() const noexcept { return next_out_; }
    [[nodiscard]] std::chrono::seconds heartbeat_interval() const noexcept { return heartbeat_; }
    [[nodiscard]] DisconnectReason last_disconnect() const noexcept { return last_disconnect_; }
    [[nodiscard]] std::size_t gap_queue_bytes() const noexcept { return gap_queue_.bytes(); }
    [[nodiscard]] std::size_t throttle_queue_bytes() const noexcept { return throttled_.size(); }
    [[nodiscard]] const SessionCounters& counters() const noexcept { return counters_; }

private:
    struct Inbound;
    struct Fault;
    struct Range {
        std::uint64_t first;
        std::uint64_t last;
    };

    // machine.cpp: connections, numbers and timers.
    void follow_schedule();
    [[nodiscard]] bool reset_is_due() const noexcept;
    [[nodiscard]] bool logged_on() const noexcept { return state_ >= SessionState::LoggedOn; }
    bool reset_store();
    void renumber_inbound(std::uint64_t next);
    void keep_alive();
    void fail(DisconnectReason reason, std::string_view text);
    void close(DisconnectReason reason, std::string_view text);
    void store_failed();
    void report_exception(std::string_view where);

    // machine_receive.cpp: from bytes to a message in sequence. False means "not now".
    Inbound parse(const Dictionary& dictionary, std::string_view bytes, Validation validation);
    static Inbound describe(std::string_view bytes, const ParseResult& parsed);
    Inbound inspect(std::string_view bytes, const Dictionary& usual);
    Inbound inspect(std::string_view bytes, const Dictionary& usual, const ParseResult& parsed);
    [[nodiscard]] const Dictionary* dictionary_for(std::string_view appl_ver_id) const noexcept;
    void drop_garbled(std::string_view bytes);
    [[nodiscard]] bool is_routine(const Inbound& message) const noexcept;
    bool arrive(std::string_view bytes);
    bool arrive_any(const Inbound& message);
    void arrive_admin(const Inbound& message);
    bool take_turn(const Inbound& message);
    bool check_header(const Inbound& message);
    bool check_poss_dup(const Inbound& message);
    [[nodiscard]] bool is_timely(std::string_view sending_time);
    bool reject_and_fail(const Inbound& message, const Fault& fault, DisconnectReason reason);
    void record(const Inbound& message);

    // machine_dispatch.cpp: what a message in sequence does.
    bool in_sequence(const Inbound& message);
    bool deliver(const Inbound& message);
    bool over_inbound_limit(const Inbound& message);
    void handler_failed(const Inbound& message);
    void on_logout(const Inbound& message);
    void on_sequence_reset(const Inbound& message);
    void notify_invalid(const Inbound& message, const Fault& fault);
    void reject(const Inbound& message, const Fault& fault);
    void business_reject(const Inbound& message, int reason, std::string_view text);
    [[nodiscard]] std::string reversed_route(const Inbound& message) const;
    void count(const Inbound& message);
    void move_inbound(std::uint64_t next);
    void pause();

    // machine_logon.cpp
    void first_message(const Inbound& message);
    void on_logon(const Inbound& message);
    bool check_logon(const Inbound& message);
    bool authenticate(const Inbound& message);
    void adopt_terms(const Inbound& logon);
    void adopt_new_password(const Inbound& logon);
    bool send_logon(bool reset, bool next_expected);
    void refuse(DisconnectReason reason, std::string_view text);

    // machine_gap.cpp: what we miss.
    void too_high(const Inbound& message, bool acted_on);
    void drain_gap_queue();
    void ask_for_gap();
    void await_resend();
    bool send_resend_request(std::uint64_t first, std::uint64_t last);
    void resend_timed_out();
    void forget_gap(bool for_good);

    // machine_replay.cpp: what the peer misses.
    void on_resend_request(const Inbound& message);
    void start_replay(std::uint64_t first, std::uint64_t last);
    void replay(const Store::Entry& entry);
    void gap_fill(std::uint64_t first, std::uint64_t next);
    void end_replay();

    // machine_send.cpp
    SendOutcome send_slowly(Outbound message);
    [[nodiscard]] bool may_send_now() const noexcept;
    SendOutcome send_counted(const Outbound& message);
    SendOutcome over_outbound_limit(const Outbound& message);
    SendOutcome store_for_later(const Outbound& message);
    SendOutcome put(const Outbound& message, Store::Kind kind, Buffer* buffer,
                    StaticFields statics = StaticFields::With);
    SendOutcome put_inline(const Outbound& message, Store::Kind kind, Buffer* buffer,
                           StaticFields statics);
    bool send_admin(std::string_view msg_type, std::string_view body, std::string_view header = {});
    Buffer& queue_for_new_messages();
    void commit(Buffer& buffer, std::string_view message);
    [[nodiscard]] bool can_store() const noexcept;
    void release_throttled();

    SessionConfig config_;
    Host& host_;
    Store& store_;
    Parser& parser_;
    const Dictionary& dictionary_;
    const Dictionary* inbound_dictionary_;
    std::vector<const Dictionary*> other_versions_;
    Validation validation_;
    bool tap_;
    int version_;  // 40 to 44, and 50 for FIXT
    Composer composer_;

    SessionState state_ = SessionState::Disconnected;
    bool enabled_;
    Instant now_{};
    std::uint64_t next_in_;
    std::uint64_t next_out_;
    /// Changes when the inbound number is set from outside, perhaps by the handler now running.
    std::uint64_t numbering_ = 0;
    std::uint64_t deferred_ = 0;
    /// Deferred under an earlier numbering; they finish first, and move no number.
    std::uint64_t deferred_before_ = 0;
    bool unflushed_ = false;
    bool store_is_failing_ = false;
    Schedule::Phase phase_;
    /// Stands in for the start time of a store that has messages but has never been reset.
    std::optional<Instant> adopted_at_;

    Buffer output_;
    std::chrono::seconds heartbeat_;
    Instant last_sent_{};
    Instant last_received_{};
    Instant handshake_deadline_ = never;  // of a Logon or a Logout
    Instant silence_deadline_ = never;    // while a TestRequest is open
    bool last_chance_ = false;
    bool sent_reset_ = false;  // our Logon with 141=Y is not yet answered
    bool composing_logon_ = false;
    /// NewPassword, once a Logon with it was accepted. Few venues say whether they took it, so
    /// each refusal after that makes us try the other password.
    enum class PasswordChange : std::uint8_t { Pending, Taken, InDoubt };
    PasswordChange password_change_ = PasswordChange::Pending;
    std::uint64_t logon_number_ = 0;
    std::string peer_appl_ver_id_;
    DisconnectReason logout_reason_ = DisconnectReason::None;
    std::string logout_text_;
    DisconnectReason last_disconnect_ = DisconnectReason::None;

    std::size_t garbage_ = 0;
    bool recovery_untold_ = false;  // since the last logon
    bool paused_ = false;
    bool offered_before_ = false;  // the input's first message is already logged and recorded
    Instant input_at_ = never;
    /// Since when we have held input back. Time spent waiting for us is not the peer's latency.
    Instant behind_since_ = never;
    SecondCache peer_second_;

    GapQueue gap_queue_;
    std::uint64_t highest_seen_ = 0;  // 0 unless a gap is open
    std::uint64_t asked_to_ = 0;
    std::uint64_t request_number_ = 0;  // the MsgSeqNum of our last ResendRequest
    std::uint64_t skip_to_ = 0;         // a SequenceReset's target, reached through the gap queue
    std::uint32_t resend_tries_ = 0;
    Instant resend_deadline_ = never;

    std::vector<Range> replays_;
    std::uint64_t replay_cursor_ = 0;  // numbers from the range's first up to here need a gap fill
    Instant replay_at_ = never;        // while the throttle holds the replay
    std::string replayed_;
    Buffer held_;  // new messages, which follow the replay
    std::uint64_t first_held_ = 0;
    Instant held_since_{};

    RateWindow inbound_rate_;
    RateWindow outbound_rate_;
    Buffer throttled_;
    std::string versioned_header_;

    SessionCounters counters_;
};

}  // namespace fixgen::detail
