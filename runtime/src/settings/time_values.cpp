// The values that are durations, times of day, days and zones.

#include <fmt/format.h>

#include <array>

#include "settings/value.hpp"

namespace fixgen::detail::cfg {

namespace {

using Text = std::string_view;
using Seconds = std::chrono::duration<double>;

constexpr std::array<Text, 7> day_names{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                        "Thursday", "Friday", "Saturday"};

// By name or any start of it from two letters, or by number from 1 for Monday to 7.
std::optional<unsigned> parse_day(Text text) {
    for (unsigned day = 0; day < day_names.size(); ++day) {
        if ((text.size() >= 2 && starts_with_word(day_names[day], text)) ||
            to_integer<unsigned>(text) == (day + 6) % 7 + 1) {
            return day;
        }
    }
    return std::nullopt;
}

std::optional<unsigned> parse_weekdays(Text text) {
    unsigned mask = 0;
    for (const Text item : split(text, ", ")) {
        const auto parts = split(item, "-");
        // Mon-Fri is a range, but llfix's 1-3-5 is a list, and so its 1-5 is two days.
        const bool range = parts.size() == 2 && !to_integer<unsigned>(parts[0]);
        for (const Text part : parts) {
            const auto day = parse_day(part);
            if (!day) {
                return std::nullopt;
            }
            mask |= 1U << *day;
        }
        for (unsigned day = range ? *parse_day(parts[0]) : 0; range && day != parse_day(parts[1]);
             day = (day + 1) % 7) {
            mask |= 1U << day;
        }
    }
    return mask != 0 ? std::optional(mask) : std::nullopt;
}

std::optional<ZonedTime> parse_wall_time(Text text) {
    const auto words = split(text, " \t");
    if (words.empty() || words.size() > 2) {
        return std::nullopt;
    }
    // A schedule counts whole seconds, so a fraction is dropped.
    const Text clock = words[0].substr(0, words[0].find('.'));
    const bool has_fraction = clock.size() != words[0].size();
    const auto parts = split(clock, ":");
    if (has_fraction &&
        (parts.size() != 3 || !to_integer<unsigned>(words[0].substr(clock.size() + 1)))) {
        return std::nullopt;
    }
    const auto zone = words.size() == 2 ? find_zone(words[1]) : std::string();
    if (!zone || parts.size() < 2 || parts.size() > 3 ||
        static_cast<std::size_t>(std::ranges::count(words[0], ':')) + 1 != parts.size()) {
        return std::nullopt;
    }
    std::int64_t total = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const auto part = i < parts.size() ? to_integer<unsigned>(parts[i]) : 0U;
        if (!part || *part > (i == 0 ? 23 : 59)) {
            return std::nullopt;
        }
        total = total * 60 + *part;
    }
    return ZonedTime{std::chrono::seconds(total), *zone};
}

// A number of `bare_unit`, or a sum of numbers with units.
std::optional<Duration> parse_duration(Text text, Seconds bare_unit) {
    constexpr std::pair<Text, double> units[] = {{"ns", 1e-9}, {"us", 1e-6}, {"\xc2\xb5s", 1e-6},
                                                 {"ms", 1e-3}, {"s", 1},     {"m", 60},
                                                 {"h", 3600}};
    Seconds total{};
    for (Text rest = text; !rest.empty();) {
        double count = -1;
        const char* const end = rest.data() + rest.size();
        rest = {std::from_chars(rest.data(), end, count, std::chars_format::fixed).ptr, end};
        const Text name = rest.substr(0, rest.find_first_of("0123456789."));
        const auto* unit = std::ranges::find(units, name, &std::pair<Text, double>::first);
        const bool bare = rest.empty() && text.find_first_not_of("0123456789.") == Text::npos &&
                          total == Seconds();
        if (!(count >= 0) || (!bare && unit == std::end(units))) {
            return std::nullopt;
        }
        total += count * (bare ? bare_unit : Seconds(unit->second));
        rest.remove_prefix(name.size());
    }
    if (!(total >= bare_unit * 1e-6 && total < std::chrono::years(1))) {
        return std::nullopt;
    }
    return std::chrono::round<Duration>(total);
}

template <class Unit>
Value duration(Duration& target, Text allowed) {
    using Amount = std::chrono::duration<double, Unit>;
    return {&target,
            [](const Value& v, Text t, int) {
                return assign<Duration>(v, parse_duration(t, Amount(1)));
            },
            [](const Value& v) { return fmt::format("{}", Amount(v.as<Duration>()).count()); },
            allowed};
}

constexpr Text some_seconds = "seconds above 0, as in 30 or 0.5";

}  // namespace

