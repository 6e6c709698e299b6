// 64 bytes a step, with AVX-512 BW and VBMI2. The last step is masked, so nothing past the input
// is read. The tests also build this file over emulated intrinsics, for processors without them.

#if defined(__x86_64__)

#include <array>
#include <bit>
#include <cstring>

#include "codec/kernels.hpp"

#ifndef FIXGEN_AVX512
#include <immintrin.h>
#define FIXGEN_AVX512 __attribute__((target("avx512f,avx512bw,avx512vbmi2,popcnt")))
#endif

namespace fixgen::detail {
namespace {

constexpr auto one_to_64 = [] {
    std::array<unsigned char, 64> offsets{};
    for (std::size_t i = 0; i < 64; ++i) {
        offsets[i] = static_cast<unsigned char>(i + 1);
    }
    return offsets;
}();

std::uint64_t first_bytes(std::size_t left) noexcept {
    return left >= 64 ? ~0ULL : (1ULL << left) - 1;
}

// Sums are kept per byte lane and may wrap, as a checksum is modulo 256.
FIXGEN_AVX512 std::uint32_t add_up(__m512i lanes) noexcept {
    const __m512i eights = _mm512_sad_epu8(lanes, _mm512_setzero_si512());
    const __m128i low_bytes = _mm512_maskz_cvtepi64_epi8(0xff, eights);
    return static_cast<std::uint32_t>(_mm_cvtsi128_si32(_mm_sad_epu8(low_bytes, __m128i{})));
}

// Appends the offset past each SOH of `bytes`, which start at `base`. One compress packs them, and
// one store holds those of real fields, which have at least four bytes.
FIXGEN_AVX512 inline std::uint32_t* collect(std::uint32_t* marks, __m512i bytes,
                                            std::uint32_t base) noexcept {
    std::uint64_t bits = _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8(1));
    const int found = std::popcount(bits);
    if (found > 16) [[unlikely]] {
        for (; bits != 0; bits &= bits - 1) {
            *marks++ = base + static_cast<std::uint32_t>(std::countr_zero(bits)) + 1;
        }
        return marks;
    }
    // The form that zeroes the other bytes waits for its register's last value on AMD's processors.
    const __m512i offsets = _mm512_loadu_si512(one_to_64.data());
    const __m512i packed = _mm512_mask_compress_epi8(offsets, bits, offsets);
    __m128i first;
    std::memcpy(&first, &packed, sizeof first);
    _mm512_storeu_si512(marks, _mm512_add_epi32(_mm512_maskz_cvtepu8_epi32(0xffff, first),
                                                _mm512_set1_epi32(static_cast<int>(base))));
    return marks + found;
}

[[gnu::hot]] FIXGEN_AVX512 Scan scan(const char* data, std::size_t size,
                                     std::uint32_t* marks) noexcept {
    std::uint32_t* next = marks;
    __m512i lanes = _mm512_setzero_si512();
    std::uint32_t at = 0;
    for (; at + 64 < size; at += 64) {
        const __m512i bytes = _mm512_loadu_si512(data + at);
        lanes = _mm512_add_epi8(lanes, bytes);
        next = collect(next, bytes, at);
    }
    const __m512i rest = _mm512_maskz_loadu_epi8(first_bytes(size - at), data + at);
    next = collect(next, rest, at);
    return {static_cast<std::uint32_t>(next - marks), add_up(_mm512_add_epi8(lanes, rest))};
}

FIXGEN_AVX512 std::uint32_t sum(const char* data, std::size_t size) noexcept {
    __m512i lanes = _mm512_setzero_si512();
    for (std::size_t at = 0; at < size; at += 64) {
        lanes = _mm512_add_epi8(lanes, _mm512_maskz_loadu_epi8(first_bytes(size - at), data + at));
    }
    return add_up(lanes);
}

}  // namespace

// On text that was only just written, masked 64-byte moves measure slower than AVX2's.
constinit const Kernel avx512_kernel{"avx512", scan, sum, avx2_copy_and_sum, true, true};

}  // namespace fixgen::detail

#endif
