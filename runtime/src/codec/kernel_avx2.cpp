// 32 bytes a step. The last step overlaps the one before it, so nothing past the input is read.

#if defined(__x86_64__)

#include <immintrin.h>

#include <array>

#include "codec/kernels.hpp"

#define FIXGEN_AVX2 __attribute__((target("avx2,popcnt")))

namespace fixgen::detail {
namespace {

// For each byte value: one more than the position of each set bit, lowest first.
constexpr auto bit_positions = [] {
    std::array<std::uint64_t, 256> table{};
    for (unsigned bits = 0; bits < 256; ++bits) {
        for (unsigned bit = 8; bit > 0; --bit) {
            if ((bits >> (bit - 1) & 1) != 0) {
                table[bits] = table[bits] << 8 | bit;
            }
        }
    }
    return table;
}();

// 32 bytes read from offset n keep the last n bytes of a vector.
constexpr auto last_bytes = [] {
    std::array<signed char, 64> mask{};
    for (std::size_t i = 32; i < 64; ++i) {
        mask[i] = -1;
    }
    return mask;
}();

FIXGEN_AVX2 __m256i load32(const void* from) noexcept {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

FIXGEN_AVX2 void store32(void* to, __m256i bytes) noexcept {
    _mm256_storeu_si256(static_cast<__m256i*>(to), bytes);
}

FIXGEN_AVX2 __m256i only_last(std::size_t count, __m256i bytes) noexcept {
    return _mm256_and_si256(bytes, load32(last_bytes.data() + count));
}

// Sums are kept per byte lane and may wrap, as a checksum is modulo 256.
FIXGEN_AVX2 std::uint32_t add_up(__m256i lanes) noexcept {
    const __m256i fours = _mm256_sad_epu8(lanes, _mm256_setzero_si256());
    const __m128i twos =
        _mm_add_epi64(_mm256_castsi256_si128(fours), _mm256_extracti128_si256(fours, 1));
    return static_cast<std::uint32_t>(_mm_cvtsi128_si32(twos) + _mm_extract_epi32(twos, 2));
}

// Appends the offset past each SOH of `bytes`, which start at `base`: a table look-up and a store
// for each eight bytes, with no branch to mispredict.
FIXGEN_AVX2 std::uint32_t* collect(std::uint32_t* marks, __m256i bytes, __m256i base) noexcept {
    const auto bits = static_cast<std::uint32_t>(
        _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(1))));
#pragma GCC unroll 4
    for (int eight = 0; eight < 32; eight += 8) {
        const std::uint32_t some = bits >> eight & 0xff;
        const __m256i offsets = _mm256_cvtepu8_epi32(
            _mm_loadl_epi64(reinterpret_cast<const __m128i*>(&bit_positions[some])));
        store32(marks, _mm256_add_epi32(offsets, _mm256_add_epi32(base, _mm256_set1_epi32(eight))));
        marks += _mm_popcnt_u32(some);
    }
    return marks;
}

[[gnu::hot]] FIXGEN_AVX2 Scan scan(const char* data, std::size_t size,
                                   std::uint32_t* marks) noexcept {
    if (size < 32) {
        return scalar_kernel.scan(data, size, marks);
    }
    std::uint32_t* next = marks;
    __m256i lanes = _mm256_setzero_si256();
    __m256i base = _mm256_setzero_si256();
    std::size_t at = 0;
    for (; at + 32 < size; at += 32) {
        const __m256i bytes = load32(data + at);
        lanes = _mm256_add_epi8(lanes, bytes);
        next = collect(next, bytes, base);
        base = _mm256_add_epi32(base, _mm256_set1_epi32(32));
    }
    const __m256i rest = only_last(size - at, load32(data + size - 32));
    next = collect(next, rest, _mm256_set1_epi32(static_cast<int>(size - 32)));
    return {static_cast<std::uint32_t>(next - marks), add_up(_mm256_add_epi8(lanes, rest))};
}

template <bool Copy>
FIXGEN_AVX2 __m256i pass(char* to, const char* from, std::size_t size) noexcept {
    __m256i lanes = _mm256_setzero_si256();
    std::size_t at = 0;
    for (; at + 32 < size; at += 32) {
        const __m256i bytes = load32(from + at);
        lanes = _mm256_add_epi8(lanes, bytes);
        if constexpr (Copy) {
            store32(to + at, bytes);
        }
    }
    const __m256i last = load32(from + size - 32);
    if constexpr (Copy) {
        store32(to + size - 32, last);
    }
    return _mm256_add_epi8(lanes, only_last(size - at, last));
}

FIXGEN_AVX2 std::uint32_t sum(const char* data, std::size_t size) noexcept {
    return size < 32 ? scalar_kernel.sum(data, size) : add_up(pass<false>(nullptr, data, size));
}

}  // namespace

[[gnu::hot]] FIXGEN_AVX2 std::uint32_t avx2_copy_and_sum(char* to, const char* from,
                                                         std::size_t size) noexcept {
    return size < 32 ? scalar_kernel.copy_and_sum(to, from, size)
                     : add_up(pass<true>(to, from, size));
}

constinit const Kernel avx2_kernel{"avx2", scan, sum, avx2_copy_and_sum, true};

}  // namespace fixgen::detail

#endif
