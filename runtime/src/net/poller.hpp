#pragma once

#include <sys/epoll.h>

#include <array>
#include <cstdint>
#include <span>

#include "net/socket.hpp"

namespace fixgen::detail {

/// Level-triggered epoll, which another thread can interrupt.
class Poller {
public:
    /// Throws SetupError when there are no descriptors to spare.
    Poller();

    /// Changes the events of interest; none means not registered. False if the kernel refuses.
    bool watch(int descriptor, std::uint32_t before, std::uint32_t after, void* owner);

    /// The events last until the next call. One whose owner is null only ended the wait.
    std::span<const epoll_event> wait(int milliseconds);

    /// For any thread, and for signal handlers.
    void wake() const noexcept;

private:
    Descriptor epoll_;
    Descriptor bell_;
    std::array<epoll_event, 128> events_{};
};

}  // namespace fixgen::detail
