#pragma once

// The constant tables that generated code defines, and that the one parser and writer walk.

#include <cstdint>
#include <span>
#include <string_view>

#include "fixgen/codec/detail/perfect_hash.hpp"
#include "fixgen/codec/detail/tag_cell.hpp"
#include "fixgen/codec/detail/words.hpp"

namespace fixgen {

class Dictionary;

namespace detail {

/// Generated code states the number that it was written for. Raise it with any change here.
inline constexpr int table_format = 3;

inline constexpr std::uint32_t max_tag = 9'999'999;
inline constexpr std::uint32_t max_slots = 4096;
inline constexpr std::uint32_t max_depth = 14;
inline constexpr std::uint32_t no_slot = 0xffff;

enum class Kind : std::uint8_t {
    Text,
    Char,
    Bool,
    Int,
    Unsigned,
    DayOfMonth,
    Decimal,
    Timestamp,
    TimeOfDay,
    Date,
    MonthYear,
    ZonedTime,
    ZonedTimestamp,
    MultiChar,
    MultiText,
    Ignored,
    Length,
    Data,
    Group,
};

/// A field in one scope. Its index there is its slot.
struct Member {
    constexpr Member(std::uint32_t number = 0, Kind of_kind = Kind::Text, bool is_required = false,
                     bool is_shadowed = false, std::uint16_t linked = 0) noexcept
        : tag(number),
          kind(of_kind),
          prefix(prefix_size(number) & 15),
          required(is_required),
          shadowed(is_shadowed),
          link(linked) {}

    std::uint32_t tag;
    Kind kind;
    std::uint8_t prefix : 4;  // the length of "tag="
    bool required : 1;
    // A group of this scope has the tag too, so this one is written ahead of the group.
    bool shadowed : 1;
    // Group: its index in Tables::groups. Length and Data: the other one's slot.
    // Any other: its index in Tables::value_sets, where 0 admits every value.
    std::uint16_t link;
};

/// The first eight bytes of a text, as the word by which values and MsgTypes are found.
constexpr std::uint64_t key_of(std::string_view text) noexcept {
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < text.size() && i < 8; ++i) {
        key |= std::uint64_t{static_cast<unsigned char>(text[i])} << 8 * i;
    }
    return key;
}

/// Among items with a `key` and a `wire` text, sorted by key: the one with this text, or null.
template <class Item>
[[gnu::always_inline]] inline const Item* find_by_key(std::span<const Item> items,
                                                      const PerfectHash& hash,
                                                      std::string_view wire,
                                                      std::uint64_t key) noexcept {
    for (std::size_t at = items.empty() ? 0 : hash(key); at < items.size() && items[at].key == key;
         ++at) {
        const std::string_view listed = items[at].wire;
        if (listed.size() == wire.size() && (wire.size() <= 8 || listed == wire)) [[likely]] {
            return &items[at];
        }
    }
    return nullptr;
}

struct Value {
    constexpr Value(std::string_view wire_text, std::string_view value_name) noexcept
        : key(key_of(wire_text)), wire(wire_text), name(value_name) {}

    std::uint64_t key;
    std::string_view wire;
    std::string_view name;
};

/// What an enum admits beside its listed values: FIX Orchestra's unionDataType.
enum class UnionType : std::uint8_t {
    None,
    Qty,
    Tenor,
    Reserved100Plus,
    Reserved1000Plus,
    Reserved4000Plus,
};

/// An enum's values, sorted by key, with a bit for each that is one character long.
struct ValueSet {
    constexpr ValueSet() noexcept : characters{~0ULL, ~0ULL, ~0ULL, ~0ULL} {}

    constexpr ValueSet(std::span<const Value> sorted, PerfectHash by_key,
                       UnionType others = UnionType::None) noexcept
        : values(sorted), hash(by_key), union_type(others) {
        for (const Value& value : sorted) {
            if (value.wire.size() == 1) {
                characters[value.key / 64] |= 1ULL << value.key % 64;
            }
        }
    }

