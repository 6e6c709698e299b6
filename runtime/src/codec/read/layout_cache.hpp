#pragma once

#include <cstdint>
#include <memory>

#include "codec/kernels.hpp"
#include "codec/values/values.hpp"
#include "fixgen/codec/decoder.hpp"

namespace fixgen::detail {

/// A counterparty repeats its own field order. This remembers the layouts of valid messages, so
/// that the next such message needs only its tags confirmed and its values checked, kind by kind.
/// It can only accept: whatever it does not, the general walker judges.
class LayoutCache {
public:
    LayoutCache();

    /// The layout of a framed message that is certain to be valid, or null.
    const Layout* match(const Tables& tables, Validation validation, const char* data,
                        const std::uint32_t* marks, std::uint32_t count) noexcept {
        return active_kernel->has_avx2 ? find_with_avx2(tables, validation, data, marks, count)
                                       : find_anywhere(tables, validation, data, marks, count);
    }

    /// Offers the valid message that match() last failed on.
    void offer(const Tables& tables, Validation validation, const Parsed& message) noexcept;

private:
    static constexpr std::uint32_t min_fields = 7;
    static constexpr std::uint32_t max_fields = 255;
    static constexpr std::uint32_t set_bits = 4;
    static constexpr std::uint32_t ways = 4;

    struct Check {
        const ValueSet* values;  // or null
        std::uint16_t field;
        std::uint8_t prefix_size;
        Kind kind;
        std::uint32_t count;  // that a group's counter must give
    };

    // Checks are sorted into runs, so that each run's loop has nothing to decide. A field in none
    // of them is settled by its shape.
    enum Run : std::uint8_t { Characters, Decimals, Integers, Timestamps, Others, Runs };

    struct Remembered {
        const Tables* tables;
        std::uint64_t validation;  // its bytes
        Layout layout;
        std::uint16_t run_ends[Runs];
        mutable std::uint64_t known_date;  // the last one found to exist
        // Per field: its first eight bytes, those of them that are fixed, and its least size.
        std::uint64_t words[max_fields + 1];
        std::uint64_t masks[max_fields + 1];
        std::int32_t least[max_fields + 1];
        Check checks[max_fields];
        std::uint16_t keys[max_fields + 16];
        Extent extents[max_fields + 1];
        std::uint32_t top[max_slots];

        bool has_shape(const char* data, const std::uint32_t* marks) const noexcept;
        bool has_values(const char* data, const std::uint32_t* marks) const noexcept;
        Run expect(const Parsed& message, Check& check) noexcept;
        void learn(const Parsed& message) noexcept;
    };

    struct Set {
        std::uint64_t fingerprints[ways] = {};  // 0 where a way is free
        std::uint32_t offers = 0;
    };

    // One source, compiled twice: the newer encodings save a sixth of its instructions.
    const Layout* find(const Tables& tables, Validation validation, const char* data,
                       const std::uint32_t* marks, std::uint32_t count) noexcept;
    const Layout* find_anywhere(const Tables& tables, Validation validation, const char* data,
                                const std::uint32_t* marks, std::uint32_t count) noexcept;
    const Layout* find_with_avx2(const Tables& tables, Validation validation, const char* data,
                                 const std::uint32_t* marks, std::uint32_t count) noexcept;

    Set sets_[1U << set_bits];
    std::unique_ptr<Remembered[]> remembered_;  // untouched until used
    std::uint64_t fingerprint_ = 0;             // of the last message
};

}  // namespace fixgen::detail
