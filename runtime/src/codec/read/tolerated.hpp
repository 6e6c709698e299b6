#pragma once

// What a Tolerance lets through. Its `extra_tags` must be sorted.

#include <optional>
#include <string>
#include <string_view>

#include "fixgen/codec/decoder.hpp"

namespace fixgen::detail {

bool has_extra_tag(const Tolerance& tolerance, std::uint32_t tag) noexcept;

/// Whether each tag that the message does not define is allowed, or is an extra one.
bool has_only_tolerated_tags(const Parsed& message, Validation validation,
                             const Tolerance& tolerance) noexcept;

/// The first value in well-formed text that neither the enum nor the tolerance has, or "".
std::string_view first_unlisted(const ValueSet& values, Kind kind, std::uint32_t tag,
                                std::string_view text, const Tolerance& tolerance) noexcept;

/// The value of text such as 2.5e-7. Empty if it has no exponent, or a Decimal would round it.
std::optional<Decimal> parse_with_exponent(std::string_view text) noexcept;

/// Writes the message with its decimal fields' exponents multiplied out. If there is none that can
/// be, it returns false, and `copy` is untouched. The message need not be valid.
bool expand_exponents(const Parsed& message, std::string& copy) noexcept;

}  // namespace fixgen::detail
