#include "engine/roster/reloader.hpp"

#include <algorithm>

#include "engine/roster/per_session_state.hpp"
#include "engine/roster/reload_plan.hpp"
#include "log/logger.hpp"
#include "settings/key_changes.hpp"
#include "settings/reader.hpp"
#include "settings/sections.hpp"
#include "standby/standby.hpp"

namespace fixgen::detail {
namespace {

std::string reload_by(const std::string& who) {
    return "reload by " + (who.empty() ? "the application" : who);
}

}  // namespace

void Reloader::set_first(const Settings& settings) {
    const std::lock_guard lock(mutex_);
    last_ = settings;
    engine_keys_ = context_.config.keys;
}

ReloadReport Reloader::reload(const Settings* settings, Reload mode, const std::string& who) {
    try {
        if (settings != nullptr) {
            return apply(*settings, mode, who);
        }
        std::unique_lock lock(mutex_);
        const Settings last = last_;
        lock.unlock();
        return apply(read_again(last), mode, who);
    } catch (const std::exception& error) {
        if (mode == Reload::Apply) {
            context_.log.error({}, "{} changed nothing: {}", reload_by(who), error.what());
        }
        throw;
    }
}

ReloadReport Reloader::apply(const Settings& settings, Reload mode, const std::string& who) {
    const ResolvedSettings resolved = resolve(settings);
    roster_.await_removals(resolved.sessions);
    ReloadReport report{{}, resolved.warnings};
    check_group(resolved, report);

    const std::lock_guard lock(mutex_);
    refuse_newly_skipped(last_, settings);
    const std::string lead = reload_by(who) + ": ";
    const std::vector<std::string> engine_changes =
        changed_keys(engine_keys_, resolved.engine.keys);
    report_changed_keys(report, {}, engine_changes);
    roster_.change(
        [&](Roster::Members& members) {
            members = ReloadPlan(members, engine_keys_, report, lead).make(settings, resolved);
        },
        {.removal_note = lead + "removed",
         .dry_run = mode == Reload::DryRun,
         .may_grow = who.empty() || expects_new_sessions(resolved.engine)});
    if (mode == Reload::DryRun) {
        return report;
    }
    last_ = settings;
    for (const std::string& key : engine_changes) {
        if (effect_of(key) == KeyEffect::Now) {
            std::erase_if(engine_keys_, [&](const auto& entry) { return entry.first == key; });
            engine_keys_.emplace_back(key, value_of(resolved.engine.keys, key));
        }
    }
    if (std::ranges::count(engine_changes, "LogLevel") != 0) {
        set_log_level(resolved.engine.log.level);
    }
    audit(report, lead);
    return report;
}

void Reloader::check_group(const ResolvedSettings& resolved, ReloadReport& report) const {
    // A worker never waits for the database. The standby's thread then logs what this would find.
    if (context_.standby == nullptr || std::ranges::any_of(context_.workers, &Worker::is_here)) {
        return;
    }
    try {
        const auto stray = context_.standby->find_stray(roster_.names_of_new(resolved.sessions));
        for (const SessionSetup& setup : resolved.sessions) {
            if (stray && to_string(setup.session.id) == stray->session) {
                throw SetupError(fmt::format("{}: error: {}", setup.origin, stray->problem));
            }
        }
    } catch (const standby::DatabaseError& error) {
        report.warnings.push_back(context_.log.masked(
            fmt::format("{}: warning: PostgresUrl: cannot tell whether another group has a new "
                        "session: {}",
                        resolved.engine.origin, error.what())));
    }
}

void Reloader::set_log_level(LogLevel level) {
    context_.log.set_level(level);
    for (std::size_t index = 0, count = sessions_.size(); index < count; ++index) {
        const bool tap = level == LogLevel::Debug || !sessions_[index].setup().log_folder.empty();
        sessions_[index].command([tap](Machine& machine, Store&, Moment) { machine.set_tap(tap); });
    }
}

void Reloader::audit(const ReloadReport& report, const std::string& lead) const {
    for (const std::string& warning : report.warnings) {
        context_.log.warning({}, "{}", warning);
    }
    for (const ReloadReport::Change& change : report.changes) {
        context_.log.audit(change.session, lead + describe(change));
    }
    context_.log.audit({}, lead + (report.changes.empty() ? "nothing has changed" : "done"));
}

}  // namespace fixgen::detail
