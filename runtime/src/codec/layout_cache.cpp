#include "codec/layout_cache.hpp"

#include <algorithm>

#include "codec/members.hpp"

namespace fixgen::detail {
namespace {

constexpr Value yes_or_no_values[] = {{"N", ""}, {"Y", ""}};
constexpr ValueSet yes_or_no(yes_or_no_values);
constexpr ValueSet any_character;

// Once a set is full, only every so many offers replace a layout, so that traffic whose layouts
// never repeat does not pay for learning each one.
constexpr std::uint32_t offers_per_replacement = 8;

}  // namespace

LayoutCache::LayoutCache()
    : remembered_(std::make_unique_for_overwrite<Remembered[]>(ways << set_bits)) {}

[[gnu::always_inline]] inline bool LayoutCache::Remembered::accepts(
    const char* data, const std::uint32_t* marks) const noexcept {
    // From MsgType, whose value counts as part of its tag, up to the field before CheckSum.
    std::uint64_t wrong = 0;
    const std::size_t last = layout.end - 2;
#pragma GCC unroll 4
    for (std::size_t field = 3; field <= last; ++field) {
        wrong |= (load(data + marks[field - 1]) ^ expected[field].prefix) & expected[field].mask;
    }
    if (wrong != 0) {
        return false;
    }

    const auto value_of = [&](const Check& check) {
        const std::uint32_t* mark = marks + check.field;
        const std::size_t begin = mark[-1] + std::size_t{check.prefix_size};
        return std::string_view(data + begin, mark[0] - 1 - begin);
    };
    const Check* check = checks;
    for (const Check* end = checks + run_ends[Characters]; check != end; ++check) {
        const std::string_view value = value_of(*check);
        wrong |= (value.size() ^ 1) | (check->values->has(*value.data()) ? 0 : 1);
    }
    for (const Check* end = checks + run_ends[Texts]; check != end; ++check) {
        wrong |= value_of(*check).empty() ? 1 : 0;
    }
    if (wrong != 0) {
        return false;
    }
    for (const Check* end = checks + run_ends[Decimals]; check != end; ++check) {
        const std::string_view value = value_of(*check);
        if (value.empty() || !well_formed_in_message(Kind::Decimal, value)) {
            return false;
        }
    }
    for (const Check* end = checks + run_ends[Integers]; check != end; ++check) {
        const std::string_view value = value_of(*check);
        if (value.empty() || !(is_plain_integer(value.data() + value.size(), value.size()) ||
                               well_formed(check->kind, value))) {
            return false;
        }
    }
    for (const Check* end = checks + run_ends[Timestamps]; check != end; ++check) {
        if (!is_timestamp(value_of(*check))) {
            return false;
        }
    }
    for (const Check* end = checks + run_ends[Others]; check != end; ++check) {
        const std::string_view value = value_of(*check);
        if (value.empty()) {
            return false;
        }
        if (check->kind == Kind::Group) {
            if (!is_plain_integer(value.data() + value.size(), value.size()) ||
                Format<std::uint64_t>::read(value) != check->count) {
                return false;
            }
        } else if (check_value(check->kind, check->values, value)) {
            return false;
        }
    }
    return true;
}

void LayoutCache::Remembered::learn(const Parsed& message) noexcept {
    const Layout& from = *message.layout;
    layout = from;
    layout.top = top;
    layout.keys = keys;
    layout.extents = extents;
    std::copy_n(from.top, from.table->scope.size, top);
    std::fill_n(std::copy_n(from.keys, from.end, keys), 8, unknown_key);
    std::copy_n(from.extents, from.end, extents);

    const auto expect = [&](std::uint32_t field, std::uint32_t size) {
        const std::uint64_t mask = ~0ULL >> (64 - 8 * size);
        expected[field] = {load(message.data + message.marks[field - 1]) & mask, mask};
    };
    expect(3, message.marks[3] - message.marks[2]);

    Check unsorted[max_fields];
    Run runs[max_fields];
    std::uint32_t size = 0;
    const Scope* scopes[max_depth + 2] = {&from.table->scope};
    for (std::uint16_t field = 4; field + 1U < from.end; ++field, ++size) {
        const std::uint32_t prefix = read_tag(message.data + message.marks[field - 1]).size;
        expect(field, prefix);
        Check& check = unsorted[size];
        check = {nullptr, field, static_cast<std::uint8_t>(prefix), Kind::Text, 0};
        if (keys[field] != unknown_key) {
            const std::uint32_t depth = keys[field] >> 12U;
            const Member& member = scopes[depth]->members[keys[field] % max_slots];
            check.kind = member.kind;
            if (member.kind == Kind::Group) {
                scopes[depth + 1] = tables->groups + member.link;
                const auto count = Format<std::uint64_t>::read(message.field(field).value);
                check.count = static_cast<std::uint32_t>(count);
            } else if (member.link != 0 &&
                       !std::bit_cast<Validation>(validation).allow_unknown_values) {
                check.values = tables->value_sets + member.link;
            }
        }

        if (check.kind == Kind::Char || check.kind == Kind::Bool) {
            runs[size] = Characters;
            if (check.values == nullptr) {
                check.values = check.kind == Kind::Char ? &any_character : &yes_or_no;
            }
        } else if (check.values != nullptr) {
            runs[size] = Others;
        } else {
            runs[size] = check.kind == Kind::Text                                  ? Texts
                         : check.kind == Kind::Decimal                             ? Decimals
                         : check.kind == Kind::Timestamp                           ? Timestamps
                         : check.kind == Kind::Int || check.kind == Kind::Unsigned ? Integers
                                                                                   : Others;
        }
    }

    std::uint16_t sorted = 0;
    for (std::uint8_t run = 0; run < Runs; ++run) {
        for (std::uint32_t i = 0; i < size; ++i) {
            if (runs[i] == run) {
                checks[sorted++] = unsorted[i];
            }
        }
        run_ends[run] = sorted;
    }
}

const Layout* LayoutCache::match(const Tables& tables, Validation validation, const char* data,
                                 const std::uint32_t* marks, std::uint32_t count) noexcept {
    if (count > max_fields || marks[3] - marks[2] > 8) {
        fingerprint_ = 0;
        return nullptr;
    }
    // The field count, the MsgType's first character, and the start of three tags.
    const auto tag_at = [&](std::uint32_t mark) -> std::uint64_t {
        return load<std::uint16_t>(data + marks[mark]);
    };
    const std::uint64_t sample =
        count | std::uint64_t{load<std::uint8_t>(data + marks[2] + 3)} << 8 |
        tag_at(count / 2) << 16 | tag_at(count * 3 / 4) << 32 | tag_at(count - 2) << 48;
    fingerprint_ = (sample + reinterpret_cast<std::uintptr_t>(&tables)) * 0x9e3779b97f4a7c15ULL | 1;

    const std::size_t set = fingerprint_ >> (64 - set_bits);
    for (std::uint32_t way = 0; way < ways; ++way) {
        const Remembered& candidate = remembered_[set * ways + way];
        if (sets_[set].fingerprints[way] == fingerprint_ && candidate.tables == &tables &&
            candidate.validation == std::bit_cast<std::uint64_t>(validation) &&
            candidate.layout.end == count + 1 && candidate.accepts(data, marks)) {
            return &candidate.layout;
        }
    }
    return nullptr;
}

void LayoutCache::offer(const Tables& tables, Validation validation,
                        const Parsed& message) noexcept {
    if (fingerprint_ == 0) {
        return;
    }
    const std::size_t index = fingerprint_ >> (64 - set_bits);
    Set& set = sets_[index];
    const std::uint32_t offer = set.offers++;
    if (offer >= ways && offer % offers_per_replacement != 0) {
        return;
    }
    const std::uint32_t way = offer < ways ? offer : offer / offers_per_replacement % ways;
    Remembered& remembered = remembered_[index * ways + way];
    remembered.tables = &tables;
    remembered.validation = std::bit_cast<std::uint64_t>(validation);
    remembered.learn(message);
    set.fingerprints[way] = fingerprint_;
}

}  // namespace fixgen::detail
