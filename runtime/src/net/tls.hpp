#pragma once

#include <cstddef>
#include <cstdint>
#include <fixgen/platform/native_descriptor.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "net/options.hpp"

struct ssl_st;
struct ssl_ctx_st;

namespace fixgen::detail {

enum class IoStatus : std::uint8_t { Done, WantRead, WantWrite, Closed, Failed };

/// The status is Done whenever any bytes passed.
struct Transfer {
    std::size_t size = 0;
    IoStatus status = IoStatus::Done;
};

enum class TlsRole : std::uint8_t { Client, Server };

/// See PeerCertificate, which this layer cannot name.
struct CertificateSummary {
    std::string subject;
    std::vector<std::string> names;
    std::string fingerprint;
};

/// Certificates and policy, loaded once and shared by connections on any thread.
class TlsContext {
public:
    /// Gives the place of a key in the settings.
    using OriginOf = std::function<std::string(std::string_view key)>;

    /// Throws SetupError, whose text begins with the place of the key at fault.
    TlsContext(const TlsOptions& options, TlsRole role, const OriginOf& origin_of);

private:
    friend class TlsChannel;

    std::shared_ptr<ssl_ctx_st> context_;
    TlsRole role_;
    std::string server_name_;
};

/// TLS over one non-blocking socket, which it does not own.
class TlsChannel {
public:
    TlsChannel() = default;
    TlsChannel(const TlsContext& context, NativeDescriptor socket, const std::string& host);

    /// True once constructed from a context, even if that failed: every call then fails too.
    explicit operator bool() const { return state_ != nullptr; }

    IoStatus handshake();
    Transfer read(std::span<char> into);
    Transfer write(std::string_view bytes);
    bool has_buffered_input() const;
    /// The peer's, if it has sent one and that has been verified.
    std::optional<CertificateSummary> peer_certificate() const;
    void notify_close();
    const std::string& failure() const;
    /// The failure was the connection's, and not the protocol's.
    bool socket_failed() const { return socket_failed_; }

private:
    struct State;

    IoStatus classify(int result);

    std::shared_ptr<State> state_;
    bool socket_failed_ = false;
};

}  // namespace fixgen::detail
