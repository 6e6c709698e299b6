// Settings files. Any text is accepted, or refused with lines that each name the file. A schedule
// that is accepted always moves on.

#include <cstdlib>
#include <fixgen/codec/error.hpp>
#include <fixgen/settings/settings.hpp>

#include "settings/resolve.hpp"
#include "settings/text.hpp"

namespace {

using namespace fixgen::detail;

void follow(const Schedule& schedule) {
    // The weekend on which New York's clocks go forward.
    Instant now = std::chrono::sys_days(std::chrono::year(2026) / 3 / 7);
    for (int changes = 0; changes < 6; ++changes) {
        const Schedule::Phase phase = schedule.at(now);
        if (phase.next_change <= now || phase.next_change == end_of_time ||
            phase.period_start > now || (phase.may_log_on && !phase.in_session)) {
            std::abort();
        }
        now = phase.next_change;
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    try {
        const ResolvedSettings resolved = resolve(fixgen::Settings::from_text(text, "fuzz.cfg"));
        for (const SessionSetup& setup : resolved.sessions) {
            if (setup.session.schedule) {
                follow(*setup.session.schedule);
            }
        }
    } catch (const fixgen::SetupError& error) {
        for (const std::string_view line : split(error.what(), "\n")) {
            if (!line.starts_with("fuzz.cfg:")) {
                std::abort();
            }
        }
    }
    return 0;
}
