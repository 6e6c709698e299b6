#include "codec/read/inspector.hpp"

#include <algorithm>

#include "codec/members.hpp"

namespace fixgen::detail {

[[gnu::noinline]] bool Inspector::has_valid_entries(const Scope& group, std::uint32_t begin,
                                                    std::uint32_t end,
                                                    LayoutBuilder& builder) noexcept {
    const Layout& layout = builder.layout();
    const std::uint16_t* const keys = layout.keys;
    const std::uint32_t first_key = group.first_key;
    std::uint64_t* const last_entry = last_entry_.data();
    std::uint64_t entries = ++entries_;
    entries_ += end - begin;
    // One loop over all entries, as the end of each would be mispredicted.
    for (std::uint32_t field = begin, entry = begin; field < end; ++field) {
        const std::uint32_t slot = std::min(keys[field] - first_key, max_slots);
        const std::uint32_t starts = slot == 0 ? 1 : 0;
        entries += starts;
        entry = std::max(entry, field * starts);
        if (last_entry[slot] == entries) [[unlikely]] {
            return false;
        }
        last_entry[slot] = entries;
        last_entry[max_slots] = 0;
        if (field - entry >= near_fields && slot != max_slots) {
            builder.index_far_member(entry, field, slot);
        }
    }
    for (std::uint32_t field = begin; group.conditions != 0 && field < end; ++field) {
        if (keys[field] == first_key &&
            !meets_conditions(group, layout, field, layout.extents[field].entry_end)) {
            return false;
        }
    }
    return true;
}

[[gnu::noinline]] bool Inspector::meets_conditions(const Scope& scope, const Layout& layout,
                                                   std::uint32_t begin,
                                                   std::uint32_t end) noexcept {
    std::uint64_t seen[max_slots / 64];
    clear_slots(seen, scope);
    for (const std::uint32_t key : std::span(layout.keys + begin, end - begin)) {
        if (key - scope.first_key < max_slots) {
            add_slot(seen, key - scope.first_key);
        }
    }
    return first_missing(scope, seen) == no_slot;
}

}  // namespace fixgen::detail
