#include "net/stream.hpp"

namespace fixgen::detail {

void Stream::secure(const TlsContext& context, const std::string& host) {
    tls_ = TlsChannel(context, socket_.get(), host);
}

IoStatus Stream::handshake() {
    return tls_ ? tls_.handshake() : IoStatus::Done;
}

std::string Stream::failure() const {
    return tls_ ? tls_.failure() : error_text(error_);
}

void Stream::finish_writing() {
    if (tls_) {
        tls_.notify_close();
    }
    shut_down_output();
}

void Stream::close() {
    tls_ = {};
    socket_.close();
}

}  // namespace fixgen::detail
