#pragma once

#include <cstdint>
#include <span>

#include "fixgen/codec/detail/probing.hpp"

namespace fixgen::detail {

/// What is left of a message's rules once its layout is known. That settles which fields are there
/// and where, and each suspicion that remains is given to one probe.
class LayoutProbes {
public:
    /// From a valid message whose table has rules. It prefers the probes that clear that message.
    void learn(const Parsed& message) noexcept;

    /// True only if a well-formed message with this layout breaks no rule. Otherwise screen it.
    [[gnu::always_inline]] bool clear(const char* data, const std::uint32_t* marks) const noexcept {
        std::uint64_t left = unprobed_;
        for (const ByteLook& look : std::span(bytes_, byte_count_)) {
            const auto byte = load<std::uint8_t>(data + marks[look.mark] + look.prefix);
            left |= look.suspicions & ~look.probe->by_byte[byte];
        }
        for (const SizeLook& look : std::span(sizes_, size_count_)) {
            if (marks[look.mark + 1] - marks[look.mark] - look.least > look.spread) [[unlikely]] {
                return false;
            }
        }
        for (const RangeLook& look : std::span(ranges_, range_count_)) {
            if (!is_in_range(*look.probe, data + marks[look.mark] + look.prefix)) [[unlikely]] {
                return false;
            }
        }
        return left == 0;
    }

private:
    static constexpr std::size_t capacity = 64;

    // `mark` is that of the field's start.
    struct ByteLook {
        const ByteProbe* probe;
        std::uint64_t suspicions;
        std::size_t mark;
        std::size_t prefix;
    };
    struct SizeLook {
        std::size_t mark;
        std::uint32_t least;  // with the tag and the SOH
        std::uint32_t spread;
    };
    struct RangeLook {
        const RangeProbe* probe;
        std::uint32_t mark;
        std::uint32_t prefix;
    };

    void learn_entry(const RuleScreen& screen, const RuleCursor& cursor) noexcept;

    // False if there is no room.
    bool add(const ByteProbe& probe, std::uint32_t field, std::uint64_t suspicions) noexcept;
    bool add(const SizeProbe& probe, std::uint32_t field, std::uint64_t suspicions) noexcept;
    bool add(const RangeProbe& probe, std::uint32_t field, std::uint64_t suspicions) noexcept;

    std::uint64_t unprobed_;  // not 0 if a suspicion has no probe
    std::size_t byte_count_;
    std::size_t size_count_;
    std::size_t range_count_;
    SizeLook sizes_[capacity];
    RangeLook ranges_[capacity];
    ByteLook bytes_[capacity];
};

}  // namespace fixgen::detail
