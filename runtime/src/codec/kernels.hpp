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
    /// Writes exactly `size` bytes.
    std::uint32_t (*copy_and_sum)(char* to, const char* from, std::size_t size) noexcept;
    bool has_avx2;            ///< And BMI2, for other code to use.
    bool has_avx512 = false;  ///< With VBMI and VBMI2, likewise.
};

extern const Kernel scalar_kernel;
#if defined(__x86_64__)
extern const Kernel avx2_kernel;
extern const Kernel avx512_kernel;
std::uint32_t avx2_copy_and_sum(char* to, const char* from, std::size_t size) noexcept;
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
