#include "settings/key_changes.hpp"

#include "settings/table.hpp"

namespace fixgen::detail {
namespace {

// A store, a dictionary, a worker and a bound socket are not exchanged under a running session.
constexpr std::string_view keys_for_a_restart =
    "ConnectionType DefaultApplVerID UseDataDictionary DataDictionary AppDataDictionary "
    "TransportDataDictionary ResendMode SecretTags RedactFieldsInLogs Worker SocketAcceptHost "
    "SocketReuseAddress SocketBacklog SocketInterface cpu_core_id max_serialised_file_size "
    "replay_messages_on_incoming_resend_request";

constexpr std::string_view keys_for_now =
    "LogLevel Enabled DynamicSession starts_as_primary_instance MaxTemplateSessions MaxSendQueue "
    "SendStallTimeout AllowUnknownEnumValues dictionary_validations_enabled "
    "max_allowed_message_age_seconds throttle_window_in_milliseconds start_hour_utc "
    "start_minute_utc end_hour_utc end_minute_utc ExpectNewSessions";

bool is_among(std::string_view names, std::string_view key) {
    return std::ranges::count(split(names, " "), key) != 0;
}

}  // namespace

KeyEffect effect_of(std::string_view key) {
    const auto known = cfg::find_key(key);
    if (!known || is_among(keys_for_now, known->name)) {
        return KeyEffect::Now;
    }
    const cfg::Setting& row = cfg::catalog()[known->row];
    if (row.engine_wide || row.group == "Store and message logs" ||
        is_among(keys_for_a_restart, known->name)) {
        return KeyEffect::Restart;
    }
    const bool now = row.value.parse == nullptr || row.group == "Schedule" ||
                     row.group == "Throttling" || row.group == "Dictionaries and validation";
    return now ? KeyEffect::Now : KeyEffect::NextLogon;
}

bool is_engine_key(std::string_view key) {
    const auto known = cfg::find_key(key);
    return known && cfg::catalog()[known->row].engine_wide;
}

std::string_view value_of(const KeyValues& keys, std::string_view key) {
    const auto found =
        std::ranges::find_if(keys, [&](const auto& entry) { return same_word(entry.first, key); });
    return found != keys.end() ? std::string_view(found->second) : std::string_view();
}

std::vector<std::string> changed_keys(const KeyValues& before, const KeyValues& after) {
    std::vector<std::string> changed;
    if (before == after) {
        return changed;
    }
    for (const KeyValues* side : {&after, &before}) {
        for (const auto& entry : *side) {
            const std::string& key = entry.first;
            const auto is_it = [&](const std::string& other) { return same_word(other, key); };
            if (value_of(before, key) != value_of(after, key) &&
                std::ranges::none_of(changed, is_it)) {
                changed.push_back(key);
            }
        }
    }
    return changed;
}

}  // namespace fixgen::detail
