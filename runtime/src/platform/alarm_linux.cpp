#include "platform/alarm.hpp"

#include <sys/timerfd.h>

#include <algorithm>
#include <fixgen/codec/error.hpp>

namespace fixgen::detail {

Alarm::Alarm() : timer_(timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC)) {
    if (!timer_) {
        throw SetupError("error: cannot create a timer: " + last_error_text());
    }
}

void Alarm::set(SteadyTime due) {
    if (std::exchange(due_, due) == due) {
        return;
    }
    // A time of zero turns the timer off.
    const std::int64_t time =
        due == SteadyTime::max() ? 0 : std::max<std::int64_t>(due.time_since_epoch().count(), 1);
    const itimerspec setting{{}, {time / 1'000'000'000, time % 1'000'000'000}};
    timerfd_settime(timer_.get(), TFD_TIMER_ABSTIME, &setting, nullptr);
}

}  // namespace fixgen::detail
