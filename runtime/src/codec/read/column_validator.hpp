#pragma once

#include <cstdint>
#include <vector>

#include "codec/read/columns.hpp"
#include "codec/read/inspector.hpp"
#include "codec/read/layout_builder.hpp"
#include "codec/read/unsettled_values.hpp"

namespace fixgen::detail {

class ColumnStep;

/// The fast validator, which needs AVX2. It takes the Columns eight fields a step against the row
/// of the innermost open scope, with no branch on which fields they are. It stops only for a field
/// that opens or leaves a scope, is data, or has no cell. Values that their class does not settle
/// are checked last, together.
///
/// It can only accept: whatever it does not, the Walker judges.
class ColumnValidator {
public:
    explicit ColumnValidator(LayoutBuilder& builder);

    /// Takes what Walker::walk() does. True if the message is valid, and its layout is built.
    bool accept(const Tables& tables, Validation validation, const char* data, std::uint32_t* marks,
                std::uint32_t count) noexcept;

    /// Whether the last call removed marks that lay inside data fields.
    bool removed_marks() const noexcept { return skipped_ != 0; }

    /// Gives back what a message of more than `count` fields made it grow by.
    void shrink(std::uint32_t count) noexcept;

private:
    // The message itself at depth 0, or an open group and its current entry.
    struct Level {
        const Scope* scope;
        std::uint32_t counter;    // its field
        std::uint32_t entry;      // the current entry's first field, or 0
        std::uint32_t last_slot;  // a member that follows has a higher one
        std::uint32_t entries_left;
        // Not 0 if an entry is long or out of order, or the scope has conditions.
        std::uint32_t needs_inspection;
    };

    // A field's member in one scope.
    struct Match {
        std::uint32_t slot;  // or no_slot
        std::uint32_t admits;
    };

    struct Run;

    bool take_fields() noexcept;
    unsigned unknown_lanes(const ColumnStep& step, std::uint32_t field) const noexcept;
    template <bool ExpectsUnknown>
    FIXGEN_AVX2 void take_run_in_message() noexcept;
    template <bool ExpectsUnknown>
    FIXGEN_AVX2 void take_run_in_group() noexcept;
    bool take_next() noexcept;
    Match match(const Scope& scope, std::uint32_t tag) const noexcept;
    bool can_take(std::uint32_t depth, std::uint32_t slot) const noexcept;
    bool take_member(Match found) noexcept;
    bool take_unknown(std::uint32_t tag) noexcept;
    bool take_data(const Member& member, std::uint32_t slot) noexcept;
    bool open_group(const Member& member) noexcept;
    bool close_group() noexcept;
    bool index_own_members() noexcept;
    std::uint32_t value_class() const noexcept;
    void settle_marks() noexcept;
    void resize(std::uint32_t count) noexcept;

    LayoutBuilder& builder_;
    const Tables* tables_ = nullptr;
    Validation validation_;
    const char* data_ = nullptr;
    std::uint32_t* marks_ = nullptr;
    std::uint32_t count_ = 0;
    std::uint32_t capacity_ = 0;
    std::uint32_t field_ = 0;
    std::uint32_t depth_ = 0;
    // The columns and the later marks are this far ahead of the fields, once data has held SOH.
    std::uint32_t skipped_ = 0;
    std::uint32_t settled_ = 0;  // marks before this one are in their final place
    // What the fields so far call for and have not had: required members, and the data of lengths.
    // No scope takes a member twice, so one scope cannot make up for another.
    std::uint64_t required_left_ = 0;
    std::uint32_t data_left_ = 0;
    bool expects_unknown_ = false;
    std::size_t own_count_ = 0;
    Level levels_[max_depth + 1] = {};
    Inspector inspector_;
    UnsettledValues unsettled_{0};
    Columns columns_{0};
    // The fields of the message itself. Entering them in the layout as they come stalls the runs.
    std::vector<std::uint32_t> own_slots_;
    std::vector<std::uint32_t> own_stamps_;
};

}  // namespace fixgen::detail
