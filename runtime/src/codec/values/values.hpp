#pragma once

// Whether a field's text suits its type and its enum.

#include <optional>
#include <string_view>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "codec/values/calendar.hpp"
#include "fixgen/codec/detail/tables.hpp"
#include "fixgen/codec/error.hpp"

namespace fixgen::detail {

/// For any text that is not empty.
bool well_formed(Kind kind, std::string_view text) noexcept;

/// For well-formed text.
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

/// True for up to 16 digits. Otherwise ask well_formed().
[[gnu::always_inline]] inline bool is_plain_integer(const char* end, std::size_t size) noexcept {
    return size <= 16 && classes_before(end, size).non_digits == 0;
}

/// True for up to 16 characters that are digits but for one point. Otherwise ask well_formed().
[[gnu::always_inline]] inline bool is_plain_decimal(const char* end, std::size_t size) noexcept {
    if (size > 16) [[unlikely]] {
        return false;
    }
    const auto [others, points] = classes_before(end, size);
    const auto lone = static_cast<std::uint32_t>(size == 1);
    return ((others ^ points) | (points & ((points - 1) | lone))) == 0;
}

/// True for a timestamp on this date with up to nine fractional digits and no leap second.
/// Otherwise ask well_formed().
[[gnu::always_inline]] inline bool is_plain_timestamp(std::string_view text,
                                                      std::uint64_t date) noexcept {
    using Bytes = std::int8_t __attribute__((vector_size(16)));
    using Words = std::uint64_t __attribute__((vector_size(16)));
    // The least and the greatest byte at each place. The date is compared apart.
    static constexpr char least[] = "00000000-00:00:00.000000000";
    static constexpr char most[] = "99999999-29:59:59.999999999";
    const std::size_t size = text.size();
    if (size - 17 > 10 || size == 18) [[unlikely]] {
        return false;
    }
    const auto outside = [&](std::size_t at) __attribute__((always_inline)) {
        const auto bytes = load<Bytes>(text.data() + at);
        return (bytes < load<Bytes>(least + at)) | (bytes > load<Bytes>(most + at));
    };
    const auto wrong = std::bit_cast<Words>(outside(1) | outside(size - 16));
    const std::uint64_t late = text[9] * 16 + text[10] > '2' * 16 + '3' ? 1 : 0;
    return (wrong[0] | wrong[1] | (load(text.data()) ^ date) | late) == 0;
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
    case Kind::Unsigned:
        return is_plain_integer(end, text.size()) || well_formed(kind, text);
    case Kind::Decimal:
        return is_plain_decimal(end, text.size()) || well_formed(kind, text);
    case Kind::Timestamp:
        return is_timestamp(text);
    default:
        return well_formed(kind, text);
    }
}

/// Format comes before enum.
[[gnu::always_inline]] inline std::optional<RejectReason> check_value(
    Kind kind, const ValueSet* values, std::string_view text) noexcept {
    if (!well_formed_in_message(kind, text)) [[unlikely]] {
        return RejectReason::IncorrectDataFormat;
    }
    if (values != nullptr &&
        !(text.size() == 1 ? values->has(text[0]) : listed(*values, kind, text))) [[unlikely]] {
        return RejectReason::ValueIsIncorrect;
    }
    return std::nullopt;
}

}  // namespace fixgen::detail
