#include "engine/calls/rejecting.hpp"

#include <fmt/format.h>

#include "session/business_id.hpp"
#include "session/reject_message.hpp"

namespace fixgen::detail {
namespace {

Inbound inbound_of(const View& received) {
    Inbound message{.bytes = received.bytes(), .view = received};
    message.number = to_number(message.get(session_tag::MsgSeqNum));
    return message;
}

std::string words_for(BusinessReason reason) {
    switch (reason) {
    case BusinessReason::Other:
        return "Rejected";
    case BusinessReason::UnknownId:
        return "Unknown ID";
    case BusinessReason::UnknownSecurity:
        return "Unknown security";
    case BusinessReason::UnsupportedMessageType:
        return "Unsupported message type";
    case BusinessReason::ApplicationNotAvailable:
        return "Application not available";
    case BusinessReason::ConditionallyRequiredFieldMissing:
        return "Conditionally required field missing";
    case BusinessReason::NotAuthorized:
        return "Not authorized";
    case BusinessReason::DeliverToFirmNotAvailable:
        return "DeliverTo firm not available";
    case BusinessReason::ThrottleLimitExceeded:
        return "Throttle limit exceeded";
    case BusinessReason::InvalidPriceIncrement:
        return "Invalid price increment";
    }
    return fmt::format("Reason {}", static_cast<int>(reason));
}

/// The reason is put in words where the version has no field for it, or nothing else is said.
std::string text_of_reject(const std::string& reason, bool is_stated, std::string_view text) {
    if (text.empty()) {
        return reason;
    }
    return is_stated ? std::string(text) : fmt::format("{}: {}", reason, text);
}

/// `reason` is empty for a reject at the business level.
Result<Sent> send_and_count(SessionBackend& session, const RejectMessage& reject,
                            std::optional<RejectReason> reason, std::string text) {
    const Result<Sent> sent =
        session.forwarder().submit({nullptr, reject.msg_type, reject.header, reject.body});
    if (sent) {
        session.request(
            [number = reject.ref_seq_num, reason, text = std::move(text)](
                Machine& machine, Store&, Moment) { machine.note_reject(number, reason, text); });
    }
    return sent;
}

}  // namespace

// Two applications that each reject the other's rejects would never stop, so both refuse those.

Result<Sent> send_reject(SessionBackend& session, const View& received, RejectReason reason,
                         std::uint32_t tag, std::string_view text) {
    const Inbound message = inbound_of(received);
    if (received.msg_type() == "3") {
        return Error{ErrorCode::BadValue, session_tag::RefMsgType};
    }
    if (reason == RejectReason::Garbled || tag > INT32_MAX) {
        return Error{ErrorCode::BadValue,
                     tag > INT32_MAX ? session_tag::RefTagID : session_tag::SessionRejectReason};
    }
    if (!message.number) {
        return Error{ErrorCode::MissingField, session_tag::RefSeqNum};
    }
    const SessionConfig& config = session.setup().session;
    const int version = version_of(config.id.begin_string);
    const Fault fault{reason,
                      tag == 0 ? std::nullopt : std::optional(static_cast<std::int32_t>(tag))};
    const bool is_stated = RejectMessage::can_state(version, reason) ||
                           (version >= 42 && reason == RejectReason::Other);
    const std::string words = text_of_reject(fault.text(), is_stated, text);
    return send_and_count(
        session, RejectMessage::at_session_level(version, Composer(config), message, fault, words),
        reason, words);
}

Result<Sent> send_business_reject(SessionBackend& session, const View& received,
                                  BusinessReason reason, std::string_view text) {
    const Inbound message = inbound_of(received);
    if (received.msg_type() == "j" || kind_of(received.msg_type()) != MessageKind::Application) {
        return Error{ErrorCode::BadValue, session_tag::RefMsgType};
    }
    if (reason < BusinessReason::Other) {
        return Error{ErrorCode::BadValue, session_tag::BusinessRejectReason};
    }
    if (!message.number) {
        return Error{ErrorCode::MissingField, session_tag::RefSeqNum};
    }
    const SessionConfig& config = session.setup().session;
    const int version = version_of(config.id.begin_string);
    const auto code = static_cast<std::uint64_t>(reason);
    std::string why = words_for(reason);
    if (const std::string_view id = business_id(received); version < 42 && !id.empty()) {
        why += fmt::format(" ({})", id);
    }
    const bool is_stated = RejectMessage::can_state(version, session.dictionary(), code);
    const std::string words = text_of_reject(why, is_stated, text);
    return send_and_count(session,
                          RejectMessage::at_business_level(version, Composer(config), message,
                                                           is_stated ? code : 0, words),
                          std::nullopt, words);
}

}  // namespace fixgen::detail
