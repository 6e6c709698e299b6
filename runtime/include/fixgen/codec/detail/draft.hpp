#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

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
        char* field = append<Tag>(value);
        if (field == nullptr) [[unlikely]] {
            return;
        }
        std::uint64_t& seen = seen_[Slot / 64];
        constexpr std::uint64_t bit = 1ULL << Slot % 64;
        if (only_appended_ && (seen & bit) == 0) [[likely]] {
            seen |= bit;
        } else {
            place(0, Slot, field);
        }
    }

    template <std::uint32_t Tag, std::uint32_t Slot, class T>
    [[gnu::always_inline]] void put_in(std::uint32_t node, const T& value) noexcept {
        char* field = append<Tag>(value);
        if (field == nullptr) [[unlikely]] {
            return;
        }
        if (node == open_ && nodes_[node].next_slot <= Slot) [[likely]] {
            nodes_[node].next_slot = Slot + 1;
        } else {
            place(node, Slot, field);
        }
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
        const std::uint32_t entry = sketched_slot_ == slot ? node_count_ : 2;
        char* at = end_;
        if (sketched_slot_ == slot && entry <= 10) {  // the count has one digit
            ++text_[sketched_count_];
        } else if (only_appended_ && at <= limit_) {
            const auto size = static_cast<std::uint32_t>(std::bit_width(counter_prefix)) / 8 + 1;
            store(at, counter_prefix);
            store(at + size, static_cast<std::uint16_t>(key_of("1\001")));
            sketched_count_ = offset(at) + size;
            sketched_slot_ = slot;
            only_appended_ = false;
            end_ = at += size + 2;
        } else {
            return add_entry(0, slot, counter_prefix);
        }
        nodes_[entry].begin = offset(at);
        nodes_[entry].next_slot = 0;
        node_count_ = entry + 1;
        return open_ = entry;
    }

    /// The same, with the delimiter's text, which is unused where the delimiter is a group.
    std::uint32_t add_entry_with(std::uint32_t parent, std::uint32_t slot,
                                 std::string_view delimiter) noexcept;

    /// Counts a top-level field as present, for a caller that writes it elsewhere.
    void assume(std::uint32_t slot) noexcept;

    /// The first error sticks.
    void fail(ErrorCode code, std::uint32_t tag) noexcept;

    /// Gives the message to `sink`, or returns its error.
    Result<Sent> submit(Sink& sink) noexcept;

    /// Why it cannot be sent; the code is 0 if it can.
    Error finish() noexcept;

    /// The parts as they stand, with no check that the message is complete.
    Outbound parts() noexcept;

private:
    static constexpr std::uint32_t still_open = 0xffffffff;
    static constexpr std::size_t short_value = 128;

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
    static Draft* make();
    static Draft* acquire(const MessageTable& table) noexcept;
    void release() noexcept;

    // Where the field starts, or null if it was refused.
    template <std::uint32_t Tag, class T>
    [[gnu::always_inline]] char* append(const T& value) noexcept {
        const std::size_t size = Format<T>::size(value);
        if ((end_ > limit_ || size > short_value) && !reserve(size)) [[unlikely]] {
            return nullptr;
        }
        char* field = end_;
        constexpr std::uint64_t prefix = prefix_of(Tag);
        store(field, prefix);
        char* end = Format<T>::write(field + prefix_size(Tag), value);
        if (end == nullptr) [[unlikely]] {
            fail(refusal(value), Tag);
            return nullptr;
        }
        *end = soh;
        end_ = end + 1;
        return field;
    }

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
        if (sketched_slot_ != no_slot) {
            finish_sketch();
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

    char* end_ = nullptr;
    char* limit_ = nullptr;   // up to here, a field with a short value fits
    std::uint32_t open_ = 0;  // the innermost open node
    bool only_appended_ = true;
    bool check_message_ = false;
    bool check_entries_ = false;
    Error error_;
    std::uint32_t header_end_ = 0;
    std::uint32_t shadowed_end_ = 0;
    const MessageTable* table_ = nullptr;
    std::string_view msg_type_;
    // A sketched group is node 1, and its entries have only `begin` and `next_slot` so far.
    std::uint32_t sketched_slot_ = no_slot;
    std::uint32_t sketched_count_ = 0;  // where its one digit stands
    std::uint32_t node_count_ = 0;
    std::vector<Node> nodes_;  // more than are in use
    std::uint64_t seen_[max_slots / 64] = {};
    std::vector<char> text_;
    std::string trailer_;
    std::string custom_msg_type_;
    std::vector<std::uint32_t> undefined_;  // top-level tags that the table lacks
    Draft* next_free_ = nullptr;
    Draft** owner_ = nullptr;  // the free list that it was last on
};

}  // namespace fixgen::detail
