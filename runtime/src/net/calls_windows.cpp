#include "net/calls_windows.hpp"

#include <algorithm>
#include <climits>

#include "platform/sockets_windows.hpp"

namespace fixgen::detail {

std::ptrdiff_t receive_from(NativeDescriptor socket, std::span<char> into,
                            bool /*direct*/) noexcept {
    const auto room = static_cast<int>(std::min<std::size_t>(into.size(), INT_MAX));
    const int size = recv(socket, into.data(), room, 0);
    return size < 0 ? -WSAGetLastError() : size;
}

std::ptrdiff_t send_to(NativeDescriptor socket, std::string_view bytes, bool /*direct*/) noexcept {
    std::size_t sent = 0;
    while (sent != bytes.size()) {
        const std::string_view piece = bytes.substr(sent, largest_send);
        const int size = send(socket, piece.data(), static_cast<int>(piece.size()), 0);
        if (size < 0 && sent == 0) {
            return -WSAGetLastError();
        }
        sent += static_cast<std::size_t>(std::max(size, 0));
        if (size != static_cast<int>(piece.size())) {
            break;
        }
    }
    return static_cast<std::ptrdiff_t>(sent);
}

bool would_block(int error) noexcept {
    return error == WSAEWOULDBLOCK;
}

}  // namespace fixgen::detail
