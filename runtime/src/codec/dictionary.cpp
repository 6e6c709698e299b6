// Tables built at run time, for sessions that have no compiled dictionary.

#include "fixgen/codec/dictionary.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <string>

#include "codec/members.hpp"
#include "codec/scope_index.hpp"
#include "fixgen/codec/error.hpp"

namespace fixgen {
namespace {

using detail::Kind;
using detail::Member;
using detail::Scope;
using Tags = std::vector<std::uint32_t>;

// The standard header of every version. The first seven are required.
constexpr std::uint16_t required_in_header = 7;
constexpr Member standard_header[] = {
    {8, Kind::Text},    {9, Kind::Unsigned},    {35, Kind::Text},      {49, Kind::Text},
    {56, Kind::Text},   {34, Kind::Unsigned},   {52, Kind::Timestamp}, {43, Kind::Bool},
    {97, Kind::Bool},   {122, Kind::Timestamp}, {50, Kind::Text},      {57, Kind::Text},
    {115, Kind::Text},  {116, Kind::Text},      {128, Kind::Text},     {129, Kind::Text},
    {142, Kind::Text},  {143, Kind::Text},      {144, Kind::Text},     {145, Kind::Text},
    {347, Kind::Text},  {369, Kind::Unsigned},  {370, Kind::Text},     {1128, Kind::Text},
    {1129, Kind::Text}, {1156, Kind::Text},     {90, Kind::Text},      {91, Kind::Text},
    {212, Kind::Text},  {213, Kind::Text},      {627, Kind::Text},
};
constexpr std::uint32_t standard_trailer[] = {93, 89, 10};
constexpr DataField standard_data[] = {{90, 91},   {93, 89},     {95, 96},    {212, 213},
                                       {354, 355}, {1401, 1402}, {1403, 1404}};

[[noreturn]] void refuse(std::uint32_t tag, const char* problem) {
    throw SetupError("CustomDictionary: tag " + std::to_string(tag) + " " + problem);
}

}  // namespace

struct CustomDictionary::Storage {
    std::map<std::uint32_t, Tags> layouts{{627, {628, 629, 630}}};
    std::map<std::uint32_t, std::uint32_t> length_of;  // by data tag
    std::map<std::uint32_t, std::uint16_t> group_index;
    std::deque<std::vector<Member>> members;
    std::deque<detail::ScopeIndex> indexes;
    std::deque<std::vector<std::uint64_t>> masks;
    std::vector<Scope> groups;
    detail::MessageTable envelope{};
    detail::ValueSet any_value;
    std::unique_ptr<Dictionary> dictionary;

    bool nests(std::uint32_t counter, std::uint32_t tag) const {
        return std::ranges::any_of(layouts.at(counter), [&](std::uint32_t member) {
            return member == tag || (layouts.contains(member) && nests(member, tag));
        });
    }

    // 1 for a group with none inside it.
    std::uint32_t height_of(std::uint32_t counter, std::uint32_t depth = 1) const {
        if (depth > detail::max_depth) {
            refuse(counter, "nests groups too deeply, or within themselves");
        }
        std::uint32_t below = 0;
        for (const std::uint32_t member : layouts.at(counter)) {
            below = std::max(below, layouts.contains(member) ? height_of(member, depth + 1) : 0);
        }
        return below + 1;
    }

