// 64 bytes a step, with AVX-512 BW and VBMI2. The last step is masked, so nothing past the input
// is read. The tests also build this file over emulated intrinsics, for processors without them.

#if defined(__x86_64__)

#include <array>
#include <bit>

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
    std::uint64_t eights[8];
    _mm512_storeu_si512(eights, _mm512_sad_epu8(lanes, _mm512_setzero_si512()));
    std::uint64_t total = 0;
    for (const std::uint64_t part : eights) {
        total += part;
    }
    return static_cast<std::uint32_t>(total);
}

// Packs the offsets past a block's SOH bytes with one compress, then widens them 16 at a time.
// One round is enough for real fields, which have at least four bytes.
[[gnu::hot]] FIXGEN_AVX512 Scan scan(const char* data, std::size_t size,
                                     std::uint32_t* marks) noexcept {
    const __m512i offsets = _mm512_loadu_si512(one_to_64.data());
    __m512i lanes = _mm512_setzero_si512();
    std::uint32_t count = 0;
    for (std::size_t at = 0; at < size; at += 64) {
        const __m512i bytes = _mm512_maskz_loadu_epi8(first_bytes(size - at), data + at);
        const std::uint64_t bits = _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8(1));
        const auto found = static_cast<std::uint32_t>(std::popcount(bits));
        __m128i packed[4];
        _mm512_storeu_si512(packed, _mm512_maskz_compress_epi8(bits, offsets));
        std::uint32_t done = 0;
        do {
            const __m512i wide = _mm512_maskz_cvtepu8_epi32(0xffff, packed[done / 16]);
            _mm512_storeu_si512(marks + count + done,
                                _mm512_add_epi32(wide, _mm512_set1_epi32(static_cast<int>(at))));
            done += 16;
        } while (done < found);
        count += found;
        lanes = _mm512_add_epi8(lanes, bytes);
    }
    return {count, add_up(lanes)};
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
constinit const Kernel avx512_kernel{"avx512", scan, sum, avx2_copy_and_sum, true};

}  // namespace fixgen::detail

#endif
