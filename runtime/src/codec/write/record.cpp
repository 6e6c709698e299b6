#include "fixgen/codec/detail/record.hpp"

#include <algorithm>
#include <memory>

#include "codec/members.hpp"
#include "fixgen/codec/dictionary.hpp"
#include "fixgen/codec/view.hpp"

namespace fixgen::detail {
namespace {

using Item = Record::Item;

static_assert(sizeof(Item) <= CellPool::cell_size && sizeof(Record) <= CellPool::cell_size);

bool same_entries(const Record::Entries& left, const Record::Entries& right) noexcept {
    const Record* other = right.first;
    for (const Record* entry = left.first; entry != nullptr; entry = entry->next()) {
        if (other == nullptr || *entry != *other) {
            return false;
        }
        other = other->next();
    }
    return other == nullptr;
}

// Whether `all` sends each field that `some` does.
bool includes(const Record& all, const Record& some, bool compare_entries) noexcept {
    for (const Item* item = some.first(); item != nullptr; item = item->next) {
        bool found = item->received;
        for (const Item* other = all.first(); other != nullptr && !found; other = other->next) {
            found =
                other->tag == item->tag && !other->received &&
                other->is_group() == item->is_group() &&
                (item->is_group() ? !compare_entries || same_entries(other->entries, item->entries)
                                  : other->text() == item->text());
        }
        if (!found) {
            return false;
        }
    }
    return true;
}

}  // namespace

inline Item* Record::find_item(std::uint32_t tag) const noexcept {
    Item* item = may_have(tag) ? first_ : nullptr;
    while (item != nullptr && item->tag != tag) {
        item = item->next;
    }
    return item;
}

const Item* Record::find(std::uint32_t tag) const noexcept {
    return find_item(tag);
}

inline Item& Record::make_text_item(std::uint32_t tag, std::string_view text) {
    if (text.size() <= sizeof(Item::short_text)) [[likely]] {
        Item& item = make_item(tag, 0, 0, Kind::Text);
        item.size = static_cast<std::uint8_t>(text.size());
        std::ranges::copy(text, item.short_text);
        return item;
    }
    auto data = std::make_unique_for_overwrite<char[]>(text.size());
    std::ranges::copy(text, data.get());
    Item& item = make_item(tag, 0, 0, Kind::Text);
    item.size = Item::is_long;
    item.long_text = {data.release(), text.size()};
    pool_->has_outside_memory = true;
    return item;
}

inline Item& Record::make_group_item(std::uint32_t counter) {
    Item& item = make_item(counter, 0, 0, Kind::Group);
    item.entries = {};
    return item;
}

[[gnu::noinline]] Item& Record::replace_or_append(Item& item) noexcept {
    Item* const old = find_item(item.tag);
    if (old == nullptr) {
        append(item);
        return item;
    }
    free_value(*old);
    item.next = old->next;
    *old = item;
    pool_->give(&item);
    return *old;
}

void Record::set(std::uint32_t tag, std::string_view text) {
    attach(make_text_item(tag, text), tag);
}

void Record::free_value(Item& item) noexcept {
    if (item.size == Item::is_long) {
        delete[] item.long_text.data;
    } else if (item.is_group()) {
        for (Record* entry = item.entries.first; entry != nullptr;) {
            entry->free_items();
            pool_->give(std::exchange(entry, entry->next_));
        }
    }
}

void Record::free_items() noexcept {
    while (first_ != nullptr) {
        free_value(*first_);
        pool_->give(std::exchange(first_, first_->next));
    }
}

void Record::erase(std::uint32_t tag) noexcept {
    last_ = nullptr;
    for (Item** link = &first_; *link != nullptr;) {
        if (Item* const item = *link; item->tag == tag) {
            *link = item->next;
            free_value(*item);
            pool_->give(item);
        } else {
            last_ = item;
            link = &item->next;
        }
    }
}

Record::Entries& Record::open_group(std::uint32_t counter) {
    Item* const item = last_ != nullptr && last_->tag == counter ? last_ : find_item(counter);
    if (item != nullptr && item->is_group()) {
        item->received = false;
        return item->entries;
    }
    return replace_or_append(make_group_item(counter)).entries;
}

inline Record& Record::add_entry_to(Entries& entries) {
    auto* const entry = ::new (pool_->take()) Record(pool_);
    (entries.last != nullptr ? entries.last->next_ : entries.first) = entry;
    entries.last = entry;
    ++entries.count;
    return *entry;
}

Record& Record::add_entry(std::uint32_t counter) {
    return add_entry_to(open_group(counter));
}

void Record::erase_entry(std::uint32_t counter, Record* before) noexcept {
    Item& group = *find_item(counter);
    Entries& entries = group.entries;
    if (entries.count == 1) {
        return erase(counter);
    }
    Record*& link = before != nullptr ? before->next_ : entries.first;
    Record* const entry = std::exchange(link, link->next_);
    entries.last = entry == entries.last ? before : entries.last;
    --entries.count;
    group.received = false;
    entry->free_items();
    pool_->give(entry);
}

Record::Entries Record::entries(std::uint32_t counter) const noexcept {
    const Item* item = find_item(counter);
    return item != nullptr && item->is_group() ? item->entries : Entries{};
}

void Record::swap(Record& other) noexcept {
    std::swap(first_, other.first_);
    std::swap(last_, other.last_);
    std::swap(tags_, other.tags_);
    std::swap(pool_, other.pool_);
}

void Record::destroy() noexcept {
    if (pool_ != nullptr) {
        if (pool_->has_outside_memory) {
            free_items();
        }
        pool_->destroy();
    }
}

void Record::copy(const Record& other) {
    for (const Item* from = other.first_; from != nullptr; from = from->next) {
        Item& item = from->is_group()              ? make_group_item(from->tag)
                     : from->size == Item::is_long ? make_text_item(from->tag, from->text())
                                                   : make_item(0, 0, 0, Kind::Text) = *from;
        item.next = nullptr;
        item.received = from->received;
        append(item);
        if (from->is_group()) {
            for (const Record* entry = from->entries.first; entry != nullptr;
                 entry = entry->next_) {
                add_entry_to(item.entries).copy(*entry);
            }
        }
    }
}

void Record::copy(const Parsed& received, std::uint32_t begin, std::uint32_t end,
                  const Scope& scope) {
    const Layout& layout = *received.layout;
    const MessageTable& table = *layout.table;
    const std::uint32_t size = received.marks[layout.end - 1];
    for (std::uint32_t field = begin; field < end; ++field) {
        if (layout.keys[field] == unknown_key) [[unlikely]] {
            const auto [tag, value] = received.field(field);
            // A defined tag is either empty, and so absent, or a repeat of data or of its length.
            const std::uint32_t own = scope.slot_of(tag);
            if (own == no_slot || (!value.empty() && scope.members[own].kind == Kind::Data)) {
                Item& item = make_text_item(tag, value);
                item.received = is_session_header_tag(tag);
                append(item);
            }
            continue;
        }
        const std::uint32_t slot = layout.keys[field] % max_slots;
        const Member& member = scope.members[slot];
        if (member.kind == Kind::Length) {
            continue;
        }
        const std::string_view value = received.value(field, member.tag);
        const std::uint32_t group_end = layout.extents[field].group_end;
        Item* item = nullptr;
        if (group_end != 0) {
            item = &make_group_item(member.tag);
        } else if (member.kind >= Kind::Ignored || value.size() - 1 >= sizeof item->short_text ||
                   size - received.marks[field - 1] < 8 + sizeof item->short_text) {
            item = &make_text_item(member.tag, value);
        } else {  // the decoder has checked it
            item = &make_item(member.tag, slot, prefix_of(member.tag), member.kind);
            item->size = static_cast<std::uint8_t>(value.size());
            std::memcpy(item->short_text, value.data(), sizeof item->short_text);
        }
        item->received =
            &scope == &table.scope && (slot < table.body_begin || slot >= table.body_end);
        append(*item);
        while (field + 1 < group_end) {
            ++field;
            if (const std::uint32_t entry_end = layout.extents[field].entry_end; entry_end != 0) {
                add_entry_to(item->entries)
                    .copy(received, field, entry_end,
                          tables_of(*table.dictionary).groups[member.link]);
                field = entry_end - 1;
            } else {  // an undefined tag ahead of the first entry
                const auto [tag, text] = received.field(field);
                append(make_text_item(tag, text));
            }
        }
    }
}

bool operator==(const Record& left, const Record& right) noexcept {
    return includes(right, left, true) && includes(left, right, false);
}

RootRecord::RootRecord(const Parsed& received) : RootRecord() {
    copy(received, 1, received.layout->end, received.layout->table->scope);
}

}  // namespace fixgen::detail
