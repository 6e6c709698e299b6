// What a message does once its turn has come.

#include "session/inbound.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

// BusinessRejectReason(380)
constexpr int other_reason = 0;
constexpr int unsupported_message_type = 3;
constexpr int application_not_available = 4;
constexpr std::string_view unsupported = "Unsupported Message Type";

}  // namespace

std::string Machine::Fault::text() const {
    std::string text(to_string(reason));
    return tag ? text + " (" + std::to_string(*tag) + ')' : text;
}

bool Machine::in_sequence(const Inbound& message) {
    if (message.fault) [[unlikely]] {
        reject(message, *message.fault);
        count(message);
        return true;
    }
    if (message.kind == MessageKind::Application) [[likely]] {
        return deliver(message);
    }
    if (message.kind == MessageKind::SequenceReset) {
        on_sequence_reset(message);
        return true;
    }
    count(message);
    host_.on_admin(message.view);
    if (message.kind == MessageKind::TestRequest && logged_on()) {
        std::string body;
        // The view hides an empty value, which the settings may admit.
        if (const auto id = find_raw(message.bytes, tag::TestReqID); id.data() != nullptr) {
            add_field(body, tag::TestReqID, id);
        }
        send_admin("0", body);
    } else if (message.kind == MessageKind::Reject) {
        ++counters_.rejects_received;
        host_.on_event(Severity::Warning, "The peer rejected message " +
                                              std::string(message.get(tag::RefSeqNum)) + ": " +
                                              std::string(message.get(tag::Text)));
    }
    return true;
}

[[gnu::hot]] bool Machine::deliver(const Inbound& message) {
    if (inbound_rate_.is_on() && !inbound_rate_.has_room(now_)) [[unlikely]] {
        return over_inbound_limit(message);
    }
    const std::uint64_t numbering = numbering_;
    Handling handling = Handling::Failed;
    try {
        handling = host_.on_message(message.view);
    } catch (...) {
        report_exception("A message handler");
    }
    if (handling == Handling::Done) [[likely]] {
        ++counters_.application_in;
    } else if (handling == Handling::Deferred) {
        ++counters_.application_in;
        ++(numbering == numbering_ && !sent_reset_ ? deferred_ : deferred_before_);
    } else if (handling == Handling::Unsupported) {
        business_reject(message, unsupported_message_type, unsupported);
    } else if (handling == Handling::NotNow) {
        pause();
        return false;
    } else {
        handler_failed(message);
        if (redelivers()) {
            return true;
        }
    }
    if (inbound_rate_.is_on()) [[unlikely]] {
        inbound_rate_.pass(now_);
    }
    if (numbering == numbering_) [[likely]] {
        move_inbound(next_in_ + 1);
    }
    return true;
}

bool Machine::over_inbound_limit(const Inbound& message) {
    ++counters_.throttled_in;
    // A resend comes in a burst because we asked for it.
    switch (recovering() ? ThrottleAction::Wait : config_.inbound_throttle.action) {
    case ThrottleAction::Wait:
        input_at_ = inbound_rate_.opens_at();
        host_.on_deadline();
        pause();
        return false;
    case ThrottleAction::Reject:
        business_reject(message, other_reason, config_.throttle_reject_text);
        count(message);
        break;
    case ThrottleAction::Disconnect:
        host_.on_invalid({.bytes = message.bytes, .text = config_.throttle_reject_text});
        fail(DisconnectReason::RateLimitExceeded, config_.throttle_reject_text);
        break;
    }
    return true;
}

void Machine::pause() {
    paused_ = logged_on();
    if (paused_ && behind_since_ == never) {
        behind_since_ = now_;
    }
}

void Machine::handler_failed(const Inbound& message) {
    constexpr std::string_view text = "The application failed to handle a message";
    if (redelivers()) {
        host_.on_invalid({.bytes = message.bytes, .text = text});
        fail(DisconnectReason::HandlerFailed, text);
    } else {
        business_reject(message, application_not_available, text);
    }
}

void Machine::finish(std::string_view bytes, Handling how, Instant now) {
    now_ = now;
    if (how == Handling::Failed && redelivers()) {
        deferred_ = deferred_before_ = 0;
        renumber_inbound(store_.next_inbound());
        handler_failed(inspect(bytes, *inbound_dictionary_));
        return;
    }
    if (how == Handling::Failed) {
        handler_failed(inspect(bytes, *inbound_dictionary_));
    } else if (how == Handling::Unsupported) {
        business_reject(inspect(bytes, *inbound_dictionary_), unsupported_message_type,
                        unsupported);
    }
    if (deferred_before_ != 0) {
        --deferred_before_;
    } else if (deferred_ != 0) {
        const std::uint64_t handled = --deferred_ == 0
                                          ? next_in_ - 1
                                          : to_number(find_raw(bytes, tag::MsgSeqNum)).value_or(0);
        store_.set_next_inbound(handled + 1, nanoseconds(now));
    }
}

void Machine::count(const Inbound& message) {
    if (message.number == next_in_) {
        move_inbound(next_in_ + 1);
    }
}

