#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fixgen/codec/detail/aligned_text.hpp"
#include "fixgen/codec/detail/formats.hpp"
#include "fixgen/codec/detail/tables.hpp"
#include "fixgen/codec/sent.hpp"

namespace fixgen::detail {

struct Parsed;

/// A message being written: always well-ordered wire text, whatever the order of calls.
///
/// Each field is appended. If that is not its place, it is then moved there, so the usual call
/// order costs one comparison. Nodes record where groups and entries lie; node 0 is the message.
/// Each thread reuses its drafts, whose memory grows only for a message larger than any before.
class Draft {
public:
    struct Release {
        void operator()(Draft* draft) const noexcept { draft->release(); }
    };
    using Handle = std::unique_ptr<Draft, Release>;

    static constexpr std::uint32_t no_node = 0xffffffff;

    // Inline, like all that a Writer calls: once its address escapes, each field costs a reload.
    static Handle start(const MessageTable& table) noexcept { return Handle(acquire(table)); }

    /// For a message whose required fields no compiler has checked.
    static Handle start(const Dictionary& dictionary, std::string_view msg_type) noexcept;

    /// Starts with the body of a received message.
    static Handle start(const Parsed& received) noexcept;

    template <std::uint32_t Tag, std::uint32_t Slot, class T>
    [[gnu::always_inline]] void put_in_body(const T& value) noexcept {
        std::uint8_t& seen = reinterpret_cast<std::uint8_t*>(seen_)[Slot / 8];
        constexpr std::uint8_t bit = 1U << Slot % 8;
        if (end_ < append_limit_ && (seen & bit) == 0 && Format<T>::size(value) <= short_value)
            [[likely]] {
            seen |= bit;
            if (write(prefix_of(Tag), prefix_size(Tag), value)) [[likely]] {
                return;
            }
        }
        put_otherwise(0, Tag, Slot, value);
    }

    template <std::uint32_t Tag, std::uint32_t Slot, class T>
    [[gnu::always_inline]] void put_in(std::uint32_t node, const T& value) noexcept {
        // Both are read before any branch and set after the text, so they stay in registers.
        const std::uint64_t cursor = cursor_;
        if (end_ < limit_ && cursor - cursor_at(node, 0) <= Slot &&
            Format<T>::size(value) <= short_value && write(prefix_of(Tag), prefix_size(Tag), value))
            [[likely]] {
            cursor_ = cursor_at(node, Slot + 1);
            return;
        }
        put_otherwise(node, Tag, Slot, value);
    }

    /// Writes a data field and its length.
    void put_data(std::uint32_t node, std::uint32_t slot, std::string_view bytes) noexcept;

    /// Writes any tag, and checks the text against the field's type where that is defined.
    void set(std::uint32_t node, std::uint32_t tag, std::string_view text) noexcept;

    /// The slot of the group that `counter` counts. If there is none, that is the draft's error.
    std::uint32_t group_slot(std::uint32_t node, std::uint32_t counter) noexcept;

    /// The group's node. A new one is written with a count of 0.
    std::uint32_t open_group(std::uint32_t parent, std::uint32_t slot) noexcept;

    /// The node of a new entry, whose delimiter must be written next.
    std::uint32_t add_entry(std::uint32_t parent, std::uint32_t slot,
                            std::uint64_t counter_prefix) noexcept;

    /// The same, for a group of the body whose entries need no check. Most messages end with one
    /// short group, written in order, so this only sketches the nodes of a message's first.
    [[gnu::always_inline]] std::uint32_t add_plain_entry(std::uint32_t slot,
                                                         std::uint64_t counter_prefix) noexcept {
        std::uint32_t entry = node_count_;
        char* at = end_;
        if (sketched_slot_ == slot && entry <= most_sketched + 1) {
            ++text_.data()[sketched_count_];
        } else if (at < append_limit_) {
            const std::uint32_t size = size_of_prefix(counter_prefix);
            entry = 2;
            sketched_count_ = offset(at) + size;
            sketched_slot_ = slot;
            stop_appending();
            store(at, counter_prefix);
            store(at + size, static_cast<std::uint16_t>(key_of("1\001")));
            end_ = at += size + 2;
        } else {
            return add_entry(0, slot, counter_prefix);
        }
        sketched_begins_[entry - 2] = offset(at);
        node_count_ = entry + 1;
        cursor_ = cursor_at(entry, 0);
        return entry;
    }

