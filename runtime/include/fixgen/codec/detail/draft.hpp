#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fixgen/codec/detail/aligned_text.hpp"
#include "fixgen/codec/detail/formats.hpp"
#include "fixgen/codec/detail/outline.hpp"
#include "fixgen/codec/detail/tables.hpp"
#include "fixgen/codec/sent.hpp"

namespace fixgen::detail {

class Arranger;
class DraftPool;
struct Parsed;

/// A message being written, with calls in any order.
///
/// Each field is appended to one text, and an Outline records where it belongs. If the calls were
/// not in the order to send, an Arranger copies the text into that order when it is submitted.
/// A node is 0 for the message, or one of its entries.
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

    /// The same, where its table is known.
    static Handle start_unchecked(const MessageTable& table) noexcept;

    /// Starts with the body of a received message, less the top-level tags in `dropped`.
    static Handle start(const Parsed& received,
                        std::span<const std::uint32_t> dropped = {}) noexcept;

    const MessageTable& table() const noexcept { return *table_; }

    template <std::uint32_t Tag, std::uint32_t Slot, class T>
    [[gnu::always_inline]] void put_in_body(const T& value) noexcept {
        constexpr std::uint8_t bit = 1U << Slot % 8;
        std::uint8_t& seen = seen_byte(Slot);
        if (end_ < body_limit_ && (seen & bit) == 0 && Format<T>::size(value) <= short_value)
            [[likely]] {
            seen |= bit;
            if (write(prefix_of(Tag), prefix_size(Tag), value)) [[likely]] {
                return;
            }
        }
        put_otherwise(0, Slot, prefix_of(Tag), value);
    }

    template <std::uint32_t Tag, std::uint32_t Slot, class T>
    [[gnu::always_inline]] void put_in(std::uint32_t node, const T& value) noexcept {
        constexpr std::uint32_t key = Slot * Outline::key_step;
        const Outline::Cursor cursor = outline_.cursor();
        char* const field = end_;
        if (field < limit_ && outline_.is_in(node) && Format<T>::size(value) <= short_value &&
            write(prefix_of(Tag), prefix_size(Tag), value)) [[likely]] {
            outline_.add_piece({offset(field), static_cast<std::uint32_t>(end_ - field), key},
                               cursor);
        } else {
            put_otherwise(node, Slot, prefix_of(Tag), value);
        }
        outline_.follow(key);
    }

    /// Writes any member that is neither data nor a group, given the bytes of its "tag=".
    template <class T>
    [[gnu::noinline]] void put(std::uint32_t node, std::uint32_t slot, std::uint64_t prefix,
                               T value) noexcept {
        const std::size_t size = Format<T>::size(value);
        if (char* const field = make_room(size)) {
            if (write(prefix, size_of_prefix(prefix), value)) {
                place(node, slot, field, size <= short_value);
            } else {
                refuse(refusal(value), field);
            }
        }
    }

    /// The same, for text that is known to suit the member. All of `text` can be read. `in_body`
    /// says that it is a field of the body, whose tag no group has.
    template <std::size_t Room>
    [[gnu::always_inline]] void put_checked(std::uint32_t node, std::uint32_t slot, bool in_body,
                                            std::uint64_t prefix, const char (&text)[Room],
                                            std::size_t size) noexcept {
        static_assert(Room <= short_value);
        const bool stays =
            in_body && end_ < body_limit_ && (seen_[slot / 64] >> slot % 64 & 1) == 0;
        if (!stays && make_room(Room) == nullptr) [[unlikely]] {
            return;
        }
        char* const field = end_;
        char* const value = field + size_of_prefix(prefix);
        seen_[slot / 64] |= std::uint64_t{stays} << slot % 64;
        store(field, prefix);
        std::memcpy(value, text, Room);
        value[size] = soh;
        end_ = value + size + 1;
        if (!stays) {
            place(node, slot, field, false);
        }
    }

    /// Writes a data field and its length.
    void put_data(std::uint32_t node, std::uint32_t slot, std::string_view bytes) noexcept;

    /// Writes any tag, and checks the text against the field's type where that is defined.
    void set(std::uint32_t node, std::uint32_t tag, std::string_view text) noexcept;

    /// The slot of the group that `counter` counts. If there is none, that is the draft's error.
    std::uint32_t group_slot(std::uint32_t node, std::uint32_t counter) noexcept;

    /// Writes the group's counter, unless that has been done. Returns its part, or 0 on failure.
    std::uint32_t open_group(std::uint32_t parent, std::uint32_t slot) noexcept;

    /// The node of a new entry, whose delimiter must be written next.
    std::uint32_t add_entry(std::uint32_t parent, std::uint32_t slot) noexcept;

    /// The same, for a group whose entries do not start with a group.
    [[gnu::always_inline]] std::uint32_t add_plain_entry(std::uint32_t parent,
                                                         std::uint32_t slot) noexcept {
        if (outline_.continues(parent, slot)) [[likely]] {
            return outline_.add_next_entry(text_.data());
        }
        return add_entry(parent, slot);
    }

