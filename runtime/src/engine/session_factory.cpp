#include "engine/session_factory.hpp"
#include "fixgen/codec/detail/printing.hpp"

#include <algorithm>
#include <set>

#include "log/logger.hpp"
#include "store/memory.hpp"

namespace fixgen::detail {
namespace {

std::vector<Address> source_addresses(const SessionSetup& setup) {
    const Endpoint& source = setup.connect.source;
    if (source.host.empty() && source.port == 0) {
        return {};
    }
    Resolution found = resolve(source);
    if (source.host.empty()) {
        found.addresses.push_back(resolve({"::", source.port}).addresses.at(0));
        return found.addresses;
    }
    // Probed without the port, which the last run's connection may hold for a while yet.
    for (const Address& address : resolve({source.host, 0}).addresses) {
        const Opened probe = bind_to(address, setup.socket, true);
        if (probe.socket) {
            return found.addresses;
        }
        found.error = error_text(probe.error);
    }
    throw SetupError(
        fmt::format("{}: error: SocketConnectSourceHost: {} is no address of this machine: {}",
                    setup.origin, source.host, found.error));
}

}  // namespace

void require_setting(const std::string& origin, std::string_view key, const std::string& problem) {
    if (!problem.empty()) {
        throw SetupError(fmt::format("{}: error: {}: {}", origin, key, problem));
    }
}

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
    for (const std::string* secret :
         {&setup.session.password, &setup.session.new_password, &setup.tls.key_password}) {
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

OpenStore SessionFactory::open_store(const SessionSetup& setup, const std::string& name) {
    const Callbacks& user = context_.application.callbacks();
    OpenStore opened;
    std::unique_ptr<Store>& store = opened.store;
    if (user.make_store != nullptr) {
        store = user.make_store(user.handler, setup.session.id);
    }
    if (!store && setup.journal.folder.empty()) {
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

void SessionFactory::prepare_network(Connector& connector, Addition& addition) {
    const SessionSetup& setup = connector.setup();
    const bool accepts = setup.session.role == Role::Acceptor;
    if (setup.tls.enabled) {
        auto& all = addition.credentials;
        auto same = std::find_if(all.begin(), all.end(), [&](const Credentials& other) {
            return other.first->tls == setup.tls && other.first->session.role == setup.session.role;
        });
        if (same == all.end()) {
            const TlsRole role = accepts ? TlsRole::Server : TlsRole::Client;
            same = all.insert(
                same, {&setup, std::make_shared<TlsContext>(setup.tls, role, setup.origin)});
        }
        connector.tls = same->context;
    }
    if (!accepts) {
        connector.sources = source_addresses(setup);
        return;
    }

    for (const std::string& text : setup.accept.allowed_addresses) {
        const std::optional<Network> network = Network::parse(text);
        if (!network) {
            require_setting(
                setup.origin, "AllowedRemoteAddresses",
                "'" + text + "' is neither an address nor a network such as 10.0.0.0/8");
        }
        connector.allowed.push_back(*network);
    }
    auto& ports = addition.ports;
    const Endpoint& address = setup.accept.address;
    auto same = std::find_if(ports.begin(), ports.end(), [&](const Port& port) {
        const Endpoint& other = port.first->accept.address;
        return other.host == address.host &&
               (other.port == address.port || port.listener->port() == address.port);
    });
    if (same == ports.end()) {
        same =
            ports.insert(same, {&setup, std::make_shared<Listener>(context_.network, connector)});
    } else if (same->first->tls != setup.tls || same->first->socket != setup.socket) {
        throw SetupError(fmt::format(
            "{}: error: this session shares port {} with the one at {}, so their TLS and socket "
            "settings must agree; give it another SocketAcceptPort",
            setup.origin, same->listener->port(), same->first->origin));
    }
    connector.listener = same->listener;
}

void SessionFactory::warn_of_unused_handlers(const Addition& addition) {
    const MessageTable* const* handled = context_.application.callbacks().handled;
    if (handled == nullptr || *handled == nullptr ||
        context_.application.callbacks().on_message != nullptr) {
        return;
    }
    std::set<const Dictionary*> known;
    for (; *handled != nullptr; ++handled) {
        known.insert((*handled)->dictionary);
    }
    for (const auto& session : addition.sessions) {
        if (known.insert(&session->dictionary()).second) {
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
    const Callbacks& user = context_.application.callbacks();
    DictionaryChooser chooser(context_.log);
    std::vector<Dictionaries> dictionaries;
    dictionaries.reserve(setups.size());
    for (const SessionSetup& setup : setups) {
        dictionaries.push_back(
            chooser.choose(setup, user.choose_dictionary == nullptr
                                      ? nullptr
                                      : user.choose_dictionary(user.handler, setup.session.id)));
    }

    const std::size_t first = sessions_.size();
    Addition addition{{}, ports_, credentials_};
    for (SessionSetup& setup : setups) {
        const std::string name = to_string(setup.session.id);
        prepare_log(setup, name);
        const std::size_t index = first + addition.sessions.size();
        Worker& worker =
            *context_.workers[setup.worker >= 0 ? static_cast<std::size_t>(setup.worker)
                                                : index % context_.workers.size()];
        OpenStore store = open_store(setup, name);
        addition.sessions.push_back(std::make_unique<SessionRunner>(
            worker, index, std::move(setup), std::move(store), dictionaries[index - first]));
    }
    // Ports open last, when little else can go wrong.
    for (const auto& session : addition.sessions) {
        prepare_network(session->connector(), addition);
    }

    warn_of_unused_handlers(addition);
    publish(std::move(addition));
    return first;
}

void SessionFactory::publish(Addition addition) {
    const std::size_t first = sessions_.size();
    for (std::size_t i = ports_.size(); i < addition.ports.size(); ++i) {
        const Port& port = addition.ports[i];
        context_.log.info({}, "listening on port {}{}", port.listener->port(),
                          port.first->tls.enabled ? " with TLS" : "");
    }
    ports_ = std::move(addition.ports);
    credentials_ = std::move(addition.credentials);
    for (auto& session : addition.sessions) {
        sessions_.add(std::move(session));
    }
    // Only now, so that the first callback of one can reach all the others.
    for (std::size_t index = first; index < sessions_.size(); ++index) {
        SessionRunner& added = sessions_[index];
        added.worker().loop().post([&added] { added.begin(); });
        if (Connector& connector = added.connector(); connector.listener) {
            context_.network.admit(connector.listener, connector);
        }
    }
}

}  // namespace fixgen::detail
