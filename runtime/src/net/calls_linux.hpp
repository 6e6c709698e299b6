#pragma once

#include <sys/socket.h>
#include <sys/syscall.h>

#include <cerrno>
#include <span>
#include <string_view>

namespace fixgen::detail {

/// The C library's recv() and send() cost a thread-cancellation point and a mispredicted return.
/// They are passed by unless something has taken their place, such as a kernel-bypass library.
[[nodiscard]] bool socket_calls_can_be_direct() noexcept;

[[gnu::always_inline]] inline ssize_t direct_call([[maybe_unused]] long number,
                                                  [[maybe_unused]] int socket,
                                                  [[maybe_unused]] const char* bytes,
                                                  [[maybe_unused]] std::size_t size,
                                                  [[maybe_unused]] long flags) noexcept {
#if defined(__x86_64__)
    register long fourth __asm__("r10") = flags;
    register long address __asm__("r8") = 0;
    register long address_size __asm__("r9") = 0;
    __asm__ volatile("syscall"
                     : "+a"(number)
                     : "D"(long{socket}), "S"(bytes), "d"(size), "r"(fourth), "r"(address),
                       "r"(address_size)
                     : "rcx", "r11", "memory");
    return number;
#else
    return -ENOSYS;
#endif
}

[[gnu::always_inline]] inline ssize_t receive_from(int socket, std::span<char> into,
                                                   bool direct) noexcept {
    if (direct) [[likely]] {
        return direct_call(SYS_recvfrom, socket, into.data(), into.size(), 0);
    }
    const ssize_t size = recv(socket, into.data(), into.size(), 0);
    return size < 0 ? -errno : size;
}

[[gnu::always_inline]] inline ssize_t send_to(int socket, std::string_view bytes,
                                              bool direct) noexcept {
    if (direct) [[likely]] {
        return direct_call(SYS_sendto, socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    }
    const ssize_t size = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return size < 0 ? -errno : size;
}

[[gnu::always_inline]] inline bool would_block(int error) noexcept {
    return error == EAGAIN || error == EINTR;
}

}  // namespace fixgen::detail