    // Gives counters and data fields their kinds, and adds any length field that was left out.
    Scope build(const std::vector<Member>& listed, std::uint16_t required, std::uint32_t height) {
        std::vector<Member>& list = members.emplace_back();
        const auto slot_of = [&](std::uint32_t tag) {
            return static_cast<std::uint16_t>(std::ranges::find(list, tag, &Member::tag) -
                                              list.begin());
        };
        const auto is_shadowed = [&](std::uint32_t tag) {
            return std::ranges::any_of(listed, [&](const Member& other) {
                return layouts.contains(other.tag) && nests(other.tag, tag);
            });
        };
        for (Member member : listed) {
            if (member.tag == 0 || member.tag > detail::max_tag) {
                refuse(member.tag, "is not between 1 and 9999999");
            }
            if (slot_of(member.tag) != list.size()) {
                refuse(member.tag, "is declared twice in one place");
            }
            if (layouts.contains(member.tag)) {
                member = {member.tag, Kind::Group, false, false, group_index.at(member.tag)};
            } else if (const auto length = length_of.find(member.tag); length != length_of.end()) {
                member = {member.tag, Kind::Data, false, false, slot_of(length->second)};
                list.resize(std::max<std::size_t>(list.size(), member.link + 1U));
                list[member.link] = {length->second, Kind::Length, false, false,
                                     static_cast<std::uint16_t>(list.size())};
            }
            member.shadowed = is_shadowed(member.tag);
            list.push_back(member);
            if (list.size() >= detail::max_slots) {
                refuse(member.tag, "is one member too many");
            }
        }

        for (std::size_t slot = 0; slot < list.size(); ++slot) {
            list[slot].required = slot < required;
            if (Member& data = list[slot]; data.kind == Kind::Data) {  // a pair is written together
                Member& length = list[data.link];
                length.shadowed = data.shadowed = data.shadowed || is_shadowed(length.tag);
            }
        }
        const detail::ScopeIndex& index = indexes.emplace_back(list);
        Scope scope{list.data(),
                    index.row(),
                    index.hash(),
                    nullptr,
                    static_cast<std::uint16_t>(list.size()),
                    static_cast<std::uint16_t>(height * detail::max_slots),
                    required,
                    0,
                    false,
                    index.has_all_cells()};
        masks.emplace_back(scope.words())[0] = (1ULL << required) - 1;
        scope.masks = masks.back().data();
        return scope;
    }
};

CustomDictionary::CustomDictionary(const std::vector<GroupLayout>& groups,
                                   const std::vector<DataField>& data_fields)
    : storage_(std::make_unique<Storage>()) {
    Storage& storage = *storage_;
    std::vector<Member> top(std::begin(standard_header), std::end(standard_header));
    const auto body_begin = static_cast<std::uint16_t>(top.size());
    const auto add_to_body = [&](std::uint32_t tag) {
        if (std::ranges::find(top, tag, &Member::tag) == top.end() &&
            std::ranges::count(standard_trailer, tag) == 0) {
            top.push_back({tag, Kind::Text});
        }
    };

    std::vector<DataField> pairs(std::begin(standard_data), std::end(standard_data));
    pairs.insert(pairs.end(), data_fields.begin(), data_fields.end());
    for (const auto [length, data] : pairs) {
        if (length == data || detail::is_session_tag(length) || detail::is_session_tag(data) ||
            storage.length_of.emplace(data, length).first->second != length) {
            refuse(data, "cannot be a data field with that length field");
        }
        add_to_body(length);
        add_to_body(data);
    }
    for (const auto& [counter, members] : groups) {
        if (members.empty() || detail::is_session_tag(counter) ||
            storage.layouts.emplace(counter, members).first->second != members) {
            refuse(counter, "must count one group, which has at least one member");
        }
        add_to_body(counter);
    }
    for (const std::uint32_t tag : standard_trailer) {
        top.push_back({tag, Kind::Text});
    }

    for (const auto& layout : storage.layouts) {
        storage.group_index.emplace(layout.first, storage.group_index.size());
    }
    for (const auto& layout : storage.layouts) {
        std::vector<Member> members;
        members.reserve(layout.second.size());
        for (const std::uint32_t tag : layout.second) {
            members.push_back({tag, Kind::Text});
        }
        storage.groups.push_back(storage.build(members, 1, storage.height_of(layout.first)));
    }
    const Scope scope = storage.build(top, required_in_header, 0);
    storage.dictionary =
        std::make_unique<Dictionary>(detail::Tables{.envelope = &storage.envelope,
                                                    .groups = storage.groups.data(),
                                                    .value_sets = &storage.any_value,
                                                    .open = true});
    const auto slot = [&](std::uint32_t tag) {
        return static_cast<std::uint16_t>(scope.slot_of(tag));
    };
    storage.envelope = {storage.dictionary.get(),
                        "",
                        "",
                        scope,
                        body_begin,
                        static_cast<std::uint16_t>(scope.size - std::size(standard_trailer)),
                        required_in_header - 3,
                        {slot(34), slot(43), slot(49), slot(52), slot(56), slot(1128)}};
}

CustomDictionary::CustomDictionary(CustomDictionary&&) noexcept = default;
CustomDictionary& CustomDictionary::operator=(CustomDictionary&&) noexcept = default;
CustomDictionary::~CustomDictionary() = default;

CustomDictionary::operator const Dictionary&() const& noexcept {
    return *storage_->dictionary;
}

const Dictionary& detail::plain_dictionary() {
    static const CustomDictionary plain;
    return plain;
}

std::vector<const Dictionary*> detail::linked_dictionaries() {
    std::vector<const Dictionary*> dictionaries;
    for (const Linked* linked = Linked::first; linked != nullptr; linked = linked->next) {
        dictionaries.push_back(linked->dictionary);
    }
    std::ranges::sort(dictionaries, {}, &Dictionary::name);
    return dictionaries;
}

}  // namespace fixgen
