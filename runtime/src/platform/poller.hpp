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

    /// Readable when `wait` would return an event.
    [[nodiscard]] int descriptor() const { return epoll_.get(); }

    /// For any thread, and for signal handlers.
    void wake() const noexcept;

private:
    Descriptor epoll_;
    Descriptor bell_;
    std::array<Event, 128> events_{};
};

/// Another descriptor for the same file. Throws std::system_error unless a Poller can watch it.
Descriptor duplicate_for_polling(int descriptor);

/// Whether a Poller would report it now.
bool is_ready(const Descriptor& descriptor, std::uint32_t events);

}  // namespace fixgen::detail
