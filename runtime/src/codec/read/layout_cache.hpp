#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include "codec/kernels.hpp"
#include "codec/rules/layout_probes.hpp"
#include "codec/values/plain_timestamps.hpp"
#include "codec/values/values.hpp"
#include "fixgen/codec/decoder.hpp"

namespace fixgen::detail {

/// A counterparty repeats its own field order. This remembers the layouts of valid messages, so
/// that the next such message needs only its tags confirmed and its values checked, kind by kind.
/// It can only accept: whatever it does not, a validator judges. Where the layouts of a MsgType
/// mostly do not repeat, it leaves that type alone for a while.
class LayoutCache {
public:
    LayoutCache();

    /// The layout of a framed message that is certain to be valid, or null.
    const Layout* match(const Tables& tables, Validation validation, const char* data,
                        const std::uint32_t* marks, std::uint32_t count) noexcept {
        fingerprint_ = 0;
        std::int16_t& credit = credits_[load<std::uint8_t>(data + marks[2] + 3) % 128];
        if (credit < 0) {
            credit = credit == -1 ? full_credit : static_cast<std::int16_t>(credit + 1);
            return nullptr;
        }
        const Layout* found = active_kernel->has_avx2
                                  ? find_with_avx2(tables, validation, data, marks, count)
                                  : find_anywhere(tables, validation, data, marks, count);
        const int left = found != nullptr ? std::min(credit + 1, +full_credit) : credit - 2;
        credit = static_cast<std::int16_t>(left < 0 ? -rest : left);
        return found;
    }

    /// Offers the valid message that match() last failed on.
    void offer(const Tables& tables, Validation validation, const Parsed& message) noexcept {
        if (fingerprint_ != 0) {
            consider(tables, validation, message);
        }
    }

private:
    static constexpr std::uint32_t min_fields = 7;
    static constexpr std::uint32_t max_fields = 255;
    static constexpr std::uint32_t set_bits = 4;
    static constexpr std::uint32_t ways = 4;
    // A hit earns one and a miss costs two, which is about what they save and cost in time.
    static constexpr std::int16_t full_credit = 128;
    static constexpr int rest = 16384;  // messages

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
        bool has_rules;
        // Per field: its first eight bytes, those of them that are fixed, and its least size.
        std::uint64_t words[max_fields + 1];
        std::uint64_t masks[max_fields + 1];
        std::int32_t least[max_fields + 1];
        Check checks[max_fields];
        std::uint16_t keys[max_fields + 1 + near_fields];
        Extent extents[max_fields + 1];
        LayoutProbes probes;
        std::uint32_t top[max_slots];

        bool has_shape(const char* data, const std::uint32_t* marks) const noexcept;
        bool has_values(const char* data, const std::uint32_t* marks,
                        PlainTimestamps& timestamps) const noexcept;
        bool keeps_rules(const char* data, const std::uint32_t* marks) const noexcept;
        Run expect(const Parsed& message, Check& check) noexcept;
        void learn(const Parsed& message) noexcept;
    };

    struct Set {
        std::uint64_t fingerprints[ways] = {};  // 0 where a way is free
        std::uint32_t offers = 0;
    };

    void consider(const Tables& tables, Validation validation, const Parsed& message) noexcept;

    // One source, compiled twice: the newer encodings save a sixth of its instructions.
    const Layout* find(const Tables& tables, Validation validation, const char* data,
                       const std::uint32_t* marks, std::uint32_t count) noexcept;
    const Layout* find_anywhere(const Tables& tables, Validation validation, const char* data,
                                const std::uint32_t* marks, std::uint32_t count) noexcept;
    const Layout* find_with_avx2(const Tables& tables, Validation validation, const char* data,
                                 const std::uint32_t* marks, std::uint32_t count) noexcept;

    std::int16_t credits_[128];  // by MsgType's first character; below 0, messages left to rest
    PlainTimestamps timestamps_;
    Set sets_[1U << set_bits];
    std::unique_ptr<Remembered[]> remembered_;  // untouched until used
    std::uint64_t fingerprint_ = 0;             // of the last message
};

}  // namespace fixgen::detail
