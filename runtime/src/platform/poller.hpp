#pragma once

#include <cstdint>
#include <span>

#include "platform/clock.hpp"
#include "platform/descriptor.hpp"

// Each of these defines `readable` and `writable`, which a descriptor is watched for, and
// PollEvent, which may have other bits that stand for an error.
#ifdef _WIN32
#include "platform/poller_windows.hpp"
#else
#include "platform/poller_linux.hpp"
#endif

namespace fixgen::detail {

/// A level-triggered wait for descriptors, which another thread can interrupt.
class Poller {
public:
    /// Throws SetupError when there are no descriptors to spare.
    Poller();

    /// Changes the events of interest; none means not registered. False if the system refuses.
    bool watch(NativeDescriptor descriptor, std::uint32_t before, std::uint32_t after, void* owner);

    /// The events last until the next call. One whose owner is null only ended the wait.
    std::span<const PollEvent> wait(int milliseconds);

    /// For any thread, and for signal handlers.
    void wake() const noexcept;

    /// For a loop outside to wait on; see `wait_outside`. Throws SetupError.
    [[nodiscard]] NativeDescriptor descriptor();

    /// Until the next `wait`, that descriptor is readable when `wait` would return an event, and
    /// from `due` on.
    void wait_outside(SteadyTime due);

private:
    PollerState state_;
};

/// Another descriptor for the same file. Throws std::system_error unless a Poller can watch it.
Descriptor duplicate_for_polling(NativeDescriptor descriptor);

/// Whether a Poller would report it now.
bool is_ready(const Descriptor& descriptor, std::uint32_t events);

}  // namespace fixgen::detail
