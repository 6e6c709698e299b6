#include "session/receiver.hpp"

#include "fixgen/codec/framing.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

/// Calls visit(bytes) for each whole message.
template <class Visit>
void for_each_message(std::string_view input, std::size_t max_size, Visit visit) {
    for (Frame found = frame(input, max_size); found.status != FrameStatus::Incomplete;
         found = frame(input, max_size)) {
        if (found.status == FrameStatus::Complete) {
            visit(input.substr(0, found.size));
        }
        input.remove_prefix(found.size);
    }
}

}  // namespace

Receiver::Receiver(const SessionParts& parts, Handshake& handshake, Deliverer& deliverer)
    : session_(parts.session),
      numbers_(parts.numbers),
      deliverer_(deliverer),
      handshake_(handshake),
      parts_(parts),
      throttle_(parts.session.config.inbound_throttle) {}

// Whether arrive_any() would find nothing to do but to deliver it.
[[gnu::always_inline]] inline bool Receiver::is_routine(const Inbound& message) const noexcept {
    const SessionFields& fields = Access::parsed(message.view).layout->session;
    if (session_.state != SessionState::LoggedOn || session_.tap || input_.offered_before ||
        throttle_.is_on() || (fields.poss_dup_flag | fields.appl_ver_id) != 0) [[unlikely]] {
        return false;
    }
    return kind_of(message.view.msg_type()) == MessageKind::Application &&
           number_in_message(message.get(tag::MsgSeqNum)) == numbers_.inbound() &&
           parts_.checks.is_routine(message);
}

[[gnu::always_inline]] inline bool Receiver::arrive(std::string_view bytes) {
    const ParseResult parsed = parts_.reader.parse(bytes);
    const Inbound message{.bytes = bytes, .view = parsed.view, .number = numbers_.inbound()};
    if (parsed.defect || !is_routine(message)) [[unlikely]] {
        return arrive_any(parts_.reader.read(bytes, parsed));
    }
    input_.garbage = 0;
    parts_.liveness.note_input();
    ++session_.counters.messages_in;
    record_inbound(session_, message);
    const Handling handling = deliverer_.deliver(message);
    if (handling != Handling::Done) [[unlikely]] {
        handling == Handling::NotNow ? pause() : pause_if_needed();
    }
    return handling != Handling::NotNow;
}

[[gnu::hot]] std::size_t Receiver::receive(std::string_view input) {
    if ((input_.paused || parts_.gap.is_open()) && !resume()) [[unlikely]] {
        return 0;
    }
    const std::size_t max_size = session_.config.max_message_size;
    std::size_t used = 0;
    while (used < input.size() && session_.state != SessionState::Disconnected && !input_.paused) {
        const std::string_view rest = input.substr(used);
        const Frame found = frame(rest, max_size);
        if (found.status == FrameStatus::Complete) [[likely]] {
            input_.offered_before = !arrive(rest.substr(0, found.size));
            if (input_.offered_before) [[unlikely]] {
                break;
            }
            if (parts_.gap.is_open()) [[unlikely]] {
                drain_gap_queue();
            }
        } else if (found.status == FrameStatus::Incomplete) {
            break;
        } else if (found.status == FrameStatus::Garbled) {
            drop_garbled(rest.substr(0, found.size));
        } else {
            session_.lifecycle.fail(DisconnectReason::MessageTooLarge,
                                    "BodyLength(9) is negative, or the message is larger than " +
                                        std::to_string(max_size) + " bytes");
        }
        used += found.size;
    }
    session_.counters.bytes_in += used;
    if (handshake_.has_new_logon() && !parts_.gap.is_open() && handshake_.take_new_logon())
        [[unlikely]] {
        session_.host.on_recovered();
    }
    if (session_.state == SessionState::Disconnected) [[unlikely]] {
        input_.offered_before = false;
        return input.size();
    }
    return used;
}

[[gnu::noinline]] bool Receiver::resume() {
    if (input_.paused) {
        parts_.liveness.note_input();
        if (throttle_.allowance_opens_at() > session_.now.steady) {
            resume_at(throttle_.allowance_opens_at());
            return false;
        }
        if (parts_.admin.owes_reject()) {
            return false;
        }
        input_.paused = false;
    }
    drain_gap_queue();
    return true;
}

