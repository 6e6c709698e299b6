#pragma once

#include <fixgen/engine/reload_report.hpp>
#include <fixgen/settings/settings.hpp>
#include <mutex>
#include <string>

#include "engine/roster/roster.hpp"
#include "settings/resolve.hpp"

namespace fixgen::detail {

/// Brings a running engine to new settings. For any thread.
class Reloader {
public:
    Reloader(EngineContext& context, Roster& roster, const SessionTable& sessions)
        : context_(context), roster_(roster), sessions_(sessions) {}

    /// Those that the engine was made with.
    void set_first(const Settings& settings);

    /// With null, reads the last settings' file again. `who` names an operator for the log and the
    /// journals, and is empty for the application. Throws SetupError.
    ReloadReport reload(const Settings* settings, Reload mode, const std::string& who = {});

private:
    ReloadReport apply(const Settings& settings, Reload mode, const std::string& who);
    void check_group(const ResolvedSettings& resolved, ReloadReport& report) const;
    void set_log_level(LogLevel level);
    void audit(const ReloadReport& report, const std::string& lead) const;

    EngineContext& context_;
    Roster& roster_;
    const SessionTable& sessions_;
    std::mutex mutex_;
    Settings last_;
    KeyValues engine_keys_;  // in force
};

}  // namespace fixgen::detail
