#include "session/handshake.hpp"

#include <algorithm>

#include "session/remedy.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

constexpr std::size_t most_quoted_of_peer = 20;
constexpr std::string_view is_disabled = "The session is disabled";
constexpr std::string_view outside_hours = "Outside the session's hours";

/// Takes a time that depends only on the length of `given`.
bool same_secret(std::string_view given, std::string_view wanted) noexcept {
    std::size_t difference = given.size() ^ wanted.size();
    for (std::size_t i = 0; i < given.size(); ++i) {
        difference |= static_cast<unsigned char>(given[i] ^ wanted[i % wanted.size()]);
    }
    return difference == 0;
}

}  // namespace

Handshake::Handshake(const SessionParts& parts)
    : enabled(parts.session.config.enabled),
      parts_(parts),
      session_(parts.session),
      numbers_(parts.numbers),
      writer_(parts.session, parts.numbers, parts.outbox) {}

void Handshake::open() {
    const SessionConfig& config = session_.config;
    Lifecycle& lifecycle = session_.lifecycle;
    session_.state = SessionState::AwaitingLogon;
    await_answer(config.logon_timeout);
    if (config.refresh_on_logon) {
        numbers_.reload();
    }
    if (config.role == Role::Acceptor) {
        return;
    }
    // The session may have closed while the connection was being made.
    if (!enabled || suspension) {
        lifecycle.close(DisconnectReason::Disabled, is_disabled);
    } else if (!parts_.hours.may_log_on()) {
        lifecycle.close(DisconnectReason::Schedule, outside_hours);
    } else if ((config.reset_on_logon || parts_.hours.reset_is_due()) &&
               !lifecycle.reset_numbers("our Logon reset the numbers")) {
        lifecycle.close(DisconnectReason::StoreFailure, session_.store.error());
    } else {
        if (config.resets_numbers() && numbers_.are_new() && session_.version > 40) {
            numbers_.await_reset(1, numbers_.numbering());
        }
        send_logon(numbers_.awaits_reset(), config.send_next_expected);
    }
}

void Handshake::on_first_message(const Inbound& message) {
    if (message.kind == MessageKind::Logon) {
        on_logon(message);
    } else if (session_.config.role == Role::Initiator &&
               (message.kind == MessageKind::Logout || message.kind == MessageKind::Reject)) {
        record_inbound(session_, message);
        if (!message.fault) {
            session_.host.on_admin(message.view);
        }
        writer_.note_refused();
        session_.lifecycle.close(DisconnectReason::LogonRefused, message.get(tag::Text));
    } else if (session_.config.role == Role::Initiator &&
               message.kind == MessageKind::ResendRequest) {
        on_early_resend_request(message);
    } else {
        close_on_first(message,
                       "The first message is not a Logon, but has MsgType(35) " +
                           std::string(message.view.msg_type().substr(0, most_quoted_of_peer)));
    }
}

// Its number is only counted: a gap before it will show in the peer's Logon.
void Handshake::on_early_resend_request(const Inbound& request) {
    const std::string text =
        "The first message is not a Logon, but a ResendRequest(2) for " +
        std::string(request.get(tag::BeginSeqNo).substr(0, most_quoted_of_peer)) + " to " +
        std::string(request.get(tag::EndSeqNo).substr(0, most_quoted_of_peer));
    if (!session_.config.resend_before_logon) {
        close_on_first(request, text + ". To serve it, set AllowResendBeforeLogon=Y");
    } else if (const auto violation = parts_.checks.check(request, true)) {
        close_on_first(request, text + ": " + violation->text);
    } else if (const auto fault =
                   request.fault ? request.fault : parts_.replayer.fault_of(request)) {
        close_on_first(request, text + ": " + text_with_remedy(session_, request, *fault));
    } else {
        record_inbound(session_, request);
        numbers_.count(request.number);
        parts_.replayer.on_resend_request(request);
    }
}

void Handshake::close_on_first(const Inbound& message, std::string_view text) {
    report_invalid(session_.host, message, text);
    session_.lifecycle.close(DisconnectReason::InvalidLogon, text);
}

std::optional<std::uint64_t> Handshake::next_expected(const Inbound& logon) const {
    return session_.config.ignore_next_expected ? std::nullopt
                                                : to_number(logon.get(tag::NextExpectedMsgSeqNum));
}

