#include "settings/rules.hpp"

namespace fixgen::detail::cfg {

namespace {

void take_hours(Draft& draft, const GivenKeys& given) {
    using std::chrono::hours;
    using std::chrono::minutes;
    const auto [lowest, highest] =
        std::minmax({draft.start_hour, draft.start_minute, draft.end_hour, draft.end_minute});
    if (lowest >= 0) {
        const minutes start = hours(draft.start_hour) + minutes(draft.start_minute);
        const minutes end = hours(draft.end_hour) + minutes(draft.end_minute);
        draft.calendar.session.start = {start, "UTC"};
        draft.calendar.session.end = {end, "UTC"};
        if (end <= start) {
            given.fail("end_hour_utc",
                       "llfix never opens a session that does not end later in the day than it "
                       "starts; to run past midnight, use StartTime and EndTime");
        }
    } else if (highest >= 0) {
        given.warn({},
                   "the hours are ignored unless start_hour_utc, start_minute_utc, end_hour_utc "
                   "and end_minute_utc are all set");
    }
}

}  // namespace

void apply_llfix_rules(Draft& draft, const GivenKeys& given) {
    SessionConfig& session = draft.setup.session;
    JournalOptions& journal = draft.setup.journal;
    if (!draft.llfix_primary) {
        draft.engine.standby.yields_at_start = true;
        session.enabled = session.enabled && !draft.engine.standby.url.empty();
    }
    if (draft.llfix_max_age >= 0) {
        session.check_latency = draft.llfix_max_age > 0;
        session.max_latency = std::chrono::seconds(draft.llfix_max_age);
    }
    if (draft.replay) {
        session.resend_mode = *draft.replay ? ResendMode::Replay : ResendMode::GapFill;
    }
    if (!draft.llfix_dictionary_checks) {
        draft.validations_enabled = false;
    }
    if (draft.llfix_file_size == 0) {
        journal.keep_messages = false;
    } else if (draft.llfix_file_size > 0) {
        const Value& size = catalog()[find_key("FileStoreSegmentSize")->row].value;
        journal.segment_size =
            static_cast<std::uint64_t>(std::clamp(draft.llfix_file_size, size.min, size.max));
    }
    if (given.has("throttle_window_in_milliseconds")) {
        session.inbound_throttle.window = draft.llfix_window;
        session.outbound_throttle.window = draft.llfix_window;
    }
    take_hours(draft, given);
}

}  // namespace fixgen::detail::cfg
