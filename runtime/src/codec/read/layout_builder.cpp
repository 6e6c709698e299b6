#include "codec/read/layout_builder.hpp"

#include <algorithm>

#include "codec/members.hpp"
#include "fixgen/codec/detail/access.hpp"

namespace fixgen::detail {
namespace {

[[gnu::noinline]] SessionFields search_session_fields(const View& view) noexcept {
    const auto with = [&](std::uint32_t tag) { return Access::field_with(view, tag); };
    return {with(34), with(43), with(49), with(52), with(56), with(1128)};
}

}  // namespace

LayoutBuilder::LayoutBuilder() : top_(spare_slot + 1) {
    layout_.top = top_.data();
    resize(512);
}

[[gnu::noinline]] void LayoutBuilder::resize(std::uint32_t count) noexcept {
    capacity_ = count;
    keys_ = std::vector<std::uint16_t>(count + 1 + near_fields);
    extents_ = std::vector<Extent>(count + 1 + 8);
    // Cells outnumber fields, so a run of full ones ends by the last field's last slot.
    far_ = std::vector<std::uint32_t>(far_cell(count + 1, max_slots) + 1);
    layout_.keys = keys_.data();
    layout_.extents = extents_.data();
    layout_.far_stamps = far_.data();
    std::ranges::copy(std::array<std::uint16_t, 3>{0, 1, 2}, keys_.begin() + 1);
}

void LayoutBuilder::shrink(std::uint32_t count) noexcept {
    if (capacity_ > count) {
        resize(count);
    }
}

void LayoutBuilder::begin(const MessageTable& table, std::uint32_t count) noexcept {
    if (count > capacity_) [[unlikely]] {
        resize(count + count / 2);
    }
    if (next_origin_ >= 1U << 31) [[unlikely]] {  // a message has under 2^30 fields
        std::ranges::fill(top_, 0);
        std::ranges::fill(far_, 0);
        next_origin_ = 0;
    }
    const std::uint32_t origin = layout_.origin = next_origin_;
    next_origin_ += count;
    layout_.table = &table;
    layout_.end = 0;
    layout_.body_begin = 4;
    layout_.has_unknown = layout_.mixed = has_unknown_session_field_ = false;
    section_ = {0, table.body_begin};
    ended_count_ = 0;
    for (std::uint32_t slot = 0; slot < 3; ++slot) {
        top_[slot] = origin + slot + 1;
    }
}

bool LayoutBuilder::enter_section(std::uint32_t field, std::uint32_t slot) noexcept {
    const MessageTable& table = *layout_.table;
    if (slot < section_.begin) [[unlikely]] {
        layout_.mixed = true;
        return false;
    }
    if (slot < table.body_begin) {
        layout_.mixed = layout_.mixed || layout_.has_unknown;
    } else if (section_.begin < table.body_end) {
        if (in_header() && !layout_.has_unknown) {
            layout_.body_begin = field;
        }
        layout_.body_end = field;  // last set by the trailer's first field
        section_ = slot < table.body_end ? Section{table.body_begin, table.body_end}
                                         : Section{table.body_end, table.scope.size};
    }
    return true;
}

bool LayoutBuilder::take_unknown(std::uint32_t field, std::uint32_t depth, std::uint32_t tag,
                                 bool allowed) noexcept {
    if (in_header()) {
        layout_.body_begin = layout_.has_unknown ? layout_.body_begin : field;
        layout_.mixed = layout_.mixed || depth > 0;
        section_.end = 0;  // a header field after this one stands in the body
    }
    layout_.mixed = layout_.mixed || section_.begin == layout_.table->body_end;
    keys_[field] = unknown_key;
    extents_[field] = {};
    return note_unknown(tag, allowed);
}

bool LayoutBuilder::note_unknown(std::uint32_t tag, bool allowed) noexcept {
    layout_.has_unknown = true;
    has_unknown_session_field_ |= tag == 1128 || is_session_header_tag(tag);
    // The delimiter of a group that has ended starts an entry that nobody would see.
    for (std::uint32_t i = 0; i < ended_count_; ++i) {
        allowed &= ended_delimiters_[i] != tag;
    }
    return allowed;
}

void LayoutBuilder::take_absent(std::uint32_t field) noexcept {
    keys_[field] = unknown_key;
    layout_.has_unknown = layout_.mixed = has_unknown_session_field_ = true;
}

bool LayoutBuilder::finish(const char* data, const std::uint32_t* marks,
                           std::uint32_t field) noexcept {
    const MessageTable& table = *layout_.table;
    const std::uint32_t slot = table.scope.size - 1U;
    const bool first = layout_.field_in(slot) == 0;
    if (first) [[likely]] {
        top_[slot] = layout_.origin + field;
    }
    enter_section(field, slot);
    keys_[field] = static_cast<std::uint16_t>(slot);
    extents_[field] = {};
    layout_.end = field + 1;

    const auto in = [&](int which) { return layout_.field_in(table.session_slots[which]); };
    layout_.session = {in(0), in(1), in(2), in(3), in(4), in(5)};
    if (has_unknown_session_field_) [[unlikely]] {
        layout_.mixed = true;
        layout_.session = search_session_fields(View({data, marks, &layout_}));
    }
    return first;
}

}  // namespace fixgen::detail
