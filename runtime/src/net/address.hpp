#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "net/options.hpp"

struct sockaddr;

namespace fixgen::detail {

using Ipv6Bytes = std::array<unsigned char, 16>;

/// An IPv4 or IPv6 socket address.
struct Address {
    /// A sockaddr_storage, whose header would bring Windows' macros to every layer above.
    alignas(8) std::array<unsigned char, 128> storage{};
    unsigned size = sizeof storage;

    sockaddr* get() { return reinterpret_cast<sockaddr*>(storage.data()); }
    const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(storage.data()); }
    int family() const;
    bool is_ipv4() const;
    std::uint16_t port() const;
    Address with_port(std::uint16_t port) const;
    /// The address in IPv6 form, so that both families compare alike.
    Ipv6Bytes mapped() const;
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
    Ipv6Bytes prefix_{};
    unsigned bits_ = 0;
};

}  // namespace fixgen::detail
