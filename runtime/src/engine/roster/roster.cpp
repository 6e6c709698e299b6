#include "engine/roster/roster.hpp"

#include <algorithm>
#include <set>
#include <thread>

#include "engine/roster/per_session_state.hpp"
#include "log/logger.hpp"
#include "settings/key_changes.hpp"
#include "settings/templates.hpp"
#include "store/template_marks.hpp"

namespace fixgen::detail {
namespace {

// Enough for a peer that never answers a Logout, with the default LogoutTimeout.
constexpr Duration longest_wait_for_removal = std::chrono::seconds(5);

SharedRoute route_from_template(const Route& acceptor_template, const SessionId& id) {
    auto route = std::make_shared<Route>(acceptor_template);
    route->setup = setup_from_template(acceptor_template.setup, id);
    return route;
}

/// How well it matches, or -1 if it is no template for that session.
int rank(const Roster::Member& member, const SessionId& id) {
    const SessionId& own = member.setup().session.id;
    return member.is_template() && fill_template(own, id) == id ? specificity(own) : -1;
}

void require_distinct(const Roster::Members& members) {
    std::set<std::pair<std::string_view, bool>> names;
    for (const Roster::Member& member : members) {
        if (!names.emplace(member.name, member.is_template()).second) {
            throw SetupError(fmt::format("{}: error: there is already a session {}",
                                         member.setup().origin, member.name));
        }
    }
}

[[noreturn]] void refuse_new_session(const SessionSetup& setup) {
    throw SetupError(fmt::format(
        "{}: error: {} would give this program a session that it did not start with. It calls "
        "Session::index() or set_user_data(), so it may not be ready for one; if it is, set "
        "ExpectNewSessions=Y",
        setup.origin, to_string(setup.session.id)));
}

}  // namespace

std::size_t Roster::add(std::vector<SessionSetup> setups, Source source) {
    const std::lock_guard lock(mutex_);
    Members next = members_;
    RouteMaker routes;
    for (SessionSetup& setup : setups) {
        if (setup.template_settings != nullptr && !expects_new_sessions(context_.config)) {
            refuse_new_session(setup);
        }
        std::string name = to_string(setup.session.id);
        next.push_back({std::move(name), routes.make(std::move(setup)), source});
    }
    for (std::size_t index = members_.size(); index < members_.size() + setups.size(); ++index) {
        if (next[index].is_template()) {
            restore_made_sessions(next, index);
        }
    }
    const std::size_t first = members_.size();
    const std::size_t next_index = sessions_.size();
    become(std::move(next), {});
    const auto added = std::find_if(members_.begin() + static_cast<std::ptrdiff_t>(first),
                                    members_.end(), [](const Member& one) { return one.session; });
    return added != members_.end() ? added->session->index() : next_index;
}

bool Roster::remove(const Session& session) {
    const std::lock_guard lock(mutex_);
    Members next = members_;
    if (context_.stop_requested.load() || std::erase_if(next, [&](const Member& member) {
                                              return member.session == &session;
                                          }) == 0) {
        return false;
    }
    become(std::move(next), {"removed by the application"});
    return true;
}

void Roster::change(const std::function<void(Members&)>& edit, const Terms& terms) {
    const std::lock_guard lock(mutex_);
    Members next = members_;
    edit(next);
    become(std::move(next), terms);
}

std::vector<std::string> Roster::names_of_new(std::span<const SessionSetup> setups) {
    std::set<std::string> names;
    for (const SessionSetup& setup : setups) {
        if (setup.template_settings == nullptr) {
            names.insert(to_string(setup.session.id));
        }
    }
    const std::lock_guard lock(mutex_);
    for (const Member& member : members_) {
        names.erase(member.name);
    }
    return {names.begin(), names.end()};
}

void Roster::await_removals(std::span<const SessionSetup> setups) const {
    const SteadyTime deadline = steady_now() + longest_wait_for_removal;
    for (std::size_t index = 0, count = sessions_.size(); index < count; ++index) {
        SessionRunner& session = sessions_[index];
        const auto is_it = [&](const SessionSetup& one) { return one.session.id == session.id(); };
        while (session.membership().is_leaving() && !session.worker().is_here() &&
               std::ranges::any_of(setups, is_it) && steady_now() < deadline) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
}

void Roster::restore_made_sessions(Members& members, std::size_t acceptor_template) {
    const Member pattern = members[acceptor_template];
    for (const SessionId& id : read_template_marks(pattern.setup().journal.folder)) {
        const std::string name = to_string(id);
        const int own_rank = rank(pattern, id);
        const auto comes_first = [&](const Member& other) {
            return other.is_template()
                       ? rank(other, id) > own_rank &&
                             other.setup().journal.folder == pattern.setup().journal.folder
                       : other.name == name;
        };
        if (own_rank >= 0 && std::ranges::none_of(members, comes_first)) {
            members.push_back({name, route_from_template(*pattern.route, id), pattern.source});
        }
    }
}

void Roster::follow_made_sessions(std::span<const SessionId> made,
                                  std::span<const std::string> gone) {
    const std::lock_guard lock(mutex_);
    Members next = members_;
    bool changes =
        std::erase_if(next, [&](const Member& member) {
            return !member.setup().made_from.empty() && std::ranges::count(gone, member.name) != 0;
        }) != 0;
    for (const SessionId& id : made) {
        const std::string name = to_string(id);
        const auto best = std::ranges::max_element(
            members_, {}, [&](const Member& member) { return rank(member, id); });
        if (best != members_.end() && rank(*best, id) >= 0 &&
            std::ranges::count(next, name, &Member::name) == 0) {
            next.push_back({name, route_from_template(*best->route, id), best->source});
            changes = true;
        }
    }
    if (changes && !context_.stop_requested.load()) {
        become(std::move(next), {"removed, as this engine's group does not have it"});
    }
}

std::string Roster::first_template_name() {
    const std::lock_guard lock(mutex_);
    std::set<std::string> names;
    for (const Member& member : members_) {
        if (member.is_template()) {
            names.insert(member.name);
        }
    }
    return names.empty() ? "" : *names.begin();
}

std::unique_ptr<SessionRunner> Roster::make_candidate(const SharedRoute& acceptor_template,
                                                      const SessionId& id, std::size_t reserved) {
    const std::lock_guard lock(mutex_);
    check_room(*acceptor_template, to_string(id), reserved);
    const SharedRoute route = route_from_template(*acceptor_template, id);
    DictionaryChooser chooser(context_.log);
    return factory_.make(route, sessions_.size(), factory_.choose(chooser, route->setup), {});
}

void Roster::admit(const SharedRoute& acceptor_template,
                   std::unique_ptr<SessionRunner>& candidate) {
    const std::lock_guard lock(mutex_);
    const std::string name(candidate->name());
    check_room(*acceptor_template, name, 0);
    // A reload gives even an unchanged template a new route.
    const auto current = std::ranges::find_if(members_, [&](const Member& member) {
        return member.is_template() && member.setup().keys == acceptor_template->setup.keys &&
               member.route->trusts_as(*acceptor_template);
    });
    if (current == members_.end()) {
        throw SetupError("its template has changed meanwhile");
    }
    Members next = members_;
    next.push_back({name, route_from_template(*current->route, candidate->id()), current->source,
                    nullptr, "made from the template " + current->name});
    become(std::move(next), {}, &candidate);
}

void Roster::check_room(const Route& acceptor_template, const std::string& name,
                        std::size_t reserved) const {
    const std::string pattern = to_string(acceptor_template.setup.session.id);
    std::size_t made = reserved;
    for (const Member& member : members_) {
        if (member.session != nullptr && member.name == name) {
            throw SetupError("that session exists, and no template makes it again");
        }
        made += member.setup().made_from == pattern ? 1 : 0;
    }
    if (made >= acceptor_template.setup.max_template_sessions) {
        throw SetupError(
            fmt::format("the template {} has made its {} sessions; see "
                        "MaxTemplateSessions",
                        pattern, acceptor_template.setup.max_template_sessions));
    }
}

void Roster::become(Members next, const Terms& terms, std::unique_ptr<SessionRunner>* candidate) {
    if (context_.stop_requested.load()) {
        throw SetupError("error: sessions cannot be added to an engine that has been stopped");
    }
    require_distinct(next);
    std::vector<Joiner> joiners;
    std::vector<Dictionaries> dictionaries;
    DictionaryChooser chooser(context_.log);
    for (Member& member : next) {
        const bool is_new = member.session == nullptr;
        if (is_new || !member.note.empty()) {
            factory_.check(member.setup());
        }
        if (member.is_template()) {
            factory_.check_template(chooser, member.setup());
        } else if (is_new && candidate != nullptr) {
            member.session = candidate->get();
            dictionaries.emplace_back();
            joiners.push_back({&member});
        } else if (is_new) {
            dictionaries.push_back(factory_.choose(chooser, member.setup()));
            member.session = find_removed(member, dictionaries.back().main);
            joiners.push_back({&member});
        }
        if (member.session == nullptr && !terms.may_grow) {
            refuse_new_session(member.setup());
        }
    }
    // A port that is taken must leave no new journal behind. But an engine that is started twice
    // should hear that its journals are in use.
    std::optional<Ports::Plan> ports;
    if (!members_.empty() || terms.dry_run) {
        ports = plan_ports(next);
    }
    if (terms.dry_run) {
        for (const Joiner& joiner : joiners) {
            factory_.check_folders(joiner.member->setup());
        }
        return;
    }
    std::size_t index = sessions_.size();
    for (std::size_t at = 0; at < joiners.size(); ++at) {
        Member& member = *joiners[at].member;
        OpenStore store = factory_.open_store(member.setup(), member.name);
        if (member.session != nullptr) {
            joiners[at].store = std::move(store);
        } else {
            joiners[at].added =
                factory_.make(member.route, index++, dictionaries[at], std::move(store));
        }
    }
    if (!ports) {
        ports = plan_ports(next);
    }
    if (candidate != nullptr) {
        joiners.front().added = std::move(*candidate);
    }
    publish(next, std::move(joiners), *ports, terms.removal_note);
    members_ = std::move(next);
}

// The program's Session& then works again, and no second record is kept.
SessionRunner* Roster::find_removed(const Member& member, const Dictionary* dictionary) const {
    const auto needs_restart = [](const std::string& key) {
        return effect_of(key) == KeyEffect::Restart && !is_engine_key(key);
    };
    SessionRunner* found = nullptr;
    for (std::size_t index = 0; index < sessions_.size(); ++index) {
        SessionRunner& session = sessions_[index];
        if (!session.removed() || session.name() != member.name) {
            continue;
        }
        if (session.membership().is_leaving()) {
            throw SetupError(fmt::format("{}: error: {} is still being removed; try again shortly",
                                         member.setup().origin, member.name));
        }
        if (&session.dictionary() == dictionary &&
            session.setup().session.role == member.setup().session.role &&
            std::ranges::none_of(changed_keys(session.setup().keys, member.setup().keys),
                                 needs_restart)) {
            found = &session;
        }
    }
    return found;
}

Ports::Plan Roster::plan_ports(const Members& members) const {
    std::vector<SharedRoute> routes;
    routes.reserve(members.size());
    for (const Member& member : members) {
        routes.push_back(member.route);
    }
    return ports_.plan(routes);
}

void Roster::publish(Members& next, std::vector<Joiner> joiners, const Ports::Plan& ports,
                     const std::string& removal_note) {
    std::set<const SessionRunner*> joining;
    for (Joiner& joiner : joiners) {
        SessionRunner*& session = joiner.member->session;
        session = joiner.added ? joiner.added.get() : session;
        session->connector().port = ports.port_of(joiner.member->setup());
        joining.insert(session);
        if (joiner.added) {
            session->set_index(sessions_.size());
            sessions_.add(std::move(joiner.added));
        }
    }
    // Only now, so that the first callback of one can reach all the others.
    for (Joiner& joiner : joiners) {
        const Member& member = *joiner.member;
        const SessionSetup& setup = member.setup();
        factory_.warn_of_unused_handlers(*member.session);
        member.session->membership().join(member.route, std::move(joiner.store), member.note);
        if (!setup.made_from.empty() &&
            !write_template_mark(setup.journal.folder, member.name, setup.session.id)) {
            context_.log.error(member.name,
                               "cannot write in FileStorePath that a template made "
                               "this session; after a restart it needs a Logon first");
        }
    }

    std::set<const SessionRunner*> staying;
    std::vector<Reachable> reachable;
    for (Member& member : next) {
        SessionRunner* const session = member.session;
        if (session == nullptr || !member.note.empty()) {
            factory_.mask_secrets(member.setup());
        }
        if (!member.note.empty() && session != nullptr && !joining.contains(session)) {
            session->connector().port = ports.port_of(member.setup());
            session->membership().change(member.route, member.note);
        }
        member.note.clear();
        staying.insert(session);
        reachable.push_back({session != nullptr ? &session->connector() : nullptr, member.route});
    }
    ports_.apply(ports, reachable);
    for (const Member& member : members_) {
        if (member.session != nullptr && !staying.contains(member.session)) {
            erase_template_mark(member.setup().journal.folder, member.name);
            member.session->membership().leave(removal_note);
        }
    }
}

}  // namespace fixgen::detail
