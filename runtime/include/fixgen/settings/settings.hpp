#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fixgen {

namespace detail {

struct SettingsAccess;

struct SettingEntry {
    std::string key;
    std::string value;
    int line = 0;         // 0 when set in code
    std::string written;  // the key in the file, where that is llfix's name for it
};

struct SettingsSection {
    std::vector<SettingEntry> entries;
    int line = 0;
    std::string instance;  // the name of llfix's client or server section
    std::string name;      // the name of llfix's session section
};

}  // namespace detail

/// The keys and values that configure an engine: defaults, and a section for each session.
/// Keys are case-insensitive. Values are checked when an Engine is given them.
class Settings {
public:
    using Pair = std::pair<std::string_view, std::string_view>;

    /// Reads a file in QuickFIX's or llfix's layout, replacing ${NAME} from the environment.
    /// Throws SetupError, with a line for each fault.
    static Settings from_file(std::string_view path);

    /// As from_file(); `name` stands for the file in errors.
    static Settings from_text(std::string_view text, std::string_view name = "settings");

    /// Sets a key in [DEFAULT].
    Settings& set(std::string_view key, std::string_view value);

    /// Sets a key for one session. Sessions count from 0, in the order of the file.
    Settings& set(std::size_t session, std::string_view key, std::string_view value);

    /// Adds a [SESSION] and returns its index.
    std::size_t add_session(std::initializer_list<Pair> values = {});

    /// Names keys that the application reads itself, so that they draw no warning.
    Settings& declare(std::initializer_list<std::string_view> keys);

    /// A value in [DEFAULT]. The view lasts until these settings change.
    [[nodiscard]] std::optional<std::string_view> get(std::string_view key) const;

    /// A session's value, or else the one in [DEFAULT].
    [[nodiscard]] std::optional<std::string_view> get(std::size_t session,
                                                      std::string_view key) const;

    [[nodiscard]] std::size_t session_count() const noexcept { return sessions_.size(); }

private:
    friend struct detail::SettingsAccess;

    std::string source_ = "settings";
    std::string path_;  // of the file, absolute; empty if there is none
    detail::SettingsSection defaults_;
    std::vector<detail::SettingsSection> sessions_;
    std::vector<std::string> declared_;
    std::vector<std::string> warnings_;
};

}  // namespace fixgen
