#include "codec/read/column_validator.hpp"

#include <algorithm>

#include "codec/lanes.hpp"
#include "codec/members.hpp"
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
    unsettled_fields_ = std::vector<std::uint32_t>(count + Columns::lanes);
    unsettled_scopes_ = std::vector<const Member*>(count + Columns::lanes);
}

void ColumnValidator::shrink(std::uint32_t count) noexcept {
    if (capacity_ > count) {
        resize(count);
    }
}

#if defined(__x86_64__)

namespace {

constexpr unsigned all_lanes = 0xff;

constexpr struct StepConstants {
    Constant last_slot{max_slots - 1};
    Constant last_class{EmptyText};
    Constant lane_numbers{{0, 1, 2, 3, 4, 5, 6, 7}};
    Constant lanes_before{{7, 0, 1, 2, 3, 4, 5, 6}};
    Constant spare_slot{LayoutBuilder::spare_slot};
    Constant unknown_key{detail::unknown_key};
} step_constants;

// For each set of lanes that start an entry: in each of those but the last, the next one's number.
constexpr auto next_starts = [] {
    std::array<std::uint64_t, 256> table{};
    for (unsigned starts = 0; starts < 256; ++starts) {
        for (unsigned rest = starts; (rest & (rest - 1)) != 0; rest &= rest - 1) {
            const auto next = static_cast<std::uint64_t>(std::countr_zero(rest & (rest - 1)));
            table[starts] |= next << 8 * std::countr_zero(rest);
        }
    }
    return table;
}();

// The lanes before the first that is not in the set.
constexpr unsigned leading(unsigned lanes) noexcept {
    return lanes & ~(lanes + 1);
}

constexpr std::uint32_t count_of(unsigned lanes) noexcept {
    return static_cast<std::uint32_t>(std::popcount(lanes));
}

FIXGEN_AVX2 inline unsigned lanes_within(__m256i slots,
                                         const LayoutBuilder::Section& section) noexcept {
    return top_bits(_mm256_andnot_si256(_mm256_cmpgt_epi32(every_lane(section.begin), slots),
                                        _mm256_cmpgt_epi32(every_lane(section.end), slots)));
}

}  // namespace

// Eight fields, as one scope sees them. The masks have a bit for each.
struct ColumnValidator::Step {
    __m256i tags;
    __m256i has_cell;
    __m256i slots;
    __m256i keys;
    unsigned plain;  // a member of the scope, and neither a counter, a length nor data
    unsigned required;
    unsigned settled;
};

FIXGEN_AVX2 inline ColumnValidator::Step ColumnValidator::look_up(
    const Scope& scope, std::size_t field) const noexcept {
    const StepConstants& k = in_memory(step_constants);
    const __m256i fields = load32(columns_.fields() + skipped_ + field);
    const Words cells = words_at(scope.row, columns_.places() + skipped_ + field);
    const __m256i places = cells.low_halves();
    const __m256i admits = cells.high_halves();
    const __m256i tags = _mm256_srli_epi32(fields, TagCell::tag_shift);
    const __m256i has_cell =
        _mm256_cmpeq_epi32(_mm256_srli_epi32(places, TagCell::tag_shift), tags);
    const __m256i slots = _mm256_and_si256(places, k.last_slot);
    return {tags,
            has_cell,
            slots,
            slots,
            top_bits(_mm256_and_si256(has_cell, admits)),
            top_bits(_mm256_slli_epi32(places, std::countl_zero(TagCell::required_bit))),
            top_bits(_mm256_sllv_epi32(admits, _mm256_and_si256(fields, k.last_class)))};
}

// What every run does with the lanes in `taken`. The others' keys are written again later.
FIXGEN_AVX2 inline void ColumnValidator::take(const Step& step, const Scope& scope,
                                              std::size_t field, unsigned taken) noexcept {
    const __m128i keys =
        _mm_packus_epi32(_mm256_castsi256_si128(step.keys), _mm256_extracti128_si256(step.keys, 1));
    const unsigned unsettled = taken & ~step.settled;
    const std::size_t at = unsettled_count_;
    std::uint32_t* const fields = unsettled_fields_.data() + at;
    const Member** const scopes = unsettled_scopes_.data() + at;
    const __m256i members = _mm256_set1_epi64x(reinterpret_cast<std::intptr_t>(scope.members));
    required_left_ -= count_of(taken & step.required);
    unsettled_count_ = at + count_of(unsettled);
    _mm_storeu_si128(reinterpret_cast<__m128i*>(builder_.keys() + field), keys);
    store32(fields, _mm256_add_epi32(widened(lane_numbers[unsettled]),
                                     every_lane(static_cast<std::uint32_t>(field))));
    store32(scopes, members);
    store32(scopes + 4, members);
}

