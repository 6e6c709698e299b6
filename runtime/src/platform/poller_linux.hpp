#pragma once

#include <sys/epoll.h>

#include <array>
#include <cstdint>

#include "platform/clock.hpp"
#include "platform/descriptor.hpp"

namespace fixgen::detail {

inline constexpr std::uint32_t readable = EPOLLIN;
inline constexpr std::uint32_t writable = EPOLLOUT;

using PollEvent = epoll_event;

inline void* owner_of(const PollEvent& event) {
    return event.data.ptr;
}

struct PollerState {
    Descriptor epoll;
    Descriptor bell;
    std::array<PollEvent, 128> events{};
    Descriptor alarm{};  // for a loop outside
    SteadyTime alarm_due = SteadyTime::max();
};

}  // namespace fixgen::detail
