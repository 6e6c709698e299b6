#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "fixgen/codec/detail/formats.hpp"
#include "fixgen/codec/detail/tables.hpp"
#include "fixgen/codec/sent.hpp"

namespace fixgen {

/// One field, as it stands on the wire.
struct Field {
    std::uint32_t tag = 0;
    std::string_view value;
};

namespace detail {

inline constexpr std::uint16_t unknown_key = 0xffff;

/// One comparison of keys covers this many fields from an entry's start. Members beyond them are
/// in Layout::far_stamps, in the first cell from far_cell() on that was free.
inline constexpr std::uint32_t near_fields = 16;

constexpr std::size_t far_cell(std::size_t entry, std::size_t slot) noexcept {
    return 8 * entry + slot;
}

/// Where the group that a field counts, and the entry that it starts, end. 0 if it does neither.
struct Extent {
    std::uint32_t group_end;
    std::uint32_t entry_end;
};

/// The fields that a session reads in every message; 0 where one is absent.
struct SessionFields {
    std::uint32_t msg_seq_num;
    std::uint32_t poss_dup_flag;
    std::uint32_t sender_comp_id;
    std::uint32_t sending_time;
    std::uint32_t target_comp_id;
    std::uint32_t appl_ver_id;
};

/// What a sequence of tags means. Fields are numbered from 1; ends are one past the last.
struct Layout {
    const MessageTable* table;
    const std::uint32_t* top;   // per top-level slot: a stamp
    const std::uint16_t* keys;  // per field, see Scope::first_key; near_fields more can be read
    const Extent* extents;      // per field
    const std::uint32_t* far_stamps;
    std::uint32_t origin;  // a stamp is this plus a field; one not above it is stale
    std::uint32_t end;
    std::uint32_t body_begin;
    std::uint32_t body_end;
    bool has_unknown;
    bool mixed;  // header or trailer fields stand in the body
    SessionFields session;

    /// The field in a top-level slot, or 0.
    std::uint32_t field_in(std::uint32_t slot) const noexcept {
        return (top[slot] > origin ? top[slot] : origin) - origin;
    }

    /// The field with this key among the far ones of the entry [entry, entry_end), or 0.
    [[gnu::pure]] std::uint32_t far_field(std::uint32_t entry, std::uint32_t entry_end,
                                          std::uint32_t key) const noexcept;
};

/// A layout laid over one message's bytes.
struct Parsed {
    const char* data;
    const std::uint32_t* marks;  // field n is the bytes from marks[n - 1] to marks[n]
    const Layout* layout;

    /// Of a field that is known to have this tag.
    [[gnu::always_inline]] std::string_view value(std::uint32_t field,
                                                  std::uint32_t tag) const noexcept {
        const std::uint32_t* mark = marks + field;
        const std::size_t begin = std::size_t{mark[-1]} + prefix_size(tag);
        return {data + begin, std::size_t{mark[0]} - 1 - begin};
    }

    Field field(std::uint32_t number) const noexcept;

    /// The field of the message or entry [begin, end) that has `tag`; 0 if there is none.
    std::uint32_t search(std::uint32_t tag, std::uint32_t begin, std::uint32_t end) const noexcept;
};

struct Access;
class EntryView;
class RuleCursor;

}  // namespace detail

/// The entries of a repeating group in a received message. It lives as long as the view does.
template <class Entry>
class GroupView {
public:
    class iterator {
    public:
        using value_type = Entry;
        using difference_type = std::ptrdiff_t;

        iterator() noexcept = default;
        iterator(detail::Parsed parsed, std::uint32_t field) noexcept
            : parsed_(parsed), field_(field) {}

        Entry operator*() const noexcept { return Entry(parsed_, field_); }

        iterator& operator++() noexcept {
            field_ = parsed_.layout->extents[field_].entry_end;
            return *this;
        }

        iterator operator++(int) noexcept {
            const iterator before = *this;
            ++*this;
            return before;
        }

        bool operator==(const iterator& other) const noexcept { return field_ == other.field_; }

    private:
        detail::Parsed parsed_{};
        std::uint32_t field_ = 0;
    };

    GroupView(detail::Parsed parsed, std::uint32_t counter) noexcept : parsed_(parsed) {
        if (counter != 0 && parsed.layout->extents[counter].group_end != 0) {
            end_ = parsed.layout->extents[counter].group_end;
            begin_ = counter + 1;
            while (begin_ < end_ && parsed.layout->extents[begin_].entry_end == 0) {
                ++begin_;  // an undefined tag ahead of the first entry
            }
        }
    }

    iterator begin() const noexcept { return {parsed_, begin_}; }
    iterator end() const noexcept { return {parsed_, end_}; }
    bool empty() const noexcept { return begin_ == end_; }

    /// These two walk the entries; iterate where a group is long.
    std::size_t size() const noexcept {
        return static_cast<std::size_t>(std::ranges::distance(begin(), end()));
    }
    Entry operator[](std::size_t index) const noexcept {
        return *std::ranges::next(begin(), static_cast<std::ptrdiff_t>(index));
    }

private:
    detail::Parsed parsed_;
    std::uint32_t begin_ = 0;
    std::uint32_t end_ = 0;
};

namespace detail {

/// Reading by number and by slot, for a `Self` that can locate its fields.
template <class Self>
class Reader {
public:
    /// A field by number: its wire text, or that text read as `T`. Empty if absent or malformed.
    template <class T = std::string_view>
    [[gnu::always_inline]] std::optional<T> get(std::uint32_t tag) const noexcept {
        const std::uint32_t field = self().ByTag(tag);
        if (field == 0) {
            return std::nullopt;
        }
        return Format<T>::parse(parsed_.value(field, tag));
    }

