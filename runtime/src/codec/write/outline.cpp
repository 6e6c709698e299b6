#include "fixgen/codec/detail/outline.hpp"

#include <algorithm>
#include <utility>

namespace fixgen::detail {

Outline::Outline() : run_limit_(32), runs_(run_limit_), parts_(8) {
    parts_[0] = {0, 0, 0, 0, 0, no_slot, Section::Body};
}

void Outline::reserve(std::size_t text_size) {
    constexpr std::size_t shortest_field = 4;
    auto pieces = std::make_unique_for_overwrite<Piece[]>(text_size / shortest_field);
    next_piece_ = std::copy(pieces_.get(), next_piece_, pieces.get());
    pieces_ = std::move(pieces);
}

// The group of `node` that the current entry lies in, at any depth; null if there is none.
inline const Outline::Part* Outline::open_group_of(std::uint32_t node) const noexcept {
    for (std::uint32_t entry = entry_; entry != no_entry && entry != 0;) {
        const Part& group = parts_[runs_[entry].group];
        if (group.parent == node) {
            return &group;
        }
        entry = group.parent;
    }
    return nullptr;
}

inline std::uint32_t Outline::add_part(Part part) {
    if (part_count_ == parts_.size()) [[unlikely]] {
        parts_.resize(parts_.size() * 2);
    }
    part.sibling = std::exchange(runs_[part.parent].child, part_count_);
    parts_[part_count_] = part;
    group_key_ = 0;
    return part_count_++;
}

// Makes room for a run, and ends the top-level stretch.
inline void Outline::prepare_run(std::uint32_t at) {
    if (run_count_ == run_limit_) [[unlikely]] {
        runs_.resize(run_limit_ *= 2);
    }
    if (entry_ == no_entry && parts_[runs_[0].child].slot == no_slot) {
        add_part({at, 0, 0, 0, 0, no_slot, Section::None});
    }
}

[[gnu::noinline]] void Outline::enter(std::uint32_t entry, std::uint32_t at) {
    if (sorted_) {
        const Part* left = open_group_of(entry);
        sorted_ = left != nullptr;
        next_key_ = sorted_ ? left->slot * key_step + 1 : 0;
    }
    prepare_run(at);
    runs_[run_count_] = {piece_count(), 0, 0, std::exchange(runs_[entry].more, run_count_)};
    ++run_count_;
    entry_ = entry;
    group_key_ = 0;
}

[[gnu::noinline]] void Outline::enter(Section section, std::uint32_t at) {
    add_part({at, 0, 0, 0, 0, no_slot, section});
    entry_ = no_entry;
}

std::uint32_t Outline::find_group(std::uint32_t parent, std::uint32_t slot) const noexcept {
    std::uint32_t part = runs_[parent].child;
    while (part != 0 && parts_[part].slot != slot) {
        part = parts_[part].sibling;
    }
    return part;
}

std::uint32_t Outline::add_group(std::uint32_t parent, std::uint32_t slot, Section section,
                                 std::uint32_t begin, std::uint32_t digit) {
    const std::uint32_t group =
        add_part({begin, digit, 0, parent, 0, static_cast<std::uint16_t>(slot), section});
    if (parent == 0) {
        entry_ = no_entry;
    } else {
        add_piece({begin, counter_flag | group, slot * key_step});
    }
    return group;
}

std::uint32_t Outline::add_entry(std::uint32_t group, char* text, std::uint32_t at) {
    prepare_run(at);
    const Part& part = parts_[group];
    if (sorted_) {
        const bool follows =
            part.count == 0 ? at == part.digit + 2 : open_group_of(part.parent) == &part;
        sorted_ = follows && (part.parent == 0 || part.count < most_in_one_digit);
    }
    group_ = group;
    count_ = part.count;
    digit_ = part.digit;
    group_key_ = group_key(part.parent, part.slot);
    return add_next_entry(text);
}

std::uint32_t Outline::first_repeat() const {
    std::uint32_t first = 0;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> fields;  // keys and offsets
    for (std::uint32_t entry = 1; !sorted_ && entry < run_count_; ++entry) {
        if (runs_[entry].group == 0) {
            continue;
        }
        fields.clear();
        for_each_piece(entry, [&](Piece piece) { fields.emplace_back(piece.key, piece.begin); });
        std::ranges::sort(fields);
        for (std::size_t i = 1; i < fields.size(); ++i) {
            if (fields[i].first == fields[i - 1].first &&
                (first == 0 || fields[i].second < first)) {
                first = fields[i].second;
            }
        }
    }
    return first;
}

}  // namespace fixgen::detail
