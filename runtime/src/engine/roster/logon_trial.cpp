#include "engine/roster/logon_trial.hpp"

#include "log/logger.hpp"
#include "store/memory.hpp"
#include "store/template_marks.hpp"

namespace fixgen::detail {

bool LogonTrial::run() {
    const SessionSetup& setup = candidate_.setup();
    Worker& worker = candidate_.worker();
    const auto store = make_non_blocking_memory_store(false);
    Machine machine(setup.session,
                    {*this, *store, worker.parser(), candidate_.dictionary(), setup.validation,
                     candidate_.other_versions(), false, store.get()});
    const std::string_view input = arrival_.input;
    const Moment now = worker.begin_batch();
    machine.tick(now);
    machine.connected(now);
    machine.receive(input.substr(0, frame(input, input.size()).size), now);
    answer_ = machine.output();
    const bool is_ahead = reason_ == DisconnectReason::NextExpectedTooHigh ||
                          reason_ == DisconnectReason::UnrecoverableGap;
    return authenticated_ &&
           (reason_ == DisconnectReason::None || (is_ahead && may_have_numbers()));
}

bool LogonTrial::may_have_numbers() const {
    const SessionSetup& setup = candidate_.setup();
    EngineContext& context = candidate_.worker().context();
    return context.standby != nullptr ||
           context.applications.of(setup).callbacks().make_store != nullptr ||
           has_session_folder(setup.journal.folder, std::string(candidate_.name()));
}

LogonVerdict LogonTrial::authenticate(const LogonRequest& request) {
    LogonVerdict verdict = candidate_.ask_application(request, arrival_.stream);
    authenticated_ = verdict.accepted;
    return verdict;
}

bool LogonTrial::reads_new_password() {
    return candidate_.worker()
               .context()
               .applications.of(candidate_.setup())
               .callbacks()
               .authenticate != nullptr;
}

void LogonTrial::on_disconnect(DisconnectReason reason, std::string_view text,
                               bool /*was_logged_on*/) {
    reason_ = reason;
    why_ = text;
}

// The rest is told with the refusal, at the rate that strangers are allowed.
void LogonTrial::on_event(Severity severity, std::string_view text) {
    if (severity == Severity::Error) {
        candidate_.worker().context().log.error({}, "{}: {}", candidate_.name(), text);
    }
}

}  // namespace fixgen::detail
