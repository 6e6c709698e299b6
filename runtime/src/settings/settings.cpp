#include <fmt/format.h>

#include <fixgen/codec/error.hpp>
#include <fixgen/settings/settings.hpp>

#include "log/text.hpp"
#include "platform/files.hpp"
#include "settings/diagnostics.hpp"
#include "settings/reader.hpp"
#include "settings/table.hpp"

namespace fixgen {

namespace {

auto* find(auto& section, std::string_view key) {
    const auto found = std::ranges::find_if(
        section.entries, [&](const auto& entry) { return detail::same_word(entry.key, key); });
    return found == section.entries.end() ? nullptr : &*found;
}

void store(detail::SettingsSection& section, std::string_view key, std::string_view value) {
    detail::SettingEntry entry{detail::cfg::canonical_key(key), std::string(value), 0,
                               std::string(key)};
    if (auto* earlier = find(section, entry.key)) {
        *earlier = std::move(entry);
    } else {
        section.entries.push_back(std::move(entry));
    }
}

auto& section_at(auto& sessions, std::size_t index) {
    if (index >= sessions.size()) {
        throw SetupError(fmt::format("there is no session {}: the settings have {}, counted from 0",
                                     index, sessions.size()));
    }
    return sessions[index];
}

}  // namespace

Settings Settings::from_file(std::string_view path) {
    Settings settings = from_text(detail::read_settings_file(path), path);
    settings.path_ = detail::absolute_path(std::string(path));
    return settings;
}

Settings Settings::from_text(std::string_view text, std::string_view name) {
    Settings settings;
    settings.source_ = name;
    settings.warnings_ = detail::read_sections(settings, text, name);
    return settings;
}

Settings& Settings::set(std::string_view key, std::string_view value) {
    store(defaults_, key, value);
    return *this;
}

Settings& Settings::set(std::size_t session, std::string_view key, std::string_view value) {
    store(section_at(sessions_, session), key, value);
    return *this;
}

std::size_t Settings::add_session(std::initializer_list<Pair> values) {
    detail::SettingsSection section;
    for (const auto& [key, value] : values) {
        store(section, key, value);
    }
    sessions_.push_back(std::move(section));
    return sessions_.size() - 1;
}

Settings& Settings::declare(std::initializer_list<std::string_view> keys) {
    declared_.insert(declared_.end(), keys.begin(), keys.end());
    return *this;
}

std::optional<std::string_view> Settings::get(std::string_view key) const {
    const auto* entry = find(defaults_, detail::cfg::canonical_key(key));
    return entry ? std::optional<std::string_view>(entry->value) : std::nullopt;
}

std::optional<std::string_view> Settings::get(std::size_t session, std::string_view key) const {
    const auto* entry = find(section_at(sessions_, session), detail::cfg::canonical_key(key));
    return entry ? std::optional<std::string_view>(entry->value) : get(key);
}

namespace detail {

namespace {

constexpr std::size_t most_diagnostics = 100;
constexpr std::size_t longest_diagnostic = 400;

void add(std::vector<std::string>& lines, std::string line) {
    if (lines.size() < most_diagnostics && std::ranges::find(lines, line) == lines.end()) {
        lines.push_back(std::move(line));
    }
}

}  // namespace

std::string Diagnostics::place(int line) const {
    return line == 0 ? source_ : fmt::format("{}:{}", source_, line);
}

void Diagnostics::error(int line, std::string_view text) {
    add(errors_,
        fmt::format("{}: error: {}", place(line), escaped(text.substr(0, longest_diagnostic))));
}

void Diagnostics::warning(int line, std::string_view text) {
    add(warnings_, fmt::format("{}: warning: {}", place(line), text.substr(0, longest_diagnostic)));
}

std::vector<std::string> Diagnostics::finish() {
    if (errors_.empty()) {
        return std::move(warnings_);
    }
    std::string text;
    for (const std::string& error : errors_) {
        text.append(text.empty() ? "" : "\n").append(error);
    }
    for (const std::string& warning : warnings_) {
        text.append("\n").append(escaped(warning));
    }
    throw SetupError(text);
}

}  // namespace detail

}  // namespace fixgen
