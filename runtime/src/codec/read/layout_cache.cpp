#include "codec/read/layout_cache.hpp"

#include <algorithm>

#include "codec/members.hpp"
#include "codec/read/member_finder.hpp"
#include "codec/rules/evaluation.hpp"

namespace fixgen::detail {
namespace {

constexpr Value yes_or_no_values[] = {{"N", ""}, {"Y", ""}};
constexpr ValueSet yes_or_no(yes_or_no_values, {});  // only its characters are asked for
constexpr ValueSet any_character;

// Once a set is full, only every so many offers replace a layout, so that traffic whose layouts
// never repeat does not pay for learning each one.
constexpr std::uint32_t offers_per_replacement = 8;

[[gnu::noinline]] bool is_valid(Kind kind, const ValueSet* values, std::string_view text) noexcept {
    return !check_value(kind, values, text);
}

// Whether the layout follows from the tags and the counts alone, and has no far members.
bool is_repeatable(const Tables& tables, const Parsed& message) noexcept {
    const Layout& layout = *message.layout;
    MemberFinder members(tables, layout);
    for (std::uint32_t field = 4; field < layout.end; ++field) {
        const std::uint32_t key = layout.keys[field];
        const Kind kind = key == unknown_key ? Kind::Text : members.next(key).kind;
        if (kind == Kind::Length || kind == Kind::Data || message.field(field).value.empty() ||
            layout.extents[field].entry_end > field + near_fields) {
            return false;
        }
    }
    return true;
}

}  // namespace

LayoutCache::LayoutCache()
    : remembered_(std::make_unique_for_overwrite<Remembered[]>(ways << set_bits)) {
    std::ranges::fill(credits_, full_credit);
}

// Confirms the tags and that no value is empty, from MsgType up to the field before CheckSum. It
// takes four fields a step, and the last step overlaps the one before.
[[gnu::always_inline]] inline bool LayoutCache::Remembered::has_shape(
    const char* data, const std::uint32_t* marks) const noexcept {
    using Four = std::int32_t __attribute__((vector_size(16)));
    using Two = std::uint64_t __attribute__((vector_size(16)));
    const auto four = [](const auto* from) {
        return load<Four>(reinterpret_cast<const char*>(from));
    };
    const auto two = [](const auto* from) {
        return load<Two>(reinterpret_cast<const char*>(from));
    };
    Two wrong{};
    Four spare{};
    const auto step = [&](std::size_t first) __attribute__((always_inline)) {
        spare |= four(marks + first) - four(marks + first - 1) - four(least + first);
#pragma GCC unroll 2
        for (std::size_t field = first; field < first + 4; field += 2) {
            const Two starts{load(data + marks[field - 1]), load(data + marks[field])};
            wrong |= (starts ^ two(words + field)) & two(masks + field);
        }
    };
    const std::size_t last = layout.end - 5;
    for (std::size_t first = 3; first < last; first += 4) {
        step(first);
    }
    step(last);
    wrong |= std::bit_cast<Two>(spare >> 31);
    return (wrong[0] | wrong[1]) == 0;
}

[[gnu::always_inline]] inline bool LayoutCache::Remembered::has_values(
    const char* data, const std::uint32_t* marks, PlainTimestamps& timestamps) const noexcept {
    const auto value_of = [&](const Check& check) __attribute__((always_inline)) {
        const std::uint32_t* mark = marks + check.field;
        return std::string_view(data + mark[-1] + check.prefix_size, data + mark[0] - 1);
    };
    const Check* check = checks;
    std::uint64_t listed = 1;
    for (const Check* end = checks + run_ends[Characters]; check != end; ++check) {
        const auto byte = load<std::uint8_t>(data + marks[check->field] - 2);
        listed &= check->values->characters[byte / 64] >> byte % 64;
    }
    if (listed == 0) {
        return false;
    }
    for (const Check* end = checks + run_ends[Decimals]; check != end; ++check) {
        const std::string_view value = value_of(*check);
        if (!is_plain_decimal(value.data() + value.size(), value.size()) &&
            !is_valid(Kind::Decimal, nullptr, value)) [[unlikely]] {
            return false;
        }
    }
    for (const Check* end = checks + run_ends[Integers]; check != end; ++check) {
        const std::string_view value = value_of(*check);
        const bool plain = check->values == nullptr
                               ? is_plain_integer(value.data() + value.size(), value.size())
                               : value.size() == 1 && value[0] >= '0' && value[0] <= '9' &&
                                     check->values->has(value[0]);
        if (!plain && !is_valid(check->kind, check->values, value)) [[unlikely]] {
            return false;
        }
    }
    for (const Check* end = checks + run_ends[Timestamps]; check != end; ++check) {
        const std::string_view value = value_of(*check);
        if (!timestamps.is_plain(value) && !is_valid(Kind::Timestamp, nullptr, value))
            [[unlikely]] {
            return false;
        }
    }
    for (const Check* end = checks + run_ends[Others]; check != end; ++check) {
        const std::string_view value = value_of(*check);
        if (check->kind == Kind::Group ? Format<std::uint64_t>::parse(value) != check->count
                                       : !is_valid(check->kind, check->values, value)) {
            return false;
        }
    }
    return true;
}

[[gnu::always_inline]] inline bool LayoutCache::Remembered::keeps_rules(
    const char* data, const std::uint32_t* marks) const noexcept {
    return !has_rules || probes.clear(data, marks) ||
           screen_rules({data, marks, &layout}) == nullptr;
}

// Fixes as much of a field's first eight bytes as it can, and gives the run that checks the rest.
LayoutCache::Run LayoutCache::Remembered::expect(const Parsed& message, Check& check) noexcept {
    const auto first_bytes = [](std::uint32_t count) { return ~0ULL >> (64 - 8 * count); };
    const std::uint32_t field = check.field;
    const std::uint32_t size = message.marks[field] - message.marks[field - 1];
    words[field] = load(message.data + message.marks[field - 1]);
    masks[field] = first_bytes(check.prefix_size);
    least[field] = check.prefix_size + 2;
    if (size <= 8 && (field == 3 || check.kind == Kind::Group)) {
        masks[field] = first_bytes(size);
        return Runs;
    }
    const auto is_yes_or_no = [](const Value& value) {
        return value.wire == "Y" || value.wire == "N";
    };
    const bool flag =
        check.kind == Kind::Bool &&
        (check.values == nullptr || std::ranges::all_of(check.values->values, is_yes_or_no));
    if (size <= 8 && (check.kind == Kind::Char || flag)) {
        masks[field] |= 0xffULL << 8 * (size - 1);  // the SOH
        if (check.values == nullptr) {
            check.values = check.kind == Kind::Char ? &any_character : &yes_or_no;
        }
        return Characters;
    }
    if (check.kind == Kind::Int || check.kind == Kind::Unsigned) {
        return Integers;
    }
    return check.values != nullptr         ? Others
           : check.kind == Kind::Text      ? Runs
           : check.kind == Kind::Decimal   ? Decimals
           : check.kind == Kind::Timestamp ? Timestamps
                                           : Others;
}

void LayoutCache::Remembered::learn(const Parsed& message) noexcept {
    const Layout& from = *message.layout;
    layout = from;
    layout.top = top;
    layout.keys = keys;
    layout.extents = extents;
    layout.origin = 0;
    for (std::uint32_t slot = 0; slot < from.table->scope.size; ++slot) {
        top[slot] = from.field_in(slot);
    }
    std::fill_n(std::copy_n(from.keys, from.end, keys), near_fields, unknown_key);
    std::copy_n(from.extents, from.end, extents);
    has_rules = from.table->rules != nullptr;
    if (has_rules) {
        probes.learn(message);
    }

    Check unsorted[max_fields];
    Run runs[max_fields];
    std::uint32_t size = 0;
    MemberFinder members(*tables, from);
    for (std::uint16_t field = 3; field + 1U < from.end; ++field, ++size) {
        const std::uint32_t prefix = read_tag(message.data + message.marks[field - 1]).size;
        Check& check = unsorted[size];
        check = {nullptr, field, static_cast<std::uint8_t>(prefix), Kind::Text, 0};
        if (field != 3 && keys[field] != unknown_key) {
            const Member& member = members.next(keys[field]);
            check.kind = member.kind;
            if (member.kind == Kind::Group) {
                const auto count = Format<std::uint64_t>::read(message.field(field).value);
                check.count = static_cast<std::uint32_t>(count);
            } else {
                check.values =
                    values_to_check(*tables, std::bit_cast<Validation>(validation), member.link);
            }
        }
        runs[size] = expect(message, check);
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

[[gnu::always_inline]] inline const Layout* LayoutCache::find(const Tables& tables,
                                                              Validation validation,
                                                              const char* data,
                                                              const std::uint32_t* marks,
                                                              std::uint32_t count) noexcept {
    if (count < min_fields || count > max_fields || marks[3] - marks[2] > 8) {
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
            candidate.layout.end == count + 1 && candidate.has_shape(data, marks) &&
            candidate.has_values(data, marks, timestamps_) && candidate.keeps_rules(data, marks)) {
            return &candidate.layout;
        }
    }
    return nullptr;
}

[[gnu::flatten]] const Layout* LayoutCache::find_anywhere(const Tables& tables,
                                                          Validation validation, const char* data,
                                                          const std::uint32_t* marks,
                                                          std::uint32_t count) noexcept {
    return find(tables, validation, data, marks, count);
}

#if defined(__x86_64__)
[[gnu::target("avx2,bmi,bmi2")]]
#endif
[[gnu::hot, gnu::flatten]] const Layout*
LayoutCache::find_with_avx2(const Tables& tables, Validation validation, const char* data,
                            const std::uint32_t* marks, std::uint32_t count) noexcept {
    return find(tables, validation, data, marks, count);
}

void LayoutCache::consider(const Tables& tables, Validation validation,
                           const Parsed& message) noexcept {
    const std::size_t index = fingerprint_ >> (64 - set_bits);
    Set& set = sets_[index];
    const std::uint32_t offer = set.offers++;
    if (offer >= ways && offer % offers_per_replacement != 0) {
        return;
    }
    if (!is_repeatable(tables, message)) {
        set.offers -= offer < ways ? 1 : 0;  // the way stays free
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
