#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "settings/config.hpp"
#include "settings/value.hpp"

namespace fixgen::detail::cfg {

/// What the table's rows write to: the engine's own structs, and beside them the keys that mean
/// something only together with others. resolve() folds the latter into the former.
struct Draft {
    EngineConfig engine;
    SessionSetup setup;

    Calendar calendar;
    bool non_stop = false;
    bool local_time = false;
    int start_hour = -1;
    int start_minute = -1;
    int end_hour = -1;
    int end_minute = -1;

    std::map<int, std::string> hosts;
    std::map<int, std::uint16_t> ports;
    std::map<int, TagValues> logon_tags;
    std::vector<Duration> reconnect_waits{ConnectConfig().reconnect_interval};
    std::string proxy_version;
    bool is_template = false;
    bool dynamic_session = false;
    bool reject_on_exception = false;

    std::string app_dictionary;
    enum class Preset : std::uint8_t { Strict, Lenient };
    Preset validation = Preset::Strict;
    std::optional<bool> validations_enabled;
    std::optional<bool> validate_order;
    std::optional<bool> validate_values;
    std::optional<bool> validate_user_fields;
    std::optional<bool> validate_group_order;
    std::optional<bool> validate_enums;
    std::optional<bool> validate_length_and_checksum;
    std::optional<bool> allow_unknown_fields;
    std::optional<bool> allow_unknown_enums;

    std::optional<bool> use_tls;
    TlsOptions server_tls;
    TlsOptions client_tls;
    int verify_level = -1;
    std::optional<bool> need_client_certificate;
    bool skip_server_check = false;
    std::optional<bool> check_revocation;
    std::optional<unsigned> tls_versions;
    std::optional<unsigned> least_tls_version;

    std::optional<bool> milliseconds;
    std::optional<bool> replay;
    std::int64_t retention_days = -1;
    std::int64_t llfix_file_size = -1;
    std::int64_t llfix_max_age = -1;
    int llfix_core = -1;
    bool llfix_primary = true;
    bool llfix_dictionary_checks = true;
    std::string llfix_ciphers;
    Duration llfix_window = std::chrono::seconds(1);
};

struct Setting {
    /// A name that ends in <n> also stands for itself with any number after it, and one that ends
    /// in * for all that begin so.
    std::string_view name;
    /// Other engines' names for it, with spaces between. llfix's are in snake case, led by
    /// `client.` or `server.` where the meaning depends on the role.
    std::string_view aliases;
    Value value;
    std::string_view doc;
    std::string_view group;
    bool engine_wide = false;
};

/// Every setting, bound to `draft`. It drives parsing, checks and the reference page.
std::vector<Setting> make_table(Draft& draft);

/// The table, bound to the defaults.
const std::vector<Setting>& catalog();

struct Key {
    std::size_t row;
    int number;        ///< Of a numbered key; otherwise 0.
    std::string name;  ///< As the table spells it.
};

/// `role` is "client." or "server." inside llfix's sections of those kinds.
std::optional<Key> find_key(std::string_view written, std::string_view role = {});

/// The table's spelling of a known key; any other as it is.
std::string canonical_key(std::string_view written);

/// Whether to skip this key could expose traffic, admit a stranger or bring a session up.
bool is_safeguard(const Key& key);

std::string_view nearest_key(std::string_view written);

}  // namespace fixgen::detail::cfg
