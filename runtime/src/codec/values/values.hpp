#pragma once

// Whether a field's text suits its type and its enum.

#include <optional>
#include <string_view>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "codec/values/calendar.hpp"
#include "fixgen/codec/decoder.hpp"

namespace fixgen::detail {

/// For any text that is not empty.
bool well_formed(Kind kind, std::string_view text) noexcept;

/// For well-formed text: whether the set lists it, or its union type admits it.
bool listed(const ValueSet& values, Kind kind, std::string_view text) noexcept;

// The rest take text that is not empty, inside a message, with 16 readable bytes before its end.

/// A bit for each of the last `size` (up to 16) characters before `end`.
struct Classes {
    std::uint32_t non_digits;
    std::uint32_t points;
};

[[gnu::always_inline]] inline Classes classes_before(const char* end, std::size_t size) noexcept {
#if defined(__SSE2__)
    const __m128i text = _mm_loadu_si128(reinterpret_cast<const __m128i*>(end - 16));
    const auto bits = [size](__m128i chosen) {
        return static_cast<std::uint32_t>(_mm_movemask_epi8(chosen)) >> (16 - size);
    };
    const __m128i digits_lowest = _mm_add_epi8(text, _mm_set1_epi8(128 - '0'));
    return {bits(_mm_cmpgt_epi8(digits_lowest, _mm_set1_epi8(-128 + 9))),
            bits(_mm_cmpeq_epi8(text, _mm_set1_epi8('.')))};
#else
    Classes found{};
    for (const char c : std::string_view(end - size, size)) {
        found = {found.non_digits << 1 | (c < '0' || c > '9'), found.points << 1 | (c == '.')};
    }
    return found;
#endif
}

[[gnu::always_inline]] inline std::size_t size_without_sign(std::string_view text) noexcept {
    return text.size() - (text.starts_with('-') ? 1 : 0);
}

/// True for 1 to 16 digits. Otherwise ask well_formed().
[[gnu::always_inline]] inline bool is_plain_integer(const char* end, std::size_t size) noexcept {
    return size - 1 < 16 && classes_before(end, size).non_digits == 0;
}

/// True for 1 to 16 characters that are digits but for one point. Otherwise ask well_formed().
[[gnu::always_inline]] inline bool is_plain_decimal(const char* end, std::size_t size) noexcept {
    if (size - 1 >= 16) [[unlikely]] {
        return false;
    }
    const auto [others, points] = classes_before(end, size);
    const auto lone = static_cast<std::uint32_t>(size == 1);
    return ((others ^ points) | (points & ((points - 1) | lone))) == 0;
}

/// The same as key_of().
[[gnu::always_inline]] inline std::uint64_t key_in_message(std::string_view text) noexcept {
    const std::size_t size = text.size() < 8 ? text.size() : 8;
    return last_of(load(text.data() + size - 8), size);
}

[[gnu::always_inline]] inline bool well_formed_in_message(Kind kind,
                                                          std::string_view text) noexcept {
    const char* end = text.data() + text.size();
    switch (kind) {
    case Kind::Text:
        return true;
    case Kind::Char:
        return text.size() == 1;
    case Kind::Int:
        return is_plain_integer(end, size_without_sign(text)) || well_formed(kind, text);
    case Kind::Unsigned:
        return is_plain_integer(end, text.size()) || well_formed(kind, text);
    case Kind::Decimal:
        return is_plain_decimal(end, size_without_sign(text)) || well_formed(kind, text);
    case Kind::Timestamp:
        return is_timestamp(text);
    case Kind::Date:
        return text.size() == 8 && is_date(text.data());
    case Kind::MonthYear:
        return (text.size() == 6 && is_month(end)) || well_formed(kind, text);
    case Kind::TimeOfDay:
        return (text.size() >= 8 && is_clock(text.data()) &&
                is_fraction(text.data() + 8, text.size() - 8)) ||
               well_formed(kind, text);
    default:
        return well_formed(kind, text);
    }
}

/// The value set with this index; null if any value will do.
inline const ValueSet* values_to_check(const Tables& tables, Validation validation,
                                       std::uint16_t index) noexcept {
    return index == 0 || validation.allow_unknown_values ? nullptr : tables.value_sets + index;
}

/// Format comes before enum.
[[gnu::always_inline]] inline std::optional<RejectReason> check_value(
    Kind kind, const ValueSet* values, std::string_view text) noexcept {
    if (!well_formed_in_message(kind, text)) [[unlikely]] {
        return RejectReason::IncorrectDataFormat;
    }
    // A list with a space in it is several values, even if the dictionary has one like it.
    const bool several = kind == Kind::MultiChar || kind == Kind::MultiText;
    if (values != nullptr && (several || values->find(text, key_in_message(text)) == nullptr) &&
        !listed(*values, kind, text)) [[unlikely]] {
        return RejectReason::ValueIsIncorrect;
    }
    return std::nullopt;
}

}  // namespace fixgen::detail
