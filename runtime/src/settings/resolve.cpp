#include "settings/resolve.hpp"

#include <fmt/format.h>

#include "net/address.hpp"
#include "platform/features.hpp"
#include "settings/rules.hpp"
#include "settings/sections.hpp"

namespace fixgen::detail::cfg {

namespace {

using Text = std::string_view;

bool is_harmless(Text value, Text harmless) {
    return parse_flag(harmless) ? parse_flag(value) == parse_flag(harmless)
                                : std::ranges::any_of(split(harmless, "|"), [&](Text word) {
                                      return same_word(value, word);
                                  });
}

class Resolver {
public:
    explicit Resolver(const Settings& settings)
        : settings_(settings),
          defaults_(SettingsAccess::defaults(settings)),
          diagnostics_(SettingsAccess::source(settings), SettingsAccess::warnings(settings)) {}

    ResolvedSettings run() {
        // On its own first, so that a value is checked even if every session overrides it.
        apply(defaults_);
        std::vector<int> cores;
        for (const SettingsSection& section : SettingsAccess::sessions(settings_)) {
            apply(section);
            finish_session();
            if (draft_.is_template) {
                draft_.setup.template_settings =
                    std::make_shared<Settings>(only_session(settings_, result_.sessions.size()));
            }
            result_.sessions.push_back(std::move(draft_.setup));
            cores.push_back(draft_.llfix_core);
        }
        if (result_.sessions.empty() && defaults_.line != 0) {
            diagnostics_.warning(
                0, "there is no [SESSION], so nothing will connect until one is added");
        }
        result_.engine = std::move(draft_.engine);
        result_.engine.origin = diagnostics_.place(0);
        for (const auto& [key, entry] : engine_entries_) {
            result_.engine.keys.emplace_back(key, entry->value);
        }
        give_workers_to(cores);
        check_admin();
        check_standby();
        check_system();
        result_.warnings = diagnostics_.finish();
        return std::move(result_);
    }

private:
    void apply(const SettingsSection& section) {
        EngineConfig engine = std::move(draft_.engine);
        draft_ = Draft();
        draft_.engine = std::move(engine);
        section_ = &section;
        given_.restart(section.line);
        for (const SettingEntry& entry : defaults_.entries) {
            const bool overridden = std::ranges::any_of(
                section.entries, [&](const auto& own) { return same_word(own.key, entry.key); });
            if (!overridden) {
                apply(entry);
            }
        }
        for (const SettingEntry& entry : section.entries) {
            apply(entry);
        }
    }

    void apply(const SettingEntry& entry) {
        draft_.setup.keys.emplace_back(entry.key, entry.value);
        const auto key = find_key(entry.key);
        if (!key) {
            warn_unless_declared(entry);
            return;
        }
        const Setting& row = table_[key->row];
        if (row.value.form == Value::Form::NoEffect) {
            given_.add(entry);
            diagnostics_.warning(entry.line,
                                 fmt::format("{} has no effect here: {}", entry.written, row.doc));
            return;
        }
        // An empty value leaves the key unset, even against [DEFAULT].
        if (entry.value.empty() || (row.engine_wide && !first_for_engine(entry))) {
            return;
        }
        given_.add(entry);
        if (row.value.form != Value::Form::Refused) {
            parse(entry, row.value, key->number);
        } else if (!is_harmless(entry.value, row.value.words)) {
            diagnostics_.error(entry.line,
                               fmt::format("{} is not supported: {}", entry.written, row.doc));
        }
    }

    void parse(const SettingEntry& entry, const Value& value, int number) {
        // Text may reach a FIX field, where SOH would end it.
        const auto control = [](unsigned char c) { return c < ' ' && c != '\t'; };
        if (std::ranges::any_of(entry.value, control)) {
            diagnostics_.error(entry.line, entry.written + " holds a control character");
        } else if (!value.parse(value, entry.value, number)) {
            const Text shown = value.form == Value::Form::Secret ? "***" : Text(entry.value);
            diagnostics_.error(entry.line,
                               fmt::format("{}={} is not allowed; give {}", entry.written,
                                           shown.substr(0, 80), value.allowed()));
        }
    }