[[gnu::noinline]] void Receiver::drain_gap_queue() {
    GapRecovery& gap = parts_.gap;
    while (gap.is_open() && !input_.paused) {
        const std::optional<std::string> bytes = gap.take_next();
        if (!bytes) {
            gap.review();
            return;
        }
        in_sequence(parts_.reader.read(*bytes)) ? pause_if_needed() : gap.put_back(*bytes);
    }
}

[[gnu::noinline]] bool Receiver::arrive_any(const Inbound& message) {
    if (session_.tap && !input_.offered_before) {
        session_.host.on_traffic(false, message.bytes);
    }
    if (message.garbled) {
        drop_garbled(message.bytes);
        return true;
    }
    input_.garbage = 0;
    parts_.liveness.note_input();
    if (!input_.offered_before) {
        ++session_.counters.messages_in;
        if (session_.state != SessionState::AwaitingLogon && message.kind != MessageKind::Logon) {
            record_inbound(session_, message);
        }
    }
    if (message.ignored_fault && !input_.offered_before) {
        session_.host.on_event(
            Severity::Warning,
            "Message " + std::to_string(message.number.value_or(0)) +
                " is read untyped, as RejectInvalidMessage=N: " + message.ignored_fault->text());
    }
    delivered_ = false;
    if (!route(message)) {
        return false;
    }
    // The message's view is done with, so the parser is free for a replay.
    if (message.kind == MessageKind::Logon || message.kind == MessageKind::ResendRequest) {
        parts_.replayer.step();
    }
    if (!delivered_) {
        charge(message.bytes.size());
    }
    pause_if_needed();
    return true;
}

// Some admin messages cannot wait for their turn.
bool Receiver::route(const Inbound& message) {
    const bool poss_dup = message.flag(tag::PossDupFlag);
    if (session_.state == SessionState::AwaitingLogon) {
        session_.wire_notes.first_message = message.bytes;
        handshake_.on_first_message(message);
        session_.wire_notes.first_message = {};
    } else if (message.kind == MessageKind::Logon && !poss_dup) {
        if (numbers_.awaits_reset() || message.flag(tag::ResetSeqNumFlag)) {
            handshake_.on_logon(message);
        } else {
            session_.lifecycle.fail(DisconnectReason::InvalidLogon,
                                    "A second Logon, without ResetSeqNumFlag(141)");
        }
    } else if (!check_header(message)) {
        return true;
    } else if (message.kind == MessageKind::Logout && !poss_dup) {
        return on_logout(message);
    } else if (message.kind == MessageKind::SequenceReset && !message.flag(tag::GapFillFlag)) {
        message.fault ? parts_.admin.reject(message, *message.fault) : on_sequence_reset(message);
    } else if (message.kind == MessageKind::ResendRequest && !message.fault) {
        numbers_.count(message.number);
        if (*message.number > numbers_.inbound()) {
            parts_.gap.add(message, true);
        }
        parts_.replayer.on_resend_request(message);
    } else {
        return take_turn(message);
    }
    return true;
}

bool Receiver::check_header(const Inbound& message) {
    if (const auto violation = parts_.checks.check(message, !input_.offered_before)) {
        if (violation->fault) {
            parts_.admin.reject(message, *violation->fault);
            numbers_.count(message.number);
        } else {
            report_invalid(session_.host, message, violation->text);
        }
        session_.lifecycle.fail(violation->reason, violation->text);
        return false;
    }
    if (message.flag(tag::PossDupFlag) && message.kind != MessageKind::SequenceReset &&
        session_.config.requires_orig_sending_time && message.get(tag::OrigSendingTime).empty()) {
        if (*message.number > numbers_.inbound()) {
            parts_.gap.add(message, true);
        }
        parts_.admin.reject(message, {RejectReason::RequiredTagMissing, tag::OrigSendingTime});
        numbers_.count(message.number);
        return false;
    }
    return true;
}

