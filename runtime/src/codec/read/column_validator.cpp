#include "codec/read/column_validator.hpp"

#include <algorithm>

#include "codec/members.hpp"
#include "codec/read/column_step.hpp"
#include "codec/read/framing.hpp"
#include "codec/values/values.hpp"

namespace fixgen::detail {

ColumnValidator::ColumnValidator(LayoutBuilder& builder) : builder_(builder) {
    resize(512);
}

[[gnu::noinline]] void ColumnValidator::resize(std::uint32_t count) noexcept {
    capacity_ = count;
    columns_ = Columns(count);
    own_slots_ = std::vector<std::uint32_t>(count + Columns::lanes);
    own_stamps_ = std::vector<std::uint32_t>(count + Columns::lanes);
    unsettled_ = UnsettledValues(count);
}

void ColumnValidator::shrink(std::uint32_t count) noexcept {
    if (capacity_ > count) {
        resize(count);
    }
}

#if defined(__x86_64__)

// Where a run reads and writes. A vector's store may alias anything, so a run that went by the
// members would load each of these again in every step.
struct ColumnValidator::Run {
    FIXGEN_AVX2 Run(ColumnValidator& owner, const Scope& of) noexcept
        : scope(of, owner.columns_, owner.skipped_),
          keys(owner.builder_.keys()),
          extents(owner.builder_.extents()),
          unsettled(owner.unsettled_.lister(of)) {}

    // What every run does with the lanes that it takes.
    FIXGEN_AVX2 void take(const ColumnStep& step, std::uint32_t field, unsigned lanes) noexcept {
        required += count_of(lanes & step.required());
        unsettled.add_lanes(lanes & ~step.settled(), field);
        step.write_keys(keys + field);
    }

    void end(ColumnValidator& owner, std::uint32_t field) const noexcept {
        owner.required_left_ -= required;
        owner.unsettled_.keep(unsettled);
        owner.field_ = field;
    }