Value seconds(Duration& target) {
    return duration<std::ratio<1>>(target, some_seconds);
}

Value seconds_or_zero(Duration& target) {
    Value value = duration<std::ratio<1>>(target, "seconds, as in 30 or 0.5");
    value.parse = [](const Value& v, Text t, int) {
        return assign<Duration>(v, t == "0" ? Duration{} : parse_duration(t, Seconds(1)));
    };
    return value;
}

Value milliseconds(Duration& target) {
    return duration<std::milli>(target, "milliseconds above 0");
}

Value series_of_seconds(std::vector<Duration>& target) {
    using Series = std::vector<Duration>;
    const auto parse = [](const Value& v, Text t, int) {
        Series series;
        for (const Text item : split(t, ";")) {
            const std::size_t times = item.find_first_of("x*");
            const auto wait = parse_duration(item.substr(times + 1), Seconds(1));
            if (!wait || (times != Text::npos && !to_integer<unsigned>(item.substr(0, times)))) {
                return false;
            }
            series.push_back(*wait);
        }
        return assign<Series>(v, series.empty() ? std::nullopt : std::optional(series));
    };
    const auto show = [](const Value& v) {
        return fmt::format("{}", Seconds(v.as<Series>().front()).count());
    };
    return {&target, parse, show, some_seconds};
}

Value wall_time(std::optional<ZonedTime>& target) {
    using Time = std::optional<ZonedTime>;
    const auto show = [](const Value& v) {
        const Time& time = v.as<Time>();
        if (!time) {
            return std::string();
        }
        const auto s = time->of_day.count();
        return fmt::format("{:02}:{:02}:{:02}{}{}", s / 3600, s / 60 % 60, s % 60,
                           time->zone.empty() ? "" : " ", time->zone);
    };
#ifdef FIXGEN_HAVE_CCTZ
    constexpr Text allowed = "HH:MM:SS, and optionally a zone";
#else
    constexpr Text allowed = "HH:MM:SS in UTC, as this build has no cctz";
#endif
    return {&target,
            [](const Value& v, Text t, int) { return assign<Time>(v, parse_wall_time(t)); }, show,
            allowed};
}

Value day(std::optional<unsigned>& target) {
    using Day = std::optional<unsigned>;
    // Engines disagree on which day a bare number means.
    const auto parse = [](const Value& v, Text t, int) {
        return !to_integer<int>(t) && assign<Day>(v, parse_day(t));
    };
    const auto show = [](const Value& v) {
        return std::string(v.as<Day>() ? day_names[*v.as<Day>()] : "");
    };
    return {&target, parse, show, "a day, as in Monday, Mon or Mo"};
}

Value weekdays(unsigned& target) {
    const auto show = [](const Value& v) {
        std::vector<Text> days;
        for (unsigned day = 0; day < day_names.size() && v.as<unsigned>() != every_day; ++day) {
            if ((v.as<unsigned>() >> day & 1) != 0) {
                days.push_back(day_names[day].substr(0, 3));
            }
        }
        return joined(days, [](Text day) { return day; });
    };
    return {&target,
            [](const Value& v, Text t, int) { return assign<unsigned>(v, parse_weekdays(t)); },
            show, "days, as in Mon,Wed or Mon-Fri"};
}

Value zone(std::string& target) {
#ifdef FIXGEN_HAVE_CCTZ
    constexpr Text allowed = "a zone of the tz database, as in America/New_York";
#else
    constexpr Text allowed = "UTC, as this build has no cctz (libcctz-dev on Debian)";
#endif
    return {&target,
            [](const Value& v, Text t, int) { return assign<std::string>(v, find_zone(t)); },
            [](const Value& v) { return v.as<std::string>(); }, allowed};
}

}  // namespace fixgen::detail::cfg