// Takes plain members of the section that has been reached, and goes on from header to body. Where
// unknown tags may stand, it takes any tag without a cell for one, which is checked with the
// values.
FIXGEN_AVX2 inline void ColumnValidator::take_run_in_message() noexcept {
    const StepConstants& k = in_memory(step_constants);
    const Scope& scope = *levels_[0].scope;
    for (std::size_t field = field_;; field += Columns::lanes) {
        Step step = look_up(scope, field);
        const auto here = static_cast<std::uint32_t>(field);
        unsigned good = step.plain & lanes_within(step.slots, builder_.section());
        if (builder_.in_plain_header()) {
            const MessageTable& table = *builder_.layout().table;
            const unsigned header = leading(good);
            const unsigned body =
                step.plain & lanes_within(step.slots, {table.body_begin, table.body_end});
            if ((body & (header + 1)) != 0) [[likely]] {
                builder_.enter_body(here + count_of(header));
                good = header | body;
            }
        }
        __m256i stamps =
            _mm256_add_epi32(every_lane(builder_.layout().origin + here), k.lane_numbers);
        if (expects_unknown_ && builder_.is_past_header_and_before_trailer()) {
            const unsigned unknown = top_bits(_mm256_andnot_si256(
                step.has_cell, _mm256_cmpgt_epi32(step.tags, _mm256_setzero_si256())));
            good |= unknown;
            step.settled &= ~unknown;
            step.required &= ~unknown;
            step.keys = choose(step.has_cell, step.keys, k.unknown_key);
            step.slots = choose(step.has_cell, step.slots, k.spare_slot);
            stamps = _mm256_and_si256(stamps, step.has_cell);
        }
        const unsigned taken = leading(good);
        take(step, scope, field, taken);
        store32(builder_.extents() + field, _mm256_setzero_si256());
        store32(builder_.extents() + field + 4, _mm256_setzero_si256());
        const std::size_t at = own_count_;
        own_count_ = at + count_of(taken);
        store32(own_slots_.data() + at, step.slots);
        store32(own_stamps_.data() + at, stamps);
        if (taken != all_lanes) {
            field_ = here + count_of(taken);
            return;
        }
    }
}

// Takes plain members of the innermost group, over as many entries as it has left.
FIXGEN_AVX2 inline void ColumnValidator::take_run_in_group() noexcept {
    const StepConstants& k = in_memory(step_constants);
    Level& level = levels_[depth_];
    const Scope& scope = *level.scope;
    Extent* const extents = builder_.extents();
    const __m256i zero = _mm256_setzero_si256();
    const unsigned any_order = validation_.allow_any_member_order ? all_lanes : 0;
    std::uint32_t entry = level.entry;
    std::uint32_t entries_left = level.entries_left;
    std::uint32_t needs_inspection = 0;
    __m256i last_slots = every_lane(level.last_slot);
    for (std::size_t field = field_;; field += Columns::lanes) {
        Step step = look_up(scope, field);
        const __m256i slots_before = _mm256_permutevar8x32_epi32(step.slots, k.lanes_before);
        unsigned starts = top_bits(_mm256_cmpeq_epi32(step.slots, zero));
        const unsigned in_order =
            starts | top_bits(_mm256_cmpgt_epi32(step.slots,
                                                 _mm256_blend_epi32(slots_before, last_slots, 1)));
        last_slots = slots_before;
        unsigned taken = leading(step.plain & (in_order | (any_order & ~(entry == 0 ? 1U : 0U))));
        starts &= taken;
        if (count_of(starts) > entries_left) [[unlikely]] {
            taken = _pdep_u32(1U << entries_left, starts) - 1;  // up to the delimiter too many
            starts &= taken;
        }
        step.keys = _mm256_add_epi32(step.slots, every_lane(scope.first_key));
        take(step, scope, field, taken);

        // The open entry ends at the first start, or else a later step or close_group() says where.
        const auto here = static_cast<std::uint32_t>(field);
        const __m256i next = widened(next_starts[starts]);
        const __m256i ends = _mm256_permute4x64_epi64(
            _mm256_sign_epi32(_mm256_add_epi32(next, every_lane(here)), next), 0xd8);
        store32(extents + field, _mm256_unpacklo_epi32(zero, ends));
        store32(extents + field + 4, _mm256_unpackhi_epi32(zero, ends));
        const std::uint32_t end =
            here + static_cast<std::uint32_t>(std::countr_zero(starts | (taken + 1)));
        extents[entry].entry_end = end;
        const std::uint32_t has_entry = entry != 0 ? ~0U : 0;
        needs_inspection |= ((end - entry - 1) / near_fields & has_entry) | (taken & ~in_order);
        const std::uint32_t last_start =
            here + 31 - static_cast<std::uint32_t>(std::countl_zero(starts | 1));
        entry = std::max(entry, last_start & (starts != 0 ? ~0U : 0));
        entries_left -= count_of(starts);
        if (taken != all_lanes) {
            const std::uint32_t stop = here + count_of(taken);
            const std::uint32_t last_slot = builder_.keys()[stop - 1] % max_slots;
            level.last_slot = stop == field_ ? level.last_slot : last_slot;
            level.entry = entry;
            level.entries_left = entries_left;
            level.needs_inspection |= needs_inspection;
            field_ = stop;
            return;
        }
    }
}

inline std::uint32_t ColumnValidator::value_class() const noexcept {
    return columns_.fields()[field_ + skipped_] & EmptyText;
}

