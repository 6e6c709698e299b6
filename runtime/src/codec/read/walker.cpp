#include "codec/read/walker.hpp"

#include <algorithm>

#include "codec/members.hpp"
#include "codec/read/framing.hpp"
#include "codec/values/values.hpp"

namespace fixgen::detail {
namespace {

using enum RejectReason;

constexpr std::uint32_t no_defect = 0xffffffff;
constexpr std::uint32_t first_user_defined_tag = 5000;
constexpr std::uint32_t in_header = 0;
constexpr std::uint32_t in_trailer = 2;

// What a Reject can say of a tag that is none, such as -1 or 012.
std::int32_t number_in_tag(std::string_view field) noexcept {
    return Format<std::int32_t>::parse(field.substr(0, field.find('='))).value_or(0);
}

}  // namespace

Walker::Walker(bool predict) : predict_(predict), top_(max_slots), keys_(512), extents_(512) {}

void Walker::note(std::uint32_t field, RejectReason reason, std::int64_t tag) noexcept {
    if (field < defect_field_) {
        defect_field_ = field;
        defect_ = {reason, static_cast<std::int32_t>(tag)};
    }
}

inline const ValueSet* Walker::value_set(std::uint16_t index) const noexcept {
    return index == 0 || validation_.allow_unknown_values ? nullptr : tables_->value_sets + index;
}

void Walker::begin(const MessageTable& table, std::uint32_t count) noexcept {
    Level& message = levels_[0];
    // Clears only the slots that the last message used.
    for (std::uint32_t word = 0; word < used_words_; ++word) {
        for (std::uint64_t& bits = message.seen[word]; bits != 0; bits &= bits - 1) {
            top_[word * 64 + static_cast<std::uint32_t>(std::countr_zero(bits))] = 0;
        }
    }
    used_words_ = table.scope.words();
    if (keys_.size() < count + 16) [[unlikely]] {
        keys_.resize(std::size_t{count} * 2);
        extents_.resize(keys_.size());
    }

    message.scope = &table.scope;
    message.has_length = false;
    message.seen[0] = 0b111;  // 8, 9 and 35
    for (std::uint16_t slot = 0; slot < 3; ++slot) {
        top_[slot] = slot + 1U;
        keys_[slot + 1U] = slot;
        extents_[slot + 1U] = {};
    }
    layout_ = {&table, top_.data(), keys_.data(), extents_.data(), 0, 4, 0, false, false, {}};
    depth_ = 0;
    section_ = in_header;
    defect_field_ = no_defect;
    repeatable_ = true;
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
    const bool takes = fallback.slot == no_slot || (slot != no_slot && top_[slot] == 0);
    return takes ? Place{0, slot} : fallback;
}

inline void Walker::take_in_message(std::uint32_t slot, std::uint32_t tag) noexcept {
    const MessageTable& table = *layout_.table;
    const std::uint32_t section =
        (slot >= table.body_begin ? 1U : 0U) + (slot >= table.body_end ? 1U : 0U);
    if (section != section_) {
        if (section < section_) [[unlikely]] {
            layout_.mixed = true;
            if (!validation_.allow_misplaced_header) {
                note(field_, TagSpecifiedOutOfRequiredOrder, tag);
            }
        } else {
            if (section_ == in_header && !layout_.has_unknown) {
                layout_.body_begin = field_;
            }
            layout_.body_end = field_;  // last set by the trailer's first field
            section_ = section;
        }
    } else if (layout_.has_unknown && section == in_header) [[unlikely]] {
        layout_.mixed = true;
    }
    if (top_[slot] != 0) [[unlikely]] {
        note(field_, TagAppearsMoreThanOnce, tag);
        return;
    }
    top_[slot] = field_;
    add_slot(levels_[0].seen, slot);
}

inline void Walker::start_entry(Level& level) noexcept {
    if (level.entry != 0) {
        extents_[level.entry].entry_end = field_;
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
    if (section_ == in_header && !layout_.has_unknown) {
        layout_.body_begin = field_;
    }
    layout_.has_unknown = true;
    layout_.mixed =
        layout_.mixed || section_ == in_trailer || (section_ == in_header && depth_ > 0);

    bool allowed = tables_->open || validation_.allow_unknown_tags ||
                   (validation_.allow_user_defined_tags && tag >= first_user_defined_tag);
    // The delimiter of a group that has ended starts an entry that nobody would see.
    for (std::uint32_t i = 0; allowed && i < ended_count_; ++i) {
        allowed = ended_delimiters_[i] != tag;
    }
    if (!allowed) {
        const bool defined = tables_->open || std::ranges::binary_search(tables_->tags, tag);
        note(field_, defined ? TagNotDefinedForMessageType : InvalidTagNumber, tag);
    } else if (value.empty()) {
        repeatable_ = false;
        if (!validation_.allow_empty_values) {
            note(field_, TagSpecifiedWithoutValue, tag);
        }
    }
}

void Walker::take_empty(Level& level, std::uint32_t slot) noexcept {
    const Member& member = level.scope->members[slot];
    const bool required = has_slot(level.scope->masks, slot);
    repeatable_ = false;
    if (!validation_.allow_empty_values || (required && member.kind != Kind::Text)) {
        note(field_, TagSpecifiedWithoutValue, member.tag);
    } else if (!required) {
        level.seen[slot / 64] &= ~(1ULL << slot % 64);
        if (depth_ == 0) {
            top_[slot] = 0;
        }
        keys_[field_] = unknown_key;
        layout_.has_unknown = true;
        layout_.mixed = true;
    }
}

// Returns the index of the mark that ends the data.
std::uint32_t Walker::take_data(const Level& level, const Member& member, std::uint32_t begin,
                                std::uint32_t next_mark) noexcept {
    repeatable_ = false;
    if (!has_slot(level.seen, member.link)) {
        if (!validation_.allow_missing_length) {
            note(field_, RequiredTagMissing, level.scope->members[member.link].tag);
        }
        return next_mark;
    }
    std::uint32_t length_field = depth_ == 0 ? top_[member.link] : field_ - 1;
    if (depth_ != 0 && defect_field_ != no_defect && field_ - level.entry > max_slots) {
        return next_mark;  // repeats in a rejected message must not make the search quadratic
    }
    while (keys_[length_field] != (depth_ << 12 | member.link)) {
        --length_field;
    }
    const auto length =
        Format<std::uint64_t>::parse(Parsed{data_, marks_, &layout_}.field(length_field).value);
    if (!length || *length >= size_ - trailer_size - begin || data_[begin + *length] != soh) {
        note(field_, IncorrectDataFormat, member.tag);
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
    const auto defect = check_value(Kind::Unsigned, value_set(level.scope->counter_values), count);
    level.declared = defect == IncorrectDataFormat ? 0 : Format<std::uint64_t>::read(count);
    level.counter = field_;
    level.predict_from = predict_ && level.declared > 3 ? 1 : 0xffffffff;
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

// At a delimiter: takes each entry that starts with the tags of the one that just ended and has
// valid values, and says whether there was one. The level stays as the walk would have left it.
bool Walker::repeat_entry(Level& level, std::uint32_t count) noexcept {
    struct Step {
        std::uint64_t prefix;
        std::uint64_t mask;
        const ValueSet* values;
        std::uint32_t prefix_size;
        Kind kind;
        std::uint16_t key;
    };
    Step steps[24];
    const std::uint32_t size = field_ - level.entry;
    // Entries that differ are tried ever less often.
    level.predict_from = level.delimiters + level.delimiters / 8 + 2;
    check_complete(level);
    if (defect_field_ != no_defect || size > std::size(steps)) {
        return false;
    }
    for (std::uint32_t i = 0; i < size; ++i) {
        const std::uint16_t key = keys_[level.entry + i];
        if (key >> 12 != depth_ || level.scope->members[key % max_slots].kind >= Kind::Length) {
            return false;
        }
        const Member& member = level.scope->members[key % max_slots];
        const std::uint32_t prefix = prefix_size(member.tag);
        steps[i] = {load(data_ + marks_[level.entry + i - 1]),
                    ~0ULL >> (64 - 8 * prefix),
                    value_set(member.link),
                    prefix,
                    member.kind,
                    key};
    }

    const auto fits = [this](const Step& step, std::uint32_t field) {
        const char* begin = data_ + marks_[field - 1];
        const char* end = data_ + marks_[field] - 1;
        return ((load(begin) ^ step.prefix) & step.mask) == 0 && begin + step.prefix_size < end &&
               !check_value(step.kind, step.values, {begin + step.prefix_size, end});
    };
    const std::uint32_t before = level.delimiters;
    while (level.delimiters < level.declared && field_ + size <= count) {
        std::uint32_t taken = 0;
        for (; taken < size && fits(steps[taken], field_ + taken); ++taken) {
            keys_[field_ + taken] = steps[taken].key;
            extents_[field_ + taken] = {};
        }
        if (taken != size) {
            break;
        }
        extents_[level.entry].entry_end = field_;
        level.entry = field_;
        field_ += size;
        ++level.delimiters;
    }
    if (level.delimiters - before > 2) {
        level.predict_from = level.delimiters + 1;
    }
    return level.delimiters != before;
}

void Walker::close_group() noexcept {
    const Level& level = levels_[depth_--];
    extents_[level.counter].group_end = field_;
    if (level.entry != 0) {
        extents_[level.entry].entry_end = field_;
        check_complete(level);
    }
    if (depth_ == 0 && ended_count_ < std::size(ended_delimiters_)) {
        ended_delimiters_[ended_count_++] = level.scope->members[0].tag;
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
                                   std::uint32_t* marks, std::uint32_t count) noexcept {
    tables_ = &tables;
    validation_ = validation;
    data_ = data;
    marks_ = marks;
    size_ = marks[count];
    ended_count_ = 0;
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
        keys_[field_] = unknown_key;
        extents_[field_] = {};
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
        while (depth_ > depth) {
            close_group();
        }
        Level& level = levels_[depth];
        if (depth == 0) {
            take_in_message(slot, tag);
        } else if (slot == 0 && level.delimiters >= level.predict_from && mark == field_ &&
                   repeat_entry(level, count)) {
            mark = --field_;
            continue;
        } else {
            take_in_entry(level, slot, tag);
        }
        keys_[field_] = static_cast<std::uint16_t>(depth << 12 | slot);

        const Member& member = level.scope->members[slot];
        if (member.kind == Kind::Data) [[unlikely]] {
            mark = take_data(level, member, start + prefix, mark);
            marks[field_] = marks[mark];
            value = {value.data(), marks[mark] - 1 - start - prefix};
        }
        if (value.empty()) [[unlikely]] {
            take_empty(level, slot);
        } else if (member.kind < Kind::Length) [[likely]] {
            if (const auto reason = check_value(member.kind, value_set(member.link), value)) {
                note(field_, *reason, tag);
            }
        } else if (member.kind == Kind::Group) {
            open_group(member, value);
        } else if (member.kind == Kind::Length) {
            level.has_length = true;
            repeatable_ = false;
            if (!well_formed(Kind::Length, value)) {
                note(field_, IncorrectDataFormat, tag);
            }
        }
    }

    while (depth_ > 0) {
        close_group();
    }
    const std::uint32_t checksum_slot = layout_.table->scope.size - 1U;
    marks[field_] = size_;
    keys_[field_] = static_cast<std::uint16_t>(checksum_slot);
    extents_[field_] = {};
    take_in_message(checksum_slot, 10);
    layout_.end = ++field_;
    check_complete(levels_[0]);
    return defect_field_ == no_defect ? std::nullopt : std::optional(defect_);
}

}  // namespace fixgen::detail
