#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "fixgen/codec/detail/aligned_text.hpp"
#include "fixgen/codec/detail/outline.hpp"

namespace fixgen::detail {

/// Copies a draft's text into the order in which it is sent, each byte once.
class Arranger {
public:
    /// How many bytes past the text may be read.
    static constexpr std::size_t short_field = 32;

    /// False if an entry has a field twice.
    bool arrange(const MessageTable& table, const Outline& outline, std::string_view text);

    // What arrange() gave last.
    std::string_view header() const noexcept { return {arranged_.data(), body_}; }
    std::string_view body() const noexcept { return {body_, end_}; }
    std::size_t trailer_size() const noexcept { return static_cast<std::size_t>(end_ - trailer_); }

private:
    using Piece = Outline::Piece;

    static constexpr std::size_t most_in_order = 24;

    /// How an entry with `count` pieces was sorted. Programs set their fields in few orders, so it
    /// is tried on the next entry that looks alike, and the copying checks it.
    struct Order {
        struct Step {
            std::uint64_t key;  // in the upper half
            std::uint32_t index;
        };

        std::size_t count;
        Step steps[most_in_order];
    };

    struct Stretch {
        std::uint32_t part;
        std::uint32_t end;
    };

    static bool find_order(std::span<const Piece> pieces, Order& order) noexcept;

    static std::uint64_t likeness_of(std::span<const Piece> pieces) noexcept;
    Order& order_for(std::uint64_t likeness) noexcept;
    void list_top_level(const MessageTable& table, std::uint32_t size);
    void link_entries();

    // Each returns the end of what it wrote, or null if an entry has a field twice.
    char* write_section(char* out, Outline::Section section);
    char* write_counter(char* out, const Outline::Part& group) const noexcept;
    char* write_group(char* out, std::uint32_t group);
    char* write_entry(char* out, std::uint32_t entry);
    char* write_wide_entry(char* out, std::uint32_t entry);
    char* write_piece(char* out, const Piece& piece);

    /// Moves `entry` on, up to one that is of no kept order, or has a group or several runs.
    char* write_usual_entries(char* out, std::uint32_t& entry) noexcept;

    const Outline* outline_ = nullptr;
    const char* text_ = nullptr;
    AlignedText arranged_;
    char* body_ = nullptr;
    char* trailer_ = nullptr;
    char* end_ = nullptr;
    std::vector<Stretch> top_level_;
    std::vector<std::uint32_t> first_entry_;  // by group
    std::vector<std::uint32_t> next_entry_;   // by entry; 0 after its group's last
    std::vector<Piece> wide_;                 // a stack of entries with more pieces than an Order
    std::array<Order, 64> orders_{};
};

}  // namespace fixgen::detail