inline std::string_view ColumnValidator::value(const std::uint32_t* end_mark,
                                               std::uint32_t prefix_size) const noexcept {
    return {data_ + end_mark[-1] + prefix_size, data_ + end_mark[0] - 1};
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
    unsettled_fields_[unsettled_count_] = field;
    unsettled_scopes_[unsettled_count_] = level.scope->members;
    unsettled_count_ += ~(std::uint64_t{admits} << value_class()) >> 31 & 1;
    return true;
}

inline bool ColumnValidator::take_unknown(std::uint32_t tag) noexcept {
    while (tables_->open && depth_ > 0) {  // declared groups list all their members
        if (!close_group()) {
            return false;
        }
    }
    const bool empty = tag < TagCell::tag_limit
                           ? value_class() == EmptyText
                           : value(marks_ + field_ + skipped_, prefix_size(tag)).empty();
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
    const std::string_view first_part = value(marks_ + field_, member.prefix);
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
    const std::string_view length_text = value(marks_ + length_field, length_member.prefix);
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
        const std::string_view text = value(marks_ + field_ + skipped_, member.prefix);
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
    return level.entries_left == 0 && (level.needs_inspection == 0 || inspect_entries(level));
}

// Goes through the members of an entry or of the message one by one: finds repeats, indexes the
// far ones, and applies what one member requires of another.
inline bool ColumnValidator::inspect(const Scope& scope, std::uint32_t begin,
                                     std::uint32_t end) noexcept {
    const std::uint16_t* const keys = builder_.keys();
    std::uint64_t seen[max_slots / 64];
    clear_slots(seen, scope);
    for (std::uint32_t field = begin; field < end; ++field) {
        const std::uint32_t slot = std::uint32_t{keys[field]} - scope.first_key;
        if (slot < max_slots) {
            if (has_slot(seen, slot)) [[unlikely]] {
                return false;
            }
            add_slot(seen, slot);
            if (field - begin >= near_fields && scope.first_key != 0) {
                builder_.index_far_member(begin, field, slot);
            }
        }
    }
    return scope.conditions == 0 || first_missing(scope, seen) == no_slot;
}

[[gnu::noinline]] FIXGEN_AVX2 bool ColumnValidator::inspect_entries(const Level& level) noexcept {
    for (std::uint32_t field = level.counter + 1; field < field_;) {
        const std::uint32_t end = builder_.extents()[field].entry_end;
        if (end != 0 && !inspect(*level.scope, field, end)) {
            return false;
        }
        field = std::max(field + 1, end);  // undefined tags may stand ahead of the first entry
    }
    return true;
}

// Enters the message's own members in the layout. False if one is repeated.
FIXGEN_AVX2 inline bool ColumnValidator::index_own_members() noexcept {
    std::uint32_t* const top = builder_.top();
    std::uint32_t* const slots = own_slots_.data();
    std::uint32_t* const stamps = own_stamps_.data();
    const std::uint32_t origin = builder_.layout().origin;
    const std::size_t count = own_count_;
    store32(slots + count, in_memory(step_constants).spare_slot);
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

// For a field that a run took because its tag has no cell.
inline bool ColumnValidator::is_allowed_unknown(std::uint32_t field) noexcept {
    const auto [tag, prefix] = read_tag(data_ + marks_[field - 1]);
    return !value(marks_ + field, prefix).empty() &&
           builder_.note_unknown(tag, allows_unknown(*tables_, validation_, tag));
}

inline bool ColumnValidator::has_valid_values() noexcept {
    for (std::size_t at = 0; at < unsettled_count_; ++at) {
        const std::uint32_t field = unsettled_fields_[at];
        const std::uint32_t key = builder_.keys()[field];
        if (key == unknown_key) {
            if (!is_allowed_unknown(field)) [[unlikely]] {
                return false;
            }
            continue;
        }
        const Member& member = unsettled_scopes_[at][key % max_slots];
        const std::string_view text = value(marks_ + field, member.prefix);
        if (member.kind == Kind::Timestamp && member.link == 0 && timestamps_.is_plain(text)) {
            continue;
        }
        const std::uint16_t set = member.kind == Kind::Length ? 0 : member.link;
        if (text.empty() || check_value(member.kind, values_to_check(*tables_, validation_, set),
                                        text)) [[unlikely]] {
            return false;
        }
    }
    return true;
}

FIXGEN_AVX2 inline bool ColumnValidator::take_fields() noexcept {
    for (;; ++field_) {
        if (depth_ == 0) {
            take_run_in_message();
        } else {
            take_run_in_group();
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
    return index_own_members() && has_valid_values() && builder_.finish(data_, marks_, field_) &&
           required_left_ == 0 && (data_left_ == 0 || validation_.allow_missing_length) &&
           (scope.conditions == 0 || inspect(scope, 1, field_ + 1));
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
    unsettled_count_ = own_count_ = 0;
    expects_unknown_ =
        table->scope.has_all_cells &&
        (tables.open || validation.allow_unknown_tags || validation.allow_user_defined_tags);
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
