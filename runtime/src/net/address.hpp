#pragma once

#include <netinet/in.h>
#include <sys/socket.h>

#include <optional>
#include <string>
#include <vector>

#include "net/options.hpp"

namespace fixgen::detail {

/// An IPv4 or IPv6 socket address.
struct Address {
    sockaddr_storage storage{};
    socklen_t size = sizeof(sockaddr_storage);

    sockaddr* get() { return reinterpret_cast<sockaddr*>(&storage); }
    const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&storage); }
    int family() const { return storage.ss_family; }
    bool is_ipv4() const { return family() == AF_INET; }
    std::uint16_t port() const;
    Address with_port(std::uint16_t port) const;
    /// The address in IPv6 form, so that both families compare alike.
    in6_addr mapped() const;
    /// "127.0.0.1:9878" or "[::1]:9878".
    std::string text() const;
};

/// The addresses of a host, or why there are none.
struct Resolution {
    std::vector<Address> addresses;
    std::string error;
};

/// May block on the name service. An empty host means every local IPv4 address.
Resolution resolve(const Endpoint& endpoint);

/// Never blocks; finds nothing unless the host is an address.
Resolution resolve_literal(const Endpoint& endpoint);

/// An address, or a network such as 10.0.0.0/8.
class Network {
public:
    static std::optional<Network> parse(const std::string& text);
    bool contains(const Address& address) const;

private:
    in6_addr prefix_{};
    unsigned bits_ = 0;
};

}  // namespace fixgen::detail
