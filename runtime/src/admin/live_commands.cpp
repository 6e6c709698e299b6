#include "admin/live_commands.hpp"

#include <array>

#include "log/logger.hpp"
#include "settings/text.hpp"

namespace fixgen::detail::admin {
namespace {

Json strings_of(const std::vector<std::string>& texts, const Logger* masker) {
    Json list = Json::array();
    for (const std::string& text : texts) {
        list.add(Json::string(masker != nullptr ? masker->masked(text) : text));
    }
    return list;
}

Json json_of(const ReloadReport& report, Reload mode, const Logger& log) {
    constexpr std::array<std::string_view, 3> kinds{"added", "removed", "changed"};
    constexpr std::array<std::string_view, 3> effects{"now", "next_logon", "restart"};
    Json changes = Json::array();
    for (const ReloadReport::Change& change : report.changes) {
        changes.add(
            Json::object()
                .set("session",
                     change.session.empty() ? Json::null() : Json::string(change.session))
                .set("change", Json::string(kinds.at(static_cast<std::size_t>(change.kind))))
                .set("keys", strings_of(change.keys, nullptr))
                .set("effect", Json::string(effects.at(static_cast<std::size_t>(change.effect)))));
    }
    return Json::object()
        .set("dry_run", Json::flag(mode == Reload::DryRun))
        .set("changes", changes)
        .set("warnings", strings_of(report.warnings, &log));
}

std::string on_one_line(std::string_view lines) {
    std::string text;
    for (const std::string_view line : split(lines, "\n")) {
        text.append(text.empty() ? "" : "; ").append(line);
    }
    return text;
}

}  // namespace

void reload(Call& call) {
    const std::string option = call.text();
    if (!option.empty() && option != "--dry-run") {
        throw Refusal{"bad_argument", "reload takes no argument but --dry-run"};
    }
    const Reload mode = option.empty() ? Reload::Apply : Reload::DryRun;
    Control& control = call.context.control;
    const bool posted = control.run_aside(
        [job = call.job, &control, &log = call.context.log, mode, who = call.client()] {
            if (!job->start()) {
                return;
            }
            try {
                job->finish(success(json_of(control.reload(mode, who), mode, log)));
            } catch (const std::exception& error) {
                job->finish(failure("bad_settings", log.masked(on_one_line(error.what()))));
            }
        });
    if (!posted) {
        throw Refusal{"refused", "the engine cannot start a thread for the reload"};
    }
}

void suspend_session(Call& call) {
    const std::size_t session = call.session();
    constexpr std::size_t longest_reason = 500;
    const std::string reason = call.text();
    if (reason.size() > longest_reason) {
        throw Refusal{"bad_argument",
                      fmt::format("give a reason of at most {} bytes", longest_reason)};
    }
    call.change(
        session,
        [reason = call.context.log.masked(reason)](Machine& machine, Moment now) {
            machine.suspend(reason, now);
            return std::string_view();
        },
        Call::Reply::OnceKept);
}

}  // namespace fixgen::detail::admin
