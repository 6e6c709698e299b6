#pragma once

// The fixed parts of a message, which the framer and the parser must judge alike.

#include "fixgen/codec/detail/tables.hpp"
#include "fixgen/codec/detail/words.hpp"

namespace fixgen::detail {

inline constexpr std::size_t trailer_size = 7;  // "10=123" and SOH
inline constexpr std::size_t min_begin_string = 3;
inline constexpr std::size_t max_begin_string = 32;
inline constexpr std::size_t max_length_digits = 20;
inline constexpr std::size_t max_parsed_size = std::size_t{1} << 30;

constexpr bool is_begin_string_character(char c) noexcept {
    return c > ' ' && c <= '~' && c != '=';
}

/// Given 16 bytes: do they start with the field 8=FIX.4.n or 8=FIXT.1.1?
inline bool is_usual_begin_string(const char* text) noexcept {
    if (load(text) == key_of("8=FIX.4.")) {
        return text[8] >= '0' && text[8] <= '9' && text[9] == soh;
    }
    return load(text) == key_of("8=FIXT.1") && load(text + 3) == key_of("IXT.1.1\x01");
}

/// Is there a SOH just before `text`, and then a CheckSum field of three digits?
inline bool is_trailer(const char* text) noexcept {
    constexpr std::uint64_t digits = 0x00ffffff00000000ULL;
    const std::uint64_t values = load(text - 1) ^ key_of("\00110=000\001");
    return ((values & ~digits) | non_digits(values)) == 0;
}

}  // namespace fixgen::detail
