#include "codec/read/walker.hpp"

#include <algorithm>

#include "codec/members.hpp"
#include "codec/read/framing.hpp"
#include "codec/read/tolerated.hpp"
#include "codec/values/values.hpp"

namespace fixgen::detail {
namespace {

using enum RejectReason;

constexpr std::uint32_t no_defect = 0xffffffff;

// What a Reject can say of a tag that is none, such as -1 or 012.
std::int32_t number_in_tag(std::string_view field) noexcept {
    return Format<std::int32_t>::parse(field.substr(0, field.find('='))).value_or(0);
}

}  // namespace

void Walker::note(std::uint32_t field, RejectReason reason, std::int64_t tag) noexcept {
    if (field < defect_field_) {
        defect_field_ = field;
        defect_ = {reason, static_cast<std::int32_t>(tag)};
    }
}

void Walker::begin(const MessageTable& table, std::uint32_t count) noexcept {
    builder_.begin(table, count);
    Level& message = levels_[0];
    message.scope = &table.scope;
    message.has_length = false;
    clear_slots(message.seen, table.scope);
    message.seen[0] = 0b111;  // 8, 9 and 35
    depth_ = 0;
    defect_field_ = no_defect;
}

inline bool Walker::can_take(const Level& level, std::uint32_t slot) const noexcept {
    if (slot == 0) {
        return level.delimiters < level.declared;
    }
    if (slot >= level.next_slot) {
        return level.entry != 0 && !has_slot(level.seen, slot);
    }
    return !has_slot(level.seen, slot) &&
           (validation_.allow_any_member_order || level.scope->members[slot].shadowed);
}

// The innermost open scope that can take the tag; failing that, the innermost that has it.
inline Walker::Place Walker::find(std::uint32_t tag) const noexcept {
    Place fallback{0, no_slot};
    for (std::uint32_t depth = depth_; depth > 0; --depth) {
        const std::uint32_t slot = levels_[depth].scope->slot_of(tag);
        if (slot != no_slot) {
            if (can_take(levels_[depth], slot)) [[likely]] {
                return {depth, slot};
            }
            fallback = fallback.slot == no_slot ? Place{depth, slot} : fallback;
        }
    }
    const std::uint32_t slot = levels_[0].scope->slot_of(tag);
    const bool takes =
        fallback.slot == no_slot || (slot != no_slot && !has_slot(levels_[0].seen, slot));
    return takes ? Place{0, slot} : fallback;
}

inline void Walker::take_in_message(std::uint32_t slot, std::uint32_t tag) noexcept {
    if (!builder_.enter_section(field_, slot) && !validation_.allow_misplaced_header) {
        note(field_, TagSpecifiedOutOfRequiredOrder, tag);
    }
    if (has_slot(levels_[0].seen, slot)) [[unlikely]] {
        note(field_, TagAppearsMoreThanOnce, tag);
        return;
    }
    builder_.top()[slot] = builder_.layout().origin + field_;
    add_slot(levels_[0].seen, slot);
}

inline void Walker::start_entry(Level& level) noexcept {
    if (level.entry != 0) {
        builder_.extents()[level.entry].entry_end = field_;
        check_complete(level);
    }
    clear_slots(level.seen, *level.scope);
    level.entry = field_;
    level.next_slot = 0;
    level.has_length = false;
}

inline void Walker::take_in_entry(Level& level, std::uint32_t slot, std::uint32_t tag) noexcept {
    if (slot == 0) {
        ++level.delimiters;
        start_entry(level);
    } else if (!can_take(level, slot)) [[unlikely]] {
        take_misplaced(level, slot, tag);
    }
    add_slot(level.seen, slot);
    level.next_slot = std::max(level.next_slot, slot + 1);
}

// A repeat is a duplicate, unless the count leaves room for an entry that lacks its delimiter.
// Which of the two an immediate repeat is shows only when the group closes.
void Walker::take_misplaced(Level& level, std::uint32_t slot, std::uint32_t tag) noexcept {
    const bool repeat = level.entry != 0 && has_slot(level.seen, slot);
    const bool starts =
        level.entry == 0 ||
        (repeat && level.delimiters + std::uint64_t{level.headless} < level.declared);
    const bool duplicate = repeat && (!starts || slot + 1 == level.next_slot);
    note(field_, duplicate ? TagAppearsMoreThanOnce : GroupFieldsOutOfOrder, tag);
    if (starts) {
        level.first_headless = level.headless++ == 0 ? field_ : level.first_headless;
        start_entry(level);
    }
}

void Walker::take_unknown(std::uint32_t tag, std::string_view value) noexcept {
    while (tables_->open && depth_ > 0) {  // declared groups list all their members
        close_group();
    }
    const bool allowed = allows_unknown(*tables_, validation_, tag) ||
                         (tolerance_ != nullptr && has_extra_tag(*tolerance_, tag));
    if (!builder_.take_unknown(field_, depth_, tag, allowed)) {
        const bool defined = tables_->open || std::ranges::binary_search(tables_->tags, tag);
        note(field_, defined ? TagNotDefinedForMessageType : InvalidTagNumber, tag);
    } else if (value.empty() && !validation_.allow_empty_values) {
        note(field_, TagSpecifiedWithoutValue, tag);
    }
}

[[gnu::always_inline]] inline std::optional<RejectReason> Walker::check(
    std::uint32_t tag, Kind kind, std::uint16_t value_set, std::string_view value) const noexcept {
    const ValueSet* values = values_to_check(*tables_, validation_, value_set);
    const auto reason = check_value(kind, values, value);
    if (reason == ValueIsIncorrect && tolerance_ != nullptr &&
        first_unlisted(*values, kind, tag, value, *tolerance_).empty()) [[unlikely]] {
        return std::nullopt;
    }
    return reason;
}

void Walker::take_empty(Level& level, std::uint32_t slot) noexcept {
    const Member& member = level.scope->members[slot];
    const bool required = has_slot(level.scope->masks, slot);
    if (!validation_.allow_empty_values || (required && member.kind != Kind::Text)) {
        note(field_, TagSpecifiedWithoutValue, member.tag);
    } else if (!required) {
        level.seen[slot / 64] &= ~(1ULL << slot % 64);
        if (depth_ == 0) {
            builder_.top()[slot] = 0;
        }
        builder_.take_absent(field_);
    }
}

// Returns the index of the mark that ends the data.
std::uint32_t Walker::take_data(const Level& level, const Member& member, std::uint32_t begin,
                                std::uint32_t next_mark) noexcept {
    if (!has_slot(level.seen, member.link)) {
        if (!validation_.allow_missing_length) {
            note(field_, RequiredTagMissing, level.scope->members[member.link].tag);
        }
        return next_mark;
    }
    std::uint32_t length_field = depth_ == 0 ? builder_.layout().field_in(member.link) : field_ - 1;
    if (depth_ != 0 && defect_field_ != no_defect && field_ - level.entry > max_slots) {
        return next_mark;  // repeats in a rejected message must not make the search quadratic
    }
    while (builder_.keys()[length_field] != level.scope->first_key + member.link) {
        --length_field;
    }
    return end_of_data(member.tag, length_field, begin, next_mark);
}

// Where any tag is valid, each entry of a group that nobody declared may have the same data field.
bool Walker::is_repeated_data(std::uint32_t slot) const noexcept {
    const MessageTable& table = *builder_.layout().table;
    const Member& member = table.scope.members[slot];
    if (slot < table.body_begin || slot >= table.body_end || !has_slot(levels_[0].seen, slot)) {
        return false;
    }
    return member.kind == Kind::Length ||
           (member.kind == Kind::Data &&
            read_tag(data_ + marks_[field_ - 2]).tag == table.scope.members[member.link].tag);
}

// As with any undefined tag, the first is the one that get() finds.
std::uint32_t Walker::take_repeated_data(const Member& member, std::uint32_t begin,
                                         std::uint32_t next_mark) noexcept {
    if (member.kind == Kind::Data) {
        next_mark = end_of_data(member.tag, field_ - 1, begin, next_mark);
        marks_[field_] = marks_[next_mark];
    }
    take_unknown(member.tag, {data_ + begin, marks_[field_] - 1 - begin});
    return next_mark;
}

std::uint32_t Walker::end_of_data(std::uint32_t tag, std::uint32_t length_field,
                                  std::uint32_t begin, std::uint32_t next_mark) noexcept {
    const auto length = Format<std::uint64_t>::parse(
        Parsed{data_, marks_, &builder_.layout()}.field(length_field).value);
    if (!length || *length >= size_ - trailer_size - begin || data_[begin + *length] != soh) {
        note(field_, IncorrectDataFormat, tag);
        return next_mark;
    }
    while (marks_[next_mark] <= begin + *length) {
        ++next_mark;
    }
    return next_mark;
}

inline void Walker::open_group(const Member& member, std::string_view count) noexcept {
    Level& level = levels_[++depth_];
    level.scope = tables_->groups + member.link;
    const auto defect = check(member.tag, Kind::Unsigned, level.scope->counter_values, count);
    level.declared = defect == IncorrectDataFormat ? 0 : Format<std::uint64_t>::read(count);
    level.counter = field_;
    level.delimiters = level.headless = level.entry = level.next_slot = 0;
    if (defect == IncorrectDataFormat) [[unlikely]] {
        note(field_, IncorrectDataFormat, member.tag);
    }
    level.unlisted = defect.has_value();
}

inline void Walker::check_complete(const Level& level) noexcept {
    const Scope& scope = *level.scope;
    if (const std::uint32_t slot = first_missing(scope, level.seen); slot != no_slot) [[unlikely]] {
        note(field_, RequiredTagMissing, scope.members[slot].tag);
    }
    if (level.has_length && !validation_.allow_missing_length) [[unlikely]] {
        for (std::uint32_t word = 0; word < scope.words(); ++word) {
            for (std::uint64_t bits = level.seen[word]; bits != 0; bits &= bits - 1) {
                const Member& member =
                    scope.members[word * 64 + static_cast<std::uint32_t>(std::countr_zero(bits))];
                if (member.kind == Kind::Length && !has_slot(level.seen, member.link)) {
                    note(field_, RequiredTagMissing, scope.members[member.link].tag);
                }
            }
        }
    }
}

void Walker::close_group() noexcept {
    const Level& level = levels_[depth_--];
    builder_.extents()[level.counter].group_end = field_;
    if (level.entry != 0) {
        builder_.extents()[level.entry].entry_end = field_;
        check_complete(level);
    }
    if (depth_ == 0) {
        builder_.note_ended_group(*level.scope);
    }
    if (level.delimiters == level.declared && !level.unlisted) [[likely]] {
        return;
    }
    const std::uint32_t tag = read_tag(data_ + marks_[level.counter - 1]).tag;
    if (level.delimiters > level.declared ||
        level.delimiters + std::uint64_t{level.headless} < level.declared) {
        note(level.counter, IncorrectNumInGroupCount, tag);
    } else if (level.unlisted) {
        note(level.counter, ValueIsIncorrect, tag);
    } else if (defect_field_ == level.first_headless) {
        defect_.reason = GroupFieldsOutOfOrder;
    }
}

std::optional<Defect> Walker::walk(const Tables& tables, Validation validation, const char* data,
                                   std::uint32_t* marks, std::uint32_t count,
                                   const Tolerance* tolerance) noexcept {
    tolerance_ = tolerance;
    tables_ = &tables;
    validation_ = validation;
    data_ = data;
    marks_ = marks;
    size_ = marks[count];
    const std::string_view msg_type = Parsed{data, marks, nullptr}.value(3, 35);
    const MessageTable* table = tables.find(msg_type);
    begin(table != nullptr ? *table : *tables.envelope, count);
    if (msg_type.empty()) [[unlikely]] {
        note(3, TagSpecifiedWithoutValue, 35);
    } else if (table == nullptr && !tables.open) [[unlikely]] {
        note(3, InvalidMsgType, 35);
    }

    // `mark` runs ahead of `field_` once a data field has held SOH.
    field_ = 4;
    for (std::uint32_t mark = 4; mark < count; ++mark, ++field_) {
        const std::uint32_t start = marks[field_ - 1];
        marks[field_] = marks[mark];
        builder_.keys()[field_] = unknown_key;
        builder_.extents()[field_] = {};
        const auto [tag, prefix] = read_tag(data + start);
        if (tag == 0) [[unlikely]] {
            note(field_, InvalidTagNumber, number_in_tag({data + start, marks[mark] - start}));
            continue;
        }
        std::string_view value(data + start + prefix, marks[mark] - 1 - start - prefix);
        const auto [depth, slot] = find(tag);
        if (slot == no_slot) [[unlikely]] {
            take_unknown(tag, value);
            continue;
        }
        if (tables.open && depth == 0 && is_repeated_data(slot)) [[unlikely]] {
            mark = take_repeated_data(levels_[0].scope->members[slot], start + prefix, mark);
            continue;
        }
        while (depth_ > depth) {
            close_group();
        }
        Level& level = levels_[depth];
        if (depth == 0) {
            take_in_message(slot, tag);
        } else {
            take_in_entry(level, slot, tag);
        }
        builder_.keys()[field_] =
            static_cast<std::uint16_t>(levels_[depth].scope->first_key + slot);

        const Member& member = level.scope->members[slot];
        if (member.kind == Kind::Data) [[unlikely]] {
            mark = take_data(level, member, start + prefix, mark);
            marks[field_] = marks[mark];
            value = {value.data(), marks[mark] - 1 - start - prefix};
        }
        if (value.empty()) [[unlikely]] {
            take_empty(level, slot);
        }
        // Only what can be read is indexed: repeats in a rejected message would crowd the index.
        if (depth != 0 && field_ - level.entry >= near_fields && defect_field_ == no_defect &&
            has_slot(level.seen, slot)) {
            builder_.index_far_member(level.entry, field_, slot);
        }
        if (value.empty()) [[unlikely]] {
            continue;
        }
        if (member.kind < Kind::Length) [[likely]] {
            if (const auto reason = check(tag, member.kind, member.link, value)) {
                note(field_, *reason, tag);
            }
        } else if (member.kind == Kind::Group) {
            open_group(member, value);
        } else if (member.kind == Kind::Length) {
            level.has_length = true;
            if (!well_formed(Kind::Length, value)) {
                note(field_, IncorrectDataFormat, tag);
            }
        }
    }

    while (depth_ > 0) {
        close_group();
    }
    marks[field_] = size_;
    if (!builder_.finish(data, marks, field_)) [[unlikely]] {
        note(field_, TagAppearsMoreThanOnce, 10);
    }
    add_slot(levels_[0].seen, levels_[0].scope->size - 1U);
    ++field_;
    check_complete(levels_[0]);
    return defect_field_ == no_defect ? std::nullopt : std::optional(defect_);
}

}  // namespace fixgen::detail
