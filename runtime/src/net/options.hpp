#pragma once

#include <cstdint>
#include <string>

namespace fixgen::detail {

/// A host name, or an IPv4 or IPv6 address, with a port.
struct Endpoint {
    std::string host;
    std::uint16_t port = 0;

    bool operator==(const Endpoint&) const = default;
};

struct SocketOptions {
    bool no_delay = true;
    bool quick_ack = false;
    int send_buffer = 0;  ///< Bytes; 0 leaves the kernel to tune it.
    int receive_buffer = 0;
    std::string interface;  ///< The name of the NIC to bind to; empty for any.

    bool operator==(const SocketOptions&) const = default;
};

enum class ProxyType : std::uint8_t { None, Http, Socks };

struct ProxyOptions {
    ProxyType type = ProxyType::None;
    Endpoint address;
    std::string user;  ///< Empty: no login.
    std::string password;
    bool http_1_0 = false;
};

/// All files are PEM, but a revocation list may be DER.
struct TlsOptions {
    bool enabled = false;
    std::string certificate_file;  ///< The chain, leaf first. An acceptor must have one.
    std::string key_file;          ///< Empty: the key is in the certificate file.
    std::string key_password;
    /// Whom to trust. With neither, an initiator trusts the system's authorities; with either, an
    /// acceptor demands a client certificate.
    std::string authority_file;
    std::string authority_directory;
    bool verify_peer = true;  ///< False turns off both of those checks.
    std::string server_name;  ///< For SNI and the name check; empty: the host connected to.
    std::string ciphers;      ///< An OpenSSL cipher list for TLS 1.2; empty: OpenSSL's default.
    std::string ciphers_1_3;  ///< The same for TLS 1.3.
    bool allow_1_2 = true;
    bool allow_1_3 = true;
    bool certificate_optional = false;  ///< An acceptor checks a client's only if it sends one.
    /// With either, each authority in the peer's chain must have a current list among these.
    std::string revocation_file{};
    std::string revocation_directory{};
    /// Without a list: refuse a certificate that says where its revocation would be published.
    bool refuse_revocable = false;

    bool operator==(const TlsOptions&) const = default;
};

}  // namespace fixgen::detail