    /// A repeating group by the number of its counter.
    GroupView<EntryView> group(std::uint32_t counter) const noexcept {
        return {parsed_, self().ByTag(counter)};
    }

protected:
    explicit Reader(Parsed parsed) noexcept : parsed_(parsed) {}

    // Generated accessors call these. Their capitals keep them apart from generated names.
    template <class T, std::uint32_t Tag, std::uint32_t Slot>
    T Get() const noexcept {
        return Format<T>::read(parsed_.value(self().BySlot(Slot), Tag));
    }

    template <class T, std::uint32_t Tag, std::uint32_t Slot>
    [[gnu::always_inline]] std::optional<T> Find() const noexcept {
        const std::uint32_t field = self().BySlot(Slot);
        if (field == 0) {
            return std::nullopt;
        }
        return Format<T>::read(parsed_.value(field, Tag));
    }

    template <class Group, std::uint32_t Tag, std::uint32_t Slot>
    auto Entries() const noexcept {
        return GroupView<typename Group::View>(parsed_, self().BySlot(Slot));
    }

    Parsed parsed_;

private:
    const Self& self() const noexcept { return static_cast<const Self&>(*this); }
};

class EntryView : public Reader<EntryView> {
public:
    EntryView(Parsed parsed, std::uint32_t first) noexcept
        : Reader(parsed), begin_(first), end_(parsed.layout->extents[first].entry_end) {}

private:
    friend Access;
    friend Reader;
    friend RuleCursor;

    std::uint32_t ByTag(std::uint32_t tag) const noexcept {
        return parsed_.search(tag, begin_, end_);
    }

    // A row of all the slots for each entry would make the cost follow the fields defined.
    [[gnu::always_inline]] std::uint32_t BySlot(std::uint32_t slot) const noexcept {
        if (slot == 0) {
            return begin_;
        }
        const std::uint16_t* keys = parsed_.layout->keys + begin_;
#if defined(__SSE2__)
        const auto eight = [keys](int from) {
            return _mm_loadu_si128(reinterpret_cast<const __m128i*>(keys + from));
        };
        const __m128i first = _mm_shuffle_epi32(_mm_shufflelo_epi16(eight(0), 0), 0);
        const __m128i wanted = _mm_add_epi16(first, _mm_set1_epi16(static_cast<short>(slot)));
        auto hits = static_cast<unsigned>(_mm_movemask_epi8(
            _mm_packs_epi16(_mm_cmpeq_epi16(eight(0), wanted), _mm_cmpeq_epi16(eight(8), wanted))));
#else
        unsigned hits = 0;
        for (std::uint32_t at = 0; at < near_fields; ++at) {
            hits |= (keys[at] == keys[0] + slot ? 1U : 0U) << at;
        }
#endif
        const std::uint32_t size = end_ - begin_;
        hits &= ~(~0U << (size < near_fields ? size : near_fields));
        if (hits != 0) [[likely]] {
            return begin_ + static_cast<std::uint32_t>(std::countr_zero(hits));
        }
        return size > near_fields ? parsed_.layout->far_field(begin_, end_, keys[0] + slot) : 0;
    }

    std::uint32_t begin_;
    std::uint32_t end_;
};

}  // namespace detail

/// A received message, read in place. It lives until its bytes go, or its decoder moves on:
/// in a handler, until the handler returns. Copy it into a Message to keep it.
class View : public detail::Reader<View> {
public:
    explicit View(detail::Parsed parsed) noexcept : Reader(parsed) {}

    std::string_view msg_type() const noexcept { return parsed_.value(3, 35); }

    /// The whole message, from BeginString to CheckSum.
    std::string_view bytes() const noexcept {
        return {parsed_.data, parsed_.marks[parsed_.layout->end - 1]};
    }

    /// The typed view, if this is that message of that dictionary.
    template <class Msg>
    std::optional<typename Msg::View> as() const noexcept {
        if (parsed_.layout->table != &Msg::View::Table) {
            return std::nullopt;
        }
        return typename Msg::View(parsed_);
    }

    /// Calls `visit(Field)` for every field in wire order, those of groups included.
    template <class Visit>
    void for_each_field(Visit visit) const {
        for (std::uint32_t field = 1; field < parsed_.layout->end; ++field) {
            visit(parsed_.field(field));
        }
    }

protected:
    template <template <class> class Fields>
    auto Header() const noexcept {
        return Fields<View>(parsed_);
    }

private:
    friend Reader;
    friend detail::Access;

    [[gnu::always_inline]] std::uint32_t ByTag(std::uint32_t tag) const noexcept {
        const detail::Layout& layout = *parsed_.layout;
        const std::uint32_t slot = layout.table->scope.slot_of(tag);
        if (slot != detail::no_slot && layout.field_in(slot) != 0) {
            return layout.field_in(slot);
        }
        return layout.has_unknown ? parsed_.search(tag, 1, layout.end) : 0;
    }

    std::uint32_t BySlot(std::uint32_t slot) const noexcept {
        return parsed_.layout->field_in(slot);
    }
};

}  // namespace fixgen
