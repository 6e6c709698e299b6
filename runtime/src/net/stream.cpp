#include "net/stream.hpp"

#include <netinet/tcp.h>

#include <cerrno>

namespace fixgen::detail {

void Stream::secure(const TlsContext& context, const std::string& host) {
    tls_ = TlsChannel(context, socket_.get(), host);
}

IoStatus Stream::handshake() {
    return tls_ ? tls_.handshake() : IoStatus::Done;
}

void Stream::renew_quick_ack() {
    const int on = 1;
    setsockopt(socket_.get(), IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
}

Transfer Stream::write(std::string_view bytes) {
    if (tls_) [[unlikely]] {
        return tls_.write(bytes);
    }
    const ssize_t size = send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (size >= 0) {
        return {static_cast<std::size_t>(size)};
    }
    error_ = errno;
    return {0, error_ == EAGAIN || error_ == EINTR ? IoStatus::WantWrite : IoStatus::Failed};
}

std::string Stream::failure() const {
    return tls_ ? tls_.failure() : error_text(error_);
}

void Stream::finish_writing() {
    if (tls_) {
        tls_.notify_close();
    }
    shutdown(socket_.get(), SHUT_WR);
}

void Stream::close() {
    tls_ = {};
    socket_.close();
}

}  // namespace fixgen::detail
