#pragma once

#include <cstddef>
#include <fixgen/platform/native_descriptor.hpp>
#include <span>
#include <string_view>

namespace fixgen::detail {

/// Windows takes the whole of a send, however large, if its buffer has any room. Pieces keep it
/// from hiding a slow peer.
inline constexpr std::size_t largest_send = std::size_t{32} << 10;

[[nodiscard]] inline bool socket_calls_can_be_direct() noexcept {
    return false;
}

std::ptrdiff_t receive_from(NativeDescriptor socket, std::span<char> into, bool direct) noexcept;
std::ptrdiff_t send_to(NativeDescriptor socket, std::string_view bytes, bool direct) noexcept;
[[nodiscard]] bool would_block(int error) noexcept;

}  // namespace fixgen::detail
