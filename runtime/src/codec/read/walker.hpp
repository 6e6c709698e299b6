#pragma once

#include <cstdint>
#include <optional>

#include "codec/read/layout_builder.hpp"

namespace fixgen::detail {

/// The plain validator: it walks a framed message's fields against the tables, builds their
/// layout, and finds the first defect on the wire. It always walks to the end, because a wrong
/// count stands ahead of the entries that reveal it, and a session needs a bad message's header.
class Walker {
public:
    explicit Walker(LayoutBuilder& builder) noexcept : builder_(builder) {}

    /// `marks` holds 0 and then the offset past each of `count` SOH bytes; those inside data fields
    /// are removed from it. The fields 8, 9, 35 and 10 have been checked.
    std::optional<Defect> walk(const Tables& tables, Validation validation, const char* data,
                               std::uint32_t* marks, std::uint32_t count,
                               const Tolerance* tolerance = nullptr) noexcept;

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
    std::optional<RejectReason> check(std::uint32_t tag, Kind kind, std::uint16_t value_set,
                                      std::string_view value) const noexcept;
    void take_empty(Level& level, std::uint32_t slot) noexcept;
    std::uint32_t take_data(const Level& level, const Member& member, std::uint32_t begin,
                            std::uint32_t next_mark) noexcept;
    bool is_repeated_data(std::uint32_t slot) const noexcept;
    std::uint32_t take_repeated_data(const Member& member, std::uint32_t begin,
                                     std::uint32_t next_mark) noexcept;
    std::uint32_t end_of_data(std::uint32_t tag, std::uint32_t length_field, std::uint32_t begin,
                              std::uint32_t next_mark) noexcept;
    void open_group(const Member& member, std::string_view count) noexcept;
    void start_entry(Level& level) noexcept;
    void check_complete(const Level& level) noexcept;
    void close_group() noexcept;
    void note(std::uint32_t field, RejectReason reason, std::int64_t tag) noexcept;

    LayoutBuilder& builder_;
    const Tables* tables_ = nullptr;
    Validation validation_;
    const Tolerance* tolerance_ = nullptr;
    const char* data_ = nullptr;
    std::uint32_t* marks_ = nullptr;
    std::uint32_t size_ = 0;
    std::uint32_t field_ = 0;
    std::uint32_t depth_ = 0;
    std::uint32_t defect_field_ = 0;
    Defect defect_;
    Level levels_[max_depth + 1] = {};
};

}  // namespace fixgen::detail
