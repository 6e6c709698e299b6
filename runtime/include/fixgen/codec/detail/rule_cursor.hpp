#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "fixgen/codec/detail/rule_tables.hpp"
#include "fixgen/codec/view.hpp"

namespace fixgen::detail {

/// Finds the fields that rules name, in a well-formed message and in the entries in hand.
class RuleCursor {
public:
    explicit RuleCursor(const Parsed& message) noexcept : message_(message) {}

    const Parsed& message() const noexcept { return message_; }

    /// The field's number, or 0.
    std::uint32_t find(RuleField field) const noexcept {
        return field.depth == 0 ? message_.layout->field_in(field.slot)
                                : EntryView(message_, entries_[field.depth]).BySlot(field.slot);
    }

    std::string_view value(RuleField field, std::uint32_t number) const noexcept {
        const std::uint32_t* mark = message_.marks + number;
        return {message_.data + mark[-1] + field.prefix, message_.data + mark[0] - 1};
    }

    /// Takes in hand each entry that the counters lead to, until `holds()` is true of one. With no
    /// counters it asks once, of the message.
    template <class Predicate>
    bool any_entry(std::span<const RuleField> counters, const Predicate& holds) noexcept {
        if (counters.empty()) {
            return holds();
        }
        for (const EntryView entry : GroupView<EntryView>(message_, find(counters[0]))) {
            entries_[counters[0].depth + 1] = entry.begin_;
            if (counters.size() == 1 ? holds() : any_entry(counters.subspan(1), holds)) {
                return true;
            }
        }
        return false;
    }

private:
    Parsed message_;
    std::uint32_t entries_[max_depth + 1] = {};  // by depth: the first field
};

}  // namespace fixgen::detail