bool Receiver::take_turn(const Inbound& message) {
    if (*message.number == numbers_.inbound()) {
        return in_sequence(message);
    }
    if (*message.number > numbers_.inbound()) {
        parts_.gap.add(message, false);
    } else if (message.flag(tag::PossDupFlag)) {
        ++session_.counters.duplicates;
    } else {
        const std::string text = wrong_number("low", numbers_.inbound(), *message.number);
        report_invalid(session_.host, message, text);
        session_.lifecycle.fail(DisconnectReason::MsgSeqNumTooLow, text);
    }
    return true;
}

bool Receiver::in_sequence(const Inbound& message) {
    if (message.fault) {
        parts_.admin.reject(message, *message.fault);
        numbers_.count(message.number);
    } else if (message.kind == MessageKind::Application) {
        return deliver(message);
    } else if (message.kind == MessageKind::SequenceReset) {
        on_sequence_reset(message);
    } else if (message.kind != MessageKind::Reject) {
        numbers_.count(message.number);
        session_.host.on_admin(message.view);
        if (message.kind == MessageKind::TestRequest && session_.logged_on()) {
            parts_.liveness.answer(message, false);
        }
    } else if (deliverer_.deliver_reject(message) == Handling::NotNow) {
        pause();
        return false;
    }
    return true;
}

bool Receiver::deliver(const Inbound& message) {
    RateWindow& window = throttle_.window();
    if (!window.has_room(session_.now.steady)) {
        return over_limit(message);
    }
    if (deliverer_.deliver(message) == Handling::NotNow) {
        pause();
        return false;
    }
    window.pass(session_.now.steady);
    delivered_ = true;
    return true;
}

bool Receiver::over_limit(const Inbound& message) {
    const SessionConfig& config = session_.config;
    ++session_.counters.throttled_in;
    // A resend comes in a burst because we asked for it.
    switch (parts_.gap.is_open() ? ThrottleAction::Wait : config.inbound_throttle.action) {
    case ThrottleAction::Wait:
        resume_at(throttle_.window().opens_at());
        pause();
        return false;
    case ThrottleAction::Reject:
        parts_.admin.business_reject(message, BusinessRejectReason::Other,
                                     config.throttle_reject_text);
        numbers_.count(message.number);
        break;
    case ThrottleAction::Disconnect:
        numbers_.note_arrival(*message.number);
        report_invalid(session_.host, message, config.throttle_reject_text);
        session_.lifecycle.fail(DisconnectReason::RateLimitExceeded, config.throttle_reject_text);
        break;
    }
    return true;
}

// Where the numbers will reset, this connection is the last chance to answer what came before.
bool Receiver::on_logout(const Inbound& message) {
    if (numbers_.has_deferred() && !parts_.hours.can_store_for_later()) {
        SteadyTime& until = input_.logout_waits_until;
        until = std::min(until, session_.now.steady + session_.config.logout_timeout / 2);
        if (session_.now.steady < until) {
            resume_at(until);
            pause();
            return false;
        }
    }
    handshake_.on_logout(message);
    return true;
}

void Receiver::note_finished() {
    if (input_.logout_waits_until != never && !numbers_.has_deferred()) {
        resume_soon();
    } else if (parts_.admin.owes_reject()) {
        pause();
    }
}

void Receiver::on_sequence_reset(const Inbound& message) {
    const bool fills_gap = message.flag(tag::GapFillFlag);
    const std::uint64_t expected = numbers_.inbound();
    const auto target = to_number(message.get(tag::NewSeqNo));
    if (!target || *target < expected + (fills_gap ? 1 : 0)) {
        parts_.admin.reject(message, target ? Fault{RejectReason::ValueIsIncorrect, tag::NewSeqNo}
                                            : message.unreadable(tag::NewSeqNo));
        if (fills_gap) {
            numbers_.count(message.number);
        }
        return;
    }
    if (fills_gap) {
        deliverer_.note_skip(*target);
    } else {
        session_.host.on_event(Severity::Warning, "The peer reset the inbound number from " +
                                                      std::to_string(expected) + " to " +
                                                      std::to_string(*target));
        numbers_.give_up_below(parts_.gap.first_kept(*target),
                               "the peer skipped them with a SequenceReset");
    }
    // Messages that did arrive are delivered even if the peer now skips them.
    parts_.gap.is_open() ? parts_.gap.skip_to(*target) : numbers_.move_inbound(*target);
    session_.host.on_admin(message.view);
}