    const ColumnStep::Source scope;
    std::uint16_t* const keys;
    Extent* const extents;
    UnsettledValues::Lister unsettled;
    std::uint32_t required = 0;
};

// The lanes whose tags no open scope has, as far as the cells can tell.
FIXGEN_AVX2 inline unsigned ColumnValidator::unknown_lanes(const ColumnStep& step,
                                                           std::uint32_t field) const noexcept {
    const bool can_tell = levels_[depth_].scope->has_all_cells && (depth_ == 0 || !tables_->open) &&
                          builder_.is_in_body(depth_);
    unsigned lanes = can_tell ? step.without_cell() : 0;
    for (std::uint32_t depth = 0; depth < depth_ && lanes != 0; ++depth) {
        const Scope& outer = *levels_[depth].scope;
        lanes &=
            outer.has_all_cells ? ColumnStep({outer, columns_, skipped_}, field).without_cell() : 0;
    }
    return lanes;
}

// Takes plain members of the section that has been reached, and goes on from header to body.
template <bool ExpectsUnknown>
FIXGEN_AVX2 inline void ColumnValidator::take_run_in_message() noexcept {
    const MessageTable& table = *builder_.layout().table;
    Run run(*this, table.scope);
    const std::uint32_t origin = builder_.layout().origin;
    std::uint32_t* slots = own_slots_.data() + own_count_;
    std::uint32_t* stamps = own_stamps_.data() + own_count_;
    bool in_plain_header = builder_.in_plain_header();
    ColumnStep::Slots section(builder_.section());
    for (std::uint32_t field = field_;; field += Columns::lanes) {
        ColumnStep step(run.scope, field);
        unsigned good = step.within(section);
        if (in_plain_header) {
            const ColumnStep::Slots body_section({table.body_begin, table.body_end});
            const unsigned header = leading(good);
            const unsigned body = step.within(body_section);
            if ((body & (header + 1)) != 0) [[likely]] {
                builder_.enter_body(field + count_of(header));
                good = header | body;
                section = body_section;
                in_plain_header = false;
            }
        }
        if constexpr (ExpectsUnknown) {
            const unsigned unknown = unknown_lanes(step, field);
            step.take_for_unknown(unknown, _mm256_setzero_si256());
            good |= unknown;
        }
        const unsigned taken = leading(good);
        run.take(step, field, taken);
        ColumnStep::clear_extents(run.extents + field);
        step.write_stamps(slots, stamps, origin + field);
        if (taken != ColumnStep::all_lanes) {
            own_count_ += field + count_of(taken) - field_;
            run.end(*this, field + count_of(taken));
            return;
        }
        slots += Columns::lanes;
        stamps += Columns::lanes;
    }
}

// Takes plain members of the innermost group, over as many entries as it has left.
template <bool ExpectsUnknown>
FIXGEN_AVX2 inline void ColumnValidator::take_run_in_group() noexcept {
    Level& level = levels_[depth_];
    Run run(*this, *level.scope);
    Extent* const extents = run.extents;
    const unsigned any_order = validation_.allow_any_member_order ? ColumnStep::all_lanes : 0;
    std::uint32_t entry = level.entry;
    std::uint32_t entries_left = level.entries_left;
    std::uint32_t needs_inspection = 0;
    __m256i last_slot = every_lane(level.last_slot);
    for (std::uint32_t field = field_;; field += Columns::lanes) {
        ColumnStep step(run.scope, field);
        unsigned starts = step.delimiters();
        unsigned unknown = 0;
        if constexpr (ExpectsUnknown) {
            unknown = unknown_lanes(step, field);
            step.take_for_unknown(unknown, last_slot);
        }
        const auto slot_before = static_cast<std::uint32_t>(_mm256_cvtsi256_si32(last_slot));
        const unsigned in_order = starts | unknown | step.ascending(last_slot);
        const unsigned first_lane = entry == 0 ? starts | ~1U : ~0U;  // a group begins with one
        unsigned taken = leading((step.plain() | unknown) & (in_order | any_order) & first_lane);
        starts &= taken;
        if (count_of(starts) > entries_left) [[unlikely]] {
            taken = _pdep_u32(1U << entries_left, starts) - 1;  // up to the delimiter too many
            starts &= taken;
        }
        run.take(step, field, taken);
        ColumnStep::write_extents(extents + field, field, starts);

        // The open entry ends at the first start, or else a later step or close_group() says where.
        const std::uint32_t end = field + count_of(leading(taken & ~starts));
        extents[entry].entry_end = end;
        needs_inspection |=
            ((end - entry - 1) / near_fields & all_if(end != field)) | (taken & ~in_order);
        const auto last_start = static_cast<std::uint32_t>(std::bit_width(starts | 1)) - 1;
        entry = std::max(entry, (field + last_start) & all_if(starts != 0));
        entries_left -= count_of(starts);
        if (taken != ColumnStep::all_lanes) {
            level.last_slot = taken == 0 ? slot_before : step.slot(count_of(taken) - 1);
            level.entry = entry;
            level.entries_left = entries_left;
            level.needs_inspection |= needs_inspection;
            run.end(*this, field + count_of(taken));
            return;
        }
    }
}

inline std::uint32_t ColumnValidator::value_class() const noexcept {
    return columns_.fields()[field_ + skipped_] & EmptyText;
}

inline ColumnValidator::Match ColumnValidator::match(const Scope& scope,
                                                     std::uint32_t tag) const noexcept {
    const TagCell cell = scope.row[tag % TagCell::row_size];
    if (cell.place >> TagCell::tag_shift == tag) {
        return {cell.place % max_slots, cell.admits};
    }
    return {scope.has_all_cells ? no_slot : scope.slot_of(tag), 0};
}

// A repeat passes here, and is found when its scope ends.
inline bool ColumnValidator::can_take(std::uint32_t depth, std::uint32_t slot) const noexcept {
    const Level& level = levels_[depth];
    if (depth == 0) {
        return true;
    }
    if (slot == 0) {
        return level.entries_left > 0;
    }
    return level.entry != 0 && (slot > level.last_slot || validation_.allow_any_member_order ||
                                level.scope->members[slot].shadowed);
}

// The field at which a run stopped goes to the innermost open scope that can take it.
inline bool ColumnValidator::take_next() noexcept {
    std::uint32_t tag = columns_.fields()[field_ + skipped_] >> TagCell::tag_shift;
    if (tag - 1 >= TagCell::tag_limit - 1) [[unlikely]] {
        tag = read_tag(data_ + marks_[field_ + skipped_ - 1]).tag;
        if (tag == 0) {
            return false;
        }
    }
    std::uint32_t depth = depth_;
    Match found = match(*levels_[depth].scope, tag);
    for (bool defined = false; found.slot == no_slot || !can_take(depth, found.slot);) {
        defined = defined || found.slot != no_slot;
        if (depth == 0) {
            return !defined && take_unknown(tag);
        }
        found = match(*levels_[--depth].scope, tag);
    }
    while (depth_ > depth) {
        if (!close_group()) [[unlikely]] {
            return false;
        }
    }
    return take_member(found);
}

inline bool ColumnValidator::take_member(Match found) noexcept {
    const auto [slot, admits] = found;
    const std::uint32_t field = field_;
    Level& level = levels_[depth_];
    const Member& member = level.scope->members[slot];
    builder_.extents()[field] = {};
    builder_.keys()[field] = static_cast<std::uint16_t>(level.scope->first_key + slot);
    required_left_ -= member.required ? 1 : 0;
    if (depth_ == 0) {
        if (!builder_.enter_section(field, slot) && !validation_.allow_misplaced_header) {
            return false;
        }
        own_slots_[own_count_] = slot;
        own_stamps_[own_count_++] = builder_.layout().origin + field;
    } else if (slot == 0) {
        builder_.extents()[level.entry].entry_end = field;
        level.entry = field;
        level.last_slot = 0;
        --level.entries_left;
    } else {
        level.needs_inspection |=
            (field - level.entry) / near_fields | (slot <= level.last_slot ? 1 : 0);
        level.last_slot = std::max(level.last_slot, slot);
    }
    if (member.kind == Kind::Group) {
        return open_group(member);
    }
    if (member.kind == Kind::Data) {
        return take_data(member, slot);
    }
    data_left_ += member.kind == Kind::Length ? 1 : 0;
    const bool settled = (std::uint64_t{admits} << value_class() & TagCell::plain_bit) != 0;
    unsettled_.add_if(!settled, *level.scope, field);
    return true;
}

inline bool ColumnValidator::take_unknown(std::uint32_t tag) noexcept {
    while (tables_->open && depth_ > 0) {  // declared groups list all their members
        if (!close_group()) {
            return false;
        }
    }
    const bool empty =
        tag < TagCell::tag_limit
            ? value_class() == EmptyText
            : value_before(data_, marks_ + field_ + skipped_, prefix_size(tag)).empty();
    return !empty &&
           builder_.take_unknown(field_, depth_, tag, allows_unknown(*tables_, validation_, tag));
}

// Moves the marks up to the current field's over those that lay inside data.
inline void ColumnValidator::settle_marks() noexcept {
    if (skipped_ != 0) [[unlikely]] {
        std::copy(marks_ + settled_ + skipped_, marks_ + field_ + skipped_ + 1, marks_ + settled_);
    }
    settled_ = field_ + 1;
}

inline bool ColumnValidator::take_data(const Member& member, std::uint32_t slot) noexcept {
    settle_marks();
    const Level& level = levels_[depth_];
    const std::string_view first_part = value_before(data_, marks_ + field_, member.prefix);
    std::uint32_t length_field = field_ - 1;
    if (length_field < level.entry ||
        builder_.keys()[length_field] != level.scope->first_key + member.link) {
        // Only a search tells a length that stands further back from none. Its reach is limited,
        // because repeats could make it quadratic.
        if (field_ - level.entry > max_slots) {
            return false;
        }
        const std::span keys(builder_.keys() + level.entry, builder_.keys() + field_);
        const auto at = std::ranges::find(keys, level.scope->first_key + member.link);
        length_field =
            at == keys.end() ? 0 : level.entry + static_cast<std::uint32_t>(at - keys.begin());
    }
    if (length_field == 0) {
        return validation_.allow_missing_length && !first_part.empty();
    }
    const Member& length_member = level.scope->members[member.link];
    data_left_ -= length_member.kind == Kind::Length && length_member.link == slot ? 1 : 0;
    const std::string_view length_text =
        value_before(data_, marks_ + length_field, length_member.prefix);
    if (length_text.empty() || check_value(Kind::Unsigned, nullptr, length_text)) {
        return false;
    }
    const std::uint64_t length = Format<std::uint64_t>::read(length_text);
    const auto begin = static_cast<std::size_t>(first_part.data() - data_);
    if (length == 0 || length >= marks_[count_] - trailer_size - begin ||
        data_[begin + length] != soh) {
        return false;
    }
    while (marks_[field_ + skipped_] <= begin + length) {
        ++skipped_;
    }
    marks_[field_] = marks_[field_ + skipped_];
    return true;
}

inline bool ColumnValidator::open_group(const Member& member) noexcept {
    const Scope& scope = tables_->groups[member.link];
    std::uint64_t entries = value_class() - FirstDigit;
    if (entries > 9 || scope.counter_values != 0) {
        const std::string_view text =
            value_before(data_, marks_ + field_ + skipped_, member.prefix);
        const ValueSet* values = values_to_check(*tables_, validation_, scope.counter_values);
        if (text.empty() || check_value(Kind::Unsigned, values, text)) {
            return false;
        }
        entries = Format<std::uint64_t>::read(text);
    }
    levels_[++depth_] = {&scope,          field_, 0, max_slots, static_cast<std::uint32_t>(entries),
                         scope.conditions};
    required_left_ += entries * scope.required;
    return entries < count_;
}

inline bool ColumnValidator::close_group() noexcept {
    const Level& level = levels_[depth_];
    builder_.extents()[level.counter].group_end = field_;
    builder_.extents()[level.entry].entry_end = field_;
    if (--depth_ == 0) {
        builder_.note_ended_group(*level.scope);
    }
    return level.entries_left == 0 &&
           (level.needs_inspection == 0 ||
            inspector_.has_valid_entries(*level.scope, level.counter + 1, field_, builder_));
}

// Enters the message's own members in the layout. False if one is repeated.
FIXGEN_AVX2 inline bool ColumnValidator::index_own_members() noexcept {
    std::uint32_t* const top = builder_.top();
    std::uint32_t* const slots = own_slots_.data();
    std::uint32_t* const stamps = own_stamps_.data();
    const std::uint32_t origin = builder_.layout().origin;
    const std::size_t count = own_count_;
    store32(slots + count, every_lane(LayoutBuilder::spare_slot));
    store32(stamps + count, _mm256_setzero_si256());
    std::uint32_t repeats = 0;
    for (std::size_t from = 0; from < count; from += Columns::lanes) {
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < Columns::lanes; ++lane) {
            repeats += top[slots[from + lane]] > origin ? 1 : 0;
            top[slots[from + lane]] = stamps[from + lane];
        }
    }
    return repeats == 0;
}