    void warn_unless_declared(const SettingEntry& entry) {
        const auto is_it = [&](Text key) { return same_word(key, entry.key); };
        if (std::ranges::none_of(SettingsAccess::declared(settings_), is_it) &&
            unknown_.size() < 100 && std::ranges::none_of(unknown_, is_it)) {
            unknown_.push_back(entry.key);
            diagnostics_.warning(entry.line,
                                 fmt::format("{} is not a key of the engine's, and is left to the "
                                             "application; the nearest is {}",
                                             entry.key, nearest_key(entry.key)));
        }
    }

    bool first_for_engine(const SettingEntry& entry) {
        const auto [first, added] = engine_entries_.try_emplace(entry.key, &entry);
        if (!same_word(first->second->value, entry.value)) {
            diagnostics_.error(entry.line,
                               fmt::format("{} is for the whole engine, and has another value at "
                                           "{}; set it once, in [DEFAULT]",
                                           entry.written, diagnostics_.place(first->second->line)));
        }
        return added;
    }

    void require(Text key, Text who = "a session") {
        if (!given_.has(key)) {
            given_.fail(key, fmt::format("{} needs {} ({})", who, key,
                                         table_[find_key(key)->row].value.allowed()));
        }
    }

    [[nodiscard]] bool initiator() const { return draft_.setup.session.role == Role::Initiator; }

    // QuickFIX/Go has no ConnectionType: the program chooses, and the address shows its choice.
    bool settle_role() {
        if (given_.has("ConnectionType")) {
            return true;
        }
        const bool accepts = given_.has("SocketAcceptPort");
        if (accepts == (given_.has("SocketConnectHost") || given_.has("SocketConnectPort"))) {
            require("ConnectionType");
            return false;
        }
        draft_.setup.session.role = accepts ? Role::Acceptor : Role::Initiator;
        JournalOptions& journal = draft_.setup.journal;
        if (!given_.has("FileStoreSync")) {
            journal.sync = !journal.folder.empty();  // QuickFIX/Go's default
        }
        return true;
    }

    void finish_session() {
        SessionSetup& setup = draft_.setup;
        const bool has_role = settle_role();
        for (const Text key : {"BeginString", "SenderCompID", "TargetCompID"}) {
            require(key);
        }
        setup.origin = diagnostics_.place(section_->line);
        note_key_origins();
        setup.instance = section_->instance;
        setup.section = section_->name;
        if (setup.instance.empty()) {
            setup.instance = initiator() ? "initiator" : "acceptor";
        }
        if (setup.session.id.begin_string != "FIXT.1.1") {
            setup.session.default_appl_ver_id.clear();
            setup.dictionary.transport.clear();
        } else if (!draft_.app_dictionary.empty()) {
            setup.dictionary.application = draft_.app_dictionary;
        }
        if (draft_.milliseconds && !given_.has("TimestampPrecision")) {
            setup.session.timestamp_precision = *draft_.milliseconds ? 3 : 0;
        }
        if (draft_.dynamic_session && initiator()) {
            setup.session.enabled = false;
        }
        if (draft_.reject_on_exception && !given_.has("MaxRedeliveries")) {
            setup.session.max_redeliveries = 0;
        }
        apply_llfix_rules(draft_, given_);
        finish_store();
        finish_tags();
        if (has_role) {
            finish_network();
            apply_tls_rules(draft_, given_);
            apply_proxy_rules(draft_, given_);
            apply_template_rules(draft_, given_);
        }
        apply_schedule_rules(draft_, given_);
        finish_validation();
    }

