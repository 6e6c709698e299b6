#pragma once

// AVX2 vectors, for code that runs only once the processor is known to have them.

#if defined(__x86_64__)

#include <immintrin.h>

#include <array>
#include <bit>
#include <cstdint>

#define FIXGEN_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

namespace fixgen::detail {

/// For each set of eight lanes: their numbers, lowest first, a byte each.
inline constexpr auto lane_numbers = [] {
    std::array<std::uint64_t, 256> table{};
    for (unsigned bits = 0; bits < 256; ++bits) {
        for (unsigned lane = 8; lane-- > 0;) {
            table[bits] = (bits >> lane & 1) != 0 ? table[bits] << 8 | lane : table[bits];
        }
    }
    return table;
}();

/// The lanes before the first that is not in the set.
constexpr unsigned leading(unsigned lanes) noexcept {
    return lanes & ~(lanes + 1);
}

constexpr std::uint32_t count_of(unsigned lanes) noexcept {
    return static_cast<std::uint32_t>(std::popcount(lanes));
}

/// A mask in place of a choice, which a compiler may turn into a branch.
constexpr std::uint32_t all_if(bool holds) noexcept {
    return 0 - static_cast<std::uint32_t>(holds);
}

FIXGEN_AVX2 inline __m256i load32(const void* from) noexcept {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

FIXGEN_AVX2 inline void store32(void* to, __m256i bytes) noexcept {
    _mm256_storeu_si256(static_cast<__m256i*>(to), bytes);
}

FIXGEN_AVX2 inline __m256i every_lane(std::uint32_t value) noexcept {
    return _mm256_set1_epi32(static_cast<int>(value));
}

/// Each byte in a lane of its own.
FIXGEN_AVX2 inline __m256i widened(const std::uint64_t& bytes) noexcept {
    return _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&bytes)));
}

/// Each lane's top bit.
FIXGEN_AVX2 inline unsigned top_bits(__m256i lanes) noexcept {
    return static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(lanes)));
}

/// By the top bit of each lane of `which`.
FIXGEN_AVX2 inline __m256i choose(__m256i which, __m256i if_set, __m256i if_clear) noexcept {
    return _mm256_castps_si256(_mm256_blendv_ps(
        _mm256_castsi256_ps(if_clear), _mm256_castsi256_ps(if_set), _mm256_castsi256_ps(which)));
}

/// Eight words, in the order in which the halves below come out as lanes 0 to 7.
struct Words {
    __m256i first;   // 0, 1, 4 and 5
    __m256i second;  // 2, 3, 6 and 7

    FIXGEN_AVX2 __m256i low_halves() const noexcept { return halves<0x88>(); }
    FIXGEN_AVX2 __m256i high_halves() const noexcept { return halves<0xdd>(); }

private:
    template <int Which>
    FIXGEN_AVX2 __m256i halves() const noexcept {
        return _mm256_castps_si256(
            _mm256_shuffle_ps(_mm256_castsi256_ps(first), _mm256_castsi256_ps(second), Which));
    }
};

template <class Item>
FIXGEN_AVX2 inline __m128i two_words_at(const Item* base, const std::uint32_t* indexes) noexcept {
    const __m128i low = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(base + indexes[0]));
    return _mm_castps_si128(
        _mm_loadh_pi(_mm_castsi128_ps(low), reinterpret_cast<const __m64*>(base + indexes[1])));
}

/// The word at each of eight indexes. Plain loads beat the gather instruction on AMD's processors,
/// and on Intel's with current microcode.
template <class Item>
FIXGEN_AVX2 inline Words words_at(const Item* base, const std::uint32_t* indexes) noexcept {
    return {_mm256_set_m128i(two_words_at(base, indexes + 4), two_words_at(base, indexes)),
            _mm256_set_m128i(two_words_at(base, indexes + 6), two_words_at(base, indexes + 2))};
}

/// A vector that is known when compiling.
struct alignas(32) Constant {
    constexpr explicit Constant(std::uint32_t each) noexcept { lanes.fill(each); }
    constexpr explicit Constant(std::array<std::uint32_t, 8> all) noexcept : lanes(all) {}

    FIXGEN_AVX2 operator __m256i() const noexcept { return load32(&lanes); }

    std::array<std::uint32_t, 8> lanes{};
};

/// Hides a table's contents from the compiler, which would build each constant anew in registers
/// at three instructions a use, where an operand in memory costs none.
template <class Table>
[[gnu::always_inline]] inline const Table& in_memory(const Table& table) noexcept {
    const Table* address = &table;
    asm("" : "+r"(address));
    return *address;
}

}  // namespace fixgen::detail

#else
#define FIXGEN_AVX2
#endif
