// From bytes to a message that is in sequence.

#include <algorithm>

#include "fixgen/codec/detail/access.hpp"
#include "session/inbound.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;
namespace tag = session_tag;

/// Whether the session protocol needs this field here, whatever the venue's dictionary says.
bool is_session_field(MessageKind kind, std::int32_t number) {
    const auto among = [number](std::initializer_list<std::int32_t> tags) {
        return std::find(tags.begin(), tags.end(), number) != tags.end();
    };
    if (among({34, 43, 49, 52, 56, 97, 122, 369})) {
        return true;
    }
    switch (kind) {
    case MessageKind::Application:
        return false;
    case MessageKind::Heartbeat:
    case MessageKind::TestRequest:
        return number == 112;
    case MessageKind::ResendRequest:
        return among({7, 16});
    case MessageKind::Reject:
        return among({45, 58, 371, 372, 373});
    case MessageKind::SequenceReset:
        return among({36, 123});
    case MessageKind::Logout:
        return among({58, 789, 1409});
    case MessageKind::Logon:
        return among({98, 108, 141, 553, 554, 789, 925, 1137, 1409});
    }
    return false;
}

bool has_member(const Tables& tables, const Scope& scope, std::uint32_t number) {
    return std::any_of(scope.members, scope.members + scope.size, [&](const Member& member) {
        return member.tag == number || (member.kind == Kind::Group &&
                                        has_member(tables, tables.groups[member.link], number));
    });
}

/// Whether any admin message has this field. In FIXT no other field exists for them, whatever the
/// application version defines.
bool is_transport_field(const Dictionary& dictionary, std::uint32_t number) {
    const Tables& tables = tables_of(dictionary);
    return std::ranges::any_of(tables.messages, [&](const MessageKey& message) {
        return kind_of(message.table->msg_type) != MessageKind::Application &&
               has_member(tables, message.table->scope, number);
    });
}

/// to_number(), for a value that has the message's first fields before it.
[[gnu::always_inline]] inline std::optional<std::uint64_t> number_in_message(
    std::string_view text) {
    if (text.size() - 1 >= 8) [[unlikely]] {
        return to_number(text);
    }
    const std::uint64_t digits = digits_before(text.data() + text.size(), text.size());
    return non_digits(digits) == 0 ? std::optional<std::uint64_t>(number_of(digits)) : std::nullopt;
}

/// The field that an SOH has cut short: what follows it has no equals sign. 0 if there is none.
std::uint32_t field_with_delimiter(const View& view) {
    const Parsed& parsed = Access::parsed(view);
    for (std::uint32_t field = 2; field < parsed.layout->end; ++field) {
        const char* end = parsed.data + parsed.marks[field];
        if (std::find(parsed.data + parsed.marks[field - 1], end, '=') == end) {
            return parsed.field(field - 1).tag;
        }
    }
    return 0;
}

}  // namespace

// Whether arrive_any() would find nothing to do but to deliver it.
[[gnu::always_inline]] inline bool Machine::is_routine(const Inbound& message) const noexcept {
    const SessionFields& fields = Access::parsed(message.view).layout->session;
    if (state_ != SessionState::LoggedOn || tap_ || offered_before_ || silence_deadline_ != never ||
        behind_since_ != never || (fields.poss_dup_flag | fields.appl_ver_id) != 0) [[unlikely]] {
        return false;
    }
    const std::string_view time = message.get(tag::SendingTime);
    return kind_of(message.view.msg_type()) == MessageKind::Application &&
           number_in_message(message.get(tag::MsgSeqNum)) == next_in_ &&
           same_text(message.bytes.substr(0, composer_.begin_field().size()),
                     composer_.begin_field()) &&
           (!config_.check_comp_id ||
            (same_text(message.get(tag::SenderCompID), config_.id.target_comp_id) &&
             same_text(message.get(tag::TargetCompID), config_.id.sender_comp_id))) &&
           (!config_.check_latency || peer_second_.was_timely(time, now_));
}

[[gnu::always_inline]] inline bool Machine::arrive(std::string_view bytes) {
    const ParseResult parsed = parser_.parse(*inbound_dictionary_, bytes, validation_);
    const Inbound message{.bytes = bytes, .view = parsed.view, .number = next_in_};
    if (parsed.defect || !is_routine(message)) [[unlikely]] {
        return arrive_any(inspect(bytes, *inbound_dictionary_, parsed));
    }
    garbage_ = 0;
    last_received_ = now_;
    ++counters_.messages_in;
    record(message);
    return deliver(message);
}

