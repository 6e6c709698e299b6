#pragma once

#include <sys/epoll.h>

#include <array>
#include <cstdint>
#include <span>

#include "platform/descriptor.hpp"

namespace fixgen::detail {

/// What a descriptor is watched for. An event may have other bits, which stand for an error.
inline constexpr std::uint32_t readable = EPOLLIN;
inline constexpr std::uint32_t writable = EPOLLOUT;

/// Level-triggered epoll, which another thread can interrupt.
class Poller {
public:
    using Event = epoll_event;
    static void* owner_of(const Event& event) { return event.data.ptr; }
    static std::uint32_t readiness_of(const Event& event) { return event.events; }

    /// Throws SetupError when there are no descriptors to spare.
    Poller();

    /// Changes the events of interest; none means not registered. False if the kernel refuses.
    bool watch(int descriptor, std::uint32_t before, std::uint32_t after, void* owner);

    /// The events last until the next call. One whose owner is null only ended the wait.
    std::span<const Event> wait(int milliseconds);

    /// For any thread, and for signal handlers.
    void wake() const noexcept;

private:
    Descriptor epoll_;
    Descriptor bell_;
    std::array<Event, 128> events_{};
};

}  // namespace fixgen::detail
