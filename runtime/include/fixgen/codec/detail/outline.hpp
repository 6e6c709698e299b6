#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "fixgen/codec/detail/tables.hpp"
#include "fixgen/codec/detail/words.hpp"

namespace fixgen::detail {

/// Where each field of a draft belongs. The draft's text stands in the order of the calls, and
/// this records its shape as it grows, and whether that order is also the one to send.
///
/// A node is 0 for the message itself, or else an entry: the index of that entry's first run.
class Outline {
public:
    /// Where a top-level field is sent. Front is the start of the body, ahead of every group.
    enum class Section : std::uint8_t { Header, Front, Body, Trailer, None };

    /// A field of an entry, or the counter of a group in it. An entry is sent in order of keys.
    struct Piece {
        /// The key is the upper half.
        std::uint64_t key_and_size() const noexcept {
            return load(reinterpret_cast<const char*>(this) + offsetof(Piece, size));
        }

        std::uint32_t begin;
        std::uint32_t size;  // of a counter: `counter_flag` and its group
        std::uint32_t key;
    };

    /// Pieces of one entry that were written in a row. They end where the next run's begin.
    struct Run {
        std::uint32_t first_piece;
        std::uint32_t group;  // 0 unless this is the entry's first run
        std::uint32_t child;  // the entry's newest part, or 0
        std::uint32_t more;   // another run of the entry, or 0
    };

    /// A group, or a stretch of top-level text that reaches to the next top-level part. Part 0 is
    /// the body's first stretch. Section::None marks text of entries, which their pieces cover.
    struct Part {
        std::uint32_t begin;
        std::uint32_t digit;  // where the text holds the count, which is right up to 9
        std::uint32_t count;
        std::uint32_t parent;
        std::uint32_t sibling;  // the parent's part before this one
        std::uint16_t slot;     // no_slot for a stretch
        Section section;
    };

    static constexpr std::uint32_t counter_flag = 1U << 31;
    static constexpr std::uint32_t most_in_one_digit = 9;

    /// The keys between those of two slots are for undefined tags.
    static constexpr std::uint32_t key_step = 1U << 19;

    Outline();

    /// Makes room for as many pieces as a text of that size can have fields.
    void reserve(std::size_t text_size);

    void clear() noexcept {
        next_piece_ = pieces_.get();
        group_key_ = 0;
        entry_ = no_entry;
        run_count_ = 1;
        part_count_ = 1;
        runs_[0].child = 0;
        sorted_ = true;
    }

    /// Whether the next piece is that entry's.
    bool is_in(std::uint32_t entry) const noexcept { return entry_ == entry; }

    /// Whether the next top-level field is that section's.
    bool is_in(Section section) const noexcept {
        const Part& last = parts_[runs_[0].child];
        return last.section == section && last.slot == no_slot;
    }

    /// Each makes is_in() true, for text from the offset `at` on.
    void enter(std::uint32_t entry, std::uint32_t at);
    void enter(Section section, std::uint32_t at);

    void add_piece(Piece piece) noexcept {
        add_piece(piece, cursor());
        follow(piece.key);
    }

    // The same in three steps. A setter reads the cursor before it writes any text, so that in a
    // row of setters it stays in registers, and the compiler can tell their order.
    struct Cursor {
        Piece* next_piece;
        std::uint32_t next_key;
    };
    Cursor cursor() const noexcept { return {next_piece_, next_key_}; }
    [[gnu::always_inline]] void add_piece(Piece piece, Cursor cursor) noexcept {
        if (piece.key < cursor.next_key) {
            sorted_ = false;
        }
        *cursor.next_piece = piece;
        next_piece_ = cursor.next_piece + 1;
    }
    void follow(std::uint32_t key) noexcept { next_key_ = key + 1; }

    /// 0 if that node has no such group.
    std::uint32_t find_group(std::uint32_t parent, std::uint32_t slot) const noexcept;

    /// Adds a group to the message, or to the entry that is_in().
    std::uint32_t add_group(std::uint32_t parent, std::uint32_t slot, Section section,
                            std::uint32_t begin, std::uint32_t digit);

    /// Adds an entry to any group, and enters it.
    std::uint32_t add_entry(std::uint32_t group, char* text, std::uint32_t at);

