#include "platform/sockets_windows.hpp"

#include <bit>

namespace fixgen::detail {

// If this fails, so does the next call, with an error that says so.
void start_winsock() noexcept {
    [[maybe_unused]] static const int failure = [] {
        WSADATA unused{};
        return WSAStartup(MAKEWORD(2, 2), &unused);
    }();
}

Descriptor new_socket(int family, int type) {
    start_winsock();
    // Without the first flag, a wait on one thread holds up other threads' calls on the socket.
    Descriptor socket(
        WSASocketW(family, type, 0, nullptr, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT));
    return socket && prepare_socket(socket.get()) ? std::move(socket) : Descriptor();
}

void hide_from_child_processes(SOCKET socket) noexcept {
    SetHandleInformation(std::bit_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

bool prepare_socket(SOCKET socket) noexcept {
    hide_from_child_processes(socket);
    u_long on = 1;
    return ioctlsocket(socket, static_cast<long>(FIONBIO), &on) == 0;
}

}  // namespace fixgen::detail
