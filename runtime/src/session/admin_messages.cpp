#include "session/admin_messages.hpp"

#include <algorithm>

#include "session/remedy.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

}  // namespace

SendOutcome AdminMessages::put(std::string_view msg_type, std::string_view body,
                               std::string_view header) {
    const bool business = msg_type == "j";
    const SendOutcome outcome = outbox_.put(
        {nullptr, msg_type, header, body}, business ? Store::Kind::Application : Store::Kind::Admin,
        session_.logged_on() ? Outbox::Route::Wire : Outbox::Route::StoreOnly);
    if (business && outcome == SendOutcome::Sent) {
        outbox_.note_session_message();
    }
    return outcome;
}

bool AdminMessages::send(std::string_view msg_type, std::string_view body) {
    const SendOutcome outcome = put(msg_type, body);
    return outcome == SendOutcome::Sent || outcome == SendOutcome::Stored;
}

bool AdminMessages::heartbeat() {
    return send("0", {});
}

bool AdminMessages::answer(const Inbound& test_request) {
    std::string body;
    // The view hides an empty value, which the settings may admit.
    if (const auto id = find_raw(test_request.bytes, tag::TestReqID); id.data() != nullptr) {
        add_field(body, tag::TestReqID, id);
    }
    return send("0", body);
}

bool AdminMessages::test_request() {
    std::string body;
    add_field(body, tag::TestReqID, "TEST-" + std::to_string(numbers_.outbound()));
    return send("1", body);
}

bool AdminMessages::resend_request(std::uint64_t first, std::uint64_t last) {
    std::string body;
    add_field(body, tag::BeginSeqNo, first);
    add_field(body, tag::EndSeqNo, last == 0 && session_.version < 42 ? old_infinity : last);
    ++session_.counters.resend_requests_sent;
    return send("2", body);
}

bool AdminMessages::logout(DisconnectReason reason, std::string_view text) {
    outbox_.prepare_to_end();
    const OutgoingFields fields = logout_fields(reason, text);
    const SendOutcome outcome =
        outbox_.put({nullptr, "5", fields.header, fields.body}, Store::Kind::Admin,
                    session_.logged_on() ? Outbox::Route::Wire : Outbox::Route::StoreOnly,
                    StaticFields::Without);
    return outcome == SendOutcome::Sent || outcome == SendOutcome::Stored;
}

void AdminMessages::refuse_logon(DisconnectReason reason, std::string_view text) {
    const OutgoingFields fields = logout_fields(reason, text);
    outbox_.put_unstored({nullptr, "5", fields.header, fields.body}, numbers_.outbound(), false);
}

OutgoingFields AdminMessages::logout_fields(DisconnectReason reason, std::string_view text) {
    OutgoingLogout plain(reason);
    OutgoingFields::begin(plain, session_, outbox_.composer(), "5", numbers_.outbound());
    std::string words(text);
    std::ranges::replace(words, soh, ' ');
    OutgoingFields::add(plain, tag::Text, words);

    OutgoingLogout edited = plain;
    const Moment stamped = session_.now;
    const bool was_composing = std::exchange(outbox_.composing_logon, true);
    editing_logout_ = true;
    try {
        session_.host.on_outgoing_logout(edited);
    } catch (...) {
        session_.report_exception("The outgoing Logout callback");
        edited = plain;
    }
    editing_logout_ = false;
    outbox_.composing_logon = was_composing;
    session_.now = stamped;
    return OutgoingFields::of(edited, session_, outbox_.composer());
}

void AdminMessages::gap_fill(std::uint64_t first, std::uint64_t next) {
    std::string header;
    add_field(header, tag::PossDupFlag, "Y");
    add_field(header, tag::OrigSendingTime, outbox_.composer().sending_time(session_.now.wall));
    std::string body;
    add_field(body, tag::GapFillFlag, "Y");
    add_field(body, tag::NewSeqNo, next);
    ++session_.counters.gap_fills_sent;
    outbox_.put_unstored({nullptr, "4", header, body}, first, false);
}

void AdminMessages::sequence_reset(std::uint64_t number, std::uint64_t new_seq_no) {
    std::string body;
    add_field(body, tag::NewSeqNo, new_seq_no);
    outbox_.put_unstored({nullptr, "4", {}, body}, number, true);
}

void AdminMessages::reject(const Inbound& message, const Fault& fault) {
    const std::uint64_t number = message.number.value_or(0);
    session_.host.on_event(Severity::Warning, "Rejected message " + std::to_string(number) + ": " +
                                                  text_with_remedy(session_, message, fault));
    if (fault.rule != nullptr && fault.reason == RejectReason::RequiredTagMissing &&
        session_.version >= 42 && message.kind == MessageKind::Application &&
        message.view.msg_type() != "j") {
        business_reject(message, BusinessRejectReason::ConditionallyRequiredFieldMissing,
                        fault.rule->text);
        return;
    }
    count_reject(fault.reason);
    // Two engines that each find the other's Reject invalid would never stop.
    if (message.kind != MessageKind::Reject) {
        send_or_owe(RejectMessage::at_session_level(session_.version, outbox_.composer(), message,
                                                    fault, fault.text()));
    }
    report_invalid(session_.host, message, fault.text(), fault);
}

bool AdminMessages::business_reject(const Inbound& message, BusinessRejectReason reason,
                                    std::string_view text) {
    const bool reaches_peer = session_.logged_on() || hours_.can_store_for_later();
    // An application that handles no rejects must not answer one with another.
    if (reaches_peer && message.view.msg_type() != "j" && message.kind != MessageKind::Reject) {
        count_reject(std::nullopt);
        send_or_owe(RejectMessage::at_business_level(session_.version, outbox_.composer(), message,
                                                     static_cast<std::uint64_t>(reason), text));
    }
    report_invalid(session_.host, message, text, message.fault);
    return reaches_peer;
}

void AdminMessages::note_reject(std::uint64_t number, std::optional<RejectReason> reason,
                                std::string_view text) {
    count_reject(reason);
    session_.host.on_event(Severity::Info, "The application rejected message " +
                                               std::to_string(number) + ": " + std::string(text));
}

void AdminMessages::count_reject(std::optional<RejectReason> reason) noexcept {
    auto& counts = session_.counters.rejects_sent;
    ++(reason ? counts[std::min(static_cast<std::size_t>(*reason), counts.size() - 1)]
              : session_.counters.business_rejects_sent);
}

void AdminMessages::send_or_owe(RejectMessage reject) {
    if (owed_.empty() &&
        put(reject.msg_type, reject.body, reject.header) != SendOutcome::StoreFailed) {
        return;
    }
    owed_.push_back(std::move(reject));
    numbers_.freeze();
    retry_at_ = std::min(retry_at_, session_.now.steady + store_retry_interval);
    session_.host.on_deadline();
}

void AdminMessages::tick() {
    if (session_.now.steady < retry_at_) {
        return;
    }
    auto next = owed_.begin();
    while (next != owed_.end() &&
           put(next->msg_type, next->body, next->header) != SendOutcome::StoreFailed) {
        ++next;
    }
    owed_.erase(owed_.begin(), next);
    retry_at_ = owed_.empty() ? never : session_.now.steady + store_retry_interval;
    if (owed_.empty()) {
        numbers_.thaw();
        session_.host.on_input_wanted();
    }
}

void AdminMessages::give_up_owed(std::string_view why) {
    for (const RejectMessage& reject : std::exchange(owed_, {})) {
        session_.report_loss({true, reject.ref_seq_num, reject.ref_seq_num, why});
    }
    retry_at_ = retry_at_ == never ? never : at_once;
}

}  // namespace fixgen::detail
