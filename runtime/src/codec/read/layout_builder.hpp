#pragma once

#include <cstdint>
#include <vector>

#include "fixgen/codec/decoder.hpp"

namespace fixgen::detail {

/// The layout of the message in hand, and the arrays behind it. Either validator fills it in.
///
/// Nothing is cleared between messages, so that the cost follows the fields received. A field is
/// recorded by its stamp, which is its number plus the layout's origin, and each message's origin
/// is past all earlier stamps.
class LayoutBuilder {
public:
    /// A slot in top() that no message has. Leave it zero.
    static constexpr std::uint32_t spare_slot = max_slots;

    LayoutBuilder();

    /// Makes room for a message of up to `count` fields, and takes its fields 8, 9 and 35.
    void begin(const MessageTable& table, std::uint32_t count) noexcept;

    /// Takes CheckSum(10), and finds the session's fields. False if there was one already.
    bool finish(const char* data, const std::uint32_t* marks, std::uint32_t field) noexcept;

    const Layout& layout() const noexcept { return layout_; }

    /// Keys and extents can be written for eight fields past the last.
    std::uint16_t* keys() noexcept { return keys_.data(); }
    Extent* extents() noexcept { return extents_.data(); }

    std::uint32_t* top() noexcept { return top_.data(); }

    /// The slots that can be filled without a call to enter_section(): those of the header, the
    /// body or the trailer, whichever has been reached.
    struct Section {
        std::uint32_t begin;
        std::uint32_t end;
    };
    const Section& section() const noexcept { return section_; }

    /// Whether the fields so far are all the header's.
    bool in_plain_header() const noexcept { return in_header() && !layout_.has_unknown; }

    /// Whether an unknown tag at this depth would leave the sections as they are.
    bool is_in_body(std::uint32_t depth) const noexcept {
        return in_header() ? layout_.has_unknown && depth == 0
                           : section_.begin != layout_.table->body_end;
    }

    /// From a plain header.
    void enter_body(std::uint32_t field) noexcept {
        layout_.body_begin = field;
        section_ = {layout_.table->body_begin, layout_.table->body_end};
    }

    /// For a field of the message itself. False if its section has been left.
    bool enter_section(std::uint32_t field, std::uint32_t slot) noexcept;

    /// For a member that stands near_fields or more after the start of its entry.
    void index_far_member(std::uint32_t entry, std::uint32_t field, std::uint32_t slot) noexcept {
        std::uint32_t* cell = far_.data() + far_cell(entry, slot);
        while (*cell > layout_.origin) {
            ++cell;
        }
        *cell = layout_.origin + field;
    }

    /// For a group of the message itself.
    void note_ended_group(const Scope& group) noexcept {
        ended_delimiters_[ended_count_] = group.members[0].tag;
        ended_count_ += ended_count_ + 1 < std::size(ended_delimiters_) ? 1 : 0;
    }

    /// For a tag that no open scope has. False if it is not to be let through.
    bool take_unknown(std::uint32_t field, std::uint32_t depth, std::uint32_t tag,
                      bool allowed) noexcept;

    /// The part of that which does not depend on where the field stands.
    bool note_unknown(std::uint32_t tag, bool allowed) noexcept;

    /// For an empty field that counts as absent.
    void take_absent(std::uint32_t field) noexcept;

    /// Gives back what a message of more than `count` fields made it grow by.
    void shrink(std::uint32_t count) noexcept;

private:
    void resize(std::uint32_t count) noexcept;
    bool in_header() const noexcept { return section_.begin == 0; }

    Layout layout_{};
    Section section_{};
    std::uint32_t next_origin_ = 0;
    std::uint32_t capacity_ = 0;
    bool has_unknown_session_field_ = false;
    std::uint32_t ended_count_ = 0;
    std::uint32_t ended_delimiters_[33] = {};
    std::vector<std::uint32_t> top_;
    std::vector<std::uint16_t> keys_;
    std::vector<Extent> extents_;
    std::vector<std::uint32_t> far_;
};

/// Whether a tag that the message does not define may stand in it.
inline bool allows_unknown(const Tables& tables, Validation validation,
                           std::uint32_t tag) noexcept {
    constexpr std::uint32_t first_user_defined_tag = 5000;
    return tables.open || validation.allow_unknown_tags ||
           (validation.allow_user_defined_tags && tag >= first_user_defined_tag);
}

}  // namespace fixgen::detail
