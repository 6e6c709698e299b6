#pragma once

// Checks of dates and times, inline because every message has some.

#include <string_view>

#include "fixgen/codec/detail/words.hpp"

namespace fixgen::detail {

/// Each byte of digit values, times ten plus the next: the two-digit number that starts there.
constexpr std::uint64_t digit_pairs(std::uint64_t values) noexcept {
    return values * 10 + (values >> 8);
}

/// Eight characters: is this a YYYYMMDD that exists?
inline bool is_date(const char* text) noexcept {
    static constexpr std::uint8_t longest[16] = {0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const std::uint64_t values = digit_values(load(text));
    const std::uint64_t pairs = digit_pairs(values);
    const unsigned month = pairs >> 32 & 0xff;
    const unsigned day = pairs >> 48 & 0xff;
    if (non_digits(values) != 0 || month > 12 || day - 1 >= longest[month]) {
        return false;
    }
    if (month == 2 && day == 29) [[unlikely]] {
        const unsigned year = pairs >> 16 & 0xff;
        return (year != 0 ? year : pairs & 0xff) % 4 == 0;
    }
    return true;
}

/// The six characters before `end`, of eight that can be read: is this YYYYMM?
inline bool is_month(const char* end) noexcept {
    const std::uint64_t values = digits_before(end, 6);
    return non_digits(values) == 0 && (digit_pairs(values) >> 48 & 0xff) - 1 < 12;
}

inline std::uint64_t clock_values(const char* text) noexcept {
    return load(text) ^ 0x30303a30303a3030ULL;  // "00:00:00"
}

/// Eight characters: is this HH:MM:SS, with no leap second?
inline bool is_clock(const char* text) noexcept {
    const std::uint64_t values = clock_values(text);
    // Adding this carries a byte to its top bit if it is above its place in "29:59:59".
    constexpr std::uint64_t headroom = repeated(0x7f) - 0x0905000905000902ULL;
    const unsigned hour = (values & 0xff) << 8 | (values >> 8 & 0xff);
    return (((values + headroom) | values) & repeated(0x80)) == 0 && hour <= 0x0203;
}

/// Is this nothing, or a point and 1 to 9 or 12 digits? Eight bytes before it must be readable.
inline bool is_fraction(const char* text, std::size_t size) noexcept {
    const std::size_t digits = size - 1;
    if (digits - 1 < 8) {
        return text[0] == '.' && non_digits(digits_before(text + size, digits)) == 0;
    }
    if (digits == 9 || digits == 12) {
        return text[0] == '.' && (non_digits(digits_before(text + size, 8)) |
                                  non_digits(digit_values(load(text + 1)))) == 0;
    }
    return size == 0;
}

/// For 17 or more characters, whose date is checked apart.
inline bool is_time_after_date(std::string_view text) noexcept {
    const char* at = text.data();
    return at[8] == '-' && (is_clock(at + 9) || std::memcmp(at + 9, "23:59:60", 8) == 0) &&
           is_fraction(at + 17, text.size() - 17);
}

inline bool is_timestamp(std::string_view text) noexcept {
    return text.size() >= 17 && is_date(text.data()) && is_time_after_date(text);
}

}  // namespace fixgen::detail
