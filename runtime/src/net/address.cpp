#include "net/address.hpp"

#include <netdb.h>
#include <strings.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <cstring>

namespace fixgen::detail {
namespace {

Resolution look_up(const Endpoint& endpoint, int flags) {
    std::string host = endpoint.host.empty() ? "0.0.0.0" : endpoint.host;
    if (host.front() == '[' && host.back() == ']') {
        host = host.substr(1, host.size() - 2);
    }
    addrinfo hints{};
    hints.ai_socktype = SOCK_STREAM;
    hints.ai_flags = flags | AI_NUMERICSERV;
    addrinfo* list = nullptr;
    Resolution result;
    const std::string port = std::to_string(endpoint.port);
    if (const int code = getaddrinfo(host.c_str(), port.c_str(), &hints, &list); code != 0) {
        result.error = gai_strerror(code);
        return result;
    }
    for (const addrinfo* entry = list; entry != nullptr; entry = entry->ai_next) {
        Address& address = result.addresses.emplace_back();
        std::memcpy(&address.storage, entry->ai_addr, entry->ai_addrlen);
        address.size = entry->ai_addrlen;
    }
    freeaddrinfo(list);
    return result;
}

}  // namespace

std::uint16_t Address::port() const {
    return ntohs(family() == AF_INET6 ? reinterpret_cast<const sockaddr_in6*>(get())->sin6_port
                                      : reinterpret_cast<const sockaddr_in*>(get())->sin_port);
}

Address Address::with_port(std::uint16_t port) const {
    Address other = *this;
    (family() == AF_INET6 ? reinterpret_cast<sockaddr_in6*>(other.get())->sin6_port
                          : reinterpret_cast<sockaddr_in*>(other.get())->sin_port) = htons(port);
    return other;
}

in6_addr Address::mapped() const {
    if (family() == AF_INET6) {
        return reinterpret_cast<const sockaddr_in6*>(get())->sin6_addr;
    }
    in6_addr result{};
    result.s6_addr[10] = 0xff;
    result.s6_addr[11] = 0xff;
    std::memcpy(&result.s6_addr[12], &reinterpret_cast<const sockaddr_in*>(get())->sin_addr, 4);
    return result;
}

std::string Address::text() const {
    std::array<char, NI_MAXHOST> buffer{};
    getnameinfo(get(), size, buffer.data(), buffer.size(), nullptr, 0, NI_NUMERICHOST);
    const std::string host = buffer.data();
    return (family() == AF_INET6 ? "[" + host + "]" : host) + ":" + std::to_string(port());
}

Resolution resolve(const Endpoint& endpoint) {
    // A minimal system has no /etc/hosts, and would ask the network for this name in vain.
    if (strcasecmp(endpoint.host.c_str(), "localhost") == 0 && access("/etc/hosts", R_OK) != 0) {
        return look_up({"127.0.0.1", endpoint.port}, 0);
    }
    return look_up(endpoint, 0);
}

Resolution resolve_literal(const Endpoint& endpoint) {
    return look_up(endpoint, AI_NUMERICHOST);
}

std::optional<Network> Network::parse(const std::string& text) {
    const std::size_t slash = text.find('/');
    const std::string host = text.substr(0, slash);
    const Resolution found = resolve_literal({host, 0});
    if (host.empty() || found.addresses.empty()) {
        return std::nullopt;
    }
    const unsigned width = found.addresses[0].family() == AF_INET6 ? 128 : 32;
    unsigned bits = width;
    if (slash != std::string::npos) {
        const char* end = text.data() + text.size();
        const auto parsed = std::from_chars(text.data() + slash + 1, end, bits);
        if (parsed.ec != std::errc{} || parsed.ptr != end || bits > width) {
            return std::nullopt;
        }
    }
    Network network;
    network.prefix_ = found.addresses[0].mapped();
    network.bits_ = bits + 128 - width;
    return network;
}

bool Network::contains(const Address& address) const {
    const in6_addr other = address.mapped();
    const unsigned whole = bits_ / 8;
    const unsigned rest = bits_ % 8;
    return std::memcmp(&other, &prefix_, whole) == 0 &&
           (rest == 0 || (other.s6_addr[whole] ^ prefix_.s6_addr[whole]) >> (8 - rest) == 0);
}

}  // namespace fixgen::detail
