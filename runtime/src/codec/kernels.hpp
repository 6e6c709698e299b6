#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace fixgen::detail {

struct Scan {
    std::uint32_t count;  // of SOH bytes
    std::uint32_t sum;    // of all bytes; only the low eight bits are meaningful
};

/// How many marks a scan may write beyond its count.
inline constexpr std::size_t scan_slack = 64;

/// The loops over whole messages, for one instruction set. None reads outside its input.
struct Kernel {
    std::string_view name;
    /// Writes the offset just past each SOH to `marks`, and sums the bytes.
    Scan (*scan)(const char* data, std::size_t size, std::uint32_t* marks) noexcept;
    std::uint32_t (*sum)(const char* data, std::size_t size) noexcept;
    /// Puts exactly `size` more bytes behind the `written` that `text` has, and sums them all.
    std::uint32_t (*append_and_sum)(char* text, std::size_t written, const char* from,
                                    std::size_t size) noexcept;
};

extern const Kernel scalar_kernel;
#if defined(__x86_64__)
extern const Kernel avx2_kernel;
extern const Kernel avx512_kernel;
#endif

/// Those that this processor can run, slowest first.
std::span<const Kernel* const> available_kernels() noexcept;

/// The fastest available one, from static initialisation on. Tests and benchmarks may change it
/// while no other thread runs.
extern const Kernel* active_kernel;

inline std::uint8_t checksum(std::string_view bytes) noexcept {
    return static_cast<std::uint8_t>(active_kernel->sum(bytes.data(), bytes.size()));
}

}  // namespace fixgen::detail
