#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "settings/calendar.hpp"
#include "settings/text.hpp"

namespace fixgen::detail::cfg {

/// How one setting is read into a variable and shown again. It refers to that variable.
struct Value {
    enum class Form : std::uint8_t {
        Plain,     // quotes around it and a comment after it are dropped
        Verbatim,  // free text, taken as written
        Secret,    // verbatim, and never shown
        NoEffect,  // draws a warning
        Refused,   // is an error
    };

    void* target = nullptr;
    /// False if the text is not allowed. `number` is the n of a numbered key, otherwise 0.
    bool (*parse)(const Value&, std::string_view text, int number) = nullptr;
    /// Empty if the variable is not set.
    std::string (*show)(const Value&) = nullptr;
    /// What is allowed. For a number, its unit; for a choice, its words, with | between them.
    std::string_view words{};
    std::int64_t min = 0;
    std::int64_t max = 0;
    Form form = Form::Plain;

    template <class T>
    [[nodiscard]] T& as() const noexcept {
        return *static_cast<T*>(target);
    }

    /// In words, for errors and the reference page.
    [[nodiscard]] std::string allowed() const;
};

using TagValues = std::vector<std::pair<std::uint32_t, std::string>>;

inline constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();

std::optional<bool> parse_flag(std::string_view text) noexcept;
std::optional<std::int64_t> parse_number(const Value& value, std::string_view text) noexcept;
std::string show_number(const Value& value, std::int64_t number);
std::optional<int> parse_choice(const Value& value, std::string_view text);

/// Stores what was parsed, if anything was.
template <class T, class Parsed>
bool assign(const Value& value, std::optional<Parsed> parsed) {
    if (parsed) {
        value.as<T>() = std::move(*parsed);
    }
    return parsed.has_value();
}

template <class Range, class Show>
std::string joined(const Range& items, Show show) {
    std::string out;
    for (const auto& item : items) {
        out.append(out.empty() ? "" : ",").append(show(item));
    }
    return out;
}

template <class T>
Value number(T& target, std::int64_t min, std::int64_t max, std::string_view unit = {}) {
    const auto parse = [](const Value& value, std::string_view text, int) {
        const auto parsed = parse_number(value, text);
        value.as<T>() = parsed ? static_cast<T>(*parsed) : value.as<T>();
        return parsed.has_value();
    };
    const auto show = [](const Value& value) {
        return show_number(value, static_cast<std::int64_t>(value.as<T>()));
    };
    return {&target, parse, show, unit, min, max};
}

/// Also takes K, M and G.
template <class T>
Value bytes(T& target, std::int64_t min, std::int64_t max) {
    return number(target, min, max, "bytes");
}

/// One of `words`, such as "Wait|Reject", which stand in the order of the enumerators.
template <class T>
Value choice(T& target, std::string_view words) {
    const auto parse = [](const Value& value, std::string_view text, int) {
        const auto index = parse_choice(value, text);
        value.as<T>() = index ? static_cast<T>(*index) : value.as<T>();
        return index.has_value();
    };
    const auto show = [](const Value& value) {
        return std::string(split(value.words, "|").at(static_cast<std::size_t>(value.as<T>())));
    };
    return {&target, parse, show, words};
}

/// Also takes Go's units, as in 500ms or 1m30s.
Value seconds(Duration& target);
Value seconds_or_zero(Duration& target);
/// Also takes QuickFIX/J's series, as in 3x5;60, and keeps each of its waits once.
Value series_of_seconds(std::vector<Duration>& target);
Value milliseconds(Duration& target);
Value whole_seconds(std::chrono::seconds& target);
Value flag(bool& target);
/// For a key that, when present, overrides what another has set.
Value flag(std::optional<bool>& target);
Value port(std::uint16_t& target);
Value text(std::string& target, std::string_view allowed = "text");
Value verbatim(std::string& target);
Value secret(std::string& target);
Value list(std::vector<std::string>& target, std::string_view allowed);
/// Only commas part the items, which may have spaces.
Value phrases(std::vector<std::string>& target, std::string_view allowed);
/// For a family of keys such as SocketConnectHost<n>.
Value numbered_hosts(std::map<int, std::string>& target);
Value numbered_ports(std::map<int, std::uint16_t>& target);
Value numbered_tag_values(std::map<int, TagValues>& target);
Value tag_values(TagValues& target);
Value enum_values(TagValues& target);
Value tags(std::vector<std::uint32_t>& target);
Value cores(std::vector<int>& target);
Value begin_string(std::string& target);
Value appl_ver_id(std::string& target);
Value precision(int& target);
Value wall_time(std::optional<ZonedTime>& target);
Value day(std::optional<unsigned>& target);
Value weekdays(unsigned& target);
Value zone(std::string& target);

inline constexpr unsigned obsolete_tls = 1;
inline constexpr unsigned tls_1_2 = 2;
inline constexpr unsigned tls_1_3 = 4;
/// A set of those bits, as any of the engines spells it.
Value tls_versions(std::optional<unsigned>& target);

constexpr Value no_effect() noexcept {
    return {.form = Value::Form::NoEffect};
}

/// `harmless` asks for nothing but what happens anyway. A `|` parts its spellings.
constexpr Value refused(std::string_view harmless = "N") noexcept {
    return {.words = harmless, .form = Value::Form::Refused};
}

}  // namespace fixgen::detail::cfg
