// Turns settings into sessions, and refuses those that this machine cannot honour.

#include <algorithm>
#include <set>

#include "engine/core.hpp"
#include "platform/cpu.hpp"

namespace fixgen::detail {
namespace {

void require(const std::string& origin, std::string_view key, const std::string& problem) {
    if (!problem.empty()) {
        throw SetupError(fmt::format("{}: error: {}: {}", origin, key, problem));
    }
}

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

Core::Core(EngineConfig config, const Callbacks& callbacks, std::shared_ptr<LogSink> sink)
    : config_(std::move(config)),
      log_(config_.log, std::move(sink)),
      gate_(config_, log_),
      commons_{config_, log_, gate_, Application(callbacks, log_)} {
    apply_machine_settings();
    try {
        for (std::size_t index = 0; index < config_.workers; ++index) {
            commons_.channels.push_back(&workers_.emplace_back(commons_, index));
        }
        for (std::size_t index = 0; index < config_.handler_threads; ++index) {
            commons_.channels.push_back(&handler_threads_.emplace_back(commons_));
        }
    } catch (const std::bad_alloc&) {
        require(config_.origin, "QueueSize",
                "there is not enough memory for every thread's queue; lower it, or ReceiveSize, "
                "Workers or HandlerThreads");
    }
    commons_.busy_workers = config_.workers;
}

void Core::apply_machine_settings() {
    raise_descriptor_limit();
    const auto check_cores = [&](std::string_view key, const std::vector<int>& cores) {
        for (const int core : cores) {
            require(config_.origin, key, core < 0 ? "" : check_core(core));
        }
    };
    check_cores("CpuCore", config_.cpu_cores);
    check_cores("HandlerCpuCore", config_.handler_cpu_cores);
    if (config_.numa_node >= 0) {
        require(config_.origin, "NumaNode",
                bind_to_numa_node(config_.numa_node, config_.numa_allocations));
    }
    if (config_.lock_pages) {
        require(config_.origin, "LockPages", lock_pages());
    }
}

void Core::check(const std::vector<SessionSetup>& setups) const {
    std::set<std::string> names;
    for (const auto& link : links_) {
        names.emplace(link->name());
    }
    const SocketOptions* checked = nullptr;
    for (const SessionSetup& setup : setups) {
        if (const std::string name = to_string(setup.session.id); !names.insert(name).second) {
            throw SetupError(
                fmt::format("{}: error: there is already a session {}", setup.origin, name));
        }
        if (setup.worker >= static_cast<int>(config_.workers)) {
            require(setup.origin, "Worker",
                    fmt::format("this engine's workers are 0 to {}", config_.workers - 1));
        }
        if (checked == nullptr || *checked != setup.socket) {
            checked = &setup.socket;
            require(setup.origin, "socket settings", check_socket_options(setup.socket));
        }
    }
}

OpenStore Core::open_store(const SessionSetup& setup, const std::string& name) {
    const Callbacks& user = commons_.application.callbacks();
    OpenStore opened;
    std::unique_ptr<Store>& store = opened.store;
    if (user.make_store != nullptr) {
        store = user.make_store(user.handler, setup.session.id);
    }
    if (!store && setup.journal.folder.empty()) {
        store = make_memory_store(setup.journal.keep_messages);
    } else if (!store) {
        JournalOptions options = setup.journal;
        options.session_id = name;
        auto journal = open_tended_journal(options);
        opened.tended = journal.get();
        store = std::move(journal);
    }
    if (!store->recovery_report().empty()) {
        log_.warning(name, "{}", store->recovery_report());
    }
    return opened;
}

void Core::prepare_network(Link& link, Addition& addition) {
    const SessionSetup& setup = link.setup();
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
        link.tls = same->context;
    }
    if (!accepts) {
        link.sources = source_addresses(setup);
        return;
    }

