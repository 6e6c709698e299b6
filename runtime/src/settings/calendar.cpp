#include "settings/calendar.hpp"

#ifdef FIXGEN_HAVE_CCTZ
#include <cctz/time_zone.h>
#include <dirent.h>
#endif

#include <algorithm>
#include <cstdlib>

#include "settings/text.hpp"
#include "settings/zone_names.hpp"

namespace fixgen::detail::cfg {

namespace {

using std::chrono::days;
using std::chrono::sys_days;

#ifdef FIXGEN_HAVE_CCTZ

// Walks the tz database's folders, so that letter case does not matter and no name leads outside.
std::optional<std::string> spelling_of(std::string_view name) {
    const char* const custom = std::getenv("TZDIR");
    const std::string root = custom != nullptr && *custom != 0 ? custom : "/usr/share/zoneinfo";
    std::string found;
    for (const std::string_view part : split(name, "/")) {
        DIR* const folder = ::opendir((root + found).c_str());
        if (folder == nullptr) {
            return std::nullopt;
        }
        const dirent* entry = ::readdir(folder);
        while (entry != nullptr && (part.front() == '.' || !same_word(entry->d_name, part))) {
            entry = ::readdir(folder);
        }
        const std::string match = entry != nullptr ? entry->d_name : "";
        ::closedir(folder);
        if (match.empty()) {
            return std::nullopt;
        }
        found += '/' + match;
    }
    return found.empty() ? std::nullopt : std::optional(found.substr(1));
}

// A time that a clock change skips falls on the change; one that it repeats counts the first time.
Instant instant_of(sys_days date, const ZonedTime& time) {
    cctz::time_zone zone;
    if (time.zone == local_zone) {
        zone = cctz::local_time_zone();
    } else {
        cctz::load_time_zone(time.zone, &zone);
    }
    const auto wall = cctz::civil_second(1970) + (date + time.of_day).time_since_epoch().count();
    return cctz::convert(wall, zone);
}

#else

Instant instant_of(sys_days date, const ZonedTime& time) {
    return date + time.of_day;
}

#endif

struct Position {
    bool inside = false;
    Instant start{};
    Instant next_change = end_of_time;
};

class CalendarSchedule final : public Schedule {
public:
    explicit CalendarSchedule(Calendar calendar) : calendar_(std::move(calendar)) {}

    [[nodiscard]] Phase at(Instant now) const override {
        const Position session = locate(calendar_.session, calendar_.weekdays, now);
        const Position logon = locate(calendar_.logon, every_day, now);
        return {.in_session = session.inside,
                .may_log_on = session.inside && logon.inside,
                .period_start = calendar_.resets ? session.start : Instant{},
                .next_change = session.inside ? std::min(session.next_change, logon.next_change)
                                              : session.next_change};
    }

private:
    static Position locate(const Window& window, unsigned weekdays, Instant now) {
        // The last start and the next are each within a week, and a zone within a day of UTC.
        constexpr days reach{9};
        const sys_days today = std::chrono::floor<days>(now);
        const unsigned start_days = window.start_day ? 1U << *window.start_day : weekdays;
        Position position;
        sys_days start_date;
        for (sys_days date = today - reach; date <= today + reach; date += days(1)) {
            if ((start_days >> std::chrono::weekday(date).c_encoding() & 1) == 0) {
                continue;
            }
            const Instant start = instant_of(date, *window.start);
            if (start > now) {
                position.next_change = start;
                break;
            }
            position.start = start;
            start_date = date;
        }
        const Instant end = end_of(window, start_date, position.start);
        position.inside = now < end;
        if (position.inside) {
            position.next_change = std::min(position.next_change, end);
        }
        return position;
    }

    static Instant end_of(const Window& window, sys_days start_date, Instant start) {
        const days cycle(window.start_day ? 7 : 1);
        const days span(window.start_day ? (*window.end_day + 7 - *window.start_day) % 7 : 0);
        sys_days date = start_date + span;
        if (window.start->zone == window.end->zone) {
            // By the wall clock, since a clock change may fold both times onto one instant.
            const bool wraps = span == days(0) && window.end->of_day <= window.start->of_day;
            return instant_of(wraps ? date + cycle : date, *window.end);
        }
        for (date -= cycle; instant_of(date, *window.end) <= start;) {
            date += cycle;
        }
        return instant_of(date, *window.end);
    }

    Calendar calendar_;
};

}  // namespace

std::optional<std::string> find_zone(std::string_view name) {
    if (same_word(name, "UTC") || same_word(name, "GMT")) {
        return "UTC";
    }
#ifdef FIXGEN_HAVE_CCTZ
    if (name == local_zone || name == "Local") {
        return std::string(local_zone);
    }
    if (const auto offset = offset_from_gmt(name)) {
        return cctz::fixed_time_zone(*offset).name();
    }
    cctz::time_zone zone;
    if (auto found = spelling_of(tz_database_name(name));
        found && cctz::load_time_zone(*found, &zone)) {
        return found;
    }
#endif
    return std::nullopt;
}

std::shared_ptr<const Schedule> make_schedule(Calendar calendar) {
    Window& session = calendar.session;
    Window& logon = calendar.logon;
    for (auto* time : {&session.start, &session.end, &logon.start, &logon.end}) {
        if (*time && (*time)->zone.empty()) {
            (*time)->zone = calendar.zone;
        }
    }
    logon.start = logon.start ? logon.start : session.start;
    logon.end = logon.end ? logon.end : session.end;
    logon.start_day = logon.start_day ? logon.start_day : session.start_day;
    logon.end_day = logon.end_day ? logon.end_day : session.end_day;
    return std::make_shared<CalendarSchedule>(std::move(calendar));
}

}  // namespace fixgen::detail::cfg