    void note_key_origins() {
        const auto note = [&](Text key, Text given_as) {
            if (const SettingEntry* entry = given_.find(given_as); entry && entry->line != 0) {
                draft_.setup.key_origins.emplace_back(key, diagnostics_.place(entry->line));
            }
        };
        note("CertificateFile", initiator() ? "ClientCertificateFile" : "ServerCertificateFile");
        note("PrivateKeyFile",
             initiator() ? "ClientCertificateKeyFile" : "ServerCertificateKeyFile");
        for (const Text key : {"CertificateFile",
                               "PrivateKeyFile",
                               "CertificationAuthoritiesFile",
                               "CertificationAuthoritiesDirectory",
                               "CertificateRevocationListFile",
                               "CertificateRevocationListDirectory",
                               "SSLCipherSuite",
                               "TLSCipherSuites",
                               "SocketAcceptPort",
                               "SocketConnectSourceHost",
                               "AllowedRemoteAddresses",
                               "Worker",
                               "DataDictionary",
                               "AppDataDictionary",
                               "FileStorePath",
                               "FileLogPath",
                               "SocketQuickAck",
                               "SocketInterface",
                               "SocketSendBufferSize",
                               "SocketReceiveBufferSize"}) {
            note(key, key);
        }
    }

    void finish_store() {
        SessionSetup& setup = draft_.setup;
        if (draft_.retention_days >= 0) {
            setup.journal.retention_seconds = draft_.retention_days * 86'400;
        }
        if (!setup.journal.keep_messages && setup.session.resend_mode == ResendMode::Replay) {
            setup.session.resend_mode = ResendMode::GapFill;
        }
        // The database is what survives a power loss.
        if (!draft_.engine.standby.url.empty() && std::exchange(setup.journal.sync, false) &&
            given_.has("FileStoreSync")) {
            given_.warn("FileStoreSync", "FileStoreSync has no effect with PostgresUrl");
        }
        if (setup.journal.sync && setup.journal.folder.empty()) {
            given_.fail("FileStoreSync", "FileStoreSync needs FileStorePath");
        }
    }

    void finish_tags() {
        SessionConfig& session = draft_.setup.session;
        for (const auto& [number, fields] : draft_.logon_tags) {
            check_tags(number == 0 ? "LogonTag" : fmt::format("LogonTag{}", number), fields);
            session.logon_tags.insert(session.logon_tags.end(), fields.begin(), fields.end());
        }
        check_tags("HeaderTags", session.header_tags);
    }

    void check_tags(Text key, const TagValues& fields) {
        const SessionConfig& session = draft_.setup.session;
        const std::pair<std::uint32_t, const std::string*> set_elsewhere[] = {
            {50, &session.id.sender_sub_id},
            {57, &session.id.target_sub_id},
            {142, &session.id.sender_location_id},
            {143, &session.id.target_location_id},
            {553, &session.username},
            {554, &session.password},
            {925, &session.new_password}};
        constexpr std::uint32_t own[] = {8,  9,  10,  34,  35,  43,  49,  52,
                                         56, 98, 108, 122, 141, 369, 789, 1137};
        for (const auto& field : fields) {
            const std::uint32_t tag = field.first;
            if (std::ranges::count(own, tag) != 0 ||
                std::ranges::any_of(set_elsewhere, [&](const auto& other) {
                    return other.first == tag && !other.second->empty();
                })) {
                given_.fail(key,
                            fmt::format("{} cannot set tag {}: the session writes it", key, tag));
            }
        }
    }

