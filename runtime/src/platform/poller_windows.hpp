#pragma once

#include <memory>

#include "platform/bell_windows.hpp"
#include "platform/outside_wait_windows.hpp"
#include "platform/socket_set_windows.hpp"

namespace fixgen::detail {

inline void* owner_of(const PollEvent& event) {
    return event.owner;
}

/// While one exists, this process's waits end within a millisecond of their time, and not only at
/// Windows' usual tick of 15.6 ms.
class FineTimerTick {
public:
    FineTimerTick() noexcept;
    FineTimerTick(const FineTimerTick&) = delete;
    FineTimerTick& operator=(const FineTimerTick&) = delete;
    ~FineTimerTick();
};

struct PollerState {
    FineTimerTick tick;
    Bell bell;
    SocketSet sockets;
    std::unique_ptr<OutsideWait> outside;
};

}  // namespace fixgen::detail
