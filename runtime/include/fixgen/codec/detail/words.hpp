#pragma once

// Text handled eight bytes at a time. The first character is the lowest byte of a word.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace fixgen::detail {

static_assert(std::endian::native == std::endian::little, "fixgen needs a little-endian target");

inline constexpr char soh = '\x01';

constexpr std::uint64_t repeated(std::uint8_t byte) noexcept {
    return 0x0101010101010101ULL * byte;
}

template <class Word = std::uint64_t>
inline Word load(const char* from) noexcept {
    Word word;
    std::memcpy(&word, from, sizeof word);
    return word;
}

template <class Word>
inline void store(char* to, Word word) noexcept {
    std::memcpy(to, &word, sizeof word);
}

inline void prefetch_bytes(const void* start, std::size_t size) noexcept {
    for (std::size_t at = 0; at < size; at += 64) {
        __builtin_prefetch(static_cast<const char*>(start) + at);
    }
}

/// For short texts this beats a call to memcmp.
[[gnu::always_inline]] inline bool same_text(std::string_view left,
                                             std::string_view right) noexcept {
    const std::size_t size = right.size();
    if (left.size() != size || size - 4 > 12) [[unlikely]] {
        return left == right;
    }
    const auto differ = [&]<class Word>(Word) {
        const std::size_t tail = size - sizeof(Word);
        return (load<Word>(left.data()) ^ load<Word>(right.data())) |
               (load<Word>(left.data() + tail) ^ load<Word>(right.data() + tail));
    };
    return (size >= 8 ? differ(std::uint64_t{}) : differ(std::uint32_t{})) == 0;
}

/// The top bit is set in the first byte that equals `byte`; later bytes may be set wrongly.
constexpr std::uint64_t first_equal(std::uint64_t word, char byte) noexcept {
    word ^= repeated(static_cast<std::uint8_t>(byte));
    return (word - repeated(1)) & ~word & repeated(0x80);
}

[[gnu::always_inline]] inline bool has_soh(std::array<std::uint32_t, 4> fours) noexcept {
#if defined(__SSE2__)
    const auto lane = [&](std::size_t at) { return static_cast<int>(fours[at]); };
    const __m128i all = _mm_set_epi32(lane(0), lane(1), lane(2), lane(3));
    return _mm_movemask_epi8(_mm_cmpeq_epi8(all, _mm_set1_epi8(soh))) != 0;
#else
    const auto eights = std::bit_cast<std::array<std::uint64_t, 2>>(fours);
    return (first_equal(eights[0], soh) | first_equal(eights[1], soh)) != 0;
#endif
}

/// The sum of a word's bytes, if that is below 256.
constexpr std::uint32_t small_sum(std::uint64_t word) noexcept {
    return static_cast<std::uint32_t>(word * repeated(1) >> 56);
}

/// Characters to digit values; any other character becomes a byte above 9.
constexpr std::uint64_t digit_values(std::uint64_t word) noexcept {
    return word ^ repeated('0');
}

/// The top bit is set in each byte of `values` that is above 9.
constexpr std::uint64_t non_digits(std::uint64_t values) noexcept {
    return (((values & repeated(0x7f)) + repeated(0x76)) | values) & repeated(0x80);
}

/// The digit values of the `size` (1 to 8) characters before `end`, padded with leading zeros.
/// The eight bytes before `end` must be readable.
inline std::uint64_t digits_before(const char* end, std::size_t size) noexcept {
    return digit_values(load(end - 8)) & (~0ULL << (0 - 8 * size) % 64);
}

/// The number that eight digit values spell.
constexpr std::uint32_t number_of(std::uint64_t values) noexcept {
    values = (values * (1 + (10 << 8)) >> 8) & 0x00ff00ff00ff00ffULL;
    values = (values * (1 + (100 << 16)) >> 16) & 0x0000ffff0000ffffULL;
    return static_cast<std::uint32_t>(values * (1 + (10000ULL << 32)) >> 32);
}

