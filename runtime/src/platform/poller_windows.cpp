#include <algorithm>
#include <system_error>

#include "platform/poller.hpp"
#include "platform/sockets_windows.hpp"
#include "platform/win32.hpp"
// After Winsock, which must be the first to include windows.h.
#include <mmsystem.h>

namespace fixgen::detail {

FineTimerTick::FineTimerTick() noexcept {
    timeBeginPeriod(1);
}

FineTimerTick::~FineTimerTick() {
    timeEndPeriod(1);
}

Poller::Poller() {
    state_.sockets.set(state_.bell.descriptor(), readable, nullptr);
}

bool Poller::watch(NativeDescriptor descriptor, std::uint32_t before, std::uint32_t after,
                   void* owner) {
    if (before == after) {
        return true;
    }
    if (before == 0 && get_socket_option(descriptor, SO_TYPE) < 0) {
        return false;
    }
    // The loop outside then comes back, and its next wait has the change.
    if (state_.outside && state_.outside->end()) {
        wake();
    }
    state_.sockets.set(descriptor, after, owner);
    return true;
}

std::span<const PollEvent> Poller::wait(int milliseconds) {
    if (state_.outside) {
        state_.outside->end();
    }
    const std::span<const PollEvent> events = state_.sockets.wait(milliseconds);
    if (std::ranges::find(events, nullptr, &PollEvent::owner) != events.end()) {
        state_.bell.silence();
    }
    return events;
}

void Poller::wake() const noexcept {
    state_.bell.ring();
}

NativeDescriptor Poller::descriptor() {
    if (!state_.outside) {
        state_.outside = std::make_unique<OutsideWait>(state_.bell);
    }
    return state_.bell.descriptor();
}

void Poller::wait_outside(SteadyTime due) {
    state_.outside->begin(state_.sockets, due);
}

Descriptor duplicate_for_polling(NativeDescriptor descriptor) {
    start_winsock();
    WSAPROTOCOL_INFOW description{};
    Descriptor duplicate(
        get_socket_option(descriptor, SO_TYPE) >= 0 &&
                WSADuplicateSocketW(descriptor, GetCurrentProcessId(), &description) == 0
            ? WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, &description,
                         0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT)
            : INVALID_SOCKET);
    if (!duplicate) {
        const int error = WSAGetLastError();
        throw std::system_error(
            win32_error(static_cast<DWORD>(error)),
            "cannot watch descriptor " + std::to_string(descriptor) +
                (error == WSAENOTSOCK ? ", as Windows watches only sockets" : ""));
    }
    // The flag does not hold for a duplicate.
    hide_from_child_processes(duplicate.get());
    return duplicate;
}

bool is_ready(const Descriptor& descriptor, std::uint32_t events) {
    SocketSet one;
    one.set(descriptor.get(), events, nullptr);
    return !one.wait(0).empty();
}

}  // namespace fixgen::detail
