#pragma once

#include <cstddef>
#include <cstdint>

namespace fixgen::detail {

/// Extends a finished CRC-32C, 0 for none, over `size` bytes, which is a multiple of 8.
using Crc32c = std::uint32_t (*)(std::uint32_t crc, const char* data, std::size_t size) noexcept;

std::uint32_t crc32c_portable(std::uint32_t crc, const char* data, std::size_t size) noexcept;

/// The fastest kernel that this processor runs.
Crc32c best_crc32c() noexcept;

}  // namespace fixgen::detail
