#pragma once

// A message's rules, as constant tables. The generator's _emit/rules.py and probes.py write them.

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "fixgen/codec/detail/words.hpp"
#include "fixgen/codec/error.hpp"

namespace fixgen::detail {

struct Parsed;

/// A member of the message, at depth 0, or of the entry in hand at that depth.
struct RuleField {
    constexpr RuleField() noexcept = default;
    constexpr RuleField(std::uint32_t tag, std::uint16_t in_slot, std::uint8_t at_depth) noexcept
        : slot(in_slot), depth(at_depth), prefix(static_cast<std::uint8_t>(prefix_size(tag))) {}

    std::uint16_t slot = 0;
    std::uint8_t depth = 0;
    std::uint8_t prefix = 0;  // the length of "tag="; 0 for no field
};

/// A node of a condition. Its operands follow it, each with its own.
struct RuleTest {
    enum class Op : std::uint8_t {
        Present,
        Text,    // compares the bytes with `text`, or with those of `other`
        Number,  // the same, for numbers, dates and times
        Size,    // compares the value's length with `number`
        Not,
        And,
        Or,
        AnyItem,  // of a list; the operand compares each item in place of the whole value
        InEntry,  // the entry `number`, from 1, or with 0 any entry
    };
    static constexpr std::uint8_t less = 1;
    static constexpr std::uint8_t equal = 2;
    static constexpr std::uint8_t greater = 4;

    Op op;
    std::uint32_t size;  // with its operands
    RuleField field = {};
    std::uint8_t holds_if = 0;  // of less, equal and greater
    std::uint32_t number = 0;
    std::string_view text = {};
    RuleField other = {};
};

struct Rule {
    const RuleTest* breach;  // holds if the rule is broken
    std::uint64_t suspicions;
    Defect defect;
    bool reads_header;  // or the trailer, neither of which a writer has in full
    std::string_view text;
};

// Each way to break a rule is a suspicion, with a bit. A probe takes one look at one field, and
// clears the suspicions that this rules out. Only a rule with a suspicion left need be evaluated.
// If a probe of a value finds its field absent, it clears all that it can.

struct PresenceProbe {
    RuleField field;
    std::uint64_t if_absent;
    std::uint64_t if_present;
};

/// Looks at a value's first byte.
struct ByteProbe {
    struct Case {
        unsigned char byte;
        std::uint64_t clears;
    };

    constexpr ByteProbe(RuleField of, std::uint64_t otherwise,
                        std::initializer_list<Case> cases) noexcept
        : field(of), clears(otherwise) {
        for (std::uint64_t& cell : by_byte) {
            cell = otherwise;
        }
        for (const Case& listed : cases) {
            by_byte[listed.byte] = listed.clears;
            clears |= listed.clears;
        }
    }

    RuleField field;
    std::uint64_t clears;  // for some byte
    std::uint64_t by_byte[256] = {};
};

/// Clears if a value's length is from `least` to `least + spread`.
struct SizeProbe {
    RuleField field;
    std::uint64_t clears;
    std::uint32_t least;
    std::uint32_t spread;
};

/// Clears if the eight bytes from a value's start, read as one big-endian number, are in a range.
/// Numbers with equally many digits before the point sort as their text does, so each count has
/// its range, and no number is converted.
struct RangeProbe {
    struct Range {
        std::uint64_t least;
        std::uint64_t spread;
    };

    RuleField field;
    std::uint64_t clears;
    Range by_digits[9];  // the last is for eight or more
};

/// Rules of the message, or of each entry of one group, with up to 64 suspicions in all.
struct RuleScreen {
    std::span<const RuleField> groups = {};  // the counters that lead to the entries
    std::span<const Rule> rules = {};
    std::uint64_t suspicions = 0;
    std::span<const PresenceProbe> presences = {};
    std::span<const ByteProbe> bytes = {};
    std::span<const SizeProbe> sizes = {};
    std::span<const RangeProbe> ranges = {};
    std::uint64_t (*suspicions_left)(const Parsed&) noexcept = nullptr;  // see probing.hpp
};

struct RuleSet {
    std::span<const RuleScreen> screens;  // the first rule that is broken is the one to report
    bool binds_writers;
};

}  // namespace fixgen::detail