    /// The same, for such a group of the body whose entries need no check. Most messages have one.
    [[gnu::always_inline]] std::uint32_t add_plain_body_entry(std::uint32_t slot,
                                                              std::uint64_t prefix) noexcept {
        char* const counter = end_;
        if (!outline_.is_one_stretch() || counter >= body_limit_) {
            return add_plain_entry(0, slot);
        }
        const std::uint32_t size = size_of_prefix(prefix);
        const std::uint32_t begin = offset(counter);
        body_limit_ = text_.data();
        seen_byte(slot) |= static_cast<std::uint8_t>(1U << slot % 8);
        store(counter, prefix);
        store(counter + size, static_cast<std::uint16_t>(key_of("1\001")));
        end_ = counter + size + 2;
        return outline_.add_first_group(slot, begin, begin + size);
    }

    /// The same as add_entry(), with the delimiter's text. That is unused if it is a group.
    std::uint32_t add_entry_with(std::uint32_t parent, std::uint32_t slot,
                                 std::string_view delimiter) noexcept;

    /// Counts a top-level field as present, for a caller that writes it elsewhere.
    void assume(std::uint32_t slot) noexcept;

    /// The first error sticks.
    void fail(ErrorCode code, std::uint32_t tag) noexcept;

    /// Gives the message to `sink`, or returns its error.
    Result<Sent> submit(Sink& sink) noexcept {
        if (!plain_ || !outline_.sorted() || table_->scope.needs_check) [[unlikely]] {
            return check_and_submit(sink);
        }
        return sink.submit({table_->dictionary, table_->msg_type, {}, {text_.data(), end_}});
    }

    /// Why it cannot be sent; the code is 0 if it can. Call parts() first, which finds repeats.
    Error finish() noexcept;

    /// The parts as they stand, with no check that the message is complete. Empty after an error.
    Outbound parts() noexcept;

    /// How much of the end of that body is trailer fields.
    std::size_t trailer_size() const noexcept { return trailer_size_; }

private:
    friend DraftPool;
    using Section = Outline::Section;

    static constexpr std::size_t short_value = 128;

    static constexpr std::uint32_t size_of_prefix(std::uint64_t prefix) noexcept {
        return static_cast<std::uint32_t>(std::bit_width(prefix)) / 8 + 1;
    }

    Draft();
    ~Draft();
    static Draft* acquire(const MessageTable& table) noexcept;
    void release() noexcept;
    void make_plain() noexcept;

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
    [[gnu::cold, gnu::noinline]] void put_otherwise(std::uint32_t node, std::uint32_t slot,
                                                    std::uint64_t prefix, T value) noexcept {
        put(node, slot, prefix, value);
    }

    // Null after an error.
    char* make_room(std::size_t size) noexcept {
        return (end_ < limit_ && size <= short_value) || reserve(size) ? end_ : nullptr;
    }

    bool reserve(std::size_t size) noexcept;
    bool failed() const noexcept { return error_.code != ErrorCode{}; }
    void refuse(ErrorCode code, const char* field) noexcept;

    std::uint32_t offset(const char* at) const noexcept {
        return static_cast<std::uint32_t>(at - text_.data());
    }

    std::uint8_t& seen_byte(std::uint32_t slot) noexcept {
        return reinterpret_cast<std::uint8_t*>(seen_)[slot / 8];
    }

    const Scope& scope_of(std::uint32_t node) const noexcept;
    const Scope& scope_of(const Outline::Part& group) const noexcept;
    char* append(std::uint32_t tag, std::string_view text) noexcept;
    void place(std::uint32_t node, std::uint32_t slot, const char* field, bool may_stay) noexcept;
    Section claim(std::uint32_t slot, bool may_stay) noexcept;
    void enter(Section section, const char* field) noexcept;
    void enter(std::uint32_t entry, const char* field) noexcept;
    void set_undefined(std::uint32_t node, std::uint32_t tag, std::string_view text) noexcept;
    void check_entries() noexcept;
    Result<Sent> check_and_submit(Sink& sink) noexcept;

    // What the usual calls need comes first. acquire() resets it.
    char* end_ = nullptr;
    char* limit_ = nullptr;       // before here, a field with a short value fits
    char* body_limit_ = nullptr;  // the same while in the body, and else the text's start
    const MessageTable* table_ = nullptr;
    bool plain_ = true;  // all that make_plain() resets is untouched
    AlignedText text_;
    Outline outline_;
    Draft* next_free_ = nullptr;
    std::uint64_t seen_[max_slots / 64] = {};

    bool check_message_ = false;
    bool check_entries_ = false;
    bool misplaced_ = false;  // some top-level text, or a count, cannot be sent as it stands
    bool grouped_ = false;    // a group was copied or opened, other than the first plain one
    Error error_;
    std::size_t trailer_size_ = 0;
    std::string custom_msg_type_;
    std::vector<std::uint32_t> undefined_;  // top-level tags that the table lacks
    std::unique_ptr<Arranger> arranger_;

    std::uint32_t small_uses_ = 0;  // for the pool: messages since one that needed a large text
};

}  // namespace fixgen::detail
