#pragma once

#include "fixgen/codec/view.hpp"

namespace fixgen::detail {

/// Gives the members of a message's fields, which must be asked for in order.
class MemberFinder {
public:
    MemberFinder(const Tables& tables, const Layout& layout) noexcept
        : groups_(tables.groups), scopes_{&layout.table->scope} {}

    const Member& next(std::uint32_t key) noexcept {
        const Member& member = scopes_[key / max_slots]->members[key % max_slots];
        if (member.kind == Kind::Group) {
            scopes_[groups_[member.link].first_key / max_slots] = groups_ + member.link;
        }
        return member;
    }

private:
    const Scope* groups_;
    const Scope* scopes_[max_depth + 1];
};

}  // namespace fixgen::detail