[[gnu::hot]] std::size_t Machine::receive(std::string_view input, Instant now) {
    now_ = now;
    if (paused_) [[unlikely]] {
        paused_ = false;
        last_received_ = now;
    }
    if (recovering()) [[unlikely]] {
        drain_gap_queue();
    }
    std::size_t used = 0;
    while (used < input.size() && state_ != SessionState::Disconnected && !paused_) {
        const std::string_view rest = input.substr(used);
        const Frame found = frame(rest, config_.max_message_size);
        if (found.status == FrameStatus::Complete) [[likely]] {
            offered_before_ = !arrive(rest.substr(0, found.size));
            if (offered_before_) [[unlikely]] {
                break;
            }
            if (recovering()) [[unlikely]] {
                drain_gap_queue();
            }
        } else if (found.status == FrameStatus::Incomplete) {
            break;
        } else if (found.status == FrameStatus::Garbled) {
            drop_garbled(rest.substr(0, found.size));
        } else {
            fail(DisconnectReason::MessageTooLarge,
                 "BodyLength(9) is negative, or the message is larger than " +
                     std::to_string(config_.max_message_size) + " bytes");
        }
        used += found.size;
    }
    counters_.bytes_in += used;
    if (recovery_untold_ && !recovering() && logged_on()) [[unlikely]] {
        recovery_untold_ = false;
        host_.on_recovered();
    }
    if (state_ == SessionState::Disconnected) [[unlikely]] {
        offered_before_ = false;
        return input.size();
    }
    return used;
}

Machine::Inbound Machine::parse(const Dictionary& dictionary, std::string_view bytes,
                                Validation validation) {
    return describe(bytes, parser_.parse(dictionary, bytes, validation));
}

Machine::Inbound Machine::describe(std::string_view bytes, const ParseResult& parsed) {
    Inbound message{bytes, parsed.view, parsed.garbled()};
    if (!message.garbled) [[likely]] {
        message.kind = kind_of(parsed.view.msg_type());
        message.number = number_in_message(message.get(tag::MsgSeqNum));
        if (parsed.defect) [[unlikely]] {
            message.fault = Fault{parsed.defect->reason, parsed.defect->tag};
            if (message.fault->reason == RejectReason::InvalidMsgType) {
                message.fault->tag.reset();
            } else if (parsed.defect == Defect{RejectReason::InvalidTagNumber, 0}) {
                if (const std::uint32_t culprit = field_with_delimiter(parsed.view)) {
                    message.fault = Fault{RejectReason::NonDataValueIncludesDelimiter, culprit};
                }
            }
        }
    }
    return message;
}

Machine::Inbound Machine::inspect(std::string_view bytes, const Dictionary& usual) {
    return inspect(bytes, usual, parser_.parse(usual, bytes, validation_));
}

Machine::Inbound Machine::inspect(std::string_view bytes, const Dictionary& usual,
                                  const ParseResult& parsed) {
    Inbound message = describe(bytes, parsed);
    if (message.garbled) [[unlikely]] {
        return message;
    }
    const Dictionary* dictionary = &usual;
    if (version_ == 50 && message.kind == MessageKind::Application) {
        if (const auto version = message.get(tag::ApplVerID); !version.empty()) [[unlikely]] {
            dictionary = dictionary_for(version);
            if (dictionary == nullptr) {
                message.fault = Fault{RejectReason::UnsupportedApplicationVersion, tag::ApplVerID};
                return message;
            }
            if (dictionary != &usual) {
                message = parse(*dictionary, bytes, validation_);
            }
        }
    }
    if (!message.fault) [[likely]] {
        return message;
    }
    const auto [reason, culprit] = *message.fault;
    const bool unknown = reason == RejectReason::InvalidTagNumber ||
                         reason == RejectReason::TagNotDefinedForMessageType ||
                         reason == RejectReason::UndefinedTag;
    if (reason == RejectReason::InvalidMsgType && message.kind != MessageKind::Application) {
        return parse(plain_dictionary(), bytes, validation_);
    }
    if (unknown && is_session_field(message.kind, culprit.value_or(0))) {
        Validation tolerant = validation_;
        tolerant.allow_unknown_tags = true;
        return parse(*dictionary, bytes, tolerant);
    }
    if (reason == RejectReason::TagNotDefinedForMessageType && version_ == 50 &&
        message.kind != MessageKind::Application &&
        !is_transport_field(*dictionary, static_cast<std::uint32_t>(culprit.value_or(0)))) {
        message.fault->reason = RejectReason::InvalidTagNumber;
    }
    return message;
}

