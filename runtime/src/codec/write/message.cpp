// Handing each kind of message to a sink.

#include "fixgen/codec/message.hpp"

#include "fixgen/codec/detail/access.hpp"

namespace fixgen {
namespace detail {
namespace {

[[gnu::always_inline]] inline void write_field(const Record::Item& item, const Scope& scope,
                                               Draft& draft, std::uint32_t node) noexcept {
    const std::uint32_t slot = item.slot;
    if (item.prefix != 0 && slot < scope.size && scope.members[slot].tag == item.tag &&
        scope.members[slot].kind == item.kind) [[likely]] {
        const bool in_body = node == 0 && !scope.members[slot].shadowed &&
                             slot >= draft.table().body_begin && slot < draft.table().body_end;
        draft.put_checked(node, slot, in_body, item.prefix, item.short_text, item.size);
    } else {
        draft.set(node, item.tag, item.text());
    }
}

void write_group(const Record::Item& group, const Scope& around, Draft& draft,
                 std::uint32_t node) noexcept;

// Leaves out the field with the tag `written`.
[[gnu::always_inline]] inline void write_fields(const Record& record, const Scope& scope,
                                                Draft& draft, std::uint32_t node,
                                                std::uint64_t written) noexcept {
    for (const Record::Item* item = record.first(); item != nullptr; item = item->next) {
        if (item->received) {
            continue;
        }
        if (item->is_group()) {
            write_group(*item, scope, draft, node);
        } else if (item->tag != written) {
            write_field(*item, scope, draft, node);
        }
    }
}

void write_group(const Record::Item& group, const Scope& around, Draft& draft,
                 std::uint32_t node) noexcept {
    const std::uint32_t slot = draft.group_slot(node, group.tag);
    if (draft.open_group(node, slot) == 0) {
        return;
    }
    const Scope& scope = tables_of(*draft.table().dictionary).groups[around.members[slot].link];
    const Member& first = scope.members[0];
    const std::uint32_t lead = (first.kind == Kind::Length ? scope.members[first.link] : first).tag;
    for (const Record* fields = group.entries.first; fields != nullptr; fields = fields->next()) {
        std::uint32_t entry = 0;
        if (first.kind == Kind::Group) {
            entry = draft.add_entry(node, slot);
        } else if (const Record::Item* delimiter = fields->find(lead)) {
            entry = draft.add_plain_entry(node, slot);
            write_field(*delimiter, scope, draft, entry);
        } else {
            return draft.fail(ErrorCode::MissingField, lead);
        }
        write_fields(*fields, scope, draft, entry, lead);
    }
}

}  // namespace

Draft::Handle Access::draft(const Message& message) noexcept {
    Draft::Handle draft = message.table_ != nullptr
                              ? Draft::start_unchecked(*message.table_)
                              : Draft::start(*message.dictionary_, message.msg_type_);
    write_fields(message.record_, draft->table().scope, *draft, 0, ~0ULL);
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
    : dictionary_(detail::Access::table(received).dictionary),
      msg_type_(received.msg_type()),
      record_(detail::Access::parsed(received)) {}

Writer::Writer(const View& received) noexcept
    : draft_(detail::Draft::start(detail::Access::parsed(received))) {}

Writer::Writer(const View& received, Without dropped) noexcept
    : draft_(detail::Draft::start(detail::Access::parsed(received), dropped.tags)) {}

}  // namespace fixgen
