// Tables built at run time, for sessions that have no compiled dictionary.

#include "fixgen/codec/dictionary.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <map>
#include <string>

#include "codec/members.hpp"
#include "fixgen/codec/error.hpp"

namespace fixgen {
namespace {

using detail::Kind;
using detail::Member;
using detail::Scope;
using Tags = std::vector<std::uint32_t>;

// The standard header of every version. The first seven are required.
constexpr std::size_t required_in_header = 7;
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

// Places each bucket's tags by trying displacements. The table is sparse, so few tries fail.
bool try_hash(const std::vector<Member>& members, Scope& scope, std::vector<std::uint16_t>& hash) {
    const std::uint32_t size = scope.hash_mask + 1U;
    std::vector<Tags> buckets(size / 4);
    for (std::uint32_t slot = 0; slot < members.size(); ++slot) {
        buckets[members[slot].tag * scope.multiplier >> 48 & scope.hash_mask / 4U].push_back(slot);
    }
    hash.assign(size + size / 4, 0);
    std::vector<bool> taken(size);
    for (std::uint32_t bucket = 0; bucket < buckets.size(); ++bucket) {
        bool placed = false;
        for (std::uint16_t shift = 0; !placed && shift <= scope.hash_mask; ++shift) {
            std::vector<bool> trial = taken;
            placed = std::ranges::all_of(buckets[bucket], [&](std::uint32_t slot) {
                const auto at =
                    (members[slot].tag * scope.multiplier >> 32 ^ shift) & scope.hash_mask;
                if (trial[at]) {
                    return false;
                }
                hash[at] = static_cast<std::uint16_t>(slot);
                trial[at] = true;
                return true;
            });
            if (placed) {
                taken = trial;
                hash[size + bucket] = shift;
            }
        }
        if (!placed) {
            return false;
        }
    }
    return true;
}

}  // namespace

struct CustomDictionary::Storage {
    std::map<std::uint32_t, Tags> layouts{{627, {628, 629, 630}}};
    std::map<std::uint32_t, std::uint32_t> length_of;  // by data tag
    std::map<std::uint32_t, std::uint16_t> group_index;
    std::deque<std::vector<Member>> members;
    std::deque<std::vector<std::uint16_t>> hashes;
    std::deque<std::vector<std::uint64_t>> masks;
    std::vector<Scope> groups;
    detail::MessageTable envelope{};
    detail::ValueSet any_value;
    std::unique_ptr<Dictionary> dictionary;

    bool nests(std::uint32_t counter, std::uint32_t tag, std::uint32_t depth = 1) const {
        if (depth > detail::max_depth) {
            refuse(counter, "nests groups too deeply, or within themselves");
        }
        bool found = false;
        for (const std::uint32_t member : layouts.at(counter)) {
            found = (layouts.contains(member) && nests(member, tag, depth + 1)) || member == tag ||
                    found;
        }
        return found;
    }

    // Gives counters and data fields their kinds, and adds any length field that was left out.
    Scope build(const std::vector<Member>& listed, std::size_t required) {
        std::vector<Member>& list = members.emplace_back();
        const auto slot_of = [&](std::uint32_t tag) {
            return static_cast<std::uint16_t>(std::ranges::find(list, tag, &Member::tag) -
                                              list.begin());
        };
        for (Member member : listed) {
            if (member.tag == 0 || member.tag > detail::max_tag) {
                refuse(member.tag, "is not between 1 and 9999999");
            }
            if (slot_of(member.tag) != list.size()) {
                refuse(member.tag, "is declared twice in one place");
            }
            if (layouts.contains(member.tag)) {
                member = {member.tag, Kind::Group, group_index.at(member.tag)};
            } else if (const auto length = length_of.find(member.tag); length != length_of.end()) {
                member = {member.tag, Kind::Data, slot_of(length->second)};
                list.resize(std::max<std::size_t>(list.size(), member.link + 1U));
                list[member.link] = {length->second, Kind::Length,
                                     static_cast<std::uint16_t>(list.size())};
            }
            member.shadowed = std::ranges::any_of(listed, [&](const Member& other) {
                return layouts.contains(other.tag) && nests(other.tag, member.tag);
            });
            list.push_back(member);
            if (list.size() >= detail::max_slots) {
                refuse(member.tag, "is one member too many");
            }
        }

        const auto size = static_cast<std::uint16_t>(list.size());
        Scope scope{list.data(),
                    nullptr,
                    nullptr,
                    0x9e3779b97f4a7c15ULL,
                    static_cast<std::uint16_t>(std::bit_ceil(size * 4U) - 1),
                    size,
                    0,
                    false};
        std::vector<std::uint16_t>& hash = hashes.emplace_back();
        while (!try_hash(list, scope, hash)) {
            scope.multiplier = scope.multiplier * 6364136223846793005ULL + 2;
        }
        scope.hash = hash.data();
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
        storage.groups.push_back(storage.build(members, 1));
    }
    const Scope scope = storage.build(top, required_in_header);
    storage.dictionary = std::make_unique<Dictionary>(detail::Tables{"",
                                                                     "",
                                                                     "",
                                                                     {},
                                                                     {},
                                                                     {},
                                                                     &storage.envelope,
                                                                     storage.groups.data(),
                                                                     &storage.any_value,
                                                                     {},
                                                                     true});
    storage.envelope = {storage.dictionary.get(),
                        "",
                        "",
                        scope,
                        body_begin,
                        static_cast<std::uint16_t>(scope.size - std::size(standard_trailer))};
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