    for (const std::string& text : setup.accept.allowed_addresses) {
        const std::optional<Network> network = Network::parse(text);
        if (!network) {
            require(setup.origin, "AllowedRemoteAddresses",
                    "'" + text + "' is neither an address nor a network such as 10.0.0.0/8");
        }
        link.allowed.push_back(*network);
    }
    auto& ports = addition.ports;
    const Endpoint& address = setup.accept.address;
    auto same = std::find_if(ports.begin(), ports.end(), [&](const Port& port) {
        const Endpoint& other = port.first->accept.address;
        return other.host == address.host &&
               (other.port == address.port || port.listener->port() == address.port);
    });
    if (same == ports.end()) {
        same = ports.insert(same, {&setup, std::make_shared<Listener>(gate_, link)});
    } else if (same->first->tls != setup.tls || same->first->socket != setup.socket) {
        throw SetupError(fmt::format(
            "{}: error: this session shares port {} with the one at {}, so their TLS and socket "
            "settings must agree; give it another SocketAcceptPort",
            setup.origin, same->listener->port(), same->first->origin));
    }
    link.listener = same->listener;
}

void Core::warn_of_unused_handlers(const Addition& addition) {
    const MessageTable* const* handled = commons_.application.callbacks().handled;
    if (handled == nullptr || *handled == nullptr ||
        commons_.application.callbacks().on_message != nullptr) {
        return;
    }
    std::set<const Dictionary*> known;
    for (; *handled != nullptr; ++handled) {
        known.insert((*handled)->dictionary);
    }
    for (const auto& link : addition.links) {
        if (known.insert(&link->dictionary()).second) {
            log_.warning(link->name(),
                         "no message in Handles is from this session's dictionary, '{}', so every "
                         "application message will be rejected as unsupported",
                         link->dictionary().name());
        }
    }
}

std::size_t Core::add(std::vector<SessionSetup> setups) {
    const std::lock_guard lock(adding_);
    if (commons_.stop_requested.load()) {
        throw SetupError("error: sessions cannot be added to an engine that has been stopped");
    }
    check(setups);
    const Callbacks& user = commons_.application.callbacks();
    DictionaryChooser chooser(log_);
    std::vector<Dictionaries> dictionaries;
    dictionaries.reserve(setups.size());
    for (const SessionSetup& setup : setups) {
        dictionaries.push_back(
            chooser.choose(setup, user.choose_dictionary == nullptr
                                      ? nullptr
                                      : user.choose_dictionary(user.handler, setup.session.id)));
    }

    const std::size_t first = links_.size();
    Addition addition{{}, ports_, credentials_};
    for (SessionSetup& setup : setups) {
        const std::string name = to_string(setup.session.id);
        log_.mask_tags(setup.journal.secret_tags);
        for (const std::string* secret :
             {&setup.session.password, &setup.session.new_password, &setup.tls.key_password}) {
            if (!secret->empty()) {
                log_.mask_text(*secret);
            }
        }
        for (const auto* fields : {&setup.session.logon_tags, &setup.session.header_tags}) {
            for (const auto& [tag, value] : *fields) {
                log_.mask_field(tag, value);
            }
        }
        if (!setup.log_folder.empty()) {
            log_.add_session_files(name, setup.log_folder);
        }
        const std::size_t index = first + addition.links.size();
        Worker& worker = workers_[setup.worker >= 0 ? static_cast<std::size_t>(setup.worker)
                                                    : index % workers_.size()];
        OpenStore store = open_store(setup, name);
        addition.links.push_back(std::make_unique<Link>(
            worker, index, std::move(setup), std::move(store), dictionaries[index - first]));
    }
    // Ports open last, when little else can go wrong.
    for (const auto& link : addition.links) {
        prepare_network(*link, addition);
    }

    warn_of_unused_handlers(addition);
    for (std::size_t i = ports_.size(); i < addition.ports.size(); ++i) {
        const Port& port = addition.ports[i];
        log_.info({}, "listening on port {}{}", port.listener->port(),
                  port.first->tls.enabled ? " with TLS" : "");
    }
    ports_ = std::move(addition.ports);
    credentials_ = std::move(addition.credentials);
    for (auto& link : addition.links) {
        publish(std::move(link));
    }
    // Only now, so that the first callback of one can reach all the others.
    for (std::size_t index = first; index < links_.size(); ++index) {
        Link& added = *links_[index];
        added.worker().loop().post([&added] { added.begin(); });
        if (added.listener) {
            gate_.admit(added.listener, added);
        }
    }
    return first;
}

void Core::publish(std::unique_ptr<Link> link) {
    const std::size_t index = links_.size();
    if (tables_.empty() || tables_.back().size() == index) {
        std::vector<Link*> larger = tables_.empty() ? std::vector<Link*>() : tables_.back();
        larger.resize(2 * index + 16);
        table_.store(tables_.emplace_back(std::move(larger)).data(), std::memory_order_release);
    }
    tables_.back()[index] = links_.emplace_back(std::move(link)).get();
    count_.store(index + 1, std::memory_order_release);
}

}  // namespace fixgen::detail