FIXGEN_AVX2 inline bool ColumnValidator::take_fields() noexcept {
    for (;; ++field_) {
        if (data_left_ != 0 && !validation_.allow_missing_length) {
            // The data is due, at which a run would stop at once.
        } else if (depth_ == 0) {
            expects_unknown_ ? take_run_in_message<true>() : take_run_in_message<false>();
        } else {
            expects_unknown_ ? take_run_in_group<true>() : take_run_in_group<false>();
        }
        if (field_ + skipped_ == count_) {
            break;
        }
        if (!take_next()) [[unlikely]] {
            return false;
        }
    }
    while (depth_ > 0) {
        if (!close_group()) [[unlikely]] {
            return false;
        }
    }
    settle_marks();
    const Scope& scope = *levels_[0].scope;
    return index_own_members() &&
           unsettled_.are_valid(*tables_, validation_, data_, marks_, builder_) &&
           builder_.finish(data_, marks_, field_) && required_left_ == 0 &&
           (data_left_ == 0 || validation_.allow_missing_length) &&
           (scope.conditions == 0 ||
            Inspector::meets_conditions(scope, builder_.layout(), 1, field_ + 1));
}

[[gnu::hot, gnu::flatten]] FIXGEN_AVX2 bool ColumnValidator::accept(const Tables& tables,
                                                                    Validation validation,
                                                                    const char* data,
                                                                    std::uint32_t* marks,
                                                                    std::uint32_t count) noexcept {
    skipped_ = 0;
    const std::string_view msg_type = Parsed{data, marks, nullptr}.value(3, 35);
    if (msg_type.empty()) [[unlikely]] {
        return false;
    }
    const MessageTable* table = tables.find(msg_type, key_in_message(msg_type));
    if (table == nullptr && !tables.open) [[unlikely]] {
        return false;
    }
    table = table == nullptr ? tables.envelope : table;
    if (count > capacity_) [[unlikely]] {
        resize(count + count / 2);
    }
    columns_.read(data, marks, count);
    builder_.begin(*table, count);
    tables_ = &tables;
    validation_ = validation;
    data_ = data;
    marks_ = marks;
    count_ = count;
    field_ = 4;
    depth_ = data_left_ = 0;
    required_left_ = table->required_between;
    own_count_ = 0;
    unsettled_.clear();
    expects_unknown_ = allows_unknown(tables, validation, max_tag);
    levels_[0].scope = &table->scope;
    levels_[0].entry = 1;
    return take_fields();
}

#else

bool ColumnValidator::accept(const Tables&, Validation, const char*, std::uint32_t*,
                             std::uint32_t) noexcept {
    return false;
}

#endif

}  // namespace fixgen::detail
