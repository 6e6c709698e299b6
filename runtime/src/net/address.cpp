#include "net/address.hpp"

#include <array>
#include <bit>
#include <charconv>
#include <cstddef>
#include <cstring>

#include "net/name_service.hpp"

namespace fixgen::detail {
namespace {

static_assert(sizeof(Address::storage) == sizeof(sockaddr_storage));
static_assert(offsetof(sockaddr_in, sin_port) == offsetof(sockaddr_in6, sin6_port));

template <class Form>
Form view_as(const Address& address) {
    Form form{};
    std::memcpy(&form, address.storage.data(), sizeof form);
    return form;
}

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
    result.error = find_addresses(host, std::to_string(endpoint.port), hints, list);
    if (!result.error.empty()) {
        return result;
    }
    for (const addrinfo* entry = list; entry != nullptr; entry = entry->ai_next) {
        Address& address = result.addresses.emplace_back();
        std::memcpy(address.storage.data(), entry->ai_addr, entry->ai_addrlen);
        address.size = static_cast<unsigned>(entry->ai_addrlen);
    }
    freeaddrinfo(list);
    return result;
}

}  // namespace

int Address::family() const {
    return view_as<sockaddr>(*this).sa_family;
}

bool Address::is_ipv4() const {
    return family() == AF_INET;
}

std::uint16_t Address::port() const {
    return ntohs(view_as<sockaddr_in>(*this).sin_port);
}

Address Address::with_port(std::uint16_t port) const {
    Address other = *this;
    const std::uint16_t ordered = htons(port);
    std::memcpy(&other.storage[offsetof(sockaddr_in, sin_port)], &ordered, sizeof ordered);
    return other;
}

Ipv6Bytes Address::mapped() const {
    if (family() == AF_INET6) {
        return std::bit_cast<Ipv6Bytes>(view_as<sockaddr_in6>(*this).sin6_addr);
    }
    Ipv6Bytes result{};
    result[10] = 0xff;
    result[11] = 0xff;
    std::memcpy(&result[12], &storage[offsetof(sockaddr_in, sin_addr)], 4);
    return result;
}

std::string Address::text() const {
    std::array<char, NI_MAXHOST> buffer{};
    getnameinfo(get(), static_cast<socklen_t>(size), buffer.data(), NI_MAXHOST, nullptr, 0,
                NI_NUMERICHOST);
    const std::string host = buffer.data();
    return (family() == AF_INET6 ? "[" + host + "]" : host) + ":" + std::to_string(port());
}

Resolution resolve(const Endpoint& endpoint) {
    if (is_unlisted_localhost(endpoint.host)) {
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
    const Ipv6Bytes other = address.mapped();
    const unsigned whole = bits_ / 8;
    const unsigned rest = bits_ % 8;
    return std::memcmp(other.data(), prefix_.data(), whole) == 0 &&
           (rest == 0 || (other[whole] ^ prefix_[whole]) >> (8 - rest) == 0);
}

}  // namespace fixgen::detail
