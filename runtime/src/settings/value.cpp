#include "settings/value.hpp"

#include <fmt/format.h>

#include <array>

namespace fixgen::detail::cfg {

namespace {

using Text = std::string_view;

constexpr std::uint32_t largest_tag = std::numeric_limits<std::int32_t>::max();
constexpr int largest_core = 1023;

template <class T>
std::string show_numbers(const Value& value) {
    return joined(value.as<std::vector<T>>(), [](T item) { return std::to_string(item); });
}

std::string show_text(const Value& value) {
    return value.as<std::string>();
}

bool parse_text(const Value& value, Text text, int) {
    value.as<std::string>() = text;
    return true;
}

std::optional<std::uint32_t> parse_tag(Text text) {
    const auto tag = to_integer<std::uint32_t>(trimmed(text));
    return tag && *tag > 0 && *tag <= largest_tag ? tag : std::nullopt;
}

bool add_tag_value(TagValues& fields, Text text, char separator = '=') {
    const std::size_t equals = text.find(separator);
    const auto tag = parse_tag(text.substr(0, equals));
    if (equals == Text::npos || !tag || equals + 1 == text.size()) {
        return false;
    }
    fields.emplace_back(*tag, trimmed(text.substr(equals + 1)));
    return true;
}

// Dots, underscores and case are free, so that FIX.5.0SP2, FIX50SP2 and fix.5.0.sp2 are alike.
bool same_version(Text a, Text b) {
    const auto bare = [](Text text) {
        std::string out(text);
        std::erase_if(out, [](char c) { return c == '.' || c == '_'; });
        return out;
    };
    return same_word(bare(a), bare(b));
}

// 0 for an unknown name.
unsigned parse_tls_version(Text text) {
    std::string name(text);
    std::erase_if(name, [](char c) { return lower(c) == 'v'; });
    const auto among = [&](Text names) {
        return std::ranges::any_of(split(names, " "),
                                   [&](Text n) { return same_version(n, name); });
    };
    // .NET's None leaves the choice to the system.
    const bool all = among("all None");
    return (all || among("TLS13") ? tls_1_3 : 0) | (all || among("TLS12") ? tls_1_2 : 0) |
           (all || among("SSL2 SSL2Hello SSL3 SSL30 TLS TLS1 TLS10 TLS11 Default") ? obsolete_tls
                                                                                   : 0);
}

}  // namespace

std::string Value::allowed() const {
    if (min == max) {
        std::string out(words);
        for (std::size_t bar = out.find('|'); bar != std::string::npos; bar = out.find('|')) {
            out.replace(bar, 1, bar == out.rfind('|') ? " or " : ", ");
        }
        return out;
    }
    const std::string unit = words.empty() ? "" : fmt::format(" {}", words);
    if (max == no_limit) {
        return fmt::format("{}{} or more", show_number(*this, min), unit);
    }
    return fmt::format("{} to {}{}", show_number(*this, min), show_number(*this, max), unit);
}

std::optional<bool> parse_flag(Text text) noexcept {
    constexpr std::array<Text, 10> words{"N",    "Y",   "no", "yes", "false",
                                         "true", "off", "on", "0",   "1"};
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (same_word(text, words[i])) {
            return i % 2 == 1;
        }
    }
    return std::nullopt;
}

std::optional<std::int64_t> parse_number(const Value& value, Text text) noexcept {
    int shift = 0;
    if (const std::size_t at = text.find_first_of("kKmMgG");
        value.words == "bytes" && at != Text::npos) {
        const Text rest = text.substr(at + 1);
        if (!rest.empty() && !same_word(rest, "B") && !same_word(rest, "iB")) {
            return std::nullopt;
        }
        shift = 10 * static_cast<int>(Text("kmg").find(lower(text[at])) + 1);
        text = trimmed(text.substr(0, at));
    }
    const auto count = to_integer<std::int64_t>(text);
    if (!count || *count > value.max >> shift || *count < std::min<std::int64_t>(value.min, 0) ||
        *count << shift < value.min) {
        return std::nullopt;
    }
    return *count << shift;
}

std::string show_number(const Value& value, std::int64_t number) {
    Text suffix;
    for (const Text larger : {"K", "M", "G"}) {
        if (value.words == "bytes" && number > 0 && number % 1024 == 0) {
            number /= 1024;
            suffix = larger;
        }
    }
    return fmt::format("{}{}", number, suffix);
}

