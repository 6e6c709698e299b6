// Moves each field of a draft to its place, and keeps its groups' counts.

#include <algorithm>

#include "codec/members.hpp"
#include "fixgen/codec/detail/draft.hpp"
#include "fixgen/codec/dictionary.hpp"

namespace fixgen::detail {

// Calls visit(tag, slot, offset) for each member of an entry whose text ends at `end`, until it
// returns false.
template <class Visit>
void Draft::for_each_member(std::uint32_t node, std::uint32_t end, Visit visit) const noexcept {
    const Node& entry = nodes_[node];
    const char* text = text_.data();
    for (std::uint32_t at = entry.begin; at < end;) {
        const std::uint32_t tag = read_tag(text + at).tag;
        if (!visit(tag, entry.scope->slot_of(tag), at)) {
            return;
        }
        std::uint32_t child = entry.child;
        while (child != 0 && nodes_[child].begin != at) {
            child = nodes_[child].sibling;
        }
        at = child != 0 ? nodes_[child].end : offset(std::find(text + at, text + end, soh) + 1);
    }
}

bool Draft::group_has(const Scope& group, std::uint32_t tag) const noexcept {
    const Scope* groups = tables_of(*table_->dictionary).groups;
    return group.slot_of(tag) != no_slot ||
           std::any_of(group.members, group.members + group.size, [&](const Member& member) {
               return member.kind == Kind::Group && group_has(groups[member.link], tag);
           });
}

inline void Draft::close_below(std::uint32_t node, std::uint32_t at) noexcept {
    for (; open_ != node; open_ = nodes_[open_].parent) {
        nodes_[open_].end = at;
    }
}

// Makes the bytes from `from` to the end of the text part of `node`, at the offset `to`.
inline void Draft::move(std::uint32_t node, std::uint32_t from, std::uint32_t to) noexcept {
    if (to == from && nodes_[node].end == still_open) [[likely]] {
        close_below(node, from);
    } else {
        move_back(node, from, to);
    }
}

void Draft::move_back(std::uint32_t node, std::uint32_t from, std::uint32_t to) noexcept {
    char* text = text_.data();
    const std::uint32_t size = offset(end_) - from;
    if (char held[64]; size <= sizeof held) {
        std::memcpy(held, text + from, size);
        std::memmove(text + to + size, text + to, from - to);
        std::memcpy(text + to, held, size);
    } else {
        std::rotate(text + to, text + from, end_);
    }

    // All that lies behind a place in an open node is inside that node, and so is newer.
    const bool open = nodes_[node].end == still_open;
    for (std::size_t other = open ? node + 1 : 1; other < node_count_; ++other) {
        if (Node& moved = nodes_[other]; moved.begin >= to) {
            moved.begin += size;
            moved.end += moved.end == still_open ? 0 : size;
        }
    }
    for (; nodes_[node].end != still_open; node = nodes_[node].parent) {
        if (Node& around = nodes_[node]; around.begin > to) {
            around.begin -= size;  // a new entry, which was empty and so seemed to lie behind
        } else {
            around.end += size;
        }
    }
}

// Returns where the field now starts, or no_node if it was refused.
std::uint32_t Draft::place(std::uint32_t node, std::uint32_t slot, char* field) noexcept {
    need_nodes();
    const std::uint32_t from = offset(field);
    const std::uint32_t at = failed()    ? no_node
                             : node == 0 ? place_in_message(slot, from)
                                         : place_in_entry(node, slot, from);
    if (at == no_node) [[unlikely]] {
        end_ = field;
    }
    return at;
}

inline std::uint32_t Draft::place_in_message(std::uint32_t slot, std::uint32_t from) noexcept {
    const Member& member = table_->scope.members[slot];
    if (has_slot(seen_, slot)) [[unlikely]] {
        fail(ErrorCode::RepeatedTag, member.tag);
        return no_node;
    }
    add_slot(seen_, slot);

    const std::uint32_t size = offset(end_) - from;
    std::uint32_t to = from;
    if (slot >= table_->body_end) [[unlikely]] {
        trailer_.append(text_.data() + from, size);
        end_ -= size;
        return from;
    }
    if (slot < table_->body_begin) [[unlikely]] {
        to = header_end_;
        close_below(0, from);
        header_end_ += size;
        shadowed_end_ += size;
    } else if (member.shadowed && member.kind != Kind::Group) [[unlikely]] {
        to = shadowed_end_;
        shadowed_end_ += size;
    } else if (member.shadowed) [[unlikely]] {
        for (std::uint32_t group = nodes_[0].child; group != 0; group = nodes_[group].sibling) {
            if (nodes_[group].begin >= header_end_ && group_has(*nodes_[group].scope, member.tag)) {
                to = std::min(to, nodes_[group].begin);
            }
        }
    }
    move(0, from, to);
    return to;
}

inline std::uint32_t Draft::place_in_entry(std::uint32_t node, std::uint32_t slot,
                                           std::uint32_t from) noexcept {
    Node& entry = nodes_[node];
    std::uint32_t to = std::min(entry.end, from);
    if (slot >= entry.next_slot) {
        entry.next_slot = static_cast<std::uint16_t>(slot + 1);
    } else {
        for_each_member(node, to, [&](std::uint32_t tag, std::uint32_t other, std::uint32_t at) {
            if (other == slot) {
                fail(ErrorCode::RepeatedTag, tag);
            }
            const bool found = other != no_slot && other >= slot;
            to = found ? at : to;
            return !found;
        });
        if (failed()) {
            return no_node;
        }
    }
    grow_header(node, from);
    move(node, from, to);
    return to;
}

// Groups of the header are never open, so all that they gain passes through here.
inline void Draft::grow_header(std::uint32_t node, std::uint32_t from) noexcept {
    if (nodes_[node].in_header) [[unlikely]] {
        header_end_ += offset(end_) - from;
        shadowed_end_ += offset(end_) - from;
    }
}

void Draft::set_undefined(std::uint32_t node, std::uint32_t tag, std::string_view text) noexcept {
    // A reader would take it for a member of a group inside, or for the end of this entry.
    const Scope* groups = tables_of(*table_->dictionary).groups;
    for (std::uint32_t at = node;; at = nodes_[at].parent) {
        const Scope& scope = *nodes_[at].scope;
        const auto holds = [&](const Member& member) {
            return member.kind == Kind::Group && groups[member.link].slot_of(tag) != no_slot;
        };
        if (scope.slot_of(tag) != no_slot ||
            (at == node && std::any_of(scope.members, scope.members + scope.size, holds))) {
            return fail(ErrorCode::BadTag, tag);
        }
        if (at == 0) {
            break;
        }
    }

    const std::uint32_t from = offset(end_);
    const std::uint32_t to = std::min(nodes_[node].end, from);
    if (node == 0) {
        if (std::ranges::find(undefined_, tag) != undefined_.end()) {
            fail(ErrorCode::RepeatedTag, tag);
        }
        undefined_.push_back(tag);
    } else {
        for_each_member(node, to, [&](std::uint32_t other, std::uint32_t, std::uint32_t) {
            if (other == tag) {
                fail(ErrorCode::RepeatedTag, tag);
            }
            return true;
        });
    }
    if (!failed() && append(tag, text) != nullptr) {
        grow_header(node, from);
        move(node, from, to);
    }
}

inline std::uint32_t Draft::add_node(const Node& node) noexcept {
    nodes_[node_count_] = node;
    if (node_count_ + 2 > nodes_.size()) [[unlikely]] {
        nodes_.resize(nodes_.size() * 2);
    }
    return node_count_++;
}

std::uint32_t Draft::add_child(std::uint32_t parent, std::uint32_t slot, std::uint32_t begin,
                               std::uint32_t end) noexcept {
    const std::uint32_t sibling = std::exchange(nodes_[parent].child, node_count_);
    const bool in_header = parent == 0 ? slot < table_->body_begin : nodes_[parent].in_header;
    return add_node({nullptr, begin, end, parent, 0, sibling, 0, static_cast<std::uint16_t>(slot),
                     0, in_header});
}

std::uint32_t Draft::open_group(std::uint32_t parent, std::uint32_t slot) noexcept {
    if (failed()) [[unlikely]] {
        return no_node;
    }
    need_nodes();
    for (std::uint32_t group = nodes_[parent].child; group != 0; group = nodes_[group].sibling) {
        if (nodes_[group].slot == slot) {
            return group;
        }
    }
    if (!reserve(0)) [[unlikely]] {
        return no_node;
    }
    const Member& member = nodes_[parent].scope->members[slot];
    char* field = end_;
    end_ = write_prefix(field, member.tag) + 2;
    store(end_ - 2, static_cast<std::uint16_t>(key_of("0\001")));
    const auto size = static_cast<std::uint32_t>(end_ - field);
    const std::uint32_t at = place(parent, slot, field);
    if (at == no_node) [[unlikely]] {
        return no_node;
    }

    const std::uint32_t group = add_child(parent, slot, at, at + size);
    Node& node = nodes_[group];
    node.scope = tables_of(*table_->dictionary).groups + member.link;
    node.count_end = at + size - 1 - node.begin;
    if (open_ == parent && node.end == offset(end_) && !node.in_header) [[likely]] {
        node.end = still_open;
        open_ = group;
    }
    stop_appending();
    check_entries_ = check_entries_ || node.scope->needs_check;
    return group;
}

// Adds one to the counter's text, which grows by a digit when all its digits were nines.
inline void Draft::count_entry(std::uint32_t group) noexcept {
    Node& node = nodes_[group];
    char* digit = text_.data() + node.begin + node.count_end - 1;
    for (; *digit == '9'; --digit) {
        *digit = '0';
    }
    if (*digit != '=') [[likely]] {
        ++*digit;
        return;
    }
    const std::uint32_t to = offset(digit + 1);
    if (reserve(0)) {
        const std::uint32_t from = offset(end_);
        *end_++ = '1';
        ++node.count_end;
        grow_header(group, from);
        move_back(group, from, to);
    }
}

[[gnu::noinline]] void Draft::finish_sketch() noexcept {
    const auto slot = static_cast<std::uint16_t>(std::exchange(sketched_slot_, no_slot));
    const Member& member = table_->scope.members[slot];
    const Scope* scope = tables_of(*table_->dictionary).groups + member.link;
    const std::uint32_t prefix = prefix_size(member.tag);
    add_slot(seen_, slot);
    nodes_[0].child = 1;
    nodes_[1] = {scope, sketched_count_ - prefix, still_open, 0, 0, 0, prefix + 1, slot, 0, false};
    open_ = node_count_ - 1;
    // Which slot comes next in a closed entry is not known, so a later field is searched a place.
    for (std::uint32_t entry = 2; entry <= open_; ++entry) {
        const std::uint32_t* begin = sketched_begins_ + (entry - 2);
        const std::uint32_t end = entry == open_ ? still_open : begin[1];
        nodes_[entry] = {scope, *begin, end, 1, 0, 0, 0, no_slot, no_slot, false};
    }
}

std::uint32_t Draft::add_entry(std::uint32_t parent, std::uint32_t slot,
                               std::uint64_t counter_prefix) noexcept {
    need_nodes();
    const std::uint32_t entry = parent == open_ ? add_first_entry(parent, slot, counter_prefix)
                                                : add_next_entry(parent, slot);
    set_cursor();
    return entry;
}

inline bool Draft::has_room_for_entry() const noexcept {
    return !failed() && end_ <= limit_ && nodes_.begin() + node_count_ + 3 <= nodes_.end();
}

// The two usual calls need no moves. This is for the next entry of the open group.
inline std::uint32_t Draft::add_next_entry(std::uint32_t parent, std::uint32_t slot) noexcept {
    Node* const nodes = nodes_.data();
    Node& before = nodes[open_];
    const Node& group = nodes[before.parent];
    if (!has_room_for_entry() || before.slot != no_slot || group.parent != parent ||
        group.slot != slot) [[unlikely]] {
        return add_entry_anywhere(parent, slot);
    }
    char& digit = text_.data()[group.begin + group.count_end - 1];
    if (digit == '9' || group.scope->members[0].kind == Kind::Group) [[unlikely]] {
        return add_entry_anywhere(parent, slot);
    }
    const std::uint32_t next = node_count_++;
    before.end = offset(end_);
    nodes[next] = {group.scope, before.end, still_open, before.parent, 0, 0, 0, no_slot, 0, false};
    open_ = next;
    ++digit;
    return next;
}

// This is for a new group, at the end of the body or of the open entry.
inline std::uint32_t Draft::add_first_entry(std::uint32_t parent, std::uint32_t slot,
                                            std::uint64_t counter_prefix) noexcept {
    if (!has_room_for_entry()) [[unlikely]] {
        return add_entry_anywhere(parent, slot);
    }
    Node* const nodes = nodes_.data();
    Node& around = nodes[parent];
    const Member& member = around.scope->members[slot];
    const Scope* scope = tables_of(*table_->dictionary).groups + member.link;
    const bool comes_next = parent != 0 ? slot >= around.next_slot
                                        : slot >= table_->body_begin && slot < table_->body_end &&
                                              !has_slot(seen_, slot) && !member.shadowed;
    if (!comes_next || scope->members[0].kind == Kind::Group) [[unlikely]] {
        return add_entry_anywhere(parent, slot);
    }
    if (parent == 0) {
        add_slot(seen_, slot);
    } else {
        around.next_slot = static_cast<std::uint16_t>(slot + 1);
    }
    char* const counter = end_;
    const std::uint32_t at = offset(counter);
    const std::uint32_t size = size_of_prefix(counter_prefix) + 2;
    const std::uint32_t next = node_count_;
    nodes[next] = {scope,      at,
                   still_open, parent,
                   0,          std::exchange(around.child, next),
                   size - 1,   static_cast<std::uint16_t>(slot),
                   0,          false};
    nodes[next + 1] = {scope, at + size, still_open, next, 0, 0, 0, no_slot, 0, false};
    stop_appending();
    check_entries_ = check_entries_ || scope->needs_check;
    node_count_ = next + 2;
    open_ = next + 1;
    end_ = counter + size;
    store(counter, counter_prefix);
    store(counter + size - 2, static_cast<std::uint16_t>(key_of("1\001")));
    return next + 1;
}

[[gnu::noinline]] std::uint32_t Draft::add_entry_anywhere(std::uint32_t parent,
                                                          std::uint32_t slot) noexcept {
    const std::uint32_t group = open_group(parent, slot);
    if (group == no_node) [[unlikely]] {
        return no_node;
    }
    count_entry(group);
    const Node& node = nodes_[group];
    const Scope* scope = node.scope;
    const std::uint32_t entry = node_count_;
    std::uint32_t begin = node.end;
    if (begin == still_open) [[likely]] {
        begin = offset(end_);
        close_below(group, begin);
        open_ = entry;
    }
    add_node({scope, begin, node.end, group, 0, 0, 0, no_slot, 0, node.in_header});
    if (scope->members[0].kind == Kind::Group) [[unlikely]] {
        open_group(entry, 0);
    }
    return entry;
}

void Draft::check_entries() noexcept {
    std::uint64_t seen[max_slots / 64];
    for (std::uint32_t node = 1; node < node_count_; ++node) {
        const Node& entry = nodes_[node];
        if (entry.slot != no_slot) {
            continue;
        }
        clear_slots(seen, *entry.scope);
        for_each_member(node, std::min(entry.end, offset(end_)),
                        [&](std::uint32_t, std::uint32_t slot, std::uint32_t) {
                            if (slot != no_slot) {
                                add_slot(seen, slot);
                            }
                            return true;
                        });
        if (const std::uint32_t missing = first_missing(*entry.scope, seen); missing != no_slot) {
            return fail(ErrorCode::MissingField, entry.scope->members[missing].tag);
        }
    }
}

}  // namespace fixgen::detail
