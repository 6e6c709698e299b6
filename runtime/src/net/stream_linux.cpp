#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>

#include "net/stream.hpp"

namespace fixgen::detail {

void Stream::renew_quick_ack() {
    const int on = 1;
    setsockopt(socket_.get(), IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
}

void Stream::warm_up_sending() const {
    tcp_info unused{};
    socklen_t size = sizeof unused;
    getsockopt(socket_.get(), IPPROTO_TCP, TCP_INFO, &unused, &size);
}

Stream::Unacknowledged Stream::unacknowledged() const {
    int bytes = 0;
    tcp_info info{};
    socklen_t size = sizeof info;
    if (ioctl(socket_.get(), SIOCOUTQ, &bytes) != 0 || bytes <= 0) {
        return {};
    }
    getsockopt(socket_.get(), IPPROTO_TCP, TCP_INFO, &info, &size);
    return {static_cast<std::size_t>(bytes), info.tcpi_backoff != 0};
}

void Stream::shut_down_output() {
    shutdown(socket_.get(), SHUT_WR);
}

void Stream::discard_input() {
    ::recv(socket_.get(), nullptr, std::size_t{1} << 20, MSG_TRUNC);
}

}  // namespace fixgen::detail