[[gnu::noinline]] void Receiver::drop_garbled(std::string_view bytes) {
    constexpr std::string_view text = "Garbled: a wrong BodyLength(9) or CheckSum(10), or not FIX";
    const std::size_t limit = session_.config.max_garbage;
    if (input_.garbage == 0) {
        ++session_.counters.garbled;
        session_.host.on_event(
            Severity::Warning,
            std::string(text) + ". ValidateLengthAndChecksum=N admits a wrong CheckSum");
    }
    // Any other piece might begin in the middle of a password.
    if (input_.garbage == 0 || bytes.starts_with("8=FIX")) {
        session_.wire_notes.garbled(bytes);
    }
    input_.garbage += bytes.size();
    session_.host.on_invalid({.bytes = bytes, .text = text, .garbled = true});
    if (session_.state == SessionState::AwaitingLogon) {
        session_.lifecycle.close(DisconnectReason::InvalidLogon, "The first message is garbled");
    } else if (input_.garbage > limit) {
        session_.lifecycle.fail(DisconnectReason::Garbage,
                                "No message in more than " + std::to_string(limit) + " bytes");
    }
    charge(bytes.size());
    pause_if_needed();
}

void Receiver::change_throttle() {
    throttle_ = InboundThrottle(session_.config.inbound_throttle);
    if (input_.paused) {
        resume_soon();
    }
}

void Receiver::charge(std::size_t size) {
    const SessionConfig& config = session_.config;
    if (!throttle_.is_on() || !session_.logged_on()) {
        return;
    }
    throttle_.charge(size, session_.now.steady);
    if (throttle_.allowance_opens_at() <= session_.now.steady) {
        return;
    }
    ++session_.counters.throttled_in;
    if (config.inbound_throttle.action == ThrottleAction::Disconnect && !parts_.gap.is_open()) {
        session_.lifecycle.fail(DisconnectReason::RateLimitExceeded, config.throttle_reject_text);
    } else {
        resume_at(throttle_.allowance_opens_at());
        pause();
    }
}

[[gnu::noinline]] void Receiver::pause_if_needed() {
    if (!input_.paused && session_.logged_on() &&
        (parts_.admin.owes_reject() || !session_.host.takes_more_input())) {
        pause();
    }
}

[[gnu::noinline]] void Receiver::pause() {
    input_.paused = session_.logged_on();
    if (input_.paused) {
        parts_.checks.note_pause();
    }
}

void Receiver::resume_at(SteadyTime time) {
    input_.resume_at = time;
    session_.host.on_deadline();
}

void Receiver::look_ahead(std::string_view input) {
    constexpr int most_answers = 16;
    int answers = 0;
    for_each_message(input, session_.config.max_message_size, [&](std::string_view bytes) {
        if (answers == most_answers || find_raw(bytes, tag::MsgType) != "1" ||
            session_.state != SessionState::LoggedOn) {
            return;
        }
        const Inbound request = parts_.reader.read(bytes);
        if (!request.garbled && !request.fault && request.number >= numbers_.inbound() &&
            parts_.liveness.answer(request, true)) {
            ++answers;
        }
    });
}

void Receiver::tick() {
    if (input_.paused) {
        parts_.liveness.note_input();
    }
    if (session_.now.steady >= input_.resume_at) {
        input_.resume_at = never;
        session_.host.on_input_wanted();
    }
}

void Receiver::end_connection() {
    if (session_.logged_on() && !numbers_.awaits_reset()) {
        const auto note = [&](std::string_view bytes) {
            if (kind_of(find_raw(bytes, tag::MsgType)) == MessageKind::Application) {
                numbers_.note_arrival(to_number(find_raw(bytes, tag::MsgSeqNum)).value_or(0));
            }
        };
        for_each_message(session_.host.unhandled_input(), session_.config.max_message_size, note);
    }
    input_ = {};
    parts_.checks.end_connection();
}

}  // namespace fixgen::detail