    /// The same, with the delimiter's text, which is unused where the delimiter is a group.
    std::uint32_t add_entry_with(std::uint32_t parent, std::uint32_t slot,
                                 std::string_view delimiter) noexcept;

    /// Counts a top-level field as present, for a caller that writes it elsewhere.
    void assume(std::uint32_t slot) noexcept;

    /// The first error sticks.
    void fail(ErrorCode code, std::uint32_t tag) noexcept;

    /// Gives the message to `sink`, or returns its error.
    Result<Sent> submit(Sink& sink) noexcept {
        if (!plain_ || table_->scope.needs_check) [[unlikely]] {
            return check_and_submit(sink);
        }
        return sink.submit({table_->dictionary, table_->msg_type, {}, {text_.data(), end_}});
    }

    /// Why it cannot be sent; the code is 0 if it can.
    Error finish() noexcept;

    /// The parts as they stand, with no check that the message is complete.
    Outbound parts() noexcept;

    /// How much of the end of that body is trailer fields.
    std::size_t trailer_size() const noexcept { return trailer_.size(); }

private:
    static constexpr std::uint32_t still_open = 0xffffffff;
    static constexpr std::size_t short_value = 128;
    static constexpr std::uint32_t most_sketched = 9;  // so that the count has one digit
    static constexpr std::uint64_t no_cursor = 1ULL << 63;

    static constexpr std::uint64_t cursor_at(std::uint32_t entry, std::uint32_t slot) noexcept {
        return (std::uint64_t{entry} << 16) + slot;
    }

    static constexpr std::uint32_t size_of_prefix(std::uint64_t prefix) noexcept {
        return static_cast<std::uint32_t>(std::bit_width(prefix)) / 8 + 1;
    }

    // An entry, a group, or a data field inside an entry. Open nodes end where the text does.
    struct Node {
        const Scope* scope;
        std::uint32_t begin;
        std::uint32_t end;
        std::uint32_t parent;
        std::uint32_t child;      // the newest group or data field of this entry, or 0
        std::uint32_t sibling;    // the one before it
        std::uint32_t count_end;  // of a group: where its count ends, from `begin`
        std::uint16_t slot;       // in the parent; no_slot for an entry
        std::uint16_t next_slot;
        bool in_header;
    };

    Draft();
    static Draft* acquire_new(const MessageTable& table);
    static Draft* acquire(const MessageTable& table) noexcept;
    void release() noexcept;

    // Appends a field that there is room for, unless its value has no wire form.
    template <class T>
    [[gnu::always_inline]] bool write(std::uint64_t prefix, std::uint32_t size,
                                      const T& value) noexcept {
        char* const field = end_;
        store(field, prefix);
        char* const end = Format<T>::write(field + size, value);
        if (end == nullptr) [[unlikely]] {
            return false;
        }
        *end = soh;
        end_ = end + 1;
        return true;
    }

    // Cold, so that the usual calls compile to one straight run of code.
    template <class T>
    [[gnu::cold, gnu::noinline]] void put_otherwise(std::uint32_t node, std::uint32_t tag,
                                                    std::uint32_t slot, T value) noexcept {
        put_anywhere(node, tag, slot, value);
    }

    template <class T>
    [[gnu::noinline]] void put_anywhere(std::uint32_t node, std::uint32_t tag, std::uint32_t slot,
                                        T value) noexcept {
        if (char* const field = make_room(Format<T>::size(value))) {
            const std::uint64_t prefix = prefix_of(tag);
            if (write(prefix, size_of_prefix(prefix), value)) {
                place(node, slot, field);
                set_cursor();
            } else {
                fail(refusal(value), tag);
            }
        }
    }

    char* make_room(std::size_t size) noexcept {
        return (end_ < limit_ && size <= short_value) || reserve(size) ? end_ : nullptr;
    }

    void stop_appending() noexcept { append_limit_ = text_.data(); }
    void set_cursor() noexcept {
        cursor_ = open_ != 0 ? cursor_at(open_, nodes_[open_].next_slot) : no_cursor;
    }

