#include "platform/bell_windows.hpp"

#include <fixgen/codec/error.hpp>

#include "platform/sockets_windows.hpp"

namespace fixgen::detail {

Bell::Bell() : socket_(new_socket(AF_INET, SOCK_DGRAM)) {
    sockaddr_in own{};
    own.sin_family = AF_INET;
    own.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    auto* const address = reinterpret_cast<sockaddr*>(&own);
    int size = sizeof own;
    // A small buffer drops the rings that add nothing.
    if (!socket_ || !set_socket_option(socket_.get(), SOL_SOCKET, SO_EXCLUSIVEADDRUSE, 1) ||
        !set_socket_option(socket_.get(), SOL_SOCKET, SO_RCVBUF, 64) ||
        bind(socket_.get(), address, size) != 0 ||
        getsockname(socket_.get(), address, &size) != 0 ||
        connect(socket_.get(), address, size) != 0) {
        throw SetupError("error: cannot create an event loop: " + last_error_text());
    }
}

void Bell::ring() const noexcept {
    const int saved = WSAGetLastError();
    send(socket_.get(), "", 1, 0);
    WSASetLastError(saved);
}

// Bounded, as other threads may ring without end. What is left only ends the next wait.
void Bell::silence() const noexcept {
    constexpr int most_rings = 128;
    char ring = 0;
    for (int count = 0; count < most_rings && recv(socket_.get(), &ring, 1, 0) >= 0; ++count) {
    }
}

}  // namespace fixgen::detail
