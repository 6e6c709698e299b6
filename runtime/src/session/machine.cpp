#include "session/machine.hpp"

#include <algorithm>

namespace fixgen::detail {
namespace {

constexpr std::uint64_t highest_number = 999'999'999'999'999'999;
constexpr std::size_t most_logged_text = 1000;
constexpr std::string_view bad_number = "a sequence number is from 1 to 999999999999999999";
constexpr std::string_view not_logged_on = "the session is not logged on";

bool is_orderly(DisconnectReason reason) {
    using enum DisconnectReason;
    return reason == Logout || reason == PeerLogout || reason == Operator || reason == Shutdown ||
           reason == Schedule || reason == Standby || reason == Removed;
}

}  // namespace

bool peer_may_still_read(DisconnectReason reason) noexcept {
    using enum DisconnectReason;
    return reason != PeerClosed && reason != SocketError && reason != TlsFailure &&
           reason != SlowConsumer && reason != WriteStalled;
}

Machine::Machine(SessionConfig config, const Wiring& wiring)
    : session_(std::move(config), wiring, *this),
      numbers_(session_, wiring.non_blocking),
      hours_(session_),
      reader_(session_, wiring),
      outbox_(session_, numbers_, wiring),
      checks_(session_, outbox_.composer().begin_field()),
      sender_(session_, hours_, outbox_, wiring),
      admin_(session_, numbers_, hours_, outbox_),
      liveness_(session_, outbox_, admin_),
      gap_(session_, numbers_, outbox_, admin_),
      replayer_(session_, numbers_, reader_, outbox_, admin_, sender_.rate(), wiring),
      deliverer_(session_, numbers_, hours_, reader_, admin_),
      handshake_(parts()),
      receiver_(parts(), handshake_, deliverer_),
      is_journal_(wiring.is_journal) {
    if (wiring.non_blocking != nullptr) {
        handshake_.suspension = wiring.non_blocking->leftovers().suspension;
    }
}

SessionParts Machine::parts() noexcept {
    return {session_, numbers_, hours_,    reader_, checks_,
            outbox_,  admin_,   liveness_, gap_,    replayer_};
}

bool Machine::wants_connection() const noexcept {
    return config().role == Role::Initiator && state() == SessionState::Disconnected && enabled() &&
           hours_.may_log_on() && !hours_.reset_is_due();
}

void Machine::connected(Moment now) {
    session_.now = now;
    take_config_for_logon();
    hours_.follow(numbers_.are_new());
    outbox_.begin_connection();
    reader_.begin_connection();
    liveness_.begin_connection();
    handshake_.open();
}

void Machine::disconnect(DisconnectReason reason, std::string_view text, Moment now) {
    session_.now = now;
    // Many peers answer a Logout by closing.
    if (state() == SessionState::LoggingOut && reason == DisconnectReason::PeerClosed) {
        outbox_.end_connection(false);
        handshake_.finish_logout();
    } else {
        close(reason, text);
    }
}

void Machine::fail(DisconnectReason reason, std::string_view text) {
    const std::string kept(text);  // it may be the store's, which the Logout can overwrite
    if (state() == SessionState::LoggedOn) {
        admin_.logout(reason, kept);
    }
    close(reason, kept);
}

void Machine::close(DisconnectReason reason, std::string_view text) {
    if (state() == SessionState::Disconnected) {
        return;
    }
    const std::string kept(text);
    const bool was_logged_on = session_.logged_on();
    const bool logged_out =
        state() == SessionState::LoggingOut || reason == DisconnectReason::PeerLogout;
    const bool resets =
        was_logged_on && (config().reset_on_disconnect || (config().reset_on_logout && logged_out));
    replayer_.cancel();
    outbox_.end_connection(peer_may_still_read(reason));
    receiver_.end_connection();
    session_.state = SessionState::Disconnected;
    session_.host.on_event(is_orderly(reason) ? Severity::Info : Severity::Warning,
                           std::string("Disconnected (").append(to_string(reason)) +
                               (kept.empty() ? ")" : "): ") + kept.substr(0, most_logged_text));
    session_.wire_notes.disconnected(reason, kept, was_logged_on);
    if (numbers_.awaits_reset()) {
        numbers_.give_up_below(UINT64_MAX, "the connection ended during a reset");
    }
    handshake_.end_connection();
    gap_.forget(resets || config().reset_on_logon);
    if (resets) {
        reset_numbers("the numbers reset as the connection ended");
    }
    hours_.follow(numbers_.are_new());
    sender_.release_waiting();
    session_.host.on_disconnect(reason, kept, was_logged_on);
}

void Machine::begin_logout(DisconnectReason reason, std::string_view text) {
    handshake_.begin_logout(reason, text);
}

bool Machine::reset_numbers(std::string_view why) {
    UnsentMessages& unsent = outbox_.unsent();
    if (counters().logons == 0 && !config().reset_on_logon) {
        unsent.guess_from_store();
    }
    const auto discarded = unsent.copy_from(1);
    const std::int64_t time = session_.now.unix_nanoseconds();
    if (!session_.store.reset(time, time)) {
        session_.report_store_failure();
        return false;
    }
    outbox_.mark().note_write();
    replayer_.cancel();
    outbox_.discard_from(1, why);
    unsent.return_to_application(discarded);
    admin_.give_up_owed(why);
    numbers_.give_up_below(UINT64_MAX, why);
    numbers_.start_again();
    liveness_.forget_answers();
    deliverer_.forget_failures();
    gap_.forget(true);
    return true;
}

[[gnu::hot]] SendOutcome Machine::send(const Outbound& message, Moment now) {
    session_.now = now;
    return sender_.send(message);
}

void Machine::look_ahead(std::string_view input, Moment now) {
    session_.now = now;
    receiver_.look_ahead(input);
}

bool Machine::finish(std::string_view message, Handling how, Moment now) {
    session_.now = now;
    const bool comes_again = deliverer_.finish(message, how);
    receiver_.note_finished();
    return comes_again;
}

void Machine::pump(Moment now) {
    session_.now = now;
    replayer_.step();
}

SteadyTime Machine::deadline() const noexcept {
    if (config_for_logon_ && state() == SessionState::Disconnected) {
        return at_once;
    }
    return std::min({hours_.deadline(), handshake_.deadline(), gap_.deadline(),
                     replayer_.deadline(), admin_.deadline(), sender_.deadline(),
                     outbox_.deadline(), receiver_.deadline(), liveness_.deadline(),
                     session_.wire_notes.deadline()});
}

void Machine::tick(Moment now) {
    session_.now = now;
    take_config_for_logon();
    session_.wire_notes.tick();
    if (now.steady >= hours_.deadline()) {
        hours_.follow(numbers_.are_new());
    }
    handshake_.tick();
    gap_.tick(input_paused());
    replayer_.tick();
    admin_.tick();
    sender_.release_waiting();
    outbox_.tick();
    receiver_.tick();
    liveness_.tick();
}

void Machine::abandon_waiting(Moment now) {
    session_.now = now;
    sender_.abandon_waiting();
    session_.wire_notes.report_omitted();
}

void Machine::abandon_store(Moment now) {
    session_.now = now;
    outbox_.end_connection(false);
    outbox_.mark().abandon();
    close(DisconnectReason::Standby, "This engine is no longer the owner");
    sender_.abandon_waiting();
}

void Machine::report_unsent(const Unsent& message) {
    session_.report_unsent(message);
}

void Machine::abandon_deferred(std::string_view message) {
    if (!hours_.numbers_last() || !numbers_.oldest_is_current()) {
        const auto number = to_number(find_raw(message, session_tag::MsgSeqNum)).value_or(0);
        session_.report_loss(
            {true, number, number, "the engine stopped before what its handler sent was stored"});
    }
    numbers_.forget_oldest_if_renumbered();
}

void Machine::trim() {
    outbox_.trim();
    sender_.trim();
    replayer_.trim();
}

void Machine::prefetch() const noexcept {
    prefetch_bytes(this, sizeof *this);
    outbox_.prefetch();
}

void Machine::logout(DisconnectReason reason, std::string_view text, Moment now) {
    session_.now = now;
    handshake_.begin_logout(reason, text);
}

void Machine::disable(DisconnectReason reason, std::string_view text, Moment now) {
    handshake_.enabled = false;
    logout(reason, text, now);
}

void Machine::suspend(std::string_view reason, Moment now) {
    handshake_.suspension = reason;
    session_.store.note(std::string(suspended_note).append(reason), now.unix_nanoseconds());
    outbox_.mark().note_write();
    logout(DisconnectReason::Operator, reason, now);
}

void Machine::lift_suspension(Moment now) {
    if (std::exchange(handshake_.suspension, std::nullopt)) {
        session_.store.note(suspension_lifted_note, now.unix_nanoseconds());
        outbox_.mark().note_write();
    }
}

void Machine::reconfigure(SessionConfig config, Validation validation, std::size_t output_memory,
                          Moment now) {
    session_.now = now;
    const SessionConfig before = session_.config;
    config_for_logon_ = std::make_unique<SessionConfig>(config);
    session_.take_config(std::move(config), false);
    session_.validation = validation;
    take_config_for_logon();

    const SessionConfig& after = session_.config;
    reader_.reconfigure();
    outbox_.set_output_memory(output_memory);
    if (after.inbound_throttle != before.inbound_throttle) {
        receiver_.change_throttle();
    }
    if (after.outbound_throttle != before.outbound_throttle) {
        sender_.change_throttle();
    }
    if (after.enabled != before.enabled) {
        after.enabled ? enable() : disable(DisconnectReason::Operator, {}, now);
    }
    hours_.reconfigure(numbers_.are_new());
}

void Machine::take_config_for_logon() {
    if (!config_for_logon_ || state() != SessionState::Disconnected) {
        return;
    }
    const SessionConfig& wanted = *config_for_logon_;
    if (wanted.password != config().password || wanted.new_password != config().new_password) {
        handshake_.forget_password_change();
    }
    session_.take_config(wanted, true);
    config_for_logon_.reset();
    // The header checks keep a view of its begin_field, which is short enough not to move.
    outbox_.composer() = Composer(config());
    gap_.resize_queue();
}

void Machine::note_refused_logon(std::string_view logon, DisconnectReason reason,
                                 std::string_view why, Moment now) {
    session_.now = now;
    session_.wire_notes.refused(logon, reason, why);
}

void Machine::leave_unsent(bool store_lasts, Moment now) {
    session_.now = now;
    if (store_lasts) {
        session_.report_error(std::to_string(unsent_messages()) +
                              " stored messages have not been sent, and are resent only if the "
                              "session is added again");
    } else {
        reset_numbers("the session was removed, with its store in memory");
    }
}

std::string_view Machine::set_next_inbound(std::uint64_t number, Moment now) {
    session_.now = now;
    if (number == 0 || number > highest_number) {
        return bad_number;
    }
    numbers_.give_up_below(number, "an operator raised the inbound number");
    numbers_.renumber_inbound(number);
    liveness_.forget_answers();
    if (!session_.store.set_next_inbound(number, now.unix_nanoseconds())) {
        session_.report_store_failure();
    }
    // What waited behind a gap may be in sequence now, but this may be inside a callback.
    if (recovering()) {
        gap_.start_over();
        receiver_.resume_soon();
    }
    return {};
}

std::string_view Machine::set_next_outbound(std::uint64_t number, Moment now) {
    session_.now = now;
    if (number == 0 || number > highest_number) {
        return bad_number;
    }
    const auto discarded = outbox_.unsent().copy_from(number);
    if (!session_.store.set_next_outbound(number, now.unix_nanoseconds())) {
        return session_.store.error();
    }
    outbox_.mark().note_write();
    if (number < next_outbound()) {
        replayer_.cancel();
        outbox_.discard_from(number, "an operator lowered the outbound number");
        outbox_.unsent().return_to_application(discarded);
    }
    numbers_.set_outbound(number);
    return {};
}

std::string_view Machine::send_sequence_reset(std::uint64_t new_seq_no, Moment now) {
    session_.now = now;
    const std::uint64_t number = next_outbound();
    if (state() != SessionState::LoggedOn) {
        return not_logged_on;
    }
    if (new_seq_no < number || new_seq_no > highest_number) {
        return "a SequenceReset cannot lower the outbound number, nor pass 18 digits";
    }
    if (!session_.store.set_next_outbound(new_seq_no, now.unix_nanoseconds())) {
        return session_.store.error();
    }
    outbox_.mark().note_write();
    outbox_.stop_spilling();
    admin_.sequence_reset(number, new_seq_no);
    numbers_.set_outbound(new_seq_no);
    if (!outbox_.is_holding()) {
        outbox_.unsent().give_up(1, number, "an operator skipped them with a SequenceReset");
    }
    return {};
}

std::string_view Machine::request_resend(std::uint64_t first, std::uint64_t last, Moment now) {
    session_.now = now;
    if (state() != SessionState::LoggedOn) {
        return not_logged_on;
    }
    if (first == 0 || (last != 0 && last < first) || std::max(first, last) > highest_number) {
        return "the range must start at 1 or above, and end at its start, above it, or at 0";
    }
    return admin_.resend_request(first, last) ? std::string_view() : session_.store.error();
}

std::string_view Machine::reset(Moment now) {
    session_.now = now;
    if (state() != SessionState::Disconnected) {
        return handshake_.ask_for_reset();
    }
    return reset_numbers("an operator reset the numbers") ? std::string_view()
                                                          : session_.store.error();
}

}  // namespace fixgen::detail
