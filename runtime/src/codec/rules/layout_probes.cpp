#include "codec/rules/layout_probes.hpp"

namespace fixgen::detail {

bool LayoutProbes::add(const ByteProbe& probe, std::uint32_t field,
                       std::uint64_t suspicions) noexcept {
    if (byte_count_ == capacity) {
        return false;
    }
    bytes_[byte_count_++] = {&probe, suspicions, field - 1, probe.field.prefix};
    return true;
}

bool LayoutProbes::add(const SizeProbe& probe, std::uint32_t field, std::uint64_t) noexcept {
    if (size_count_ == capacity) {
        return false;
    }
    sizes_[size_count_++] = {field - 1, probe.least + probe.field.prefix + 1, probe.spread};
    return true;
}

bool LayoutProbes::add(const RangeProbe& probe, std::uint32_t field, std::uint64_t) noexcept {
    if (range_count_ == capacity) {
        return false;
    }
    ranges_[range_count_++] = {&probe, field - 1, probe.field.prefix};
    return true;
}

void LayoutProbes::learn_entry(const RuleScreen& screen, const RuleCursor& cursor) noexcept {
    std::uint64_t left = screen.suspicions;
    for (const PresenceProbe& probe : screen.presences) {
        left &= ~(cursor.find(probe.field) != 0 ? probe.if_present : probe.if_absent);
    }
    const auto clear_absent = [&](const auto& probes) {
        for (const auto& probe : probes) {
            left &= cursor.find(probe.field) == 0 ? ~probe.clears : ~0ULL;
        }
    };
    clear_absent(screen.bytes);
    clear_absent(screen.sizes);
    clear_absent(screen.ranges);

    const auto assign = [&](const auto& probes, bool only_if_it_clears) {
        for (const auto& probe : probes) {
            const std::uint32_t field = cursor.find(probe.field);
            if (field == 0) {
                continue;
            }
            const std::uint64_t taken =
                left & (only_if_it_clears ? cleared_by(probe, cursor.value(probe.field, field))
                                          : probe.clears);
            if (taken != 0 && add(probe, field, taken)) {
                left &= ~taken;
            }
        }
    };
    // The second round is for a message with an unusual value, which the next may not have.
    for (const bool only_if_it_clears : {true, false}) {
        assign(screen.bytes, only_if_it_clears);
        assign(screen.sizes, only_if_it_clears);
        assign(screen.ranges, only_if_it_clears);
    }
    unprobed_ |= left;
}

void LayoutProbes::learn(const Parsed& message) noexcept {
    unprobed_ = byte_count_ = size_count_ = range_count_ = 0;
    RuleCursor cursor(message);
    for (const RuleScreen& screen : message.layout->table->rules->screens) {
        cursor.any_entry(screen.groups, [&] {
            learn_entry(screen, cursor);
            return false;
        });
    }
    if (unprobed_ != 0) {  // every message will be screened in full
        byte_count_ = size_count_ = range_count_ = 0;
    }
}

}  // namespace fixgen::detail