void Handshake::on_logon(const Inbound& logon) {
    if (const auto violation = parts_.checks.check_logon(logon)) {
        if (violation->fault) {
            session_.host.on_event(
                Severity::Warning,
                "Refused a Logon: " + text_with_remedy(session_, logon, *violation->fault));
        }
        report_invalid(session_.host, logon, violation->text, logon.fault);
        refuse(violation->reason, violation->text);
        return;
    }
    const bool acceptor = session_.config.role == Role::Acceptor;
    if (acceptor && !numbers_.awaits_reset() && !authenticate(logon)) {
        return;
    }
    const bool asks_reset = logon.flag(tag::ResetSeqNumFlag);
    // An acceptor that resets by itself may say so to an initiator that already stands at 1.
    const bool confirms =
        numbers_.awaits_reset() || (session_.state == SessionState::AwaitingLogon && !acceptor &&
                                    asks_reset && writer_.number() == 1);
    const bool resets = !confirms && (asks_reset || (acceptor && session_.config.reset_on_logon));
    const Agreement agreement{confirms, resets, !confirms && (acceptor || resets)};
    if (!check_numbers(logon, agreement)) {
        return;
    }
    if (resets && !session_.lifecycle.reset_numbers("a Logon reset the numbers")) {
        refuse(DisconnectReason::StoreFailure, "The sequence numbers cannot be reset");
        return;
    }
    if (confirms) {
        numbers_.end_awaiting_reset();
        numbers_.renumber_inbound(1);
        parts_.liveness.forget_answers();
    }
    complete(logon, agreement);
}

bool Handshake::authenticate(const Inbound& logon) {
    const SessionConfig& config = session_.config;
    const LogonRequest request{logon.view, logon.get(tag::Username), logon.get(tag::Password),
                               logon.get(tag::NewPassword)};
    LogonVerdict verdict = LogonVerdict::refuse("Invalid username or password");
    const bool name_fits =
        config.username.empty() || same_secret(request.username, config.username);
    const bool word_fits =
        config.password.empty() || same_secret(request.password, config.password);
    if (name_fits && word_fits) {
        try {
            verdict = session_.host.authenticate(request);
        } catch (...) {
            session_.report_exception("The authentication callback");
            verdict.text = "Authentication failed";
        }
    }
    if (!verdict.accepted) {
        refuse(DisconnectReason::AuthenticationFailed, verdict.text);
    } else if (!enabled || suspension) {
        refuse(DisconnectReason::Disabled, is_disabled);
    } else if (!parts_.hours.may_log_on() || parts_.hours.reset_is_due()) {
        refuse(DisconnectReason::Schedule, outside_hours);
    }
    return session_.state != SessionState::Disconnected;
}

bool Handshake::check_numbers(const Inbound& logon, const Agreement& agreement) {
    const std::uint64_t number = *logon.number;
    const std::uint64_t expected_in =
        agreement.resets || agreement.confirms ? 1 : numbers_.inbound();
    // An answer that resets has already counted our first Logon.
    const std::uint64_t expected_out = !agreement.resets ? numbers_.outbound()
                                       : session_.config.role == Role::Initiator
                                           ? std::max<std::uint64_t>(numbers_.outbound(), 2)
                                           : 1;
    const auto peer_expects = next_expected(logon);
    if (number < expected_in) {
        refuse(DisconnectReason::MsgSeqNumTooLow, wrong_number("low", expected_in, number));
    } else if (number > expected_in && session_.config.resend_mode == ResendMode::None) {
        refuse(DisconnectReason::UnrecoverableGap, wrong_number("high", expected_in, number));
    } else if (peer_expects > expected_out) {
        session_.host.on_event(Severity::Warning,
                               "The peer expects a message that we never sent. If only its "
                               "counting is at fault, set IgnoreNextExpectedMsgSeqNum=Y");
        refuse(DisconnectReason::NextExpectedTooHigh,
               "NextExpectedMsgSeqNum(789) too high, expecting at most " +
                   std::to_string(expected_out) + " but received " + std::to_string(*peer_expects));
    }
    return session_.state != SessionState::Disconnected;
}

