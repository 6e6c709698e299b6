#include "engine/roster/reload_plan.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "settings/key_changes.hpp"
#include "settings/sections.hpp"
#include "settings/templates.hpp"

namespace fixgen::detail {
namespace {

using ChangeKind = ReloadReport::Kind;

/// A file's new contents count as a change of the key that names it.
void add_changed_files(const Route& before, const Route& after, std::vector<std::string>& keys) {
    const auto add_if = [&](bool changed, const char* key) {
        if (changed && std::ranges::count(keys, key) == 0) {
            keys.emplace_back(key);
        }
    };
    if (before.setup.tls == after.setup.tls) {
        add_if(before.files.certificate != after.files.certificate, "CertificateFile");
        add_if(before.files.authorities != after.files.authorities, "CertificationAuthoritiesFile");
        add_if(before.files.revocations != after.files.revocations,
               "CertificateRevocationListFile");
    } else {
        // Another engine's spelling of the same key can mean something else.
        add_if(keys.empty(), "SocketUseSSL");
    }
}

}  // namespace

ReloadPlan::ReloadPlan(const Roster::Members& present, const KeyValues& engine_keys,
                       ReloadReport& report, std::string lead)
    : present_(present), engine_keys_(engine_keys), report_(report), lead_(std::move(lead)) {
    for (const Member& member : present) {
        unplanned_[{member.name, member.is_template()}] = &member;
    }
}

Roster::Members ReloadPlan::make(const Settings& settings, const ResolvedSettings& resolved) {
    std::vector<std::size_t> new_templates;
    for (std::size_t index = 0; index < resolved.sessions.size(); ++index) {
        const SessionSetup& setup = resolved.sessions[index];
        const Member* const present = take_present(setup);
        plan(
            present, setup, [&] { return only_session(settings, index); },
            Roster::Source::Settings);
        if (present == nullptr && next_.back().is_template()) {
            new_templates.push_back(index);
        }
    }
    for (const Member& member : present_) {
        if (!unplanned_.contains({member.name, member.is_template()})) {
            continue;
        }
        if (member.source == Roster::Source::Code) {
            plan(&member, member.setup(), {}, member.source);
        } else if (!member.setup().made_from.empty()) {
            plan_made_session(member);
        } else {
            report_.changes.push_back({member.name, ChangeKind::Removed});
        }
    }
    const std::size_t planned = next_.size();
    for (const std::size_t index : new_templates) {
        Roster::restore_made_sessions(next_, index);
    }
    for (std::size_t index = planned; index < next_.size(); ++index) {
        report_.changes.push_back({next_[index].name, ChangeKind::Added});
    }
    return std::move(next_);
}

const Roster::Member* ReloadPlan::take_present(const SessionSetup& setup) {
    const auto node =
        unplanned_.extract({to_string(setup.session.id), setup.template_settings != nullptr});
    return node ? node.mapped() : nullptr;
}

void ReloadPlan::plan(const Member* present, SessionSetup setup, const Section& section,
                      Roster::Source source) {
    const std::string name = to_string(setup.session.id);
    std::vector<std::string> changed;
    if (present != nullptr) {
        changed = changed_keys(present->setup().keys, setup.keys);
        std::erase_if(changed, is_engine_key);
        setup = without_restart(present->setup(), std::move(setup), section, changed);
    }
    if (section) {
        std::erase_if(setup.keys, [](const auto& entry) { return is_engine_key(entry.first); });
        setup.keys.insert(setup.keys.end(), engine_keys_.begin(), engine_keys_.end());
    }
    Member& member = next_.emplace_back(Member{name, routes_.make(std::move(setup)), source});
    const std::size_t first_change = report_.changes.size();
    if (present == nullptr) {
        report_.changes.push_back({name, ChangeKind::Added});
    } else {
        member.session = present->session;
        add_changed_files(*present->route, *member.route, changed);
        report_changed_keys(report_, name, changed);
    }
    for (std::size_t index = first_change; index < report_.changes.size(); ++index) {
        if (report_.changes[index].effect != ReloadReport::Effect::Restart) {
            member.note += (member.note.empty() ? lead_ : "; ") + describe(report_.changes[index]);
        }
    }
}

// It follows the template that made it, or if that has gone the best other one.
void ReloadPlan::plan_made_session(const Member& present) {
    const SessionId& id = present.setup().session.id;
    SharedRoute best;
    int best_rank = -1;
    for (const Member& member : next_) {
        const SessionId& pattern = member.setup().session.id;
        const int rank = member.name == present.setup().made_from ? INT_MAX : specificity(pattern);
        if (member.is_template() && rank > best_rank && fill_template(pattern, id) == id) {
            best = member.route;
            best_rank = rank;
        }
    }
    if (!best) {
        report_.changes.push_back({present.name, ChangeKind::Removed});
        return;
    }
    plan(
        &present, setup_from_template(best->setup, id),
        [&] { return settings_from_template(best->setup, id); }, present.source);
}

SessionSetup ReloadPlan::without_restart(const SessionSetup& running, SessionSetup setup,
                                         const Section& section,
                                         std::vector<std::string>& changed) {
    if (running.session.role != setup.session.role) {
        // The other keys are meant for the other role.
        report_.changes.push_back({to_string(running.session.id), ChangeKind::Changed,
                                   ReloadReport::Effect::Restart, std::exchange(changed, {})});
        return running;
    }
    const auto needs_restart = [](const std::string& key) {
        return effect_of(key) == KeyEffect::Restart;
    };
    if (std::ranges::none_of(changed, needs_restart)) {
        setup.worker = running.worker;
        return setup;
    }
    Settings kept = section();
    for (const std::string& key : changed) {
        if (needs_restart(key)) {
            kept.set(0, key, value_of(running.keys, key));
        }
    }
    SessionSetup result = std::move(resolve(kept).sessions.front());
    std::erase_if(result.keys, [&](const auto& entry) {
        return entry.second.empty() && needs_restart(entry.first);
    });
    result.worker = running.worker;
    result.made_from = std::move(setup.made_from);
    return result;
}

void report_changed_keys(ReloadReport& report, const std::string& session,
                         const std::vector<std::string>& keys) {
    for (const KeyEffect effect : {KeyEffect::Now, KeyEffect::NextLogon, KeyEffect::Restart}) {
        ReloadReport::Change change{session, ChangeKind::Changed,
                                    static_cast<ReloadReport::Effect>(effect)};
        std::ranges::copy_if(keys, std::back_inserter(change.keys),
                             [&](const std::string& key) { return effect_of(key) == effect; });
        if (!change.keys.empty()) {
            report.changes.push_back(std::move(change));
        }
    }
}

std::string describe(const ReloadReport::Change& change) {
    if (change.kind != ChangeKind::Changed) {
        return change.kind == ChangeKind::Added ? "added" : "removed";
    }
    constexpr std::array<std::string_view, 3> effects{"", " (at the next logon)",
                                                      " (not before a restart)"};
    std::string text;
    for (const std::string& key : change.keys) {
        text += (text.empty() ? "changed " : ", ") + key;
    }
    return text.append(effects.at(static_cast<std::size_t>(change.effect)));
}

}  // namespace fixgen::detail
