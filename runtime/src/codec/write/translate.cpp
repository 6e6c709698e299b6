#include "fixgen/translate.hpp"

#include <array>

#include "codec/members.hpp"
#include "codec/values/values.hpp"
#include "fixgen/codec/detail/access.hpp"

namespace fixgen {
namespace detail {
namespace {

class Translator {
public:
    struct Place {
        std::uint32_t group = 0;
        std::size_t entry = 0;
    };

    Translator(const Tables& tables, const MessageTable& table) : tables_(tables), table_(table) {}

    std::vector<Misfit> take_misfits() { return std::move(misfits_); }

    /// False if the copy lacks a field that it needs.
    bool copy(const Record& from, Record& to, const Scope& scope, Place place) {
        const bool top = place.group == 0;
        std::array<std::uint64_t, max_slots / 64> seen{};
        for (const Record::Item* item = from.first(); item != nullptr; item = item->next) {
            if (item->received) {
                continue;
            }
            const std::uint32_t slot = scope.slot_of(item->tag);
            if (slot == no_slot && top && tables_.open && !item->is_group()) {
                copy_field(*item, to, Member(item->tag), place);
            } else if (slot == no_slot || (top && is_session_tag(item->tag)) ||
                       item->is_group() != (scope.members[slot].kind == Kind::Group)) {
                note(Misfit::Kind::UnknownTag, *item, place);
            } else if (const Member& member = scope.members[slot];
                       item->is_group() ? copy_group(*item, to, tables_.groups[member.link])
                                        : copy_field(*item, to, member, place)) {
                add_slot(seen.data(), slot);
                add_slot(seen.data(), member.kind == Kind::Data ? member.link : slot);
            }
        }
        bool whole = true;
        const std::uint32_t end = top ? table_.body_end : scope.size;
        for (std::uint32_t slot = top ? table_.body_begin : 0; slot < end; ++slot) {
            const bool lacks_delimiter = !top && slot == 0 && !has_slot(seen.data(), 0);
            slot = lacks_delimiter ? 0 : first_missing(scope, seen.data(), slot);
            if (slot < end) {
                whole = false;
                misfits_.push_back({Misfit::Kind::MissingField,
                                    scope.members[slot].tag,
                                    {},
                                    place.group,
                                    place.entry});
            }
        }
        return whole;
    }

private:
    bool copy_group(const Record::Item& group, Record& to, const Scope& scope) {
        to.open_group(group.tag);
        Place place{group.tag};
        Record* kept = nullptr;
        for (const Record* from = group.entries.first; from != nullptr; from = from->next()) {
            if (Record& entry = to.add_entry(group.tag); copy(*from, entry, scope, place)) {
                kept = &entry;
            } else {
                to.erase_entry(group.tag, kept);
            }
            ++place.entry;
        }
        return to.find(group.tag) != nullptr;
    }

    bool copy_field(const Record::Item& field, Record& to, const Member& member, Place place) {
        const bool fits = admits(member, field.text());
        fits ? to.set(field.tag, field.text()) : note(Misfit::Kind::BadValue, field, place);
        return fits;
    }

    [[nodiscard]] bool admits(const Member& member, std::string_view text) const {
        if (text.empty() || member.kind == Kind::Length) {
            return false;
        }
        return member.kind == Kind::Data ||
               (text.find(soh) == std::string_view::npos && well_formed(member.kind, text) &&
                (member.link == 0 || listed(tables_.value_sets[member.link], member.kind, text)));
    }

    void note(Misfit::Kind kind, const Record::Item& item, Place place) {
        misfits_.push_back(
            {kind, item.tag,
             item.is_group() ? std::to_string(item.entries.count) : std::string(item.text()),
             place.group, place.entry});
    }

    const Tables& tables_;
    const MessageTable& table_;
    std::vector<Misfit> misfits_;
};

}  // namespace

std::vector<Misfit> copy_what_fits(const View& received, Message& empty) {
    const Tables& tables = tables_of(Access::dictionary(empty));
    const MessageTable* table = tables.find(empty.msg_type());
    if (table == nullptr && !tables.open) {
        return {{Misfit::Kind::UnknownMsgType, 35, std::string(empty.msg_type())}};
    }
    table = table != nullptr ? table : tables.envelope;
    const Message source(received);
    Translator translator(tables, *table);
    translator.copy(Access::record(source), Access::record(empty), table->scope, {});
    return translator.take_misfits();
}

}  // namespace detail

Translation<Message> translate(const View& received, const Dictionary& dictionary) {
    Message message(dictionary, received.msg_type());
    auto misfits = detail::copy_what_fits(received, message);
    return {std::move(message), std::move(misfits)};
}

std::string to_string(const Misfit& misfit) {
    using enum Misfit::Kind;
    std::string text = "tag " + std::to_string(misfit.tag);
    if (misfit.group != 0) {
        text += " in entry " + std::to_string(misfit.entry + 1) + " of group " +
                std::to_string(misfit.group);
    }
    return text + (misfit.kind == UnknownMsgType ? " names a message that the dictionary lacks"
                   : misfit.kind == UnknownTag   ? " is not defined for the message"
                   : misfit.kind == BadValue     ? " has a value that the dictionary does not admit"
                                                 : " is required, and missing");
}

}  // namespace fixgen
