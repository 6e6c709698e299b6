#include "net/socket.hpp"

#include <fcntl.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>

namespace fixgen::detail {
namespace {

bool set_option(int socket, int level, int name, int value) {
    return setsockopt(socket, level, name, &value, sizeof value) == 0;
}

int get_option(int socket, int name) {
    int value = 0;
    socklen_t size = sizeof value;
    return getsockopt(socket, SOL_SOCKET, name, &value, &size) == 0 ? value : errno;
}

Opened failure() {
    return {Descriptor{}, errno};
}

Opened open_socket(int family, const SocketOptions& options) {
    Descriptor socket{::socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
    if (!socket || configure_socket(socket.get(), options) != 0) {
        return failure();
    }
    if (!options.interface.empty() &&
        setsockopt(socket.get(), SOL_SOCKET, SO_BINDTODEVICE, options.interface.c_str(),
                   static_cast<socklen_t>(options.interface.size())) != 0) {
        return failure();
    }
    return {std::move(socket)};
}

}  // namespace

bool Opened::found_nobody() const {
    return error == EAGAIN || error == ECONNABORTED;
}

int configure_socket(int socket, const SocketOptions& options) {
    const bool done = set_option(socket, IPPROTO_TCP, TCP_NODELAY, options.no_delay ? 1 : 0) &&
                      (!options.quick_ack || set_option(socket, IPPROTO_TCP, TCP_QUICKACK, 1)) &&
                      (options.send_buffer == 0 ||
                       set_option(socket, SOL_SOCKET, SO_SNDBUF, options.send_buffer)) &&
                      (options.receive_buffer == 0 ||
                       set_option(socket, SOL_SOCKET, SO_RCVBUF, options.receive_buffer));
    return done ? 0 : errno;
}

OptionProblem check_socket_options(const SocketOptions& options) {
    if (!options.interface.empty() && if_nametoindex(options.interface.c_str()) == 0) {
        return {"SocketInterface",
                "this machine has no network interface called '" + options.interface + "'"};
    }
    const Opened probe = open_socket(AF_INET, options);
    if (!probe.socket) {
        return {options.interface.empty() ? "socket settings" : "SocketInterface",
                "cannot open a socket with these options: " + error_text(probe.error)};
    }
    // Linux silently caps a buffer's size, and reports twice what it granted.
    const auto capped = [&](int name, int wanted, const char* limit) {
        const int granted = get_option(probe.socket.get(), name) / 2;
        return granted >= wanted ? std::string{}
                                 : "a socket buffer of " + std::to_string(wanted) +
                                       " bytes is more than the " + std::to_string(granted) +
                                       " that this machine allows; lower it, or raise " + limit;
    };
    if (std::string problem = capped(SO_SNDBUF, options.send_buffer, "net.core.wmem_max");
        !problem.empty()) {
        return {"SocketSendBufferSize", std::move(problem)};
    }
    return {"SocketReceiveBufferSize",
            capped(SO_RCVBUF, options.receive_buffer, "net.core.rmem_max")};
}

Opened bind_to(const Address& address, const SocketOptions& options, bool reuse_address) {
    Opened opened = open_socket(address.family(), options);
    if (!opened.socket) {
        return opened;
    }
    const int socket = opened.socket.get();
    if (!set_option(socket, SOL_SOCKET, SO_REUSEADDR, reuse_address ? 1 : 0) ||
        bind(socket, address.get(), address.size) != 0) {
        return failure();
    }
    return opened;
}

Opened listen_on(const Address& address, const SocketOptions& options, bool reuse_address,
                 int backlog) {
    Opened opened = bind_to(address, options, reuse_address);
    if (opened.socket && listen(opened.socket.get(), backlog) != 0) {
        return failure();
    }
    return opened;
}

Opened accept_from(int listener, Address& peer) {
    peer = {};
    Descriptor socket{accept4(listener, peer.get(), &peer.size, SOCK_NONBLOCK | SOCK_CLOEXEC)};
    return socket ? Opened{std::move(socket)} : failure();
}

Opened start_connect(const Address& address, const Address* source, const SocketOptions& options) {
    Opened opened = source != nullptr ? bind_to(*source, options, true)
                                      : open_socket(address.family(), options);
    if (opened.socket && connect(opened.socket.get(), address.get(), address.size) != 0 &&
        errno != EINPROGRESS) {
        return failure();
    }
    return opened;
}

int pending_error(int socket) {
    if (const int error = get_option(socket, SO_ERROR); error != 0) {
        return error;
    }
    // Dialling a free local port in the ephemeral range can connect a socket to itself.
    Address peer;
    if (getpeername(socket, peer.get(), &peer.size) != 0) {
        return errno;
    }
    return peer.text() == local_address(socket).text() ? ECONNREFUSED : 0;
}

Address local_address(int socket) {
    Address address;
    getsockname(socket, address.get(), &address.size);
    return address;
}

bool descriptors_are_scarce(const Descriptor& newest) {
    constexpr rlim_t reserve = 32;
    rlimit limit{};
    return getrlimit(RLIMIT_NOFILE, &limit) == 0 &&
           static_cast<rlim_t>(newest.get()) + reserve >= limit.rlim_cur;
}

void renumber(Descriptor& descriptor) {
    if (Descriptor copy{fcntl(descriptor.get(), F_DUPFD_CLOEXEC, 0)}) {
        descriptor = std::move(copy);
    }
}

void raise_descriptor_limit() {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < limit.rlim_max) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

}  // namespace fixgen::detail
