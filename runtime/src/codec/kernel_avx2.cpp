// 32 bytes a step. The last step overlaps the one before it, so nothing past the input is read.

#if defined(__x86_64__)

#include <bit>

#include "codec/kernels.hpp"
#include "codec/lanes.hpp"

namespace fixgen::detail {
namespace {

// 32 bytes read from offset n keep the last n bytes of a vector.
constexpr auto last_bytes = [] {
    std::array<signed char, 64> mask{};
    for (std::size_t i = 32; i < 64; ++i) {
        mask[i] = -1;
    }
    return mask;
}();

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

// Appends the offset past each SOH of `bytes`, which start at `base`. A real field has at least
// four bytes, so each four give one offset at most, and one permutation packs those.
FIXGEN_AVX2 inline std::uint32_t* collect(std::uint32_t* marks, __m256i bytes,
                                          __m256i base) noexcept {
    const __m256i found = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(1));
    const __m256i places = _mm256_setr_epi64x(0x0807060504030201, 0x100f0e0d0c0b0a09,
                                              0x1817161514131211, 0x201f1e1d1c1b1a19);
    const __m256i negated =
        _mm256_madd_epi16(_mm256_maddubs_epi16(places, found), _mm256_set1_epi16(1));
    const unsigned fours = top_bits(negated);
    auto ones = static_cast<unsigned>(_mm256_movemask_epi8(found));
    if (std::popcount(fours) != std::popcount(ones)) [[unlikely]] {
        for (; ones != 0; ones &= ones - 1) {
            *marks++ =
                static_cast<std::uint32_t>(_mm256_cvtsi256_si32(base) + std::countr_zero(ones) + 1);
        }
        return marks;
    }
    store32(marks, _mm256_permutevar8x32_epi32(_mm256_sub_epi32(base, negated),
                                               widened(lane_numbers[fours])));
    return marks + std::popcount(fours);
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
