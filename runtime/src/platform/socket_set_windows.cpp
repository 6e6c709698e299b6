#include "platform/socket_set_windows.hpp"

#include <algorithm>
#include <cstddef>

#include "platform/sockets_windows.hpp"

namespace fixgen::detail {
namespace {

constexpr std::uint32_t connect_failed = 4;

static_assert(offsetof(fd_set, fd_array) == sizeof(NativeDescriptor));

fd_set* as_fd_set(std::vector<NativeDescriptor>& list) {
    list[0] = list.size() - 1;
    return list[0] != 0 ? reinterpret_cast<fd_set*>(list.data()) : nullptr;
}

bool is_connected(SOCKET socket) {
    sockaddr_storage peer{};
    int size = sizeof peer;
    return getpeername(socket, reinterpret_cast<sockaddr*>(&peer), &size) == 0;
}

}  // namespace

std::vector<SocketSet::Member>::iterator SocketSet::position_of(NativeDescriptor socket) {
    return std::ranges::lower_bound(members_, socket, {}, &Member::socket);
}

void SocketSet::set(NativeDescriptor socket, std::uint32_t events, void* owner) {
    auto at = position_of(socket);
    if (at != members_.end() && at->socket == socket) {
        at = members_.erase(at);
    }
    if (events != 0) {
        members_.insert(at, {socket, owner, events, (events & writable) != 0});
    }
}

std::span<const PollEvent> SocketSet::wait(int milliseconds) {
    fill_lists();
    timeval limit{milliseconds / 1000, milliseconds % 1000 * 1000};
    const int count =
        select(0, as_fd_set(reading_), as_fd_set(writing_), as_fd_set(connecting_), &limit);
    if (count == SOCKET_ERROR && !forget_closed_sockets() && milliseconds != 0) {
        Sleep(1);  // The system is short of something, and spinning would not help it.
    }
    if (count <= 0) {
        return {};
    }
    mark(reading_, readable);
    mark(writing_, writable);
    mark(connecting_, connect_failed);

    // Whoever did not fit is first the next time.
    const std::size_t first = first_to_report_;
    std::size_t reported = 0;
    for (std::size_t step = 0; step < members_.size(); ++step) {
        const std::size_t index = (first + step) % members_.size();
        Member& member = members_[index];
        const std::uint32_t ready = std::exchange(member.ready, 0);
        if (ready != 0 && reported < events_.size()) {
            events_[reported++] = {ready, member.owner};
            // The third list also reports urgent data, which nobody reads, for ever.
            member.may_be_connecting =
                (ready & connect_failed) != 0 && !is_connected(member.socket);
            first_to_report_ = index + 1;
        }
    }
    return {events_.data(), reported};
}

void SocketSet::fill_lists() {
    for (List* list : {&reading_, &writing_, &connecting_}) {
        list->reserve(members_.capacity() + 1);
        list->assign(1, 0);
    }
    for (const Member& member : members_) {
        if ((member.interest & readable) != 0) {
            reading_.push_back(member.socket);
        }
        if ((member.interest & writable) != 0) {
            writing_.push_back(member.socket);
        }
        if (member.may_be_connecting) {
            connecting_.push_back(member.socket);
        }
    }
}

void SocketSet::mark(const List& list, std::uint32_t events) {
    for (const NativeDescriptor socket : std::span(list).subspan(1, list[0])) {
        position_of(socket)->ready |= events;
    }
}

// One socket that was closed in the set fails the wait for all, where epoll just forgets it.
bool SocketSet::forget_closed_sockets() {
    return std::erase_if(members_, [](const Member& member) {
               return get_socket_option(member.socket, SO_TYPE) < 0 &&
                      WSAGetLastError() == WSAENOTSOCK;
           }) != 0;
}

}  // namespace fixgen::detail