void Handshake::complete(const Inbound& logon, const Agreement& agreement) {
    const bool opening = session_.state == SessionState::AwaitingLogon;
    const bool too_high = *logon.number > numbers_.inbound();
    record_inbound(session_, logon);
    numbers_.count(logon.number);
    if (session_.config.role == Role::Acceptor) {
        parts_.liveness.set_interval(
            std::chrono::seconds(to_number(logon.get(tag::HeartBtInt)).value_or(0)));
    } else {
        writer_.note_accepted(logon);
    }
    parts_.reader.adopt_peer_version(logon.get(tag::DefaultApplVerID));

    const auto peer_expects = next_expected(logon);
    const bool peer_misses_some = peer_expects && *peer_expects < numbers_.outbound();
    const bool sends_next_expected =
        session_.config.send_next_expected || (agreement.answers && peer_expects);
    const bool password_unchanged = session_.config.role == Role::Acceptor &&
                                    !logon.get(tag::NewPassword).empty() &&
                                    (!agreement.answers || !session_.host.reads_new_password());
    if (password_unchanged) {
        session_.host.on_event(Severity::Warning,
                               "The peer's password was not changed: its NewPassword(925) reached "
                               "no authenticate callback");
    }
    if (agreement.answers &&
        !writer_.send({parts_.liveness.interval(), logon.flag(tag::ResetSeqNumFlag),
                       sends_next_expected, password_unchanged})) {
        return;
    }
    if (session_.state != SessionState::LoggingOut) {
        session_.state = SessionState::LoggedOn;
        deadline_ = never;
    }
    session_.host.on_deadline();
    if (too_high) {
        parts_.gap.add(logon, true);
        // With 789 on both sides the peer resends unasked.
        peer_expects&& sends_next_expected ? parts_.gap.expect_resend(*logon.number - 1)
                                           : parts_.gap.ask();
    }
    if (peer_misses_some) {
        parts_.replayer.start(std::max<std::uint64_t>(*peer_expects, 1), numbers_.outbound());
    } else if (opening &&
               numbers_.outbound() > writer_.number() + 1 + (parts_.gap.has_asked() ? 1 : 0)) {
        // Messages were stored while our Logon was on its way. Show the peer that gap at once.
        parts_.admin.heartbeat();
    }
    session_.host.on_admin(logon.view);
    if (opening && session_.logged_on()) {
        ++session_.counters.logons;
        session_.host.on_event(Severity::Info,
                               "Logged on; next inbound " + std::to_string(numbers_.inbound()) +
                                   ", next outbound " + std::to_string(numbers_.outbound()));
        new_logon_ = true;
        session_.host.on_logon();
    }
}

std::string_view Handshake::ask_for_reset() {
    if (session_.state != SessionState::LoggedOn || numbers_.awaits_reset() ||
        parts_.gap.is_open() || parts_.outbox.is_holding() || parts_.outbox.first_spilled() != 0) {
        return "a logon, logout or resend is under way";
    }
    if (session_.version == 40) {
        return "FIX 4.0 has no ResetSeqNumFlag(141): log out first";
    }
    const std::uint64_t expected = numbers_.inbound();
    const std::uint64_t numbering = numbers_.numbering();
    if (!session_.lifecycle.reset_numbers("an operator reset the numbers")) {
        return session_.store.error();
    }
    numbers_.await_reset(expected, numbering);
    await_answer(session_.config.logon_timeout);
    return send_logon(true, false) ? std::string_view() : "the Logon could not be sent";
}

bool Handshake::send_logon(bool reset, bool with_next_expected) {
    return writer_.send({parts_.liveness.interval(), reset, with_next_expected});
}

void Handshake::refuse(DisconnectReason reason, std::string_view text) {
    // Not journalled: a stranger's attempts must not move our number.
    if (session_.state == SessionState::AwaitingLogon) {
        parts_.admin.refuse_logon(reason, text);
    }
    session_.lifecycle.fail(reason, text);
}

void Handshake::begin_logout(DisconnectReason reason, std::string_view text) {
    if (session_.state == SessionState::LoggingOut || parts_.admin.is_editing_logout()) {
        return;
    }
    logout_reason_ = reason;
    logout_text_ = text;
    if (session_.state != SessionState::LoggedOn || !parts_.admin.logout(reason, logout_text_)) {
        finish_logout();
        return;
    }
    session_.state = SessionState::LoggingOut;
    await_answer(session_.config.logout_timeout);
}

void Handshake::on_logout(const Inbound& logout) {
    if (*logout.number > numbers_.inbound()) {
        numbers_.note_arrival(*logout.number - 1);
        session_.host.on_event(Severity::Warning, "The peer's Logout shows that messages " +
                                                      std::to_string(numbers_.inbound()) + " to " +
                                                      std::to_string(*logout.number - 1) +
                                                      " are missing");
    }
    numbers_.count(logout.number);
    if (logout.fault) {
        report_invalid(session_.host, logout, logout.fault->text(), logout.fault);
    } else {
        session_.host.on_admin(logout.view);
    }
    if (session_.state == SessionState::LoggingOut) {
        finish_logout();
    } else if (session_.state == SessionState::LoggedOn) {
        parts_.admin.logout(DisconnectReason::PeerLogout, {});
        session_.lifecycle.close(DisconnectReason::PeerLogout, logout.get(tag::Text));
    }
}

void Handshake::finish_logout() {
    session_.lifecycle.close(logout_reason_, logout_text_);
}

void Handshake::await_answer(Duration time) {
    deadline_ = session_.now.steady + time;
    session_.host.on_deadline();
}

void Handshake::tick() {
    if (session_.now.steady < deadline_) {
        return;
    }
    if (session_.state == SessionState::LoggingOut) {
        session_.host.on_event(Severity::Warning, "No Logout came in answer to ours");
        finish_logout();
    } else {
        session_.lifecycle.fail(DisconnectReason::LogonTimeout, "No Logon came in time");
    }
}

void Handshake::end_connection() noexcept {
    deadline_ = never;
    new_logon_ = false;
    numbers_.end_awaiting_reset();
}

}  // namespace fixgen::detail
