#include "settings/sections.hpp"

#include <algorithm>
#include <fixgen/codec/error.hpp>

#include "settings/diagnostics.hpp"
#include "settings/reader.hpp"
#include "settings/text.hpp"

namespace fixgen::detail {
namespace {

bool was_set_in_code(const SettingEntry& entry) {
    return entry.line == 0;
}

/// By what the file says of their identities: the program's values have replaced the rest.
bool is_same_session(const Settings& earlier, std::size_t old_index, const Settings& fresh,
                     std::size_t index) {
    const auto& entries = SettingsAccess::sessions(earlier)[old_index].entries;
    const auto keys = split(
        "BeginString SenderCompID TargetCompID SenderSubID TargetSubID "
        "SenderLocationID TargetLocationID SessionQualifier",
        " ");
    return std::ranges::all_of(keys, [&](std::string_view key) {
        const auto own = std::ranges::find(entries, key, &SettingEntry::key);
        return own != entries.end() && was_set_in_code(*own)
                   ? old_index == index
                   : earlier.get(old_index, key) == fresh.get(index, key);
    });
}

void repeat_session(const Settings& earlier, std::size_t old_index, Settings& fresh) {
    const SettingsSection& section = SettingsAccess::sessions(earlier)[old_index];
    if (section.line == 0) {
        SettingsAccess::sessions(fresh).push_back(section);
        return;
    }
    if (std::ranges::none_of(section.entries, was_set_in_code)) {
        return;
    }
    for (std::size_t index = 0; index < fresh.session_count(); ++index) {
        if (!is_same_session(earlier, old_index, fresh, index)) {
            continue;
        }
        for (const SettingEntry& entry : section.entries) {
            if (was_set_in_code(entry)) {
                fresh.set(index, entry.written, entry.value);
            }
        }
    }
}

}  // namespace

Settings only_session(const Settings& settings, std::size_t session) {
    Settings alone;
    SettingsAccess::source(alone) = SettingsAccess::source(settings);
    SettingsAccess::defaults(alone) = SettingsAccess::defaults(settings);
    SettingsAccess::declared(alone) = SettingsAccess::declared(settings);
    SettingsAccess::sessions(alone) = {SettingsAccess::sessions(settings).at(session)};
    return alone;
}

Settings read_again(const Settings& earlier) {
    const std::string& path = SettingsAccess::path(earlier);
    if (path.empty()) {
        throw SetupError(
            SettingsAccess::source(earlier) +
            ": error: these settings are from no file, so there is none to read again");
    }
    Settings fresh = Settings::from_text(read_settings_file(path), SettingsAccess::source(earlier));
    SettingsAccess::path(fresh) = path;
    SettingsAccess::declared(fresh) = SettingsAccess::declared(earlier);
    for (const SettingEntry& entry : SettingsAccess::defaults(earlier).entries) {
        if (was_set_in_code(entry)) {
            fresh.set(entry.written, entry.value);
        }
    }
    for (std::size_t index = 0; index < earlier.session_count(); ++index) {
        repeat_session(earlier, index, fresh);
    }
    return fresh;
}

}  // namespace fixgen::detail