void Machine::move_inbound(std::uint64_t next) {
    next_in_ = next;
    // The stored number never passes a message that is still being handled.
    if (deferred_ == 0 && !sent_reset_) [[likely]] {
        store_.set_next_inbound(next, nanoseconds(now_));
    }
    if (recovering()) [[unlikely]] {
        resend_tries_ = 0;
        resend_deadline_ = now_ + config_.resend_timeout;
    }
}

void Machine::on_logout(const Inbound& message) {
    count(message);
    if (message.fault) {
        notify_invalid(message, *message.fault);
    } else {
        host_.on_admin(message.view);
    }
    if (state_ == SessionState::LoggingOut) {
        close(logout_reason_, logout_text_);
    } else if (state_ == SessionState::LoggedOn) {
        send_admin("5", {});
        close(DisconnectReason::PeerLogout, message.get(tag::Text));
    }
}

void Machine::on_sequence_reset(const Inbound& message) {
    const bool fills_gap = message.flag(tag::GapFillFlag);
    const auto target = to_number(message.get(tag::NewSeqNo));
    if (!target || *target < next_in_ + (fills_gap ? 1 : 0)) {
        reject(message, target ? Fault{RejectReason::ValueIsIncorrect, tag::NewSeqNo}
                               : message.unreadable(tag::NewSeqNo));
        if (fills_gap) {
            count(message);
        }
        return;
    }
    if (!fills_gap) {
        host_.on_event(Severity::Warning, "The peer reset the inbound number from " +
                                              std::to_string(next_in_) + " to " +
                                              std::to_string(*target));
    }
    // Messages that did arrive are delivered even if the peer now skips them.
    if (recovering()) {
        skip_to_ = std::max(skip_to_, *target);
    } else {
        move_inbound(*target);
    }
    host_.on_admin(message.view);
}

void Machine::notify_invalid(const Inbound& message, const Fault& fault) {
    host_.on_invalid(
        {message.bytes, fault.text(), static_cast<int>(fault.reason), fault.tag.value_or(0)});
}

void Machine::reject(const Inbound& message, const Fault& fault) {
    const auto code = static_cast<std::size_t>(fault.reason);
    std::string body;
    add_field(body, tag::RefSeqNum, message.number.value_or(0));
    if (version_ >= 42) {
        if (fault.tag) {
            add_field(body, tag::RefTagID, std::to_string(*fault.tag));
        }
        if (!message.view.msg_type().empty()) {
            add_field(body, tag::RefMsgType, message.view.msg_type());
        }
        const std::size_t last_defined = version_ == 42 ? 11 : version_ < 50 ? 17 : 18;
        if (code <= last_defined || version_ >= 44) {
            add_field(body, tag::SessionRejectReason, code <= last_defined ? code : 99);
        }
    }
    add_text(body, fault.text());
    const bool unlisted = fault.reason == RejectReason::InvalidTagNumber ||
                          fault.reason == RejectReason::TagNotDefinedForMessageType ||
                          fault.reason == RejectReason::ValueIsIncorrect;
    ++counters_.rejects_sent[std::min(code, counters_.rejects_sent.size() - 1)];
    host_.on_event(
        Severity::Warning,
        "Rejected message " + std::to_string(message.number.value_or(0)) + ": " + fault.text() +
            (unlisted ? ". If the peer means it, add it in an overlay or set Validation=lenient"
                      : ""));
    // Two engines that each find the other's Reject invalid would never stop.
    if (message.kind != MessageKind::Reject) {
        send_admin("3", body, reversed_route(message));
    }
    notify_invalid(message, fault);
}

void Machine::business_reject(const Inbound& message, int reason, std::string_view text) {
    // An application that handles no rejects must not answer one with another.
    if (message.view.msg_type() != "j" && (logged_on() || can_store())) {
        std::string body;
        add_field(body, tag::RefSeqNum, message.number.value_or(0));
        if (version_ >= 42) {
            add_field(body, tag::RefMsgType, message.view.msg_type());
            add_field(body, tag::BusinessRejectReason, reason);
        }
        add_text(body, text);
        ++counters_.business_rejects_sent;
        send_admin(version_ >= 42 ? "j" : "3", body, reversed_route(message));
    }
    host_.on_invalid({.bytes = message.bytes, .text = text});
}

std::string Machine::reversed_route(const Inbound& message) const {
    static constexpr std::pair<std::uint32_t, std::uint32_t> twins[] = {
        {tag::OnBehalfOfCompID, tag::DeliverToCompID},
        {tag::OnBehalfOfSubID, tag::DeliverToSubID},
        {tag::SenderSubID, tag::TargetSubID},
        {tag::OnBehalfOfLocationID, tag::DeliverToLocationID},
        {tag::SenderLocationID, tag::TargetLocationID}};
    std::string header;
    const auto copy = [&](std::uint32_t from, std::uint32_t to) {
        if (const auto value = message.get(from); !value.empty() && !composer_.has_static(to)) {
            add_field(header, to, value);
        }
    };
    // FIX 4.0 has no LocationIDs.
    for (const auto& [one, another] : std::span(twins).first(version_ == 40 ? 3 : 5)) {
        copy(one, another);
        copy(another, one);
    }
    return header;
}

}  // namespace fixgen::detail
