#pragma once

// Runs a screen's probes, with no branch on what the message holds. Generated tables instantiate
// this for each screen, so that its loops unroll and its probes become constants.

#include <bit>
#include <cstdint>
#include <string_view>

#include "fixgen/codec/detail/rule_cursor.hpp"
#include "fixgen/codec/detail/rule_tables.hpp"

namespace fixgen::detail {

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

// A `find` gives the index of the mark at a field's start, or less than 0 if it is absent. Optional
// fields come and go at random, so that sign is made a mask, and never tested.

template <const RuleScreen& Screen>
[[gnu::always_inline]] inline std::uint64_t left_by_presence(const auto& find) noexcept {
    std::uint64_t cleared = 0;
#pragma GCC unroll 16
    for (const PresenceProbe& probe : Screen.presences) {
        const auto absent = static_cast<std::uint64_t>(find(probe.field) >> 63);
        cleared |= probe.if_present ^ ((probe.if_present ^ probe.if_absent) & absent);
    }
    return Screen.suspicions & ~cleared;
}

template <class Probe>
[[gnu::always_inline]] inline std::uint64_t cleared_by_values(std::span<const Probe> probes,
                                                              const Parsed& message,
                                                              const auto& find) noexcept {
    std::uint64_t cleared = 0;
#pragma GCC unroll 16
    for (const Probe& probe : probes) {
        const std::int64_t start = find(probe.field);
        const std::int64_t absent = start >> 63;
        const std::uint32_t* mark = message.marks + (start & ~absent);  // or else BeginString's
        const std::uint32_t begin = mark[0] + probe.field.prefix;
        cleared |= cleared_by(probe, {message.data + begin, mark[1] - 1 - begin}) |
                   (probe.clears & static_cast<std::uint64_t>(absent));
    }
    return cleared;
}

template <const RuleScreen& Screen>
[[gnu::flatten]] std::uint64_t suspicions_left(const Parsed& message) noexcept {
    const auto left_by_values = [&](const auto& find) {
        return ~(cleared_by_values(Screen.bytes, message, find) |
                 cleared_by_values(Screen.sizes, message, find) |
                 cleared_by_values(Screen.ranges, message, find));
    };
    if constexpr (Screen.groups.empty()) {
        const std::int64_t first = std::int64_t{message.layout->origin} + 1;
        const auto find = [&](RuleField field) { return message.layout->top[field.slot] - first; };
        return left_by_presence<Screen>(find) & left_by_values(find);
    } else {
        RuleCursor cursor(message);
        const auto find = [&](RuleField field) { return std::int64_t{cursor.find(field)} - 1; };
        std::uint64_t left = 0;
        cursor.any_entry(Screen.groups, [&] {
            // A field of an entry takes longer to find, so a branch that saves that is worth it.
            if (const std::uint64_t open = left_by_presence<Screen>(find)) {
                left |= open & left_by_values(find);
            }
            return false;
        });
        return left;
    }
}

/// The screen, with its own copy of the code that runs it.
template <const RuleScreen& Screen>
constexpr RuleScreen compiled() noexcept {
    RuleScreen screen = Screen;
    screen.suspicions_left = &suspicions_left<Screen>;
    return screen;
}

}  // namespace fixgen::detail
