#include "net/proxy_handshake.hpp"

#include <algorithm>
#include <array>

#include "net/address.hpp"

namespace fixgen::detail {
namespace {

constexpr std::size_t longest_http_head = 16384;
constexpr std::size_t longest_socks_text = 255;

constexpr char socks_version = 5;
constexpr char socks_connect = 1;
constexpr char login_version = 1;
constexpr char no_login = 0;
constexpr char password_login = 2;
constexpr char ipv4_address = 1;
constexpr char host_name = 3;
constexpr char ipv6_address = 4;

// OpenSSL has this, but is optional.
std::string base64(std::string_view text) {
    constexpr std::string_view letters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string encoded;
    for (std::size_t at = 0; at < text.size(); at += 3) {
        const std::string_view group = text.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = bits << 8 | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            encoded += i <= group.size() ? letters[(bits >> (18 - 6 * i)) & 63] : '=';
        }
    }
    return encoded;
}

std::string with_length(std::string_view text) {
    return static_cast<char>(text.size()) + std::string(text);
}

std::string socks_address(const Endpoint& target) {
    const Resolution literal = resolve_literal(target);
    if (literal.addresses.empty()) {
        return host_name + with_length(target.host);
    }
    const Ipv6Bytes mapped = literal.addresses.front().mapped();
    const std::string bytes(mapped.begin(), mapped.end());
    return literal.addresses.front().is_ipv4() ? ipv4_address + bytes.substr(12)
                                               : ipv6_address + bytes;
}

std::string socks_refusal(unsigned char code) {
    constexpr std::array<std::string_view, 8> causes{
        "a general failure",           "its rules do not allow it",
        "the network is unreachable",  "the host is unreachable",
        "the connection was refused",  "the attempt timed out",
        "it does not support CONNECT", "it does not support this kind of address"};
    return code <= causes.size() ? std::string(causes.at(code - 1U))
                                 : "code " + std::to_string(code);
}

}  // namespace

ProxyHandshake::ProxyHandshake(ProxyOptions proxy, Endpoint target)
    : proxy_(std::move(proxy)), target_(std::move(target)) {
    const auto is_blank = [](unsigned char letter) { return letter <= ' '; };
    if (target_.host.size() > longest_socks_text || std::ranges::any_of(target_.host, is_blank)) {
        fail("that is no host name");
    } else if (proxy_.type == ProxyType::Http) {
        ask_http();
    } else {
        output_ = proxy_.user.empty() ? std::string{socks_version, 1, no_login}
                                      : std::string{socks_version, 2, no_login, password_login};
        expect(Step::Method, 2);
    }
}

void ProxyHandshake::take(std::string_view bytes) {
    input_.append(bytes);
    wanted_ -= bytes.size();
    if (wanted_ != 0) {
        return;
    }
    switch (step_) {
    case Step::HttpHead:
        return read_http_head();
    case Step::Method:
        return read_method();
    case Step::Login:
        return input_[1] == 0 ? ask_socks() : fail("it refused ProxyUser and ProxyPassword");
    case Step::Reply:
        return read_reply();
    case Step::BoundAddress:
        return expect(Step::Open, 0);
    default:
        return;
    }
}

void ProxyHandshake::ask_http() {
    const bool is_ipv6 = target_.host.find(':') != std::string::npos;
    const std::string authority =
        (is_ipv6 ? '[' + target_.host + ']' : target_.host) + ':' + std::to_string(target_.port);
    output_ = "CONNECT " + authority + (proxy_.http_1_0 ? " HTTP/1.0" : " HTTP/1.1") +
              "\r\nHost: " + authority + "\r\n";
    if (!proxy_.user.empty()) {
        output_ +=
            "Proxy-Authorization: Basic " + base64(proxy_.user + ':' + proxy_.password) + "\r\n";
    }
    output_ += "\r\n";
    expect(Step::HttpHead, 1);
}

void ProxyHandshake::read_http_head() {
    constexpr std::string_view protocol = "HTTP/1.";
    constexpr std::size_t status_at = protocol.size() + 2;
    if (!protocol.starts_with(std::string_view(input_).substr(0, protocol.size()))) {
        return fail("its answer is not HTTP; check ProxyType");
    }
    if (input_.size() > longest_http_head) {
        return fail("its answer's header is over 16 KiB");
    }
    if (!input_.ends_with("\n\r\n") && !input_.ends_with("\n\n")) {
        wanted_ = 1;
        return;
    }
    const std::string line = input_.substr(0, input_.find_first_of("\r\n"));
    const std::string status = line.substr(std::min(status_at, line.size()), 100);
    if (status.starts_with('2')) {
        expect(Step::Open, 0);
    } else {
        const bool about_login = status.starts_with("407") || status.starts_with("401");
        fail("it answered " + status + (about_login ? "; check ProxyUser and ProxyPassword" : ""));
    }
}

void ProxyHandshake::read_method() {
    if (input_[0] != socks_version) {
        fail("its answer is not SOCKS5; check ProxyType");
    } else if (input_[1] == no_login) {
        ask_socks();
    } else if (input_[1] == password_login && !proxy_.user.empty()) {
        output_ += login_version + with_length(proxy_.user) + with_length(proxy_.password);
        expect(Step::Login, 2);
    } else {
        fail(proxy_.user.empty() ? "it demands a login; set ProxyUser and ProxyPassword"
                                 : "it takes no login by password");
    }
}

void ProxyHandshake::ask_socks() {
    output_ += std::string{socks_version, socks_connect, 0} + socks_address(target_) +
               static_cast<char>(target_.port >> 8) + static_cast<char>(target_.port & 0xFF);
    // Up to the first byte of an address, which for a name is its length.
    expect(Step::Reply, 5);
}

void ProxyHandshake::read_reply() {
    constexpr std::size_t port_size = 2;
    if (input_[0] != socks_version) {
        fail("its answer is not SOCKS5");
    } else if (input_[1] != 0) {
        fail("it made no tunnel: " + socks_refusal(static_cast<unsigned char>(input_[1])));
    } else if (input_[3] == ipv4_address || input_[3] == ipv6_address) {
        expect(Step::BoundAddress, (input_[3] == ipv4_address ? 3 : 15) + port_size);
    } else if (input_[3] == host_name) {
        expect(Step::BoundAddress, static_cast<unsigned char>(input_[4]) + port_size);
    } else {
        fail("its answer has an unknown kind of address");
    }
}

void ProxyHandshake::expect(Step step, std::size_t size) {
    step_ = step;
    wanted_ = size;
    input_.clear();
}

void ProxyHandshake::fail(std::string why) {
    failure_ = std::move(why);
    expect(Step::Failed, 0);
}

}  // namespace fixgen::detail
