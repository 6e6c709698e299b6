#include "store/crc32c.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#if defined(__x86_64__)
#include <nmmintrin.h>
#include <wmmintrin.h>
#elif defined(__aarch64__)
#include <sys/auxv.h>
#endif

namespace fixgen::detail {
namespace {

/// Multiplies by x to the power of `bits`, modulo the reflected Castagnoli polynomial.
constexpr std::uint32_t shift(std::uint32_t value, std::size_t bits) {
    for (; bits != 0; --bits) {
        value = (value >> 1) ^ ((value & 1) != 0 ? 0x82F63B78 : 0);
    }
    return value;
}

// slices[n][b] is the remainder of byte b followed by n zero bytes.
constexpr auto slices = [] {
    std::array<std::array<std::uint32_t, 256>, 8> table{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t value = byte;
        for (auto& slice : table) {
            value = shift(value, 8);
            slice[byte] = value;
        }
    }
    return table;
}();

std::uint64_t word_at(const char* data) {
    std::uint64_t word = 0;
    std::memcpy(&word, data, sizeof word);
    return word;
}

#if defined(__x86_64__)

constexpr std::size_t longest_lane = 32;

// A carry-less product with skips[n], then one crc32 step, moves a remainder past n words.
constexpr auto skips = [] {
    std::array<std::uint32_t, 2 * longest_lane + 1> table{0, 1};
    for (std::size_t words = 2; words < table.size(); ++words) {
        table[words] = shift(table[words - 1], 64);
    }
    return table;
}();

[[gnu::target("sse4.2,pclmul")]] inline std::uint64_t skip(std::uint64_t crc, std::size_t words) {
    const __m128i product = _mm_clmulepi64_si128(_mm_cvtsi64_si128(static_cast<long long>(crc)),
                                                 _mm_cvtsi64_si128(skips[words]), 0);
    return static_cast<std::uint64_t>(_mm_cvtsi128_si64(product));
}

// One crc32 instruction takes three cycles but can start in each, so three thirds of the input
// run side by side. The first two results are moved to the end and folded into the last word.
[[gnu::target("sse4.2,pclmul")]] std::uint32_t crc32c_x86(std::uint32_t crc, const char* data,
                                                          std::size_t size) noexcept {
    std::uint64_t first = ~crc;
    std::size_t words = size / 8;
    while (words >= 9) {
        const std::size_t lane = std::min(words / 3, longest_lane);
        const std::size_t stride = lane * 8;
        std::uint64_t second = 0;
        std::uint64_t third = 0;
        for (const char* last = data + stride - 8; data != last; data += 8) {
            first = _mm_crc32_u64(first, word_at(data));
            second = _mm_crc32_u64(second, word_at(data + stride));
            third = _mm_crc32_u64(third, word_at(data + 2 * stride));
        }
        const std::uint64_t moved = skip(_mm_crc32_u64(first, word_at(data)), 2 * lane) ^
                                    skip(_mm_crc32_u64(second, word_at(data + stride)), lane);
        first = _mm_crc32_u64(third, word_at(data + 2 * stride) ^ moved);
        data += 2 * stride + 8;
        words -= 3 * lane;
    }
    for (; words != 0; --words, data += 8) {
        first = _mm_crc32_u64(first, word_at(data));
    }
    return ~static_cast<std::uint32_t>(first);
}

#elif defined(__aarch64__)

std::uint32_t crc32c_arm(std::uint32_t crc, const char* data, std::size_t size) noexcept {
    crc = ~crc;
    for (std::size_t at = 0; at < size; at += 8) {
        __asm__(".arch_extension crc\ncrc32cx %w0, %w0, %x1" : "+r"(crc) : "r"(word_at(data + at)));
    }
    return ~crc;
}

#endif

}  // namespace

std::uint32_t crc32c_portable(std::uint32_t crc, const char* data, std::size_t size) noexcept {
    crc = ~crc;
    for (std::size_t at = 0; at < size; at += 8) {
        const std::uint64_t word = word_at(data + at) ^ crc;
        crc = 0;
        for (std::size_t byte = 0; byte < 8; ++byte) {
            crc ^= slices[7 - byte][(word >> (8 * byte)) & 0xFF];
        }
    }
    return ~crc;
}

Crc32c best_crc32c() noexcept {
#if defined(__x86_64__)
    __builtin_cpu_init();
    if (__builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul")) {
        return crc32c_x86;
    }
#elif defined(__aarch64__)
    if ((::getauxval(AT_HWCAP) & HWCAP_CRC32) != 0) {
        return crc32c_arm;
    }
#endif
    return crc32c_portable;
}

}  // namespace fixgen::detail
