#pragma once

// Whether a field's text suits its type and its enum.

#include <optional>
#include <string_view>

#include "codec/calendar.hpp"
#include "fixgen/codec/detail/tables.hpp"
#include "fixgen/codec/error.hpp"

namespace fixgen::detail {

/// For any text that is not empty.
bool well_formed(Kind kind, std::string_view text) noexcept;

/// For well-formed text.
bool listed(const ValueSet& values, Kind kind, std::string_view text) noexcept;

// The next three take text inside a message, with 16 readable bytes before its end.

/// True for up to 16 digits. Otherwise ask well_formed().
inline bool is_plain_integer(const char* end, std::size_t size) noexcept {
    if (size <= 8) [[likely]] {
        return non_digits(digits_before(end, size)) == 0;
    }
    return size <= 16 &&
           (non_digits(digits_before(end, 8)) | non_digits(digits_before(end - 8, size - 8))) == 0;
}

/// True for up to 16 characters that are digits but for one point. Otherwise ask well_formed().
inline bool is_plain_decimal(const char* end, std::size_t size) noexcept {
    // The top bits of the bytes that are no digits, or all bits if one of them is no point either.
    const auto points = [](std::uint64_t values) {
        const std::uint64_t others = non_digits(values);
        const std::uint64_t wrong = (values ^ digit_values(repeated('.'))) & (others >> 7) * 0xff;
        return others | (0 - static_cast<std::uint64_t>(wrong != 0));
    };
    if (size <= 8) [[likely]] {
        const std::uint64_t found = points(digits_before(end, size));
        return ((found & (found - 1)) | (size == 1 ? found : 0)) == 0;
    }
    if (size > 16) {
        return false;
    }
    const std::uint64_t low = points(digits_before(end, 8));
    const std::uint64_t high = points(digits_before(end - 8, size - 8));
    const std::uint64_t found = low | high >> 1;
    return (found & (found - 1)) == 0;
}

inline bool well_formed_in_message(Kind kind, std::string_view text) noexcept {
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

/// For text that is not empty, inside a message. Format comes before enum.
inline std::optional<RejectReason> check_value(Kind kind, const ValueSet* values,
                                               std::string_view text) noexcept {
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
