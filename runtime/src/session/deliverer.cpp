#include "session/deliverer.hpp"

namespace fixgen::detail {
namespace {

constexpr std::string_view handler_failed = "The application failed to handle a message";

}  // namespace

Handling Deliverer::deliver_reject(const Inbound& reject) {
    const std::uint64_t numbering = numbers_.numbering();
    const Handling handling = session_.host.on_reject(reject.view);
    if (handling != Handling::NotNow) {
        ++session_.counters.rejects_received;
        session_.host.on_event(Severity::Warning,
                               "The peer rejected message " +
                                   std::string(reject.get(session_tag::RefSeqNum)) + ": " +
                                   std::string(reject.get(session_tag::Text)));
    }
    return conclude(reject, handling, numbering);
}

[[gnu::noinline]] Handling Deliverer::conclude(const Inbound& message, Handling handling,
                                               std::uint64_t numbering) {
    if (handling == Handling::NotNow) {
        return handling;
    }
    if (handling == Handling::Failed && numbering == numbers_.numbering() &&
        !numbers_.awaits_reset() && redelivers(numbers_.inbound())) {
        ask_again(message);
        return handling;
    }
    if (handling == Handling::Failed || handling == Handling::Unsupported) {
        reject(message, handling);
    } else if (message.kind == MessageKind::Application) {
        ++session_.counters.application_in;
    }
    if (handling == Handling::Deferred) {
        numbers_.defer(numbering);
    }
    if (numbering == numbers_.numbering()) {
        numbers_.move_inbound(numbers_.inbound() + 1);
    }
    return handling;
}

bool Deliverer::finish(std::string_view bytes, Handling how) {
    const auto number = [&] {
        return to_number(find_raw(bytes, session_tag::MsgSeqNum)).value_or(0);
    };
    if (how == Handling::Failed && numbers_.oldest_is_current() && redelivers(number())) {
        numbers_.rewind_to(number());
        ask_again(reader_.read(bytes));
        return true;
    }
    if (how != Handling::Done) {
        reject(reader_.read(bytes), how);
    }
    numbers_.finish_oldest(number);
    return false;
}

bool Deliverer::redelivers(std::uint64_t number) const noexcept {
    const std::uint32_t so_far = number == failures_.number ? failures_.count : 0;
    return hours_.numbers_last() && so_far < session_.config.max_redeliveries;
}

void Deliverer::ask_again(const Inbound& message) {
    const std::uint64_t number = message.number.value_or(0);
    failures_ = {number, number == failures_.number ? failures_.count + 1 : 1};
    numbers_.note_arrival(number);
    report_invalid(session_.host, message, handler_failed);
    session_.lifecycle.fail(DisconnectReason::HandlerFailed, handler_failed);
}

void Deliverer::reject(const Inbound& message, Handling handling) {
    const std::uint64_t number = message.number.value_or(0);
    if (handling == Handling::Unsupported && message.ignored_fault) {
        report_invalid(session_.host, message, message.ignored_fault->text(),
                       message.ignored_fault);
        return;
    }
    if (handling == Handling::Unsupported) {
        if (!admin_.business_reject(message, BusinessRejectReason::UnsupportedMessageType,
                                    "Unsupported Message Type")) {
            session_.report_loss(
                {true, number, number, "it has no handler, and no reject can reach the peer"});
        }
        return;
    }
    const std::uint32_t redeliveries = number == failures_.number ? failures_.count : 0;
    const bool told = admin_.business_reject(message, BusinessRejectReason::ApplicationNotAvailable,
                                             handler_failed);
    const std::string why =
        (redeliveries == session_.config.max_redeliveries
             ? "its handler failed, with no redelivery left of MaxRedeliveries=" +
                   std::to_string(redeliveries)
             : "its handler failed, and a reset rules out a redelivery") +
        (told ? "; it was rejected" : "; no reject can reach the peer");
    session_.report_loss({true, number, number, why});
    if (number == failures_.number) {
        forget_failures();
    }
}

void Deliverer::note_skip(std::uint64_t next) {
    const std::uint64_t number = failures_.number;
    if (number >= numbers_.inbound() && number < next) {
        session_.report_loss(
            {true, number, number, "its handler failed, and the peer gap-filled it"});
        forget_failures();
    }
}

}  // namespace fixgen::detail
