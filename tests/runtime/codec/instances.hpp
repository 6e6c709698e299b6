#pragma once

// Seeded messages for any dictionary, made from its tables of members, and ways to damage them.

#include <algorithm>
#include <array>
#include <fixgen/codec.hpp>
#include <random>
#include <string>
#include <vector>

#include "codec/members.hpp"

namespace instances {

using fixgen::detail::Kind;
using fixgen::detail::Member;
using fixgen::detail::MessageTable;
using fixgen::detail::Scope;

/// A field and its SOH each.
using Fields = std::vector<std::string>;

inline std::string field(std::uint32_t tag, std::string_view value) {
    return std::to_string(tag).append("=").append(value).append("\001");
}

class Maker {
public:
    Maker(const fixgen::Dictionary& dictionary, std::uint32_t seed)
        : dictionary_(dictionary), tables_(fixgen::detail::tables_of(dictionary)), random_(seed) {}

    /// The fields between MsgType and CheckSum of a valid message, its body in any order.
    Fields valid(const MessageTable& table) {
        budget_ = 20 + below(300);
        const std::vector<bool> chosen = choose(table.scope, 1 + below(40));
        std::vector<Fields> parts;
        std::size_t header = 0;
        std::size_t movable = 0;
        for (std::uint32_t slot = 3; slot + 1 < table.scope.size; ++slot) {
            if (chosen[slot] && table.scope.members[slot].kind != Kind::Length) {
                add(table.scope, slot, parts.emplace_back());
                header += slot < table.body_begin ? 1 : 0;
                movable += slot < table.body_end ? 1 : 0;
            }
        }
        if (below(2) == 0) {
            std::shuffle(parts.begin() + static_cast<std::ptrdiff_t>(header),
                         parts.begin() + static_cast<std::ptrdiff_t>(movable), random_);
        }
        Fields all;
        for (const Fields& part : parts) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }

    /// Tags that no dictionary defines, anywhere after the header's first field.
    void add_unknown_tags(Fields& fields) {
        for (auto count = 1 + below(4); count > 0; --count) {
            const std::uint32_t tag = pick<std::uint32_t>({4999, 9876, 24'631, 524'287, 9'999'998});
            insert(fields, field(tag, "x"));
        }
    }

    /// One change, which may well leave the message valid.
    void change(Fields& fields) {
        if (fields.empty()) {
            return;
        }
        const std::size_t at = below(fields.size());
        const std::string one = fields[at];
        switch (below(9)) {
        case 0:
            fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(at));
            break;
        case 1:
            fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(at));
            [[fallthrough]];
        case 2:
            insert(fields, one);
            break;
        case 3:
            std::swap(fields[at], fields[(at + 1) % fields.size()]);
            break;
        case 4:
            fields.insert(fields.begin() + static_cast<std::ptrdiff_t>(at), one);
            break;
        case 5:
            insert(fields, field(tables_.tags[below(tables_.tags.size())] + 4096 * below(2), "1"));
            break;
        case 6:
            add_unknown_tags(fields);
            break;
        case 7:
            fields[at] = one.substr(0, one.find('=') + 1) + odd_value() + '\001';
            break;
        default:
            fields[at].replace(below(one.size()), below(2), below(2), odd_character());
        }
    }

    std::string framed(const MessageTable& table, const Fields& fields) const {
        std::string body = field(35, table.msg_type);
        for (const std::string& one : fields) {
            body += one;
        }
        const std::string text =
            field(8, dictionary_.begin_string()) + field(9, std::to_string(body.size())) + body;
        unsigned sum = 0;
        for (const char c : text) {
            sum += static_cast<unsigned char>(c);
        }
        return text + field(10, std::to_string(1000 + sum % 256).substr(1));
    }

    std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(random_() % limit); }