std::optional<int> parse_choice(const Value& value, Text text) {
    const auto words = split(value.words, "|");
    const auto found = std::ranges::find_if(words, [&](Text w) { return same_word(w, text); });
    return found == words.end() ? std::nullopt : std::optional<int>(found - words.begin());
}

Value whole_seconds(std::chrono::seconds& target) {
    using std::chrono::seconds;
    return {&target,
            [](const Value& v, Text t, int) {
                const auto count = parse_number(v, t);
                v.as<seconds>() = seconds(count.value_or(0));
                return count.has_value();
            },
            [](const Value& v) { return std::to_string(v.as<seconds>().count()); },
            "seconds",
            0,
            86'400};
}

Value flag(bool& target) {
    return {&target, [](const Value& v, Text t, int) { return assign<bool>(v, parse_flag(t)); },
            [](const Value& v) { return std::string(v.as<bool>() ? "Y" : "N"); }, "Y|N"};
}

Value flag(std::optional<bool>& target) {
    using Flag = std::optional<bool>;
    return {&target, [](const Value& v, Text t, int) { return assign<Flag>(v, parse_flag(t)); },
            [](const Value& v) {
                const Flag set = v.as<Flag>();
                return std::string(set ? (*set ? "Y" : "N") : "");
            },
            "Y|N"};
}

Value port(std::uint16_t& target) {
    Value value = number(target, 0, 65535);
    value.show = [](const Value& v) {
        return v.as<std::uint16_t>() == 0 ? std::string() : std::to_string(v.as<std::uint16_t>());
    };
    return value;
}

Value text(std::string& target, Text allowed) {
    return {&target, parse_text, show_text, allowed};
}

Value verbatim(std::string& target) {
    return {&target, parse_text, show_text, "text", 0, 0, Value::Form::Verbatim};
}

Value secret(std::string& target) {
    return {&target, parse_text, show_text, "text", 0, 0, Value::Form::Secret};
}

Value list(std::vector<std::string>& target, Text allowed) {
    using List = std::vector<std::string>;
    const auto parse = [](const Value& v, Text t, int) {
        const auto items = split(t, ", ");
        v.as<List>().assign(items.begin(), items.end());
        return !items.empty();
    };
    const auto show = [](const Value& v) {
        return joined(v.as<List>(), [](const std::string& item) { return Text(item); });
    };
    return {&target, parse, show, allowed};
}

Value phrases(std::vector<std::string>& target, Text allowed) {
    Value value = list(target, allowed);
    value.parse = [](const Value& v, Text t, int) {
        auto& items = v.as<std::vector<std::string>>();
        items.clear();
        for (const Text item : split(t, ",")) {
            items.emplace_back(trimmed(item));
        }
        return !items.empty() && std::ranges::count(items, "") == 0;
    };
    return value;
}

Value numbered_hosts(std::map<int, std::string>& target) {
    const auto parse = [](const Value& v, Text t, int n) {
        v.as<std::map<int, std::string>>()[n] = t;
        return true;
    };
    return {&target, parse, nullptr, "a host name or address"};
}

Value numbered_ports(std::map<int, std::uint16_t>& target) {
    const auto parse = [](const Value& v, Text t, int n) {
        const auto parsed = parse_number(v, t);
        v.as<std::map<int, std::uint16_t>>()[n] = static_cast<std::uint16_t>(parsed.value_or(0));
        return parsed.has_value();
    };
    return {&target, parse, nullptr, "", 1, 65535};
}

Value numbered_tag_values(std::map<int, TagValues>& target) {
    const auto parse = [](const Value& v, Text t, int n) {
        return add_tag_value(v.as<std::map<int, TagValues>>()[n], t);
    };
    return {&target, parse, nullptr, "TAG=VALUE", 0, 0, Value::Form::Secret};
}

Value tag_values(TagValues& target) {
    const auto parse = [](const Value& v, Text t, int) {
        return std::ranges::all_of(
            split(t, ","), [&](Text item) { return add_tag_value(v.as<TagValues>(), item); });
    };
    const auto show = [](const Value& v) {
        return joined(v.as<TagValues>(), [](const auto& field) {
            return fmt::format("{}={}", field.first, field.second);
        });
    };
    return {&target, parse, show, "TAG=VALUE,TAG=VALUE"};
}

Value enum_values(TagValues& target) {
    const auto parse = [](const Value& v, Text t, int) {
        return std::ranges::all_of(split(t, ","), [&](Text item) {
            // A colon after the first means that a comma was left out.
            return std::ranges::count(item, ':') == 1 &&
                   add_tag_value(v.as<TagValues>(), trimmed(item), ':');
        });
    };
    const auto show = [](const Value& v) {
        return joined(v.as<TagValues>(), [](const auto& field) {
            return fmt::format("{}:{}", field.first, field.second);
        });
    };
    return {&target, parse, show, "TAG:VALUE,TAG:VALUE"};
}

Value tags(std::vector<std::uint32_t>& target) {
    const auto parse = [](const Value& v, Text t, int) {
        return std::ranges::all_of(split(t, ", "), [&](Text item) {
            return v.as<std::vector<std::uint32_t>>().emplace_back(parse_tag(item).value_or(0));
        });
    };
    return {&target, parse, show_numbers<std::uint32_t>, "tag numbers, with commas"};
}

Value cores(std::vector<int>& target) {
    const auto parse = [](const Value& v, Text t, int) {
        return t == "-1" || std::ranges::all_of(split(t, ", "), [&](Text item) {
                   const int core = to_integer<int>(item).value_or(-1);
                   v.as<std::vector<int>>().push_back(core);
                   return core >= 0 && core <= largest_core;
               });
    };
    return {&target, parse, show_numbers<int>, "core numbers, with commas"};
}

Value begin_string(std::string& target) {
    const auto parse = [](const Value& v, Text t, int) {
        for (const Text version : split(v.words, "|")) {
            if (same_version(version, t)) {
                v.as<std::string>() = version;
                return true;
            }
        }
        v.as<std::string>() = t == "*" ? "*" : v.as<std::string>();  // for an acceptor template
        return t == "*";
    };
    return {&target, parse, show_text, "FIX.4.0|FIX.4.1|FIX.4.2|FIX.4.3|FIX.4.4|FIXT.1.1"};
}

Value appl_ver_id(std::string& target) {
    const auto parse = [](const Value& v, Text t, int) {
        int code = 2;
        for (const Text version : {"FIX40", "FIX41", "FIX42", "FIX43", "FIX44", "FIX50", "FIX50SP1",
                                   "FIX50SP2", "FIXLatest"}) {
            if (same_version(version, t) || to_integer<int>(t) == code) {
                v.as<std::string>() = std::to_string(code);
                return true;
            }
            ++code;
        }
        return false;
    };
    return {&target, parse, show_text, "FIX.4.0 to FIX.5.0SP2, FIX.Latest, or their codes 2 to 10"};
}

Value precision(int& target) {
    const auto parse = [](const Value& v, Text t, int) {
        constexpr std::array<Text, 4> units{"SECOND", "MILLI", "MICRO", "NANO"};
        int digits = same_word(t, "NONE") ? 0 : to_integer<int>(t).value_or(-1);
        for (std::size_t i = 0; i < units.size(); ++i) {
            digits = starts_with_word(t, units[i]) ? static_cast<int>(i * 3) : digits;
        }
        v.as<int>() = digits;
        return digits >= 0 && digits <= 9;
    };
    return {&target, parse, [](const Value& v) { return std::to_string(v.as<int>()); },
            "0 to 9 digits|SECONDS|MILLIS|MICROS|NANOS"};
}

Value tls_versions(std::optional<unsigned>& target) {
    const auto parse = [](const Value& v, Text t, int) {
        // In QuickFIX C++ a name with no sign replaces all before it; the others' lists have
        // commas.
        const bool is_list = t.find(',') != Text::npos;
        unsigned set = 0;
        for (Text name : split(t, ", \t")) {
            const char sign = name.front();
            name.remove_prefix(sign == '+' || sign == '-' ? 1 : 0);
            const unsigned named = parse_tls_version(name);
            if (named == 0) {
                return false;
            }
            set = sign == '-' ? set & ~named : (sign == '+' || is_list ? set | named : named);
        }
        v.as<std::optional<unsigned>>() = set;
        return true;
    };
    return {&target, parse, nullptr, "versions, as in TLSv1.3, `Tls12,Tls13` or `all -TLSv1_2`"};
}

}  // namespace fixgen::detail::cfg
