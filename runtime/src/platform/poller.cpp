#include "platform/poller.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>

#include <cerrno>
#include <fixgen/codec/error.hpp>
#include <system_error>

namespace fixgen::detail {

Poller::Poller()
    : epoll_(epoll_create1(EPOLL_CLOEXEC)), bell_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {
    // Edge-triggered, the bell rings once for each write and never has to be read.
    if (!epoll_ || !bell_ || !watch(bell_.get(), 0, EPOLLIN | EPOLLET, nullptr)) {
        throw SetupError("error: cannot create an event loop: " + error_text(errno));
    }
}

bool Poller::watch(int descriptor, std::uint32_t before, std::uint32_t after, void* owner) {
    if (before == after) {
        return true;
    }
    epoll_event event{after, {owner}};
    const int change = after == 0 ? EPOLL_CTL_DEL : EPOLL_CTL_MOD;
    return epoll_ctl(epoll_.get(), before == 0 ? EPOLL_CTL_ADD : change, descriptor, &event) == 0;
}

std::span<const epoll_event> Poller::wait(int milliseconds) {
    const int count =
        epoll_wait(epoll_.get(), events_.data(), static_cast<int>(events_.size()), milliseconds);
    return {events_.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

void Poller::wake() const noexcept {
    const int saved = errno;
    eventfd_write(bell_.get(), 1);
    errno = saved;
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
