#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "fixgen/codec/decoder.hpp"

namespace fixgen::detail {

/// The general validator: it walks a framed message's fields against the tables, builds their
/// layout, and finds the first defect on the wire. It always walks to the end, because a wrong
/// count stands ahead of the entries that reveal it, and a session needs a bad message's header.
class Walker {
public:
    /// With `predict`, an entry that has the tags of the one before takes a shorter path.
    explicit Walker(bool predict);

    /// `marks` holds 0 and then the offset past each of `count` SOH bytes; those inside data fields
    /// are removed from it. The fields 8, 9, 35 and 10 have been checked.
    std::optional<Defect> walk(const Tables& tables, Validation validation, const char* data,
                               std::uint32_t* marks, std::uint32_t count) noexcept;

    Layout& layout() noexcept { return layout_; }

    /// Whether that layout follows from the tags and the counts alone.
    bool repeatable() const noexcept { return repeatable_; }

private:
    // The message itself at depth 0, or an open group and its current entry.
    struct Level {
        const Scope* scope;
        std::uint64_t declared;
        std::uint32_t counter;     // its field
        std::uint32_t delimiters;  // entries that started properly
        std::uint32_t headless;    // repeated members that could be the start of one
        std::uint32_t first_headless;
        std::uint32_t entry;  // the current entry's first field, or 0
        std::uint32_t next_slot;
        std::uint32_t predict_from;  // the number of entries at which to try repeat_entry() again
        bool has_length;
        bool unlisted;  // the count is not among its field's values
        std::uint64_t seen[max_slots / 64];
    };

    struct Place {
        std::uint32_t depth;
        std::uint32_t slot;
    };

    void begin(const MessageTable& table, std::uint32_t count) noexcept;
    Place find(std::uint32_t tag) const noexcept;
    bool can_take(const Level& level, std::uint32_t slot) const noexcept;
    void take_in_message(std::uint32_t slot, std::uint32_t tag) noexcept;
    void take_in_entry(Level& level, std::uint32_t slot, std::uint32_t tag) noexcept;
    void take_misplaced(Level& level, std::uint32_t slot, std::uint32_t tag) noexcept;
    void take_unknown(std::uint32_t tag, std::string_view value) noexcept;
    void take_empty(Level& level, std::uint32_t slot) noexcept;
    std::uint32_t take_data(const Level& level, const Member& member, std::uint32_t begin,
                            std::uint32_t next_mark) noexcept;
    void open_group(const Member& member, std::string_view count) noexcept;
    void start_entry(Level& level) noexcept;
    bool repeat_entry(Level& level, std::uint32_t count) noexcept;
    void check_complete(const Level& level) noexcept;
    void close_group() noexcept;
    const ValueSet* value_set(std::uint16_t index) const noexcept;
    void note(std::uint32_t field, RejectReason reason, std::int64_t tag) noexcept;

    bool predict_;
    const Tables* tables_ = nullptr;
    Validation validation_;
    const char* data_ = nullptr;
    std::uint32_t* marks_ = nullptr;
    std::uint32_t size_ = 0;
    std::uint32_t field_ = 0;
    std::uint32_t depth_ = 0;
    std::uint32_t section_ = 0;  // header, body or trailer
    std::uint32_t defect_field_ = 0;
    std::uint32_t used_words_ = 0;  // of the message's `seen`
    std::uint32_t ended_count_ = 0;
    std::uint32_t ended_delimiters_[32] = {};  // of top-level groups
    Defect defect_;
    bool repeatable_ = false;
    Layout layout_{};
    std::vector<std::uint32_t> top_;
    std::vector<std::uint16_t> keys_;
    std::vector<Extent> extents_;
    Level levels_[max_depth + 1] = {};
};

}  // namespace fixgen::detail
