#pragma once

#include <cstdint>
#include <string_view>

#include "fixgen/codec/detail/cell_pool.hpp"
#include "fixgen/codec/detail/formats.hpp"
#include "fixgen/codec/detail/tables.hpp"

namespace fixgen::detail {

struct Parsed;

/// The kind of field that any text written from a `T` suits, or Ignored if that is not known.
template <class T>
consteval Kind kind_written_by() noexcept {
    if constexpr (std::is_enum_v<T>) {
        return kind_written_by<std::underlying_type_t<T>>();
    } else if constexpr (std::same_as<T, char> || std::same_as<T, bool>) {
        return std::same_as<T, char> ? Kind::Char : Kind::Bool;
    } else if constexpr (std::integral<T>) {
        return std::is_signed_v<T> ? Kind::Int : Kind::Unsigned;
    } else if constexpr (std::same_as<T, Decimal> || std::same_as<T, Timestamp>) {
        return std::same_as<T, Decimal> ? Kind::Decimal : Kind::Timestamp;
    } else {
        return std::same_as<T, std::string_view> || std::derived_from<T, AnyTextEnum>
                   ? Kind::Text
                   : Kind::Ignored;
    }
}

/// The fields of an owning message, or of one of its entries, as wire text in the order in which
/// they were first set. Entries and texts stay where they are until they are replaced or erased.
class Record {
public:
    struct Entries {
        Record* first;
        Record* last;
        std::size_t count;
    };

    struct LongText {
        char* data;
        std::size_t size;
    };

    struct Item {
        static constexpr std::uint8_t is_long = 0xff;

        bool is_group() const noexcept { return kind == Kind::Group; }

        std::string_view text() const noexcept {
            return size == is_long ? std::string_view(long_text.data, long_text.size)
                                   : std::string_view(short_text, size);
        }

        Item* next;
        // The bytes of "tag=", if the text is short and known to suit a field of this `kind`, which
        // is then likely to have this `slot`. Else 0, and it is checked when it is sent.
        std::uint64_t prefix;
        std::uint32_t tag;
        std::uint16_t slot : 15;
        /// Part of the header or trailer that it came with; never sent on. Windows packs only
        /// bit-fields whose types have one size.
        std::uint16_t received : 1;
        Kind kind;
        std::uint8_t size;  // of the short text
        union {
            char short_text[40];
            LongText long_text;
            Entries entries;
        };
    };

    Record(const Record&) = delete;
    Record& operator=(const Record&) = delete;

    const Item* first() const noexcept { return first_; }
    const Item* find(std::uint32_t tag) const noexcept;

    /// The entry after this one in its group, or null.
    Record* next() const noexcept { return next_; }

    void set(std::uint32_t tag, std::string_view text);

    /// The same, for a member of the dictionary.
    template <std::uint32_t Tag, std::uint32_t Slot, class T>
    void put(const T& value) {
        if constexpr (constexpr Kind kind = kind_written_by<T>(); kind != Kind::Ignored) {
            // No other kind touches more bytes than a short text has.
            if (kind != Kind::Text || Format<T>::size(value) <= sizeof(Item::short_text)) {
                constexpr std::uint64_t prefix = prefix_of(Tag);
                Item& item = make_item(Tag, Slot, prefix, kind);
                if (const char* end = Format<T>::write(item.short_text, value)) [[likely]] {
                    item.size = static_cast<std::uint8_t>(end - item.short_text);
                    return attach(item, Tag);
                }
                pool_->give(&item);
            }
        }
        set_as_text(Tag, value);
    }

    void erase(std::uint32_t tag) noexcept;

    /// Makes the tag a group, unless it is one.
    Entries& open_group(std::uint32_t counter);
    Record& add_entry(std::uint32_t counter);

    /// Erases the entry after `before`, or the first if that is null. The last takes its group
    /// along.
    void erase_entry(std::uint32_t counter, Record* before) noexcept;

    /// None if there is no such group.
    Entries entries(std::uint32_t counter) const noexcept;

protected:
    explicit Record(CellPool* pool) noexcept : pool_(pool) {}
    ~Record() = default;

    // For the record that owns the pool.
    void swap(Record& other) noexcept;
    void destroy() noexcept;

    // Each is for an empty record.
    void copy(const Record& other);
    void copy(const Parsed& received, std::uint32_t begin, std::uint32_t end, const Scope& scope);

private:
    [[gnu::always_inline]] Item& make_item(std::uint32_t tag, std::uint32_t slot,
                                           std::uint64_t prefix, Kind kind) {
        if (pool_ == nullptr) [[unlikely]] {
            pool_ = CellPool::create();
        }
        Item& item = *::new (pool_->take()) Item;
        item.next = nullptr;
        item.prefix = prefix;
        item.tag = tag;
        item.slot = slot & 0x7fff;
        item.received = false;
        item.kind = kind;
        item.size = 0;
        return item;
    }

    template <class T>
    [[gnu::cold, gnu::noinline]] void set_as_text(std::uint32_t tag, T value) {
        with_text(value, [&](std::string_view text) { set(tag, text); });
    }

    bool may_have(std::uint32_t tag) const noexcept {
        return (tags_[tag / 64 % 2] >> tag % 64 & 1) != 0;
    }

    // The item's tag is given again, so that a constant one folds.
    void append(Item& item, std::uint32_t tag) noexcept {
        tags_[tag / 64 % 2] |= 1ULL << tag % 64;
        (last_ != nullptr ? last_->next : first_) = &item;
        last_ = &item;
    }
    void append(Item& item) noexcept { append(item, item.tag); }

    // A new item is whole before it replaces another, whose text its value may have come from.
    void attach(Item& item, std::uint32_t tag) noexcept {
        if (may_have(tag)) [[unlikely]] {
            replace_or_append(item);
        } else {
            append(item, tag);
        }
    }

    Item& make_text_item(std::uint32_t tag, std::string_view text);
    Item& make_group_item(std::uint32_t counter);
    Item* find_item(std::uint32_t tag) const noexcept;
    Item& replace_or_append(Item& item) noexcept;
    Record& add_entry_to(Entries& entries);
    void free_value(Item& item) noexcept;
    void free_items() noexcept;

    Item* first_ = nullptr;
    Item* last_ = nullptr;
    std::uint64_t tags_[2] = {};  // a bit for each tag, modulo 128, that has been set
    CellPool* pool_;              // null until a message has a field
    Record* next_ = nullptr;
};

/// Whether the two would be sent with the same fields, in whatever order they were set.
bool operator==(const Record& left, const Record& right) noexcept;

/// A message's own record, which holds the memory of all its entries.
class RootRecord : public Record {
public:
    RootRecord() noexcept : Record(nullptr) {}
    explicit RootRecord(const Parsed& received);
    RootRecord(const RootRecord& other) : RootRecord() { copy(other); }
    RootRecord(RootRecord&& other) noexcept : RootRecord() { swap(other); }
    ~RootRecord() { destroy(); }

    RootRecord& operator=(const RootRecord& other) {
        if (this != &other) {
            RootRecord(other).swap(*this);
        }
        return *this;
    }

    RootRecord& operator=(RootRecord&& other) noexcept {
        RootRecord(std::move(other)).swap(*this);
        return *this;
    }
};

}  // namespace fixgen::detail
