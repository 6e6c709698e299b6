#pragma once

// Plain loopback sockets, which live as long as the process.

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>

#include <span>
#include <string_view>
#include <system_error>

#include "measure.hpp"

namespace bench {

inline int checked(int result, const char* call) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), call);
    }
    return result;
}

inline int open_socket(const Options& options, decltype(connect)* attach) {
    const int socket = checked(::socket(AF_INET, SOCK_STREAM, 0), "socket");
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(static_cast<std::uint16_t>(options.number("port")));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    checked(attach(socket, reinterpret_cast<sockaddr*>(&address), sizeof address), "port");
    return socket;
}

inline int listening(const Options& options) {
    const int socket = open_socket(options, bind);
    checked(listen(socket, 1024), "listen");
    return socket;
}

/// Whatever has arrived, after sleeping for it if `sleeps`. Throws once the peer has gone.
inline std::string_view receive(int socket, std::span<char> buffer, bool sleeps = false) {
    const ssize_t size = recv(socket, buffer.data(), buffer.size(), sleeps ? 0 : MSG_DONTWAIT);
    if (size == 0 || (size < 0 && errno != EAGAIN)) {
        throw std::system_error(ECONNRESET, std::generic_category());
    }
    return {buffer.data(), size < 0 ? 0 : static_cast<std::size_t>(size)};
}

inline void transmit(int socket, std::string_view bytes) {
    checked(static_cast<int>(send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL)), "send");
}

class Poller {
public:
    void add(int socket, std::size_t key) const {
        epoll_event event{.events = EPOLLIN, .data = {.u64 = key}};
        checked(epoll_ctl(epoll_, EPOLL_CTL_ADD, socket, &event), "epoll_ctl");
    }

    /// Calls `visit(key)` for each readable socket, waiting up to `milliseconds` for one.
    void poll(auto visit, int milliseconds = 0) const {
        epoll_event events[256];
        for (int i = 0, count = epoll_wait(epoll_, events, 256, milliseconds); i < count; ++i) {
            visit(static_cast<std::size_t>(events[i].data.u64));
        }
    }

private:
    int epoll_ = epoll_create1(0);
};

}  // namespace bench