    void finish_network() {
        ConnectConfig& connect = draft_.setup.connect;
        if (!initiator()) {
            require("SocketAcceptPort", "an acceptor");
            return;
        }
        require("SocketConnectHost", "an initiator");
        require("SocketConnectPort", "an initiator");
        for (const auto& [number, port] : draft_.ports) {
            draft_.hosts.try_emplace(number, draft_.hosts[0]);
        }
        for (const auto& [number, host] : draft_.hosts) {
            const auto port = draft_.ports.try_emplace(number, draft_.ports[0]).first->second;
            const bool bracketed = host.starts_with('[') && host.ends_with(']');
            connect.hosts.push_back({bracketed ? host.substr(1, host.size() - 2) : host, port});
        }
        connect.reconnect_interval = draft_.reconnect_waits.front();
        if (draft_.reconnect_waits.size() > 1) {
            if (!given_.has("MaxReconnectInterval")) {
                connect.max_reconnect_interval = draft_.reconnect_waits.back();
            }
            given_.warn("ReconnectInterval",
                        "of a series, the wait starts at the first and doubles up to the last");
        }
        connect.max_reconnect_interval =
            std::max(connect.max_reconnect_interval, connect.reconnect_interval);
    }

    void finish_validation() {
        Validation& v = draft_.setup.validation;
        const bool lenient = draft_.validation == Draft::Preset::Lenient ||
                             (draft_.validations_enabled == false && !given_.has("Validation"));
        v = lenient ? Validation::lenient() : Validation::strict();
        const auto allow_unless = [](bool& allow, std::optional<bool> validate) {
            allow = !validate.value_or(!allow);
        };
        v.allow_unknown_tags = draft_.allow_unknown_fields.value_or(v.allow_unknown_tags);
        v.allow_unknown_values = draft_.allow_unknown_enums.value_or(v.allow_unknown_values);
        finish_tolerance();
        allow_unless(v.allow_user_defined_tags, draft_.validate_user_fields);
        allow_unless(v.allow_unknown_values, draft_.validate_enums);
        allow_unless(v.allow_any_member_order, draft_.validate_group_order);
        allow_unless(v.allow_misplaced_header, draft_.validate_order);
        allow_unless(v.allow_empty_values, draft_.validate_values);
        allow_unless(v.allow_wrong_checksum, draft_.validate_length_and_checksum);
    }

    void finish_tolerance() {
        constexpr std::uint32_t first_user_defined_tag = 5000;
        Tolerance& tolerance = draft_.setup.session.tolerance;
        bool& allow_unknown_tags = draft_.setup.validation.allow_unknown_tags;
        const bool by_key =
            draft_.allow_unknown_fields == true && draft_.validations_enabled != false;
        if (by_key && draft_.validate_user_fields == true) {
            allow_unknown_tags = false;
            for (std::uint32_t tag = 1; tag < first_user_defined_tag; ++tag) {
                tolerance.extra_tags.push_back(tag);
            }
        } else if (allow_unknown_tags && draft_.validate_user_fields == true) {
            given_.warn("ValidateUserDefinedFields",
                        "unknown tags from 5000 up are accepted too, as all unknown tags are");
        } else if (by_key && !draft_.validate_user_fields && !given_.has("Validation")) {
            given_.warn("AllowUnknownMsgFields",
                        "unknown tags from 5000 up are accepted too, though QuickFIX would reject "
                        "them; set ValidateUserDefinedFields to Y or N");
        }
        if (std::ranges::any_of(tolerance.extra_tags, [](auto tag) { return tag > max_tag; })) {
            given_.fail("ExtraTags", fmt::format("ExtraTags: no tag is above {}", max_tag));
        }
        if (tolerance.allow_exponents && !draft_.setup.dictionary.use) {
            given_.warn("AllowExponents",
                        "AllowExponents has no effect with UseDataDictionary=N, as no field is "
                        "known to be a decimal");
        }
        if (std::ranges::count(tolerance.extra_values, 35U, &TagValues::value_type::first) != 0) {
            given_.fail("ExtraValues",
                        "ExtraValues cannot add a MsgType(35); define the message in an overlay");
        }
    }

