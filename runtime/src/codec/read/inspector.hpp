#pragma once

#include <cstdint>
#include <vector>

#include "codec/read/layout_builder.hpp"

namespace fixgen::detail {

/// What the vector steps leave to a pass over the finished keys, for the scopes that need it.
class Inspector {
public:
    /// For the entries in the fields [begin, end): indexes their far members. False if one repeats
    /// a member, or breaks a condition.
    bool has_valid_entries(const Scope& group, std::uint32_t begin, std::uint32_t end,
                           LayoutBuilder& builder) noexcept;

    /// What one member requires of another, in the entry or the message [begin, end).
    static bool meets_conditions(const Scope& scope, const Layout& layout, std::uint32_t begin,
                                 std::uint32_t end) noexcept;

private:
    std::uint64_t entries_ = 0;
    // By slot: the last entry that had it. One more takes the fields of other scopes.
    std::vector<std::uint64_t> last_entry_ = std::vector<std::uint64_t>(max_slots + 1);
};

}  // namespace fixgen::detail
