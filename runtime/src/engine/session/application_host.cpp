#include "engine/session/application_host.hpp"

#include "engine/calls/events.hpp"
#include "log/logger.hpp"

namespace fixgen::detail {

void ApplicationHost::on_invalid(const Rejection& rejection) {
    if (calls_.application().callbacks().on_invalid != nullptr) {
        calls_.tell(event_of(rejection));
    } else if (!rejection.garbled) {
        // A fill must not vanish for want of a callback.
        own_worker_.context().log.warning(session_.name(), "not handled ({}): {}", rejection.text,
                                          rejection.bytes.substr(0, 2000));
    }
}

void ApplicationHost::on_outgoing_logon(OutgoingLogon& logon) {
    calls_.application().edit_logon(session_, logon);
}

bool ApplicationHost::reads_new_password() {
    return calls_.application().callbacks().authenticate != nullptr;
}

void ApplicationHost::on_outgoing_logout(OutgoingLogout& logout) {
    calls_.application().edit_logout(session_, logout);
}

bool ApplicationHost::should_resend(const View& message) {
    return calls_.application().should_resend(session_, message);
}

SendOrigin ApplicationHost::send_origin() {
    const HandlerCall& call = own_worker_.current_call();
    return {call.source != nullptr, call.source == &calls_, call.promised};
}

std::uint64_t ApplicationHost::name_queued_send() {
    const HandlerCall& call = own_worker_.current_call();
    last_queued_ = call.promised ? call.send_id : queued_sends_.open();
    return last_queued_;
}

void ApplicationHost::on_numbered(const Numbered& message) {
    queued_sends_.close();
    calls_.report_stored(message);
    note_later_calls();
}

void ApplicationHost::on_unsent(const Unsent& message) {
    if (message.id != 0) {
        queued_sends_.close();
    }
    calls_.report_unsent(message);
    note_later_calls();
}

void ApplicationHost::on_lost(const LostMessages& lost) {
    calls_.report_lost(lost);
    note_later_calls();
}

void ApplicationHost::on_event(Severity severity, std::string_view text) {
    constexpr LogLevel levels[] = {LogLevel::Info, LogLevel::Warning, LogLevel::Error};
    Logger& log = own_worker_.context().log;
    severity == Severity::Loss
        ? log.loss(session_.name(), "{}", text)
        : log.log(levels[static_cast<int>(severity)], session_.name(), "{}", text);
}

void ApplicationHost::on_traffic(bool outbound, std::string_view bytes) {
    Logger& log = own_worker_.context().log;
    log.debug(session_.name(), "{} {}", outbound ? "sent" : "received", bytes);
    if (logs_messages_) {
        log.message(session_.name(), bytes);
    }
}

void ApplicationHost::note_later_calls() {
    if (calls_.has_later_calls()) {
        on_deadline();
    }
}

}  // namespace fixgen::detail
