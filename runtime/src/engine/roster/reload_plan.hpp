#pragma once

#include <fixgen/engine/reload_report.hpp>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "engine/roster/roster.hpp"
#include "settings/resolve.hpp"

namespace fixgen::detail {

/// Works out which members new settings ask for, and how they differ from the present ones. It
/// changes nothing. A key that needs a restart keeps the value that is in force.
class ReloadPlan {
public:
    /// `lead` begins each note for a journal.
    ReloadPlan(const Roster::Members& present, const KeyValues& engine_keys, ReloadReport& report,
               std::string lead);

    /// Throws SetupError.
    Roster::Members make(const Settings& settings, const ResolvedSettings& resolved);

private:
    using Member = Roster::Member;
    /// The settings of one session alone, made only when they are needed.
    using Section = std::function<Settings()>;

    const Member* take_present(const SessionSetup& setup);
    void plan(const Member* present, SessionSetup setup, const Section& section,
              Roster::Source source);
    void plan_made_session(const Member& present);
    SessionSetup without_restart(const SessionSetup& running, SessionSetup setup,
                                 const Section& section, std::vector<std::string>& changed);

    const Roster::Members& present_;
    std::map<std::pair<std::string, bool>, const Member*> unplanned_;  // by name, and is_template
    const KeyValues& engine_keys_;
    ReloadReport& report_;
    const std::string lead_;
    RouteMaker routes_;
    Roster::Members next_;
};

/// Adds one change for each effect that these keys have.
void report_changed_keys(ReloadReport& report, const std::string& session,
                         const std::vector<std::string>& keys);

/// As in `changed Password, HeartBtInt (at the next logon)`.
std::string describe(const ReloadReport::Change& change);

}  // namespace fixgen::detail