    Result<Sent> check_and_submit(Sink& sink) noexcept;
    void make_plain() noexcept;
    void adopt() noexcept;
    bool reserve(std::size_t size) noexcept;
    bool failed() const noexcept { return error_.code != ErrorCode{}; }
    std::uint32_t offset(const char* at) const noexcept {
        return static_cast<std::uint32_t>(at - text_.data());
    }

    char* append(std::uint32_t tag, std::string_view text) noexcept;
    std::uint32_t place(std::uint32_t node, std::uint32_t slot, char* field) noexcept;
    std::uint32_t place_in_message(std::uint32_t slot, std::uint32_t from) noexcept;
    std::uint32_t place_in_entry(std::uint32_t node, std::uint32_t slot,
                                 std::uint32_t from) noexcept;
    void move(std::uint32_t node, std::uint32_t from, std::uint32_t to) noexcept;
    void move_back(std::uint32_t node, std::uint32_t from, std::uint32_t to) noexcept;
    void grow_header(std::uint32_t node, std::uint32_t from) noexcept;
    void close_below(std::uint32_t node, std::uint32_t at) noexcept;
    std::uint32_t add_entry_anywhere(std::uint32_t parent, std::uint32_t slot) noexcept;
    void finish_sketch() noexcept;
    /// To be called before a node is read.
    void need_nodes() noexcept {
        plain_ = false;
        nodes_[0].scope = &table_->scope;
        if (sketched_slot_ != no_slot) {
            finish_sketch();
        }
        if (const std::uint64_t cursor = std::exchange(cursor_, no_cursor); cursor != no_cursor) {
            nodes_[cursor >> 16].next_slot = static_cast<std::uint16_t>(cursor);
        }
    }
    bool has_room_for_entry() const noexcept;
    std::uint32_t add_next_entry(std::uint32_t parent, std::uint32_t slot) noexcept;
    std::uint32_t add_first_entry(std::uint32_t parent, std::uint32_t slot,
                                  std::uint64_t counter_prefix) noexcept;
    std::uint32_t add_node(const Node& node) noexcept;
    std::uint32_t add_child(std::uint32_t parent, std::uint32_t slot, std::uint32_t begin,
                            std::uint32_t end) noexcept;
    void count_entry(std::uint32_t group) noexcept;
    void set_undefined(std::uint32_t node, std::uint32_t tag, std::string_view text) noexcept;
    bool group_has(const Scope& group, std::uint32_t tag) const noexcept;
    template <class Visit>
    void for_each_member(std::uint32_t node, std::uint32_t end, Visit visit) const noexcept;
    void check_entries() noexcept;

    // What the usual calls need comes first. acquire() resets it.
    char* end_ = nullptr;
    char* limit_ = nullptr;         // before here, a field with a short value fits
    char* append_limit_ = nullptr;  // the same while no group has begun, and then the text's start
    // The open entry and its next slot. While it is set, that node's own `next_slot` is stale.
    std::uint64_t cursor_ = no_cursor;
    const MessageTable* table_ = nullptr;
    std::uint32_t node_count_ = 1;
    // A sketched group is node 1 and its entries follow, but none of these nodes is filled in.
    std::uint32_t sketched_slot_ = no_slot;
    std::uint32_t sketched_count_ = 0;  // where its one digit stands
    std::uint32_t sketched_begins_[most_sketched] = {};
    bool plain_ = true;  // all that make_plain() resets is untouched
    AlignedText text_;
    Draft* next_free_ = nullptr;
    Draft** owner_ = nullptr;  // the free list that it was last on
    std::uint64_t seen_[max_slots / 64] = {};

    std::uint32_t open_ = 0;  // the innermost open node
    bool check_message_ = false;
    bool check_entries_ = false;
    Error error_;
    std::uint32_t header_end_ = 0;
    std::uint32_t shadowed_end_ = 0;
    std::vector<Node> nodes_;  // more than are in use
    std::string trailer_;
    std::string custom_msg_type_;
    std::vector<std::uint32_t> undefined_;  // top-level tags that the table lacks
};

}  // namespace fixgen::detail
