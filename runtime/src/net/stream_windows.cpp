#include <algorithm>
#include <array>
#include <optional>

#include "net/stream.hpp"
#include "platform/sockets_windows.hpp"

namespace fixgen::detail {
namespace {

// SIO_TCP_INFO with its TCP_INFO_v0, and SIO_IDEAL_SEND_BACKLOG_QUERY. MinGW's headers hide the
// first two unless the whole program gives up older Windows, and lack the third.
constexpr DWORD tcp_info_query = 0xd8000027;
constexpr DWORD ideal_backlog_query = 0x4004747b;

struct alignas(8) TcpInfo {
    static constexpr ULONG closed = 0;

    ULONG state;
    ULONG segment_size;
    std::array<ULONG, 5> times;
    ULONG bytes_in_flight;
    ULONG congestion_window;
    ULONG send_window;
    std::array<ULONG, 10> counts;
    ULONG timeouts;
    ULONG syn_retries;
};
static_assert(sizeof(TcpInfo) == 88);

// From Windows 10 version 1703, and only while there is a connection.
std::optional<TcpInfo> tcp_info_of(SOCKET socket) {
    DWORD version = 0;
    TcpInfo info{};
    DWORD size = 0;
    const int failed = WSAIoctl(socket, tcp_info_query, &version, sizeof version, &info,
                                sizeof info, &size, nullptr, nullptr);
    return failed == 0 ? std::optional(info) : std::nullopt;
}

// The most that the system holds for the peer. It may have tuned its buffer beyond SO_SNDBUF.
std::size_t send_capacity_of(SOCKET socket) {
    ULONG tuned = 0;
    DWORD size = 0;
    WSAIoctl(socket, ideal_backlog_query, nullptr, 0, &tuned, sizeof tuned, &size, nullptr,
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
    if (const std::optional<TcpInfo> info = tcp_info_of(socket_.get());
        info && info->state != TcpInfo::closed) {
        const bool may_wait = info->bytes_in_flight + info->segment_size >
                              std::min(info->send_window, info->congestion_window);
        const std::size_t bytes =
            info->bytes_in_flight + (may_wait ? send_capacity_of(socket_.get()) : 0);
        return {bytes, bytes != 0 && (info->send_window == 0 || info->timeouts != 0)};
    }
    return {socket_ ? send_capacity_of(socket_.get()) : 0, false};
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