    // llfix runs a thread for each client or server, so each core that it names gets a worker.
    void give_workers_to(const std::vector<int>& cores) {
        EngineConfig& engine = result_.engine;
        if (std::ranges::all_of(cores, [](int core) { return core < 0; })) {
            return;
        }
        if (!engine.cpu_cores.empty()) {
            diagnostics_.error(engine_entries_.at("CpuCore")->line,
                               "CpuCore and cpu_core_id disagree; keep one");
        }
        for (std::size_t i = 0; i < cores.size(); ++i) {
            auto worker = std::ranges::find(engine.cpu_cores, cores[i]);
            if (worker == engine.cpu_cores.end()) {
                worker = engine.cpu_cores.insert(worker, cores[i]);
            }
            result_.sessions[i].worker = static_cast<int>(worker - engine.cpu_cores.begin());
        }
        engine.workers = std::max(engine.workers, engine.cpu_cores.size());
    }

    void check_admin() {
        const AdminConfig& admin = result_.engine.admin;
        const auto guard = [&](Text key, const std::string& host, std::uint16_t port) {
            if (port != 0 && admin.token.empty() && !is_loopback(host)) {
                const SettingEntry& entry = *engine_entries_.at(key);
                diagnostics_.error(entry.line,
                                   fmt::format("{}={} is not loopback, so it requires AdminToken",
                                               entry.written, host));
            }
        };
        guard("AdminHost", admin.host, admin.port);
        guard("MetricsHost", admin.metrics_host, admin.metrics_port);
        if (admin.port != 0 && admin.port == admin.metrics_port) {
            diagnostics_.error(engine_entries_.at("MetricsPort")->line,
                               "MetricsPort must differ from AdminPort");
        }
    }

    void check_standby() {
        using namespace std::chrono_literals;
        const StandbyConfig& standby = result_.engine.standby;
        if (standby.failover_timeout < 200ms || standby.failover_timeout > 1h) {
            diagnostics_.error(engine_entries_.at("FailoverTimeout")->line,
                               "FailoverTimeout must be from 0.2 to 3600 seconds");
        }
        for (const Text key : {"Replication", "FailoverTimeout", "StandbyGroup"}) {
            if (standby.url.empty() && engine_entries_.contains(key)) {
                diagnostics_.warning(engine_entries_.at(key)->line,
                                     fmt::format("{} has no effect without PostgresUrl", key));
            }
        }
    }

    void check_system() {
        const auto need = [this](bool wanted, Text key, Feature feature) {
            if (const Text cause = why_missing(feature); wanted && !cause.empty()) {
                const SettingEntry& entry = *engine_entries_.at(key);
                diagnostics_.error(entry.line, fmt::format("{}: {}", entry.written, cause));
            }
        };
        const EngineConfig& engine = result_.engine;
        need(engine.log.ignore_sighup, "IgnoreSighup", Feature::IgnoringHangup);
        need(engine.reload_on_sighup, "ReloadOnSighup", Feature::ReloadOnHangup);
        need(engine.numa_node >= 0, "NumaNode", Feature::Numa);
        need(engine.lock_pages, "LockPages", Feature::LockedPages);
        need(!engine.standby.url.empty(), "PostgresUrl", Feature::Standby);
    }

    const Settings& settings_;
    const SettingsSection& defaults_;
    Diagnostics diagnostics_;
    ResolvedSettings result_;
    std::map<Text, const SettingEntry*> engine_entries_;
    std::vector<Text> unknown_;

    // The section in hand.
    const SettingsSection* section_ = nullptr;
    GivenKeys given_{diagnostics_};
    Draft draft_;
    std::vector<Setting> table_ = make_table(draft_);
};

}  // namespace

}  // namespace fixgen::detail::cfg

fixgen::detail::ResolvedSettings fixgen::detail::resolve(const Settings& settings) {
    return cfg::Resolver(settings).run();
}

bool fixgen::detail::is_loopback(const std::string& host) {
    const auto addresses = resolve_literal({host, 0}).addresses;
    return addresses.empty() ? same_word(host, "localhost")
                             : Network::parse("127.0.0.0/8")->contains(addresses.front()) ||
                                   Network::parse("::1")->contains(addresses.front());
}
