// The portable kernel, and the choice among kernels.

#include <algorithm>

#include <array>

#include "codec/kernels.hpp"
#include "fixgen/codec/detail/words.hpp"

namespace fixgen::detail {
namespace {

// The sum of a word's bytes.
std::uint32_t add_up(std::uint64_t word) noexcept {
    const std::uint64_t pairs =
        (word & 0x00ff00ff00ff00ffULL) + (word >> 8 & 0x00ff00ff00ff00ffULL);
    return static_cast<std::uint32_t>(pairs * 0x0001000100010001ULL >> 48);
}

std::uint32_t sum(const char* data, std::size_t size) noexcept {
    std::uint32_t total = 0;
    std::size_t at = 0;
    for (; at + 8 <= size; at += 8) {
        total += add_up(load(data + at));
    }
    for (; at < size; ++at) {
        total += static_cast<unsigned char>(data[at]);
    }
    return total;
}

// Stores the next offset for every byte, and keeps it only after a SOH.
Scan scan(const char* data, std::size_t size, std::uint32_t* marks) noexcept {
    std::size_t count = 0;
#pragma GCC unroll 8
    for (std::size_t at = 0; at < size; ++at) {
        marks[count] = static_cast<std::uint32_t>(at + 1);
        count += data[at] == soh ? 1 : 0;
    }
    return {static_cast<std::uint32_t>(count), sum(data, size)};
}

std::uint32_t copy_and_sum(char* to, const char* from, std::size_t size) noexcept {
    std::copy_n(from, size, to);
    return sum(from, size);
}

}  // namespace

constinit const Kernel scalar_kernel{"scalar", scan, sum, copy_and_sum, false};
constinit const Kernel* active_kernel = &scalar_kernel;

std::span<const Kernel* const> available_kernels() noexcept {
#if defined(__x86_64__)
    static constexpr std::array kernels{&scalar_kernel, &avx2_kernel, &avx512_kernel};
    __builtin_cpu_init();
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") &&
                      __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
    const bool avx512 = avx2 && __builtin_cpu_supports("avx512bw") &&
                        __builtin_cpu_supports("avx512vbmi") &&
                        __builtin_cpu_supports("avx512vbmi2");
    return std::span(kernels).first(avx512 ? 3 : avx2 ? 2 : 1);
#else
    static constexpr std::array kernels{&scalar_kernel};
    return kernels;
#endif
}

namespace {
[[maybe_unused]] const Kernel* const chosen = active_kernel = available_kernels().back();
}

}  // namespace fixgen::detail
