#include "session/dictionary_fields.hpp"

#include <algorithm>

#include "codec/values/values.hpp"
#include "session/inbound.hpp"

namespace fixgen::detail {
namespace {

const MessageTable& table_or_envelope(const Tables& tables, std::string_view msg_type) {
    const MessageTable* table = tables.find(msg_type);
    return table != nullptr ? *table : *tables.envelope;
}

}  // namespace

const Member* find_member(const Tables& tables, std::span<const Member> members, std::uint32_t tag,
                          std::string* path) {
    if (const auto own = std::ranges::find(members, tag, &Member::tag); own != members.end()) {
        return &*own;
    }
    for (const Member& counter : members) {
        if (counter.kind != Kind::Group) {
            continue;
        }
        if (const Member* inner =
                find_member(tables, members_of(tables.groups[counter.link]), tag, path)) {
            if (path != nullptr) {
                path->insert(0, std::to_string(counter.tag) + '.');
            }
            return inner;
        }
    }
    return nullptr;
}

bool is_header_tag(const Dictionary& dictionary, std::string_view msg_type, std::uint32_t tag) {
    const Tables& tables = tables_of(dictionary);
    const MessageTable& table = table_or_envelope(tables, msg_type);
    const std::span<const Member> members = members_of(table.scope);
    return find_member(tables, members.first(table.body_begin), tag) != nullptr ||
           (is_standard_header_tag(tag) && find_member(tables, members, tag) == nullptr);
}

bool admits_tag(const Dictionary& dictionary, std::string_view msg_type, std::uint32_t tag) {
    const Tables& tables = tables_of(dictionary);
    return tables.open || table_or_envelope(tables, msg_type).scope.slot_of(tag) != no_slot;
}

std::optional<bool> lists_value(const Dictionary& dictionary, std::string_view msg_type,
                                std::uint32_t tag, std::string_view value) {
    const Tables& tables = tables_of(dictionary);
    const Member* member =
        find_member(tables, members_of(table_or_envelope(tables, msg_type).scope), tag);
    if (member == nullptr || member->link == 0 || member->kind == Kind::Group ||
        member->kind == Kind::Length || member->kind == Kind::Data) {
        return std::nullopt;
    }
    return listed(tables.value_sets[member->link], member->kind, value);
}

bool lacks_message(const Dictionary& dictionary, const Outbound& message) noexcept {
    const Tables& ours = tables_of(dictionary);
    const Tables& theirs = tables_of(*message.dictionary);
    const bool other_version = ours.begin_string == "FIXT.1.1" && !theirs.appl_ver_id.empty() &&
                               theirs.appl_ver_id != ours.appl_ver_id;
    return !ours.open && !theirs.open && !other_version &&
           kind_of(message.msg_type) == MessageKind::Application &&
           ours.find(message.msg_type) == nullptr;
}

}  // namespace fixgen::detail
