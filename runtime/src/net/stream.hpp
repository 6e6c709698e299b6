#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "net/socket.hpp"
#include "net/tls.hpp"

namespace fixgen::detail {

/// A connected socket, with or without TLS. No call blocks or raises SIGPIPE.
class Stream {
public:
    Stream() = default;
    Stream(Descriptor socket, bool quick_ack) : socket_(std::move(socket)), quick_ack_(quick_ack) {}

    int descriptor() const { return socket_.get(); }
    bool is_open() const { return static_cast<bool>(socket_); }
    bool is_secure() const { return static_cast<bool>(tls_); }

    /// From here on nothing passes in plain text, whether or not the handshake succeeds.
    void secure(const TlsContext& context, const std::string& host);
    IoStatus handshake();

    /// Without TLS, exactly one system call.
    Transfer read(std::span<char> into);

    /// After a short write, the next one must begin with the bytes that were left over.
    Transfer write(std::string_view bytes);

    /// True when `read` has more to give although the socket may not be readable.
    bool has_buffered_input() const { return tls_ && tls_.has_buffered_input(); }

    /// Why the last call returned Failed.
    std::string failure() const;
    bool failed_in_tls() const { return tls_ && !tls_.socket_failed(); }

    /// Tells the peer that nothing more will be written.
    void finish_writing();
    void close();

private:
    Descriptor socket_;
    int error_ = 0;
    bool quick_ack_ = false;
    TlsChannel tls_;
};

}  // namespace fixgen::detail
