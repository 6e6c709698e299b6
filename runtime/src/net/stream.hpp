#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "net/calls.hpp"
#include "net/socket.hpp"
#include "net/tls.hpp"

namespace fixgen::detail {

/// A connected socket, with or without TLS. No call blocks or raises SIGPIPE.
class Stream {
public:
    Stream() = default;
    Stream(Descriptor socket, bool quick_ack)
        : socket_(std::move(socket)),
          quick_ack_(quick_ack),
          direct_(socket_calls_can_be_direct()) {}

    NativeDescriptor descriptor() const { return socket_.get(); }
    bool is_open() const { return static_cast<bool>(socket_); }
    bool is_secure() const { return static_cast<bool>(tls_); }

    /// From here on nothing passes in plain text, whether or not the handshake succeeds.
    void secure(const TlsContext& context, const std::string& host);
    IoStatus handshake();
    std::optional<CertificateSummary> peer_certificate() const {
        return tls_ ? tls_.peer_certificate() : std::nullopt;
    }

    /// Without TLS, exactly one system call. It is inline because each return from a function that
    /// was entered before a system call is mispredicted.
    [[gnu::always_inline]] Transfer read(std::span<char> into) {
        Transfer result;
        if (tls_) [[unlikely]] {
            result = tls_.read(into);
        } else if (const std::ptrdiff_t size = receive_from(socket_.get(), into, direct_);
                   size > 0) {
            result.size = static_cast<std::size_t>(size);
        } else if (size == 0) {
            result.status = IoStatus::Closed;
        } else {
            error_ = static_cast<int>(-size);
            result.status = would_block(error_) ? IoStatus::WantRead : IoStatus::Failed;
        }
        if (quick_ack_ && result.size != 0) [[unlikely]] {
            renew_quick_ack();
        }
        return result;
    }

    /// After a short write, the next one must begin with the bytes that were left over.
    [[gnu::always_inline]] Transfer write(std::string_view bytes) {
        if (tls_) [[unlikely]] {
            return tls_.write(bytes);
        }
        const std::ptrdiff_t size = send_to(socket_.get(), bytes, direct_);
        if (size >= 0) [[likely]] {
            return {static_cast<std::size_t>(size)};
        }
        error_ = static_cast<int>(-size);
        return {0, would_block(error_) ? IoStatus::WantWrite : IoStatus::Failed};
    }

    /// Has the kernel read, and so bring into the cache, the state that a write needs.
    void warm_up_sending() const;

    /// What was written and the peer's system has not acknowledged, also after a failure.
    /// Windows may give more than that.
    struct Unacknowledged {
        std::size_t bytes = 0;
        bool overdue = false;  ///< The kernel has had to try again.
    };
    Unacknowledged unacknowledged() const;

    /// True when `read` has more to give although the socket may not be readable.
    bool has_buffered_input() const { return tls_ && tls_.has_buffered_input(); }

    /// Why the last call returned Failed.
    std::string failure() const;
    bool failed_in_tls() const { return tls_ && !tls_.socket_failed(); }

    /// Tells the peer that nothing more will be written.
    void finish_writing();
    /// Without TLS. Closing over unread input sends a reset, which can cost the peer our last
    /// bytes.
    void discard_input();
    void close();

private:
    /// The kernel forgets that option as it goes.
    void renew_quick_ack();
    void shut_down_output();

    Descriptor socket_;
    int error_ = 0;
    bool quick_ack_ = false;
    bool direct_ = false;
    TlsChannel tls_;
};

}  // namespace fixgen::detail
