#pragma once

// Winsock. Its macros are many, so no header that another layer includes may include this one.

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#ifndef NOMINMAX
#define NOMINMAX
#endif

#include <winsock2.h>
#include <ws2tcpip.h>

#undef interface

#include "platform/descriptor.hpp"

namespace fixgen::detail {

/// Comes before any other use of Winsock. It is never undone, since a name look-up may outlive its
/// engine.
void start_winsock() noexcept;

/// Non-blocking, and hidden from child processes. WSAGetLastError() says why there is none.
Descriptor new_socket(int family, int type);

void hide_from_child_processes(SOCKET socket) noexcept;

/// Makes a socket that `accept` gave like one from `new_socket`.
bool prepare_socket(SOCKET socket) noexcept;

inline bool set_socket_option(SOCKET socket, int level, int name, int value) noexcept {
    return setsockopt(socket, level, name, reinterpret_cast<const char*>(&value), sizeof value) ==
           0;
}

/// At the level SOL_SOCKET; -1 on failure.
inline int get_socket_option(SOCKET socket, int name) noexcept {
    int value = 0;
    int size = sizeof value;
    const int failed = getsockopt(socket, SOL_SOCKET, name, reinterpret_cast<char*>(&value), &size);
    return failed == 0 ? value : -1;
}

}  // namespace fixgen::detail