/// The eight digit values of a number below 10^8.
constexpr std::uint64_t digits_of(std::uint32_t number) noexcept {
    const std::uint64_t fours = number / 10000 | std::uint64_t{number % 10000} << 32;
    const std::uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007f0000007fULL;
    const std::uint64_t twos = (fours << 16) - hundreds * ((100 << 16) - 1);
    const std::uint64_t tens = (twos * 103 >> 10) & 0x000f000f000f000fULL;
    return (twos << 8) - tens * ((10 << 8) - 1);
}

/// For each number below 1000: its three digits, and a zero byte. It is in view so that constants
/// fold: with __builtin_constant_p instead, GCC 12 can drop the code that writes one.
inline constexpr auto triples = [] {
    std::array<std::uint32_t, 1000> table{};
    std::uint32_t number = 0;
    for (std::uint32_t& digits : table) {
        digits = 0x303030 + number / 100 + (number / 10 % 10 << 8) + (number % 10 << 16);
        ++number;
    }
    return table;
}();

char* write_long_number(char* out, std::uint64_t number) noexcept;

/// The eight digits of a number below 10^8, in half the instructions of digits_of().
[[gnu::always_inline]] inline std::uint64_t eight_digits(std::uint32_t number) noexcept {
    const std::uint32_t millions = number / 1'000'000;
    const std::uint32_t thousands = number / 1000;
    return triples[millions] >> 8 | std::uint64_t{triples[thousands - millions * 1000]} << 16 |
           std::uint64_t{triples[number - thousands * 1000]} << 40;
}

/// By a number's top bit: what to add to it, for the upper half of the sum to count its digits.
inline constexpr auto digit_counts = [] {
    std::array<std::uint64_t, 27> table{};
    std::uint64_t count = 1;
    std::uint64_t power = 10;
    for (std::size_t bit = 0; bit < table.size(); ++bit) {
        if (power <= 1ULL << bit) {
            power *= 10;
            ++count;
        }
        table[bit] = ((count + 1) << 32) - power;
    }
    return table;
}();

/// Of a number below 10^8. Where the next field begins is then known long before the digits are.
[[gnu::always_inline]] inline std::size_t digit_count(std::uint64_t number) noexcept {
    const auto top_bit = static_cast<std::size_t>(63 ^ __builtin_clzll(number | 1));
    return (number + digit_counts[top_bit]) >> 32;
}

/// The last `count` (1 to 8) characters of a word.
constexpr std::uint64_t last_of(std::uint64_t text, std::size_t count) noexcept {
    return text >> (0 - 8 * count) % 64;
}

/// Writes `number` and returns its end. It may touch up to 24 bytes.
[[gnu::always_inline]] inline char* write_number(char* out, std::uint64_t number) noexcept {
    if (number >= 100'000'000) [[unlikely]] {
        return write_long_number(out, number);
    }
    const std::size_t count = digit_count(number);
    store(out, last_of(eight_digits(static_cast<std::uint32_t>(number)), count));
    return out + count;
}

/// The length of "tag=".
constexpr std::uint32_t prefix_size(std::uint32_t tag) noexcept {
    return 2U + (tag >= 10) + (tag >= 100) + (tag >= 1000) + (tag >= 10000) + (tag >= 100000) +
           (tag >= 1000000);
}

/// The bytes of "tag=", for a tag of up to seven digits.
constexpr std::uint64_t prefix_of(std::uint32_t tag) noexcept {
    const std::uint64_t full = (digits_of(tag) | repeated('0')) >> 8 | std::uint64_t{'='} << 56;
    return full >> (64 - 8 * prefix_size(tag));
}

/// Writes "tag=" and returns its end. It touches 8 bytes.
inline char* write_prefix(char* out, std::uint32_t tag) noexcept {
    store(out, prefix_of(tag));
    return out + prefix_size(tag);
}

}  // namespace fixgen::detail
