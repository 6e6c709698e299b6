#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <fixgen/codec.hpp>
#include <fixgen/settings/settings.hpp>
#include <fixgen/store.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "log/config.hpp"
#include "net/options.hpp"
#include "session/config.hpp"
#include "settings/admin_config.hpp"
#include "settings/standby_config.hpp"

namespace fixgen::detail {

using KeyValues = std::vector<std::pair<std::string, std::string>>;

/// Sessions with the same address share a listener, and must agree on `reuse_address`, `backlog`
/// and their SocketOptions and TlsOptions.
struct AcceptConfig {
    Endpoint address;  ///< An empty host means every IPv4 address; port 0 means any free port.
    bool reuse_address = true;
    int backlog = 4096;
    /// Addresses or networks (10.0.0.0/8) that may log on to this session; empty admits all.
    std::vector<std::string> allowed_addresses;
    /// The client's certificate must match one of each list that is not empty.
    std::vector<std::string> certificate_names;
    std::vector<std::string> certificate_fingerprints;  ///< As in PeerCertificate.
};

struct ConnectConfig {
    std::vector<Endpoint> hosts;  ///< The primary, then its failovers.
    Endpoint source;              ///< The local address and port, if either is set.
    /// The wait after a disconnect, and after a round in which every host failed. Each further
    /// such round doubles it, up to `max_reconnect_interval`.
    Duration reconnect_interval = std::chrono::seconds(1);
    Duration max_reconnect_interval = std::chrono::seconds(30);
    /// For the name look-up, and again for the connection with its TLS handshake.
    Duration connect_timeout = std::chrono::seconds(10);
    ProxyOptions proxy;
};

/// DataDictionary and its FIXT twins, as written; empty where unset.
struct DictionaryConfig {
    bool use = true;  ///< UseDataDictionary.
    std::string application;
    std::string transport;
};

/// All that the engine needs to know about one session.
struct SessionSetup {
    std::string origin;    ///< "FILE:LINE" of its section, to lead error messages.
    std::string instance;  ///< The client or server that the admin port lists it under.
    std::string section;   ///< In llfix's layout, the name of its section.
    SessionConfig session;
    Validation validation = Validation::strict();
    DictionaryConfig dictionary;
    /// With no folder, a memory store that follows `keep_messages`. The engine sets `session_id`.
    JournalOptions journal;
    std::string log_folder;  ///< FileLogPath.

    AcceptConfig accept;
    ConnectConfig connect;
    SocketOptions socket;
    TlsOptions tls;
    /// A peer is dropped when this many bytes wait for it, or when it takes none for this long.
    std::size_t max_send_queue = std::size_t{16} << 20;
    Duration send_stall_timeout = std::chrono::seconds(10);

    int worker = -1;  ///< Counted from 0; -1 takes the workers in turn.
    /// Every key in force, the application's own included, with secrets unmasked.
    KeyValues keys;

    /// Set only for an acceptor template, which is no session: its section alone.
    std::shared_ptr<const Settings> template_settings;
    std::size_t max_template_sessions = 1000;
    std::string made_from;  ///< The name of the template that made this session, if one did.

    /// "FILE:LINE" of each key that only a look at the machine can find wrong.
    std::vector<std::pair<std::string_view, std::string>> key_origins;

    /// That of the key, or else of the section.
    [[nodiscard]] const std::string& origin_of(std::string_view key) const {
        for (const auto& [name, place] : key_origins) {
            if (name == key) {
                return place;
            }
        }
        return origin;
    }
};

struct EngineConfig {
    std::string origin;  ///< The settings' file, to lead error messages.

    std::size_t workers = 1;
    bool busy_poll = false;
    std::vector<int> cpu_cores;  ///< Worker N runs on the Nth; -1, or none, leaves it unpinned.
    std::size_t handler_threads = 0;  ///< 0 runs handlers on the workers.
    std::vector<int> handler_cpu_cores;
    /// Bytes in each queue between threads: one for each worker and each handler thread.
    std::size_t queue_size = std::size_t{4} << 20;
    std::size_t receive_size = std::size_t{64} << 10;  ///< The most that one read takes.

    int numa_node = -1;
    bool numa_allocations = false;
    bool lock_pages = false;

    /// Connections that have not yet named their session: how many, how long, and how many bytes
    /// each. At the first limit the oldest gives way to the newest.
    std::size_t max_pending_connections = 2048;
    Duration pending_timeout = std::chrono::seconds(10);
    std::size_t max_logon_size = std::size_t{16} << 10;

    bool latency_histograms = false;
    bool reload_on_sighup = false;
    bool expect_new_sessions = false;
    KeyValues keys;  ///< The engine-wide ones that are set.
    LogConfig log;
    AdminConfig admin;
    StandbyConfig standby;
};

}  // namespace fixgen::detail
