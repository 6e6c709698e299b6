#include <fmt/format.h>

#include "settings/rules.hpp"

namespace fixgen::detail::cfg {

namespace {

using Text = std::string_view;

constexpr Text only_in_quickfix_cpp =
    "HttpAcceptPort PreserveMessageFieldsOrder SendResetSeqNumFlag FileLogBackupPath "
    "HostSelectionPolicy SSLProtocol TLSCipherSuites ServerCertificateFile ClientCertificateFile";

constexpr Text only_in_its_ports =
    "SocketAcceptAddress SocketTcpNoDelay SocketLocalHost EnableNextExpectedMsgSeqNum "
    "FileStoreMaxCachedMsgs FileLogHeartbeats FileIncludeMilliseconds ValidateSequenceNumbers "
    "MaxMessagesInResendRequest SSLEnable SocketCertificateFile SocketCAFile";

void require_both(const GivenKeys& given, Text first, Text second) {
    if (given.has(first) && !given.has(second)) {
        given.fail(first, fmt::format("{} needs {}", first, second));
    } else if (given.has(second) && !given.has(first)) {
        given.fail(second, fmt::format("{} needs {}", second, first));
    }
}

// A period that starts and later ends on one day of the week. QuickFIX C++ also keeps the session
// up on the six other days; its ports do not.
void settle_one_day_week(Window& window, const GivenKeys& given) {
    using namespace std::chrono_literals;
    const bool cpp = given.spelled(only_in_quickfix_cpp) != nullptr;
    const bool port = given.spelled(only_in_its_ports) != nullptr || !given.has("ConnectionType");
    if (cpp && !port && window.start->of_day == 0s && window.end->of_day == 24h - 1s) {
        window.end = window.start;
        given.warn("StartDay",
                   "StartDay equals EndDay: QuickFIX/J means a day, but this file is QuickFIX "
                   "C++'s, so the period is a week");
    } else if (cpp || !port) {
        given.warn("StartDay",
                   "StartDay equals EndDay: QuickFIX C++ means a week, and QuickFIX/J a day. Here "
                   "it is a day; for a week, make EndTime equal to StartTime or earlier");
    }
}

}  // namespace

void apply_schedule_rules(Draft& draft, const GivenKeys& given) {
    Calendar& calendar = draft.calendar;
    if (draft.non_stop) {
        return;
    }
    require_both(given, "StartTime", "EndTime");
    require_both(given, "StartDay", "EndDay");
    if (!calendar.session.start_day) {
        require_both(given, "LogonDay", "LogoutDay");
    } else if (given.has("Weekdays")) {
        given.fail("Weekdays", "Weekdays is for daily periods; remove it, or StartDay and EndDay");
    }
    if (draft.local_time && given.has("TimeZone")) {
        given.fail("UseLocalTime", "UseLocalTime=Y and TimeZone disagree; keep one");
    } else if (draft.local_time && !find_zone(local_zone)) {
        given.fail("UseLocalTime",
                   "UseLocalTime needs cctz; install it (libcctz-dev on Debian) and rebuild");
    } else if (draft.local_time) {
        calendar.zone = local_zone;
    }
    Window& window = calendar.session;
    if (!window.start && !window.end && given.has("Weekdays")) {
        window.start = window.end = ZonedTime{};
    }
    for (const Text key : {"StartDay", "LogonTime", "LogoutTime", "LogonDay"}) {
        if (given.has(key) && !window.start && !given.has("StartTime")) {
            given.fail(key, fmt::format("{} needs StartTime and EndTime", key));
        }
    }
    // Where an error has been reported, nothing will use the schedule.
    if (!window.start || !window.end) {
        return;
    }
    if (window.start_day && window.start_day == window.end_day &&
        window.start->of_day < window.end->of_day) {
        settle_one_day_week(window, given);
    }
    draft.setup.session.schedule = make_schedule(calendar);
}

}  // namespace fixgen::detail::cfg
