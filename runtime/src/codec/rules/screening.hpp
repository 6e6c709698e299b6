#pragma once

// The fast way to apply rules: probes clear most of them, with no branch on what a message holds.

#include <bit>
#include <cstdint>
#include <string_view>

#include "fixgen/codec/detail/rule_tables.hpp"
#include "fixgen/codec/view.hpp"

namespace fixgen::detail {

/// Gives what first_broken_rule() does.
const Rule* screen_rules(const Parsed& message) noexcept;

/// For a value in a message, where eight bytes can be read from the start of any.
[[gnu::always_inline]] inline bool is_in_range(const RangeProbe& probe,
                                               const char* value) noexcept {
    // Of the bytes in a number, and the SOH that ends it, only digits have this bit.
    const std::uint64_t text = load(value);
    const auto digits = static_cast<unsigned>(std::countr_zero(~text & repeated(0x10))) / 8;
    const RangeProbe::Range& range = probe.by_digits[digits];
    return __builtin_bswap64(text) - range.least <= range.spread;
}

// The suspicions that a look at this value clears.

[[gnu::always_inline]] inline std::uint64_t cleared_by(const ByteProbe& probe,
                                                       std::string_view value) noexcept {
    return probe.by_byte[load<std::uint8_t>(value.data())];
}

[[gnu::always_inline]] inline std::uint64_t cleared_by(const SizeProbe& probe,
                                                       std::string_view value) noexcept {
    return probe.clears & -std::uint64_t{value.size() - probe.least <= probe.spread};
}

[[gnu::always_inline]] inline std::uint64_t cleared_by(const RangeProbe& probe,
                                                       std::string_view value) noexcept {
    return probe.clears & -std::uint64_t{is_in_range(probe, value.data())};
}

}  // namespace fixgen::detail
