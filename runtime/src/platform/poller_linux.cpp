#include "platform/poller.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/timerfd.h>

#include <algorithm>
#include <cerrno>
#include <fixgen/codec/error.hpp>
#include <system_error>

namespace fixgen::detail {

Poller::Poller()
    : state_{Descriptor(epoll_create1(EPOLL_CLOEXEC)),
             Descriptor(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC))} {
    // Edge-triggered, the bell rings once for each write and never has to be read.
    if (!state_.epoll || !state_.bell || !watch(state_.bell.get(), 0, EPOLLIN | EPOLLET, nullptr)) {
        throw SetupError("error: cannot create an event loop: " + error_text(errno));
    }
}

bool Poller::watch(int descriptor, std::uint32_t before, std::uint32_t after, void* owner) {
    if (before == after) {
        return true;
    }
    epoll_event event{after, {owner}};
    const int change = after == 0 ? EPOLL_CTL_DEL : EPOLL_CTL_MOD;
    return epoll_ctl(state_.epoll.get(), before == 0 ? EPOLL_CTL_ADD : change, descriptor,
                     &event) == 0;
}

std::span<const PollEvent> Poller::wait(int milliseconds) {
    const int count = epoll_wait(state_.epoll.get(), state_.events.data(),
                                 static_cast<int>(state_.events.size()), milliseconds);
    return {state_.events.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

void Poller::wake() const noexcept {
    const int saved = errno;
    eventfd_write(state_.bell.get(), 1);
    errno = saved;
}

int Poller::descriptor() {
    if (!state_.alarm) {
        Descriptor alarm(timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC));
        if (!alarm || !watch(alarm.get(), 0, readable, nullptr)) {
            throw SetupError("error: cannot create a timer: " + last_error_text());
        }
        state_.alarm = std::move(alarm);
    }
    return state_.epoll.get();
}

void Poller::wait_outside(SteadyTime due) {
    if (std::exchange(state_.alarm_due, due) == due) {
        return;
    }
    // A time of zero turns the timer off.
    const std::int64_t time =
        due == SteadyTime::max() ? 0 : std::max<std::int64_t>(due.time_since_epoch().count(), 1);
    const itimerspec setting{{}, {time / 1'000'000'000, time % 1'000'000'000}};
    timerfd_settime(state_.alarm.get(), TFD_TIMER_ABSTIME, &setting, nullptr);
}

Descriptor duplicate_for_polling(int descriptor) {
    Descriptor duplicate(fcntl(descriptor, F_DUPFD_CLOEXEC, 0));
    const Descriptor trial(duplicate ? epoll_create1(EPOLL_CLOEXEC) : -1);
    epoll_event event{};
    if (!trial || epoll_ctl(trial.get(), EPOLL_CTL_ADD, duplicate.get(), &event) != 0) {
        const int error = errno;
        throw std::system_error(error, std::generic_category(),
                                "cannot watch descriptor " + std::to_string(descriptor) +
                                    (error == EPERM ? ", which is a file or a folder" : ""));
    }
    return duplicate;
}

bool is_ready(const Descriptor& descriptor, std::uint32_t events) {
    pollfd request{descriptor.get(), static_cast<short>(events), 0};
    return poll(&request, 1, 0) > 0;
}

}  // namespace fixgen::detail
