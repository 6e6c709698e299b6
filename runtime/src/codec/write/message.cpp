// Owning messages, and handing each kind of message to a sink.

#include "fixgen/codec/message.hpp"

#include <algorithm>

#include "codec/members.hpp"
#include "fixgen/codec/detail/access.hpp"

namespace fixgen {
namespace detail {
namespace {

Record::Item& item_for(std::vector<Record::Item>& items, std::uint32_t tag) {
    auto found = std::ranges::find(items, tag, &Record::Item::tag);
    Record::Item& item = found != items.end() ? *found : items.emplace_back();
    item.tag = tag;
    item.received = false;
    return item;
}

void copy_fields(const Parsed& from, std::uint32_t begin, std::uint32_t end, const Scope& scope,
                 Record& to) {
    const Layout& layout = *from.layout;
    const MessageTable& table = *layout.table;
    for (std::uint32_t field = begin; field < end;) {
        const auto [tag, value] = from.field(field);
        const std::uint32_t slot = scope.slot_of(tag);
        const std::uint32_t group_end = layout.extents[field].group_end;
        const bool absent = slot != no_slot && layout.keys[field] == unknown_key;
        const bool received = &scope == &table.scope && slot != no_slot &&
                              (slot < table.body_begin || slot >= table.body_end);
        ++field;
        if (absent || (slot != no_slot && scope.members[slot].kind == Kind::Length)) {
            continue;
        }
        to.items.push_back({tag, group_end != 0, received, std::string(value), {}});
        if (group_end == 0) {
            continue;
        }
        const Scope& entry = tables_of(*table.dictionary).groups[scope.members[slot].link];
        const std::size_t group = to.items.size() - 1;
        while (field < group_end) {
            if (const std::uint32_t entry_end = layout.extents[field].entry_end; entry_end != 0) {
                copy_fields(from, field, entry_end, entry, to.items[group].entries.emplace_back());
                field = entry_end;
            } else {  // an undefined tag ahead of the first entry
                const auto [other, text] = from.field(field++);
                to.items.push_back({other, false, false, std::string(text), {}});
            }
        }
    }
}

void write_fields(const Record& record, const Scope& scope, const Tables& tables, Draft& draft,
                  std::uint32_t node, std::uint32_t written) noexcept {
    for (const Record::Item& item : record.items) {
        if (item.received || (item.tag == written && !item.is_group)) {
            continue;
        }
        if (!item.is_group) {
            draft.set(node, item.tag, item.text);
            continue;
        }
        const std::uint32_t slot = draft.group_slot(node, item.tag);
        if (draft.open_group(node, slot) == Draft::no_node) {
            return;
        }
        const Scope& entry = tables.groups[scope.members[slot].link];
        const Member& first = entry.members[0];
        const std::uint32_t lead =
            (first.kind == Kind::Length ? entry.members[first.link] : first).tag;
        for (const Record& fields : item.entries) {
            const Record::Item* delimiter = fields.find(lead);
            if (delimiter == nullptr && first.kind != Kind::Group) {
                return draft.fail(ErrorCode::MissingField, lead);
            }
            const std::string_view text =
                delimiter == nullptr ? std::string_view() : delimiter->text;
            write_fields(fields, entry, tables, draft, draft.add_entry_with(node, slot, text),
                         lead);
        }
    }
}

}  // namespace

const Record::Item* Record::find(std::uint32_t tag) const noexcept {
    const auto found = std::ranges::find(items, tag, &Item::tag);
    return found == items.end() ? nullptr : &*found;
}

void Record::set(std::uint32_t tag, std::string_view text) {
    std::string copy(text);  // `text` may point into an item that is about to move
    Item& item = item_for(items, tag);
    item.is_group = false;
    item.entries.clear();
    item.text = std::move(copy);
}

void Record::erase(std::uint32_t tag) noexcept {
    std::erase_if(items, [tag](const Item& item) { return item.tag == tag; });
}

std::list<Record>& Record::group(std::uint32_t counter) {
    Item& item = item_for(items, counter);
    item.is_group = true;
    return item.entries;
}

std::list<Record>& Record::entries(std::uint32_t counter) const noexcept {
    static std::list<Record> none;
    const Item* item = find(counter);
    // OwnedGroup restores the constness of the entries.
    return item == nullptr ? none : const_cast<std::list<Record>&>(item->entries);
}

bool operator==(const Record& left, const Record& right) noexcept {
    const auto within = [](const Record& record, bool compare_entries) {
        return [&record, compare_entries](const Record::Item& item) {
            return item.received || std::ranges::any_of(record.items, [&](const auto& other) {
                       return other.tag == item.tag && !other.received &&
                              other.is_group == item.is_group &&
                              (item.is_group ? !compare_entries || other.entries == item.entries
                                             : other.text == item.text);
                   });
        };
    };
    return std::ranges::all_of(left.items, within(right, true)) &&
           std::ranges::all_of(right.items, within(left, false));
}

Draft::Handle Access::draft(const Message& message) noexcept {
    Draft::Handle draft = Draft::start(*message.dictionary_, message.msg_type_);
    const Tables& tables = tables_of(*message.dictionary_);
    const MessageTable* table = tables.find(message.msg_type_);
    write_fields(message.record_, (table != nullptr ? table : tables.envelope)->scope, tables,
                 *draft, 0, max_tag + 1);
    return draft;
}

Result<Sent> Access::submit(Sink& sink, const Message& message) noexcept {
    return draft(message)->submit(sink);
}

Result<Sent> Access::submit(Sink& sink, const View& view) noexcept {
    const Parsed& parsed = view.parsed_;
    const Layout& layout = *parsed.layout;
    if (layout.mixed) [[unlikely]] {
        return sink.submit(Draft::start(parsed)->parts());
    }
    const std::string_view body(parsed.data + parsed.marks[layout.body_begin - 1],
                                parsed.data + parsed.marks[layout.body_end - 1]);
    return sink.submit({layout.table->dictionary, view.msg_type(), {}, body});
}

}  // namespace detail

Message::Message(const View& received)
    : Message(*detail::Access::table(received).dictionary, received.msg_type()) {
    const detail::Parsed& parsed = detail::Access::parsed(received);
    detail::copy_fields(parsed, 1, parsed.layout->end, parsed.layout->table->scope, record_);
}

Writer::Writer(const View& received) noexcept
    : draft_(detail::Draft::start(detail::Access::parsed(received))) {}

}  // namespace fixgen