const Dictionary* Machine::dictionary_for(std::string_view appl_ver_id) const noexcept {
    if (appl_ver_id == config_.default_appl_ver_id || appl_ver_id == dictionary_.appl_ver_id() ||
        dictionary_.appl_ver_id().empty()) {
        return &dictionary_;
    }
    for (const Dictionary* other : other_versions_) {
        if (other->appl_ver_id() == appl_ver_id) {
            return other;
        }
    }
    return appl_ver_id == peer_appl_ver_id_ ? inbound_dictionary_ : nullptr;
}

void Machine::drop_garbled(std::string_view bytes) {
    constexpr std::string_view text = "Garbled: a wrong BodyLength(9) or CheckSum(10), or not FIX";
    if (garbage_ == 0) {
        ++counters_.garbled;
        host_.on_event(Severity::Warning, text);
    }
    garbage_ += bytes.size();
    host_.on_invalid({.bytes = bytes, .text = text, .garbled = true});
    if (state_ == SessionState::AwaitingLogon) {
        close(DisconnectReason::InvalidLogon, "The first message is garbled");
    } else if (garbage_ > config_.max_garbage) {
        fail(DisconnectReason::Garbage,
             "No message in more than " + std::to_string(config_.max_garbage) + " bytes");
    }
}

[[gnu::noinline]] bool Machine::arrive_any(const Inbound& message) {
    const std::string_view bytes = message.bytes;
    if (tap_ && !offered_before_) [[unlikely]] {
        host_.on_traffic(false, bytes);
    }
    if (message.garbled) [[unlikely]] {
        drop_garbled(bytes);
        return true;
    }
    garbage_ = 0;
    last_received_ = now_;
    if (silence_deadline_ != never) [[unlikely]] {
        silence_deadline_ = never;
        host_.on_deadline();
    }
    if (!offered_before_) [[likely]] {
        ++counters_.messages_in;
        if (state_ != SessionState::AwaitingLogon && message.kind != MessageKind::Logon) {
            record(message);
        }
    }
    if (message.kind != MessageKind::Application || state_ == SessionState::AwaitingLogon)
        [[unlikely]] {
        arrive_admin(message);
        return true;
    }
    return !check_header(message) || take_turn(message);
}

bool Machine::take_turn(const Inbound& message) {
    if (*message.number == next_in_) [[likely]] {
        return in_sequence(message);
    }
    if (*message.number > next_in_) {
        too_high(message, false);
    } else if (message.flag(tag::PossDupFlag)) {
        ++counters_.duplicates;
    } else {
        const std::string text = wrong_number("low", next_in_, *message.number);
        host_.on_invalid({.bytes = message.bytes, .text = text});
        fail(DisconnectReason::MsgSeqNumTooLow, text);
    }
    return true;
}

// Some admin messages cannot wait for their turn.
void Machine::arrive_admin(const Inbound& message) {
    const bool poss_dup = message.flag(tag::PossDupFlag);
    if (state_ == SessionState::AwaitingLogon) {
        first_message(message);
    } else if (message.kind == MessageKind::Logon && !poss_dup) {
        if (sent_reset_ || message.flag(tag::ResetSeqNumFlag)) {
            on_logon(message);
        } else {
            fail(DisconnectReason::InvalidLogon, "A second Logon, without ResetSeqNumFlag(141)");
        }
    } else if (!check_header(message)) {
        return;
    } else if (message.kind == MessageKind::Logout && !poss_dup) {
        on_logout(message);
    } else if (message.kind == MessageKind::SequenceReset && !message.flag(tag::GapFillFlag)) {
        if (message.fault) {
            reject(message, *message.fault);
        } else {
            on_sequence_reset(message);
        }
    } else if (message.kind == MessageKind::ResendRequest && !message.fault) {
        count(message);
        if (*message.number > next_in_) {
            too_high(message, true);
        }
        on_resend_request(message);
    } else {
        take_turn(message);
        return;
    }
    // The message's view is done with, so the parser is free for a replay.
    pump(now_);
}

