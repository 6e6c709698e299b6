// The Logon exchange, at the start of a connection or to reset the numbers within one.

#include <algorithm>
#include <stdexcept>

#include "session/inbound.hpp"

namespace fixgen {
namespace {

namespace tag = detail::session_tag;

constexpr std::uint64_t new_password_refused = 3;  // SessionStatus(1409)

void check_field(std::uint32_t number, std::string_view value) {
    const std::string field = "Logon field " + std::to_string(number);
    for (const std::uint32_t own : {0, 8, 9, 10, 34, 35, 49, 52, 56}) {
        if (number == own) {
            throw std::invalid_argument(field + " cannot be changed");
        }
    }
    if (value.empty()) {
        throw std::invalid_argument(field + " cannot be empty");
    }
    if (detail::session_length_tag(number) == 0 && value.find('\x01') != std::string_view::npos) {
        throw std::invalid_argument(field + " cannot hold SOH");
    }
}

/// Takes a time that depends only on the length of `given`.
bool same_secret(std::string_view given, std::string_view wanted) noexcept {
    std::size_t difference = given.size() ^ wanted.size();
    for (std::size_t i = 0; i < given.size(); ++i) {
        difference |= static_cast<unsigned char>(given[i] ^ wanted[i % wanted.size()]);
    }
    return difference == 0;
}

}  // namespace

std::string_view OutgoingLogon::get(std::uint32_t tag) const noexcept {
    for (const auto& [number, value] : fields_) {
        if (number == tag) {
            return value;
        }
    }
    return {};
}

void OutgoingLogon::set(std::uint32_t tag, std::string_view value) {
    check_field(tag, value);
    const std::string kept(value);  // it may be a result of get()
    if (const std::uint32_t length = detail::session_length_tag(tag)) {
        erase(length);
    }
    erase(tag);
    add(tag, kept);
}

void OutgoingLogon::add(std::uint32_t tag, std::string_view value) {
    check_field(tag, value);
    std::string kept(value);
    const std::uint32_t length = detail::session_length_tag(tag);
    if (length != 0 && (fields_.empty() || fields_.back().first != length)) {
        fields_.emplace_back(length, std::to_string(kept.size()));
    }
    fields_.emplace_back(tag, std::move(kept));
}

void OutgoingLogon::erase(std::uint32_t tag) {
    check_field(tag, "-");
    std::erase_if(fields_, [&](const auto& field) { return field.first == tag; });
}

namespace detail {

void Machine::first_message(const Inbound& message) {
    if (message.kind == MessageKind::Logon) {
        on_logon(message);
    } else if (config_.role == Role::Initiator &&
               (message.kind == MessageKind::Logout || message.kind == MessageKind::Reject)) {
        record(message);
        if (!message.fault) {
            host_.on_admin(message.view);
        }
        if (password_change_ != PasswordChange::Pending) {
            password_change_ = password_change_ == PasswordChange::Taken ? PasswordChange::InDoubt
                                                                         : PasswordChange::Taken;
        }
        close(DisconnectReason::LogonRefused, message.get(tag::Text));
    } else {
        constexpr std::string_view text = "The first message is not a Logon";
        host_.on_invalid({.bytes = message.bytes, .text = text});
        close(DisconnectReason::InvalidLogon, text);
    }
}

void Machine::refuse(DisconnectReason reason, std::string_view text) {
    if (state_ == SessionState::AwaitingLogon) {
        // Not journalled: a stranger's attempts must not move our number.
        std::string body;
        add_text(body, text);
        commit(output_,
               composer_.compose(output_, {nullptr, "5", {}, body}, next_out_, next_in_ - 1, now_));
    }
    fail(reason, text);
}

bool Machine::check_logon(const Inbound& message) {
    const auto no = [&](DisconnectReason reason, std::string_view text) {
        host_.on_invalid({message.bytes, text,
                          message.fault ? static_cast<int>(message.fault->reason) : -1,
                          message.fault ? message.fault->tag.value_or(0) : 0});
        refuse(reason, text);
        return false;
    };
    const std::string_view interval = message.get(tag::HeartBtInt);
    const std::string_view encryption = message.get(tag::EncryptMethod);
    if (!message.bytes.starts_with(composer_.begin_field())) {
        return no(DisconnectReason::BeginStringMismatch, "Incorrect BeginString");
    }
    if (!message.number) {
        return no(DisconnectReason::MsgSeqNumMissing, "MsgSeqNum(34) is missing or not a number");
    }
    if (interval.starts_with('-')) {
        return no(DisconnectReason::InvalidLogon, "HeartBtInt(108) must not be negative");
    }
    if (message.fault) {
        return no(DisconnectReason::InvalidLogon, "Invalid Logon: " + message.fault->text());
    }
    if (config_.check_comp_id && (message.get(tag::SenderCompID) != config_.id.target_comp_id ||
                                  message.get(tag::TargetCompID) != config_.id.sender_comp_id)) {
        return no(DisconnectReason::CompIdMismatch, "CompID problem");
    }
    if (config_.check_latency && !is_timely(message.get(tag::SendingTime))) {
        return no(DisconnectReason::SendingTimeInaccurate, "SendingTime accuracy problem");
    }
    if (!encryption.empty() && to_number(encryption) != 0) {
        return no(DisconnectReason::InvalidLogon, "EncryptMethod(98) must be 0");
    }
    // An initiator keeps its own interval and version, so it needs neither from the answer.
    if (config_.role == Role::Acceptor) {
        if (to_number(interval).value_or(UINT64_MAX) > 1'000'000) {
            return no(DisconnectReason::InvalidLogon, "HeartBtInt(108) must be from 0 to 1000000");
        }
        if (version_ == 50 && message.get(tag::DefaultApplVerID).empty()) {
            return no(DisconnectReason::InvalidLogon, "DefaultApplVerID(1137) is missing");
        }
    }
    return true;
}

bool Machine::authenticate(const Inbound& message) {
    const LogonRequest request{message.view, message.get(tag::Username), message.get(tag::Password),
                               message.get(tag::NewPassword)};
    LogonVerdict verdict = LogonVerdict::refuse("Invalid username or password");
    const bool name_fits =
        config_.username.empty() || same_secret(request.username, config_.username);
    const bool word_fits =
        config_.password.empty() || same_secret(request.password, config_.password);
    if (name_fits && word_fits) {
        try {
            verdict = host_.authenticate(request);
        } catch (...) {
            report_exception("The authentication callback");
            verdict.text = "Authentication failed";
        }
    }
    if (!verdict.accepted) {
        refuse(DisconnectReason::AuthenticationFailed, verdict.text);
    } else if (!enabled_) {
        refuse(DisconnectReason::Disabled, "The session is disabled");
    } else if (!phase_.may_log_on || reset_is_due()) {
        refuse(DisconnectReason::Schedule, "Outside the session's hours");
    }
    return state_ != SessionState::Disconnected;
}

void Machine::on_logon(const Inbound& message) {
    const bool opening = state_ == SessionState::AwaitingLogon;
    const bool acceptor = config_.role == Role::Acceptor;
    const bool asks_reset = message.flag(tag::ResetSeqNumFlag);
    if (!check_logon(message) || (acceptor && !sent_reset_ && !authenticate(message))) {
        return;
    }
    // An acceptor that resets by itself may say so to an initiator that already stands at 1.
    const bool confirms = sent_reset_ || (opening && !acceptor && asks_reset && logon_number_ == 1);
    const bool resets = !confirms && (asks_reset || (acceptor && config_.reset_on_logon));
    const bool answers = !confirms && (acceptor || resets);

    const std::uint64_t expected_in = resets || confirms ? 1 : next_in_;
    const std::uint64_t expected_out = resets ? 1 : next_out_;
    const auto peer_expects = to_number(message.get(tag::NextExpectedMsgSeqNum));
    if (*message.number < expected_in) {
        refuse(DisconnectReason::MsgSeqNumTooLow,
               wrong_number("low", expected_in, *message.number));
        return;
    }
    if (*message.number > expected_in && config_.resend_mode == ResendMode::None) {
        refuse(DisconnectReason::UnrecoverableGap,
               wrong_number("high", expected_in, *message.number));
        return;
    }
    // An answer that resets has already counted our first Logon.
    if (peer_expects > expected_out && (acceptor || !resets)) {
        refuse(DisconnectReason::NextExpectedTooHigh,
               "NextExpectedMsgSeqNum(789) too high, expecting at most " +
                   std::to_string(expected_out) + " but received " + std::to_string(*peer_expects));
        return;
    }

    if (resets && !reset_store()) {
        refuse(DisconnectReason::StoreFailure, "The sequence numbers cannot be reset");
        return;
    }
    if (confirms) {
        sent_reset_ = false;
        renumber_inbound(1);
    }
    record(message);
    count(message);
    adopt_terms(message);
    const bool misses_some = peer_expects && *peer_expects < next_out_;
    const bool sends_next_expected = config_.send_next_expected || (answers && peer_expects);
    if (answers && !send_logon(asks_reset, sends_next_expected)) {
        return;
    }
    if (state_ != SessionState::LoggingOut) {
        state_ = SessionState::LoggedOn;
        handshake_deadline_ = never;
    }
    host_.on_deadline();
    if (*message.number > expected_in) {
        too_high(message, true);
        // With 789 on both sides the peer resends unasked.
        if (peer_expects && sends_next_expected) {
            asked_to_ = *message.number - 1;
            await_resend();
        } else {
            ask_for_gap();
        }
    }
    if (misses_some) {
        start_replay(std::max<std::uint64_t>(*peer_expects, 1), next_out_);
    } else if (opening && next_out_ > logon_number_ + 1 + (asked_to_ != 0 ? 1 : 0)) {
        // Messages were stored while our Logon was on its way. Show the peer that gap at once.
        send_admin("0", {});
    }
    host_.on_admin(message.view);
    if (opening && logged_on()) {
        ++counters_.logons;
        host_.on_event(Severity::Info, "Logged on; next inbound " + std::to_string(next_in_) +
                                           ", next outbound " + std::to_string(next_out_));
        recovery_untold_ = true;
        host_.on_logon();
    }
}

void Machine::adopt_terms(const Inbound& logon) {
    if (config_.role == Role::Acceptor) {
        heartbeat_ = std::chrono::seconds(to_number(logon.get(tag::HeartBtInt)).value_or(0));
    } else {
        adopt_new_password(logon);
    }
    const std::string_view version = logon.get(tag::DefaultApplVerID);
    if (version_ < 50 || version.empty()) {
        return;
    }
    peer_appl_ver_id_.clear();
    inbound_dictionary_ = dictionary_for(version);
    peer_appl_ver_id_ = version;
    if (inbound_dictionary_ == nullptr) {
        inbound_dictionary_ = &dictionary_;
        host_.on_event(Severity::Warning, "The peer's DefaultApplVerID(1137) is " +
                                              peer_appl_ver_id_ + ", but it is read as " +
                                              config_.default_appl_ver_id);
    }
}

void Machine::adopt_new_password(const Inbound& logon) {
    if (config_.new_password.empty() || password_change_ != PasswordChange::Pending) {
        return;
    }
    if (to_number(logon.get(tag::SessionStatus)) == new_password_refused) {
        host_.on_event(Severity::Warning, "The peer refused NewPassword: it breaks its policy");
        return;
    }
    password_change_ = PasswordChange::Taken;
    host_.on_event(Severity::Info,
                   "NewPassword is now in use. Make it the Password before the next start");
}

bool Machine::send_logon(bool reset, bool next_expected) {
    OutgoingLogon logon;
    auto& fields = logon.fields_;
    const auto add = [&](std::uint32_t number, std::string_view value) {
        if (!value.empty()) {
            fields.emplace_back(number, value);
        }
    };
    add(tag::BeginString, config_.id.begin_string);
    add(tag::MsgType, "A");
    add(tag::MsgSeqNum, std::to_string(next_out_));
    add(tag::SenderCompID, config_.id.sender_comp_id);
    add(tag::TargetCompID, config_.id.target_comp_id);
    add(tag::SendingTime, composer_.sending_time(now_));
    const auto fixed = std::ssize(fields);
    RawFields statics(composer_.static_fields());
    for (RawField field; statics.next(field);) {
        add(field.tag, field.value);
    }
    add(tag::EncryptMethod, "0");
    add(tag::HeartBtInt, std::to_string(heartbeat_.count()));
    add(tag::ResetSeqNumFlag, reset ? "Y" : "");
    add(tag::NextExpectedMsgSeqNum, next_expected ? std::to_string(next_in_) : "");
    if (config_.role == Role::Initiator) {
        add(tag::Username, config_.username);
        const bool changed = password_change_ == PasswordChange::Taken;
        add(tag::Password, changed ? config_.new_password : config_.password);
        add(tag::NewPassword, changed ? std::string() : config_.new_password);
    }
    add(tag::DefaultApplVerID, version_ == 50 ? config_.default_appl_ver_id : "");

    // A send from the hook would make the number that it has just signed wrong.
    const Instant stamped = now_;
    composing_logon_ = true;
    try {
        for (const auto& [number, value] : config_.logon_tags) {
            logon.add(number, value);
        }
        host_.on_outgoing_logon(logon);
    } catch (...) {
        report_exception("The outgoing Logon callback");
        composing_logon_ = false;
        fail(DisconnectReason::HandlerFailed, "The application failed to make a Logon");
    }
    composing_logon_ = false;
    if (state_ == SessionState::Disconnected) {
        return false;
    }

    std::string header;
    std::string body;
    for (const auto& [number, value] : std::span(fields).subspan(fixed)) {
        const bool in_header = is_standard_header_tag(number) || composer_.has_static(number);
        add_field(in_header ? header : body, number, value);
    }
    now_ = stamped;
    logon_number_ = next_out_;
    const SendOutcome outcome = put({nullptr, "A", header, body}, Store::Kind::Admin,
                                    &queue_for_new_messages(), StaticFields::Without);
    if (outcome != SendOutcome::Sent) {
        close(DisconnectReason::StoreFailure, store_.error());
    }
    return outcome == SendOutcome::Sent;
}

}  // namespace detail
}  // namespace fixgen