    bool is_one_stretch() const noexcept { return part_count_ == 1; }

    /// Given is_one_stretch(): adds a group to the body, and enters its first entry.
    [[gnu::always_inline]] std::uint32_t add_first_group(std::uint32_t slot, std::uint32_t begin,
                                                         std::uint32_t digit) noexcept {
        parts_[1] = {begin, digit, 1, 0, 0, static_cast<std::uint16_t>(slot), Section::Body};
        runs_[0].child = 1;
        runs_[1] = {0, 1, 0, 0};
        group_key_ = group_key(0, slot);
        group_ = 1;
        count_ = 1;
        digit_ = digit;
        part_count_ = 2;
        run_count_ = 2;
        next_key_ = 0;
        return entry_ = 1;
    }

    /// Whether add_next_entry() serves for that group: its last entry was the last thing written.
    [[gnu::always_inline]] bool continues(std::uint32_t parent, std::uint32_t slot) const noexcept {
        return group_key_ == group_key(parent, slot) && run_count_ < run_limit_ &&
               count_ != most_in_one_digit;
    }

    /// Also sets the count's digit in `text`.
    [[gnu::always_inline]] std::uint32_t add_next_entry(char* text) noexcept {
        const std::uint32_t entry = run_count_;
        const std::uint32_t group = group_;
        Run& run = runs_[entry];
        Part& part = parts_[group];
        const std::uint32_t first_piece = piece_count();
        const std::uint32_t count = ++count_;
        text[digit_] = static_cast<char>('0' + count);
        part.count = count;
        run = {first_piece, group, 0, 0};
        run_count_ = entry + 1;
        next_key_ = 0;
        return entry_ = entry;
    }

    /// That of the entry added last.
    const Part& last_group() const noexcept { return parts_[group_]; }

    /// Whether the text of each top-level group is in one stretch, and in order. A count is then
    /// wrong only if it is a top-level group's, and above 9.
    bool sorted() const noexcept { return sorted_; }

    std::span<const Part> parts() const noexcept { return {parts_.data(), part_count_}; }
    std::span<const Run> runs() const noexcept { return {runs_.data(), run_count_}; }

    std::span<const Piece> pieces_of(std::uint32_t run) const noexcept {
        const Run* const at = &runs_[run];
        const std::uint32_t end = run + 1 < run_count_ ? at[1].first_piece : piece_count();
        return {pieces_.get() + at->first_piece, end - at->first_piece};
    }

    /// In no particular order.
    template <class Visit>
    void for_each_piece(std::uint32_t entry, Visit visit) const {
        for (std::uint32_t run = entry; run != 0; run = runs_[run].more) {
            for (const Piece& piece : pieces_of(run)) {
                visit(piece);
            }
        }
    }

    /// The offset of the first field that its entry already had, or 0.
    std::uint32_t first_repeat() const;

private:
    static constexpr std::uint32_t no_entry = 0xfffffffe;

    static constexpr std::uint64_t group_key(std::uint32_t parent, std::uint32_t slot) noexcept {
        return std::uint64_t{parent} << 32 | (slot + 1);
    }

    std::uint32_t piece_count() const noexcept {
        return static_cast<std::uint32_t>(next_piece_ - pieces_.get());
    }

    const Part* open_group_of(std::uint32_t node) const noexcept;
    std::uint32_t add_part(Part part);
    void prepare_run(std::uint32_t at);

    Piece* next_piece_ = nullptr;
    std::uint64_t group_key_ = 0;  // 0 once anything else has been entered
    std::uint32_t entry_ = no_entry;
    std::uint32_t next_key_ = 0;  // the least that keeps the entry in order
    std::uint32_t run_count_ = 1;
    std::uint32_t part_count_ = 1;
    std::uint32_t run_limit_ = 0;
    std::uint32_t group_ = 0;  // of the entry added last
    std::uint32_t count_ = 0;  // copies from that group's part, which save a load
    std::uint32_t digit_ = 0;
    bool sorted_ = true;
    std::unique_ptr<Piece[]> pieces_;
    std::vector<Run> runs_;    // more than are in use
    std::vector<Part> parts_;  // likewise
};

}  // namespace fixgen::detail
