// Schedules, from their keys to the resets of a session.

#include <cstdlib>
#include <fixgen/store.hpp>

#include "session/machine.hpp"
#include "support.hpp"

using namespace settings_test;
using namespace std::chrono;

namespace {

using Spans = std::vector<std::pair<Instant, Instant>>;

constexpr sys_days monday = 2026y / 1 / 5;

SessionConfig config_of(const std::string& keys) {
    return resolve_text(base + keys).sessions.at(0).session;
}

// When a session may be logged on, for the spans that start and end between `from` and `to`.
Spans spans(const std::string& keys, Instant from = monday, Instant to = monday + days(7)) {
    const auto schedule = config_of(keys).schedule;
    REQUIRE(schedule != nullptr);
    Spans found;
    for (Instant now = schedule->at(from - 1ns).next_change; now < to;) {
        const Schedule::Phase phase = schedule->at(now);
        if (phase.may_log_on && phase.next_change <= to) {
            found.emplace_back(now, phase.next_change);
        }
        now = phase.next_change;
    }
    return found;
}

Spans daily(Duration start, Duration end, std::initializer_list<int> offsets) {
    Spans all;
    for (const int offset : offsets) {
        all.emplace_back(monday + days(offset) + start, monday + days(offset) + end);
    }
    return all;
}

}  // namespace

TEST_CASE("Daily and weekly periods open and close as their keys say") {
    const std::string office = "StartTime=08:00:00\nEndTime=17:30\n";
    CHECK(spans(office) == daily(8h, 17h + 30min, {0, 1, 2, 3, 4, 5, 6}));
    CHECK(spans(office + "Weekdays=Mon,Wednesday") == daily(8h, 17h + 30min, {0, 2}));
    CHECK(spans(office + "Weekdays=Sat-Tue") == daily(8h, 17h + 30min, {0, 1, 5, 6}));
    CHECK(spans(office + "StartDay=tu\nEndDay=Friday") == daily(8h, 89h + 30min, {1}));
    CHECK(spans(office + "Weekdays=Mo\nLogonTime=09:00:00\nLogoutTime=16:00:00") ==
          daily(9h, 16h, {0}));
    CHECK(spans(office + "StartDay=Mon\nEndDay=Fri\nLogonDay=Tue\nLogoutDay=Wed") ==
          daily(8h, 41h + 30min, {1}));
    CHECK(spans("StartTime=22:00:00\nEndTime=06:00:00\nWeekdays=Fri") == daily(22h, 30h, {4}));
    CHECK(spans("StartTime=00:00:00\nEndTime=00:00:00") == daily(0h, 24h, {0, 1, 2, 3, 4, 5, 6}));
    CHECK(spans("start_hour_utc=7\nstart_minute_utc=30\nend_hour_utc=16\nend_minute_utc=0\n"
                "schedule_week_days=1-5") == daily(7h + 30min, 16h, {0, 4}));
    CHECK(config_of("").schedule == nullptr);
    CHECK(config_of(office + "NonStopSession=Y").schedule == nullptr);
}

#ifdef FIXGEN_HAVE_CCTZ

namespace {

const std::string new_york = "StartTime=17:05:00\nEndTime=16:55:00\nTimeZone=America/New_York\n";
constexpr sys_days new_year = 2026y / 1 / 1;

// Worked out without the tz database: summer time runs from 8 March to 1 November.
Instant in_new_york(sys_days date, Duration afternoon) {
    const bool summer = date >= sys_days(2026y / 3 / 8) && date < sys_days(2026y / 11 / 1);
    return date + afternoon + (summer ? 4h : 5h);
}

struct Quiet final : Host {
    Handling on_message(const View&) override { return Handling::Done; }
    void on_disconnect(DisconnectReason, std::string_view, bool) override {}
};

}  // namespace

TEST_CASE("A year of New York 17:05-16:55 opens and closes rightly across both clock changes") {
    Spans wanted;
    for (sys_days date = new_year; date < new_year + days(365); date += days(1)) {
        wanted.emplace_back(in_new_york(date, 17h + 5min),
                            in_new_york(date + days(1), 16h + 55min));
    }
    CHECK(spans(new_york, new_year, new_year + days(366)) == wanted);
}

TEST_CASE("Over that year numbers reset once a period, with the process up or down") {
    const SessionConfig config = config_of(new_york);
    Quiet host;
    Parser parser;
    for (const bool restarts : {false, true}) {
        const auto store = make_memory_store(true);
        std::optional<Machine> machine;
        std::vector<Instant> resets;
        std::vector<Instant> wanted;
        for (sys_days date = new_year; date < new_year + days(365); date += days(1)) {
            wanted.push_back(in_new_york(date, 17h + 5min));
            for (const Duration later : {0h, 5h, 22h}) {
                const Instant wall = wanted.back() + later;
                const Moment now{wall, SteadyTime(wall.time_since_epoch())};
                if (restarts || !machine) {
                    machine.emplace(config, Wiring{host, *store, parser, plain_dictionary(), {}});
                    machine->tick(now);
                }
                if (machine->deadline() <= now.steady) {
                    machine->tick(now);
                }
                if (machine->next_outbound() == 1) {
                    resets.push_back(wall);
                }
                machine->set_next_outbound(7, now);
            }
        }
        CHECK(resets == wanted);
    }
}

TEST_CASE("A time that a clock change skips or repeats still starts one period") {
    const auto around = [](const std::string& time, sys_days date) {
        return spans("TimeZone=america/new_york\nEndTime=12:00:00\nStartTime=" + time, date,
                     date + 24h);
    };
    constexpr sys_days spring = 2026y / 3 / 8;
    constexpr sys_days autumn = 2026y / 11 / 1;
    CHECK(around("02:30:00", spring) == Spans{{spring + 7h, spring + 16h}});
    CHECK(around("01:30:00", autumn) == Spans{{autumn + 5h + 30min, autumn + 17h}});
}

TEST_CASE("Each time may name its zone, or use the machine's") {
    CHECK(spans("StartTime=09:00:00 Asia/Tokyo\nEndTime=16:00:00 US/Eastern\nWeekdays=Tue") ==
          daily(0h, 21h, {1}));
    machine::set_variable("TZ", "Asia/Tokyo");
    CHECK(spans("StartTime=10:00:00\nEndTime=15:00:00\nUseLocalTime=Y\nWeekdays=Tue") ==
          daily(1h, 6h, {1}));
    machine::set_variable("TZ", nullptr);
}

#endif
