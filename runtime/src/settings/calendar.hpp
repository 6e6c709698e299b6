#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "session/schedule.hpp"

namespace fixgen::detail::cfg {

/// The zone that stands for the machine's own.
inline constexpr std::string_view local_zone = "localtime";

/// A time on the wall clock of a zone.
struct ZonedTime {
    std::chrono::seconds of_day{};
    std::string zone;  // as find_zone() gives it; empty for the calendar's
};

/// A stretch of each day, or with days (0 is Sunday) of each week. The end is not part of it, and
/// an end that equals the start makes it a whole day or week.
struct Window {
    std::optional<ZonedTime> start;
    std::optional<ZonedTime> end;
    std::optional<unsigned> start_day;
    std::optional<unsigned> end_day;
};

inline constexpr unsigned every_day = 0x7f;

struct Calendar {
    Window session;
    Window logon;                   // what it leaves out is as in `session`
    unsigned weekdays = every_day;  // bit 0 is Sunday: the days on which a daily period starts
    std::string zone = "UTC";
    bool resets = true;
};

/// The tz database's spelling of a zone, if this build and machine have it.
std::optional<std::string> find_zone(std::string_view name);

/// `calendar.session` must have both times, and both days or neither.
std::shared_ptr<const Schedule> make_schedule(Calendar calendar);

}  // namespace fixgen::detail::cfg