private:
    template <class T = const char*>
    T pick(std::initializer_list<T> items) {
        return items.begin()[below(items.size())];
    }

    void insert(Fields& fields, const std::string& one) {
        fields.insert(
            fields.begin() + 1 + (fields.empty() ? -1 : std::ptrdiff_t{below(fields.size())}), one);
    }

    char odd_character() {
        constexpr std::string_view characters("0159.-:=\001 /@APQYZa\x80\0", 20);
        return characters[below(characters.size())];
    }

    std::string odd_value() {
        if (below(2) == 0) {
            return plain_value(static_cast<Kind>(below(static_cast<std::size_t>(Kind::Ignored))));
        }
        std::string text(below(4) == 0 ? below(20) : below(3), '1');
        for (char& c : text) {
            c = below(text.size()) == 0 ? odd_character() : c;
        }
        return text;
    }

    // The required members, one in `rarity` of the others, and all that those bring along. A tag
    // that also stands in one of the scope's groups is left out, as its place could be either.
    std::vector<bool> choose(const Scope& scope, std::uint32_t rarity) {
        std::array<std::uint64_t, fixgen::detail::max_slots / 64> seen{};
        for (std::uint32_t slot = 0; slot < scope.size; ++slot) {
            const Member& member = scope.members[slot];
            if (member.required || (budget_ > 0 && !member.shadowed && below(rarity) == 0)) {
                fixgen::detail::add_slot(seen.data(), slot);
                budget_ -= budget_ > 0 ? 1 : 0;
            }
        }
        for (std::uint32_t slot = 0; (slot = fixgen::detail::first_missing(scope, seen.data())) !=
                                     fixgen::detail::no_slot;) {
            fixgen::detail::add_slot(seen.data(), slot);
        }
        std::vector<bool> chosen(scope.size);
        for (std::uint32_t slot = 0; slot < scope.size; ++slot) {
            chosen[slot] = fixgen::detail::has_slot(seen.data(), slot);
        }
        return chosen;
    }

    void add(const Scope& scope, std::uint32_t slot, Fields& fields) {
        const Member& member = scope.members[slot];
        if (member.kind == Kind::Data) {
            const std::string_view data = pick({"raw", "a\00110=000\001b", "\001\001\001", "x"});
            fields.push_back(field(scope.members[member.link].tag, std::to_string(data.size())));
            fields.push_back(field(member.tag, data));
        } else if (member.kind == Kind::Group) {
            add_group(member, fields);
        } else {
            fields.push_back(field(member.tag, value(member.kind, member.link)));
        }
    }

    void add_group(const Member& counter, Fields& fields) {
        const Scope& group = tables_.groups[counter.link];
        const std::string count = group.counter_values != 0
                                      ? value(Kind::Unsigned, group.counter_values)
                                      : pick({"0", "1", "1", "2", "02", "3", "12"});
        fields.push_back(field(counter.tag, count));
        for (int left = std::stoi(count); left > 0; --left) {
            const std::vector<bool> chosen = choose(group, 1 + below(12));
            for (std::uint32_t slot = 0; slot < group.size; ++slot) {
                const Member& member = group.members[slot];
                if (slot == 0 && member.kind == Kind::Length && !chosen[member.link]) {
                    add(group, member.link, fields);
                } else if (chosen[slot] && member.kind != Kind::Length) {
                    add(group, slot, fields);
                }
            }
        }
    }

    std::string value(Kind kind, std::uint16_t value_set) {
        if (value_set == 0) {
            return plain_value(kind);
        }
        const auto values = tables_.value_sets[value_set].values;
        std::string text(values[below(values.size())].wire);
        if ((kind == Kind::MultiChar || kind == Kind::MultiText) && below(2) == 0) {
            text.append(" ").append(values[below(values.size())].wire);
        }
        return text;
    }

    const char* plain_value(Kind kind) {
        switch (kind) {
        case Kind::Char:
            return pick({"A", "z", "7", "Y", "="});
        case Kind::Bool:
            return pick({"Y", "N"});
        case Kind::Int:
            return pick({"0", "-12", "007", "12345678", "-9223372036854775808"});
        case Kind::Unsigned:
            return pick({"1", "42", "123456789", "18446744073709551615"});
        case Kind::DayOfMonth:
            return pick({"1", "31"});
        case Kind::Decimal:
            return pick({"0", "-1.5", "4.125", ".5", "5.", "1234.567", "65432.12000000"});
        case Kind::Timestamp:
            return pick(
                {"20240229-23:59:60", "19991231-00:00:00.123", "20261231-18:01:02.123456789"});
        case Kind::TimeOfDay:
            return pick({"00:00:00", "12:30:45.123"});
        case Kind::Date:
            return pick({"20240229", "19700101"});
        case Kind::MonthYear:
            return pick({"202603", "20260320", "202603w3"});
        case Kind::ZonedTime:
            return pick({"07:39Z", "13:09+05:30"});
        case Kind::ZonedTimestamp:
            return "20060901-13:09:00+05:30";
        case Kind::MultiChar:
            return pick({"A", "A b 3"});
        case Kind::MultiText:
            return pick({"AB", "AB c"});
        default:
            return pick({"A", "two words", "x=12", "12", "caf\xc3\xa9"});
        }
    }

    const fixgen::Dictionary& dictionary_;
    const fixgen::detail::Tables& tables_;
    std::mt19937 random_;
    std::uint32_t budget_ = 0;  // of optional members
};

}  // namespace instances