bool Machine::check_header(const Inbound& message) {
    const auto fatal = [&](DisconnectReason reason, std::string_view text) {
        host_.on_invalid({.bytes = message.bytes, .text = text});
        fail(reason, text);
        return false;
    };
    if (!same_text(message.bytes.substr(0, composer_.begin_field().size()),
                   composer_.begin_field())) [[unlikely]] {
        return fatal(DisconnectReason::BeginStringMismatch, "Incorrect BeginString");
    }
    if (!message.number) [[unlikely]] {
        return fatal(DisconnectReason::MsgSeqNumMissing,
                     "MsgSeqNum(34) is missing or not a number");
    }
    // A field that is absent or malformed is the message's fault, for which a Reject is enough.
    if (config_.check_comp_id) {
        const std::string_view sender = message.get(tag::SenderCompID);
        const std::string_view target = message.get(tag::TargetCompID);
        if (!(same_text(sender, config_.id.target_comp_id) &&
              same_text(target, config_.id.sender_comp_id)) &&
            !(message.fault && (sender.empty() || target.empty()))) [[unlikely]] {
            const auto culprit =
                sender != config_.id.target_comp_id ? tag::SenderCompID : tag::TargetCompID;
            return reject_and_fail(message, {RejectReason::CompIdProblem, culprit},
                                   DisconnectReason::CompIdMismatch);
        }
    }
    if (config_.check_latency && !offered_before_) {
        const std::string_view time = message.get(tag::SendingTime);
        if (!is_timely(time) && !(message.fault && !fixgen::parse<Timestamp>(time))) [[unlikely]] {
            return reject_and_fail(message, {RejectReason::SendingTimeAccuracyProblem},
                                   DisconnectReason::SendingTimeInaccurate);
        }
    }
    if (message.flag(tag::PossDupFlag)) [[unlikely]] {
        return check_poss_dup(message);
    }
    return true;
}

bool Machine::check_poss_dup(const Inbound& message) {
    if (message.kind == MessageKind::SequenceReset) {
        return true;
    }
    const std::string_view original = message.get(tag::OrigSendingTime);
    if (original.empty() && config_.requires_orig_sending_time) {
        if (*message.number > next_in_) {
            too_high(message, true);
        }
        reject(message, {RejectReason::RequiredTagMissing, tag::OrigSendingTime});
        count(message);
        return false;
    }
    // Whole seconds only: the two times may differ in precision.
    const std::string_view sent = message.get(tag::SendingTime);
    if (!message.fault &&
        original.substr(0, whole_seconds_size) > sent.substr(0, whole_seconds_size)) {
        return reject_and_fail(message, {RejectReason::SendingTimeAccuracyProblem},
                               DisconnectReason::SendingTimeInaccurate);
    }
    return true;
}

bool Machine::reject_and_fail(const Inbound& message, const Fault& fault, DisconnectReason reason) {
    reject(message, fault);
    count(message);
    fail(reason, fault.text());
    return false;
}

bool Machine::is_timely(std::string_view sending_time) {
    if (sending_time.size() < whole_seconds_size) [[unlikely]] {
        return false;
    }
    if (std::memcmp(sending_time.data(), peer_second_.text.data(), whole_seconds_size) != 0) {
        const auto time = fixgen::parse<Timestamp>(sending_time.substr(0, whole_seconds_size));
        if (!time) {
            return false;
        }
        sending_time.copy(peer_second_.text.data(), whole_seconds_size);
        peer_second_.timely_from = never;
        peer_second_.second = time->to_sys<std::chrono::seconds>();
    }
    // The middle of that second is within half a second of the truth, and spares the fraction.
    const auto sent = peer_second_.second + 500ms;
    const auto now = std::chrono::floor<std::chrono::milliseconds>(now_);
    const auto allowed = std::chrono::floor<std::chrono::milliseconds>(config_.max_latency);
    if (behind_since_ != never) [[unlikely]] {
        const auto since = std::chrono::floor<std::chrono::milliseconds>(behind_since_);
        if (sent + 1s >= now) {
            behind_since_ = never;
        }
        return sent >= since - allowed && sent <= now + allowed;
    }
    if (sent < now - allowed || sent > now + allowed) {
        return false;
    }
    peer_second_.timely_from = now;
    peer_second_.timely_until = std::min(sent + allowed, now + 2s);  // which an Instant can hold
    return true;
}

void Machine::record(const Inbound& message) {
    store_.record_inbound(
        message.kind == MessageKind::Application ? Store::Kind::Application : Store::Kind::Admin,
        message.number.value_or(0), message.bytes, nanoseconds(now_));
}

}  // namespace fixgen::detail