    constexpr bool has(char c) const noexcept {
        const auto byte = static_cast<unsigned char>(c);
        return (characters[byte / 64] >> byte % 64 & 1) != 0;
    }

    /// Null if it is not listed.
    const Value* find(std::string_view wire) const noexcept { return find(wire, key_of(wire)); }

    const Value* find(std::string_view wire, std::uint64_t key) const noexcept {
        return find_by_key(values, hash, wire, key);
    }

    /// The value's name, or an empty string if it is not listed.
    std::string_view name_of(std::string_view wire) const noexcept;
    std::string_view name_of(char wire) const noexcept;
    std::string_view name_of(std::int64_t wire) const noexcept;

    std::uint64_t characters[4] = {};
    std::span<const Value> values;
    PerfectHash hash{};
    UnionType union_type = UnionType::None;
};

/// The members of a message (header, body, trailer) or of a group's entry (delimiter first).
struct Scope {
    const Member* members;
    const TagCell* row;
    PerfectHash hash;  // from a tag to its slot
    // Bit sets over slots: the required members, then two for each optional component, of the
    // members that show it to be present and those that it then requires.
    const std::uint64_t* masks;
    std::uint16_t size;
    // A member's key is this plus its slot. It is 0 for a message, and a higher multiple of
    // max_slots for a group than for any group within it.
    std::uint16_t first_key;
    std::uint16_t required;  // how many members are
    std::uint16_t conditions;
    // A typed writer can leave it incomplete: it has conditions or a required group; or it has
    // rules that bind writers.
    bool needs_check;
    bool has_all_cells;                // every member is in `row`
    std::uint16_t counter_values = 0;  // of a group: the value set of its counter

    constexpr std::uint32_t words() const noexcept { return (size + 63U) / 64; }

    [[gnu::always_inline]] constexpr std::uint32_t slot_of(std::uint32_t tag) const noexcept {
        const std::uint32_t slot = hash(tag);
        return members[slot].tag == tag ? slot : no_slot;
    }
};

struct RuleSet;

struct MessageTable {
    const Dictionary* dictionary;
    std::string_view msg_type;
    std::string_view name;
    Scope scope;
    std::uint16_t body_begin;  // slots
    std::uint16_t body_end;
    std::uint16_t required_between;  // how many members are, between MsgType and CheckSum
    std::uint16_t session_slots[6];  // of the SessionFields; max_slots for one that it lacks
    const RuleSet* rules = nullptr;
};

/// A source file, for matching against the DataDictionary settings.
struct Origin {
    std::string_view stem;
    std::span<const std::uint32_t> crc32s;
};

struct MessageKey {
    constexpr MessageKey(std::string_view msg_type, const MessageTable* message) noexcept
        : key(key_of(msg_type)), wire(msg_type), table(message) {}

    std::uint64_t key;
    std::string_view wire;
    const MessageTable* table;
};

struct Tables {
    std::string_view name = {};
    std::string_view begin_string = {};
    std::string_view appl_ver_id = {};
    Origin origin = {};
    Origin transport = {};                      // an empty stem when there is none
    std::span<const MessageKey> messages = {};  // sorted by key
    PerfectHash message_hash = {};
    const MessageTable* envelope;  // header and trailer alone, for any other MsgType
    const Scope* groups;
    const ValueSet* value_sets;
    std::span<const std::uint32_t> tags = {};  // every defined tag, sorted
    bool open = false;                         // any MsgType and any tag are valid

    /// Null if there is no such message.
    const MessageTable* find(std::string_view msg_type) const noexcept;

    const MessageTable* find(std::string_view msg_type, std::uint64_t key) const noexcept {
        const MessageKey* found = find_by_key(messages, message_hash, msg_type, key);
        return found == nullptr ? nullptr : found->table;
    }
};

}  // namespace detail
}  // namespace fixgen
