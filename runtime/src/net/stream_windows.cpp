#include <algorithm>
#include <array>
#include <optional>

#include "net/stream.hpp"
#include "platform/poller.hpp"
#include "platform/sockets_windows.hpp"
// After Winsock, whose types it uses.
#include <mstcpip.h>

namespace fixgen::detail {
namespace {

// From Windows 10 version 1703, and only while there is a connection.
std::optional<TCP_INFO_v0> tcp_info_of(SOCKET socket) {
    DWORD version = 0;
    TCP_INFO_v0 info{};
    DWORD size = 0;
    const int failed = WSAIoctl(socket, SIO_TCP_INFO, &version, sizeof version, &info, sizeof info,
                                &size, nullptr, nullptr);
    return failed == 0 ? std::optional(info) : std::nullopt;
}

// The most that the system holds for the peer. It may have tuned its buffer beyond SO_SNDBUF.
std::size_t send_capacity_of(SOCKET socket) {
    ULONG tuned = 0;
    DWORD size = 0;
    WSAIoctl(socket, SIO_IDEAL_SEND_BACKLOG_QUERY, nullptr, 0, &tuned, sizeof tuned, &size, nullptr,
             nullptr);
    const auto buffer = static_cast<ULONG>(std::max(get_socket_option(socket, SO_SNDBUF), 0));
    return std::max(buffer, tuned) + largest_send;
}

}  // namespace

// SocketQuickAck is refused, and no call is known to warm a socket up.
void Stream::renew_quick_ack() {}
void Stream::warm_up_sending() const {}

// Windows tells what is in flight, but not what waits behind that. Where anything may, the whole
// buffer counts: too many bytes only put more messages in doubt, and too few would hide a loss.
Stream::Unacknowledged Stream::unacknowledged() const {
    if (const std::optional<TCP_INFO_v0> info = tcp_info_of(socket_.get());
        info && info->State != TCPSTATE_CLOSED) {
        const bool may_wait = info->BytesInFlight + info->Mss > std::min(info->SndWnd, info->Cwnd);
        const std::size_t bytes =
            info->BytesInFlight + (may_wait ? send_capacity_of(socket_.get()) : 0);
        return {bytes, bytes != 0 && (info->SndWnd == 0 || info->TimeoutEpisodes != 0)};
    }
    if (!socket_) {
        return {};
    }
    const bool failed = tls_ ? tls_.socket_failed() : error_ != 0 && !would_block(error_);
    const bool in_doubt = failed || !is_ready(socket_, writable);
    return {in_doubt ? send_capacity_of(socket_.get()) : 0, false};
}

void Stream::shut_down_output() {
    shutdown(socket_.get(), SD_SEND);
}

void Stream::discard_input() {
    std::array<char, 16384> unused;
    for (int piece = 0; piece < 64 && receive_from(socket_.get(), unused, false) > 0; ++piece) {
    }
}

}  // namespace fixgen::detail
