#include <algorithm>

#include "net/socket.hpp"
#include "platform/sockets_windows.hpp"

namespace fixgen::detail {
namespace {

Opened failure() {
    return {Descriptor{}, WSAGetLastError()};
}

Opened open_socket(int family, const SocketOptions& options) {
    Descriptor socket = new_socket(family, SOCK_STREAM);
    // As on Linux, a listener on :: also takes IPv4.
    if (!socket || configure_socket(socket.get(), options) != 0 ||
        (family == AF_INET6 && !set_socket_option(socket.get(), IPPROTO_IPV6, IPV6_V6ONLY, 0))) {
        return failure();
    }
    return {std::move(socket)};
}

// Windows holds at most 200 connections, unless a larger number has a minus sign.
int as_backlog(int connections) {
    return connections > 200 ? -std::min(connections, 65535) : connections;
}

}  // namespace

bool Opened::found_nobody() const {
    return error == WSAEWOULDBLOCK || error == WSAECONNRESET;
}

int configure_socket(NativeDescriptor socket, const SocketOptions& options) {
    const bool done =
        set_socket_option(socket, IPPROTO_TCP, TCP_NODELAY, options.no_delay ? 1 : 0) &&
        (options.send_buffer == 0 ||
         set_socket_option(socket, SOL_SOCKET, SO_SNDBUF, options.send_buffer)) &&
        (options.receive_buffer == 0 ||
         set_socket_option(socket, SOL_SOCKET, SO_RCVBUF, options.receive_buffer));
    return done ? 0 : WSAGetLastError();
}

OptionProblem check_socket_options(const SocketOptions& options) {
    if (options.quick_ack) {
        return {"SocketQuickAck", "Windows has no TCP_QUICKACK; set it to N"};
    }
    if (!options.interface.empty()) {
        return {"SocketInterface",
                "Windows cannot bind a socket to a network interface by its name; give its "
                "address as SocketAcceptHost or SocketConnectSourceHost"};
    }
    const Descriptor probe = new_socket(AF_INET, SOCK_STREAM);
    const auto is_refused = [&](int name, int wanted) {
        return wanted != 0 && probe &&
               (!set_socket_option(probe.get(), SOL_SOCKET, name, wanted) ||
                get_socket_option(probe.get(), name) < wanted);
    };
    const auto too_large = [](int wanted) {
        return "a socket buffer of " + std::to_string(wanted) +
               " bytes is more than this machine allows; lower it";
    };
    if (is_refused(SO_SNDBUF, options.send_buffer)) {
        return {"SocketSendBufferSize", too_large(options.send_buffer)};
    }
    if (is_refused(SO_RCVBUF, options.receive_buffer)) {
        return {"SocketReceiveBufferSize", too_large(options.receive_buffer)};
    }
    return {};
}

// Windows needs no option to listen on a port whose last connections are in TIME_WAIT. Its
// SO_REUSEADDR is another thing: it shares a port that is in use, and so takes its connections.
Opened bind_to(const Address& address, const SocketOptions& options, bool /*reuse_address*/) {
    Opened opened = open_socket(address.family(), options);
    if (opened.socket &&
        (!set_socket_option(opened.socket.get(), SOL_SOCKET, SO_EXCLUSIVEADDRUSE, 1) ||
         bind(opened.socket.get(), address.get(), static_cast<int>(address.size)) != 0)) {
        return failure();
    }
    return opened;
}

Opened listen_on(const Address& address, const SocketOptions& options, bool reuse_address,
                 int backlog) {
    Opened opened = bind_to(address, options, reuse_address);
    if (opened.socket && listen(opened.socket.get(), as_backlog(backlog)) != 0) {
        return failure();
    }
    return opened;
}

Opened accept_from(NativeDescriptor listener, Address& peer) {
    peer = {};
    int size = static_cast<int>(peer.size);
    Descriptor socket{accept(listener, peer.get(), &size)};
    peer.size = static_cast<unsigned>(size);
    return socket && prepare_socket(socket.get()) ? Opened{std::move(socket)} : failure();
}

Opened start_connect(const Address& address, const Address* source, const SocketOptions& options) {
    Opened opened = source != nullptr ? bind_to(*source, options, true)
                                      : open_socket(address.family(), options);
    if (opened.socket &&
        connect(opened.socket.get(), address.get(), static_cast<int>(address.size)) != 0 &&
        WSAGetLastError() != WSAEWOULDBLOCK) {
        return failure();
    }
    return opened;
}

int pending_error(NativeDescriptor socket) {
    if (const int error = get_socket_option(socket, SO_ERROR); error != 0) {
        return error > 0 ? error : WSAGetLastError();
    }
    // Dialling a free local port in the ephemeral range can connect a socket to itself.
    Address peer;
    int size = static_cast<int>(peer.size);
    if (getpeername(socket, peer.get(), &size) != 0) {
        return WSAGetLastError();
    }
    peer.size = static_cast<unsigned>(size);
    return peer.text() == local_address(socket).text() ? WSAECONNREFUSED : 0;
}

Address local_address(NativeDescriptor socket) {
    Address address;
    int size = static_cast<int>(address.size);
    getsockname(socket, address.get(), &size);
    address.size = static_cast<unsigned>(size);
    return address;
}

// Only memory limits a process's sockets and files.
bool descriptors_are_scarce(const Descriptor& /*newest*/) {
    return false;
}
void renumber(Descriptor& /*descriptor*/) {}
void raise_descriptor_limit() {}

}  // namespace fixgen::detail
