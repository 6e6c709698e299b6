#include "engine/session_factory.hpp"
#include "fixgen/codec/detail/printing.hpp"

#include <algorithm>
#include <set>

#include "engine/require_setting.hpp"
#include "log/logger.hpp"
#include "standby/standby.hpp"
#include "store/journal_store.hpp"
#include "store/memory.hpp"

namespace fixgen::detail {

void SessionFactory::check(const std::vector<SessionSetup>& setups) const {
    std::set<std::string> names;
    for (std::size_t index = 0; index < sessions_.size(); ++index) {
        names.emplace(sessions_[index].name());
    }
    const SocketOptions* checked = nullptr;
    for (const SessionSetup& setup : setups) {
        if (const std::string name = to_string(setup.session.id); !names.insert(name).second) {
            throw SetupError(
                fmt::format("{}: error: there is already a session {}", setup.origin, name));
        }
        if (setup.worker >= static_cast<int>(context_.config.workers)) {
            require_setting(
                setup.origin, "Worker",
                fmt::format("this engine's workers are 0 to {}", context_.config.workers - 1));
        }
        if (checked == nullptr || *checked != setup.socket) {
            checked = &setup.socket;
            require_setting(setup.origin, "socket settings", check_socket_options(setup.socket));
        }
    }
}

void SessionFactory::prepare_log(const SessionSetup& setup, const std::string& name) {
    context_.log.mask_tags(setup.journal.secret_tags);
    std::ranges::for_each(setup.journal.secret_tags, add_secret_tag);
    for (const std::string* secret : {&setup.session.password, &setup.session.new_password,
                                      &setup.tls.key_password, &setup.connect.proxy.password}) {
        if (!secret->empty()) {
            context_.log.mask_text(*secret);
        }
    }
    for (const auto* fields : {&setup.session.logon_tags, &setup.session.header_tags}) {
        for (const auto& [tag, value] : *fields) {
            context_.log.mask_field(tag, value);
        }
    }
    if (!setup.log_folder.empty()) {
        context_.log.add_session_files(name, setup.log_folder);
    }
}

OpenStore SessionFactory::open_store(SessionSetup& setup, const std::string& name) {
    const Callbacks& user = context_.applications.of(setup).callbacks();
    OpenStore opened;
    std::unique_ptr<Store>& store = opened.store;
    if (user.make_store != nullptr) {
        store = user.make_store(user.handler, setup.session.id);
    }
    if (standby::Standby* standby = context_.standby) {
        require_setting(setup.origin, "PostgresUrl",
                        store ? "a store from make_store cannot be replicated; return null, and "
                                "use PersistMessages=N to keep only the numbers"
                              : "");
        if (setup.journal.folder.empty()) {
            setup.journal.folder = standby->temporary_folder();
        }
        JournalOptions options = setup.journal;
        options.session_id = name;
        auto replicated = standby->open_store(std::move(options));
        opened.non_blocking = opened.prefaulting = replicated.get();
        store = std::move(replicated);
    } else if (!store && setup.journal.folder.empty()) {
        // Nobody can read a memory store, so it keeps only what a resend can ask for.
        auto memory =
            make_non_blocking_memory_store(setup.session.resend_mode == ResendMode::Replay);
        opened.non_blocking = memory.get();
        store = std::move(memory);
    } else if (!store) {
        JournalOptions options = setup.journal;
        options.session_id = name;
        auto journal = open_prefaulting_journal(options, Syncing::InBackground);
        opened.non_blocking = opened.prefaulting = journal.get();
        store = std::move(journal);
    }
    if (!store->recovery_report().empty()) {
        context_.log.warning(name, "{}", store->recovery_report());
    }
    return opened;
}

void SessionFactory::warn_of_unused_handlers(const Sessions& added) {
    std::set<std::pair<const Callbacks*, const Dictionary*>> seen;
    for (const auto& session : added) {
        const Callbacks& user = context_.applications.of(session->setup()).callbacks();
        const Dictionary* const dictionary = &session->dictionary();
        const MessageTable* const* handled = user.handled;
        if (handled == nullptr || *handled == nullptr || user.on_message != nullptr) {
            continue;
        }
        while (*handled != nullptr && (*handled)->dictionary != dictionary) {
            ++handled;
        }
        if (*handled == nullptr && seen.emplace(&user, dictionary).second) {
            context_.log.warning(
                session->name(),
                "no message in Handles is from this session's dictionary, '{}', so every "
                "application message will be rejected as unsupported",
                session->dictionary().name());
        }
    }
}

std::size_t SessionFactory::add(std::vector<SessionSetup> setups) {
    const std::lock_guard lock(adding_);
    if (context_.stop_requested.load()) {
        throw SetupError("error: sessions cannot be added to an engine that has been stopped");
    }
    check(setups);
    DictionaryChooser chooser(context_.log);
    std::vector<Dictionaries> dictionaries;
    dictionaries.reserve(setups.size());
    for (const SessionSetup& setup : setups) {
        const Callbacks& user = context_.applications.of(setup).callbacks();
        dictionaries.push_back(
            chooser.choose(setup, user.choose_dictionary == nullptr
                                      ? nullptr
                                      : user.choose_dictionary(user.handler, setup.session.id)));
    }

    const std::size_t first = sessions_.size();
    RouteMaker routes;
    Sessions added;
    std::vector<Reachable> reachable = reachable_;
    for (SessionSetup& setup : setups) {
        const std::string name = to_string(setup.session.id);
        prepare_log(setup, name);
        const SharedRoute route = routes.make(setup);
        const std::size_t index = first + added.size();
        Worker& worker =
            *context_.workers[setup.worker >= 0 ? static_cast<std::size_t>(setup.worker)
                                                : index % context_.workers.size()];
        OpenStore store = open_store(setup, name);
        added.push_back(std::make_unique<SessionRunner>(
            worker, index, std::move(setup), std::move(store), dictionaries[index - first]));
        added.back()->connector().set_route(route);
        reachable.push_back({&added.back()->connector(), route});
    }
    // Ports open last, when little else can go wrong.
    Ports::Plan ports = ports_.plan(reachable);

    warn_of_unused_handlers(added);
    reachable_ = std::move(reachable);
    for (auto& session : added) {
        session->connector().port = ports.port_of(session->setup());
        sessions_.add(std::move(session));
    }
    // Only now, so that the first callback of one can reach all the others.
    for (std::size_t index = first; index < sessions_.size(); ++index) {
        SessionRunner& session = sessions_[index];
        session.worker().loop().post([&session] { session.begin(); });
    }
    ports_.apply(std::move(ports));
    return first;
}

}  // namespace fixgen::detail
