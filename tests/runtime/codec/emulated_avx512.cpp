// The AVX-512 kernel's own source, over intrinsics written out as Intel's manual defines them, so
// that its logic is tested on processors without AVX-512 too.

#if defined(__x86_64__)

#include <array>
#include <cstdint>
#include <cstring>

namespace {

using Bytes = std::array<std::uint8_t, 64>;

template <class Lane, class Make>
Bytes lanes(Make make) {
    std::array<Lane, 64 / sizeof(Lane)> result{};
    for (std::size_t i = 0; i < result.size(); ++i) {
        result[i] = static_cast<Lane>(make(i));
    }
    Bytes bytes;
    std::memcpy(bytes.data(), result.data(), bytes.size());
    return bytes;
}

std::uint32_t lane32(const Bytes& bytes, std::size_t i) {
    std::uint32_t lane = 0;
    std::memcpy(&lane, &bytes[4 * i], sizeof lane);
    return lane;
}

bool bit(std::uint64_t mask, std::size_t i) {
    return (mask >> i & 1) != 0;
}

using __m512i = Bytes;
using __m128i = std::array<std::uint8_t, 16>;

Bytes _mm512_maskz_loadu_epi8(std::uint64_t mask, const void* from) {
    return lanes<std::uint8_t>(
        [&](std::size_t i) { return bit(mask, i) ? static_cast<const char*>(from)[i] : 0; });
}

Bytes _mm512_loadu_si512(const void* from) {
    return _mm512_maskz_loadu_epi8(~0ULL, from);
}

void _mm512_storeu_si512(void* to, const Bytes& bytes) {
    std::memcpy(to, bytes.data(), bytes.size());
}

Bytes _mm512_setzero_si512() {
    return {};
}

Bytes _mm512_set1_epi8(char value) {
    return lanes<std::uint8_t>([&](std::size_t) { return value; });
}

Bytes _mm512_set1_epi32(int value) {
    return lanes<std::uint32_t>([&](std::size_t) { return value; });
}

Bytes _mm512_add_epi8(const Bytes& left, const Bytes& right) {
    return lanes<std::uint8_t>([&](std::size_t i) { return left[i] + right[i]; });
}

Bytes _mm512_add_epi32(const Bytes& left, const Bytes& right) {
    return lanes<std::uint32_t>([&](std::size_t i) { return lane32(left, i) + lane32(right, i); });
}

Bytes _mm512_sad_epu8(const Bytes& left, const Bytes& right) {
    return lanes<std::uint64_t>([&](std::size_t i) {
        int sum = 0;
        for (std::size_t at = 8 * i; at < 8 * i + 8; ++at) {
            sum += left[at] > right[at] ? left[at] - right[at] : right[at] - left[at];
        }
        return sum;
    });
}

std::uint64_t _mm512_cmpeq_epi8_mask(const Bytes& left, const Bytes& right) {
    std::uint64_t mask = 0;
    for (std::size_t i = 0; i < 64; ++i) {
        mask |= std::uint64_t{left[i] == right[i]} << i;
    }
    return mask;
}

Bytes _mm512_mask_compress_epi8(Bytes packed, std::uint64_t mask, const Bytes& bytes) {
    for (std::size_t i = 0, next = 0; i < 64; ++i) {
        if (bit(mask, i)) {
            packed[next++] = bytes[i];
        }
    }
    return packed;
}

Bytes _mm512_maskz_cvtepu8_epi32(std::uint16_t mask, const __m128i& bytes) {
    return lanes<std::uint32_t>([&](std::size_t i) { return bit(mask, i) ? bytes[i] : 0; });
}

__m128i _mm512_maskz_cvtepi64_epi8(std::uint8_t mask, const Bytes& words) {
    __m128i bytes{};
    for (std::size_t i = 0; i < 8; ++i) {
        bytes[i] = bit(mask, i) ? words[8 * i] : 0;
    }
    return bytes;
}

__m128i _mm_sad_epu8(const __m128i& left, const __m128i& right) {
    const auto widened = [](const __m128i& bytes) {
        return lanes<std::uint8_t>([&](std::size_t i) { return bytes[i % bytes.size()]; });
    };
    __m128i sums;
    std::memcpy(sums.data(), _mm512_sad_epu8(widened(left), widened(right)).data(), sums.size());
    return sums;
}

int _mm_cvtsi128_si32(const __m128i& bytes) {
    int lane = 0;
    std::memcpy(&lane, bytes.data(), sizeof lane);
    return lane;
}

}  // namespace

#define FIXGEN_AVX512
#define avx512_kernel emulated_avx512_kernel
#include "codec/kernel_avx512.cpp"  // NOLINT(bugprone-suspicious-include): built a second time

#endif
