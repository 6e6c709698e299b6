#include "codec/write/arranger.hpp"

#include <algorithm>
#include <utility>

#include "fixgen/codec/detail/words.hpp"
#include "fixgen/codec/dictionary.hpp"

namespace fixgen::detail {
namespace {

bool nests_tag(const Scope* groups, const Member& member, std::uint32_t tag) noexcept {
    if (member.kind != Kind::Group) {
        return false;
    }
    const Scope& entry = groups[member.link];
    return entry.slot_of(tag) != no_slot ||
           std::any_of(entry.members, entry.members + entry.size,
                       [&](const Member& inner) { return nests_tag(groups, inner, tag); });
}

}  // namespace

bool Arranger::arrange(const MessageTable& table, const Outline& outline, std::string_view text) {
    outline_ = &outline;
    text_ = text.data();
    // A count's further digits are fewer than its entries.
    const std::size_t room = text.size() + outline.runs().size() + 2 * short_field;
    if (room > arranged_.size()) [[unlikely]] {
        arranged_.grow(room + room / 2);
    }
    list_top_level(table, static_cast<std::uint32_t>(text.size()));
    if (!outline.sorted()) {
        link_entries();
    }
    using enum Outline::Section;
    body_ = write_section(arranged_.data(), Header);
    trailer_ = write_section(write_section(body_, Front), Body);
    end_ = write_section(trailer_, Trailer);
    return end_ != nullptr;
}

// In the order of the calls, but a group goes ahead of any that would take its counter for its own.
inline void Arranger::list_top_level(const MessageTable& table, std::uint32_t size) {
    const auto parts = outline_->parts();
    const Member* members = table.scope.members;
    top_level_.clear();
    for (std::uint32_t part = outline_->runs()[0].child;; part = parts[part].sibling) {
        top_level_.push_back({part, std::exchange(size, parts[part].begin)});
        if (part == 0) {
            break;
        }
    }
    std::ranges::reverse(top_level_);

    const auto is_body_group = [&](Stretch stretch) {
        const Outline::Part& part = parts[stretch.part];
        return part.slot != no_slot && part.section == Outline::Section::Body;
    };
    for (auto at = top_level_.begin(); at != top_level_.end(); ++at) {
        if (is_body_group(*at) && members[parts[at->part].slot].shadowed) [[unlikely]] {
            const auto takes_it = [&](Stretch other) {
                return is_body_group(other) && nests_tag(tables_of(*table.dictionary).groups,
                                                         members[parts[other.part].slot],
                                                         members[parts[at->part].slot].tag);
            };
            std::rotate(std::find_if(top_level_.begin(), at, takes_it), at, at + 1);
        }
    }
}

inline void Arranger::link_entries() {
    const auto runs = outline_->runs();
    first_entry_.assign(outline_->parts().size(), 0);
    if (next_entry_.size() < runs.size()) [[unlikely]] {
        next_entry_.resize(2 * runs.size());
    }
    for (auto run = static_cast<std::uint32_t>(runs.size() - 1); run != 0; --run) {
        next_entry_[run] = std::exchange(first_entry_[runs[run].group], run);
    }
}

inline char* Arranger::write_section(char* out, Outline::Section section) {
    for (const auto [index, end] : top_level_) {
        const Outline::Part& part = outline_->parts()[index];
        if (part.section != section || out == nullptr) {
            continue;
        }
        if (part.slot == no_slot) {
            out = std::copy(text_ + part.begin, text_ + end, out);
        } else if (outline_->sorted()) {
            out = std::copy(text_ + part.digit + 2, text_ + end, write_counter(out, part));
        } else {
            out = write_group(out, index);
        }
    }
    return out;
}

inline char* Arranger::write_counter(char* out, const Outline::Part& group) const noexcept {
    store(out, load(text_ + group.begin));
    out = write_number(out + (group.digit - group.begin), group.count);
    *out = soh;
    return out + 1;
}

inline char* Arranger::write_piece(char* out, const Piece& piece) {
    if (piece.size <= short_field) [[likely]] {
        std::memcpy(out, text_ + piece.begin, short_field);
        return out + piece.size;
    }
    return piece.size >= Outline::counter_flag
               ? write_group(out, piece.size - Outline::counter_flag)
               : std::copy_n(text_ + piece.begin, piece.size, out);
}

inline std::uint64_t Arranger::likeness_of(std::span<const Piece> pieces) noexcept {
    return (std::uint64_t{pieces[pieces.size() / 2].key} << 12) + pieces.back().key + pieces.size();
}

inline Arranger::Order& Arranger::order_for(std::uint64_t likeness) noexcept {
    return orders_[likeness * 0x9e3779b97f4a7c15ULL >> 58];
}

// Counts, for each piece, those that go before it: unlike a sort, that has no branch to mispredict.
// False if two have one key.
inline bool Arranger::find_order(std::span<const Piece> pieces, Order& order) noexcept {
    using Lanes = std::int32_t __attribute__((vector_size(16)));
    constexpr std::size_t lanes = 4;
    const std::size_t last = pieces.size() - 1;
    const auto key = [&](std::size_t index) {
        return static_cast<std::int32_t>(pieces[std::min(index, last)].key);
    };
    std::uint32_t taken = 0;
    for (std::size_t first = 0; first <= last; first += lanes) {
        const Lanes keys = {key(first), key(first + 1), key(first + 2), key(first + 3)};
        Lanes ranks = {};
        for (const Piece& other : pieces) {
            ranks -= keys > static_cast<std::int32_t>(other.key);
        }
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            order.steps[ranks[lane]] = {static_cast<std::uint64_t>(keys[lane]) << 32,
                                        static_cast<std::uint32_t>(std::min(first + lane, last))};
            taken |= 1U << ranks[lane];
        }
    }
    order.count = taken + 1 == 1U << pieces.size() ? pieces.size() : 0;
    return order.count != 0;
}

// It calls nothing, so all that it needs stays in registers.
[[gnu::noinline]] char* Arranger::write_usual_entries(char* out, std::uint32_t& entry) noexcept {
    constexpr std::size_t block = 16;
    const char* const text = text_;
    const Outline& outline = *outline_;
    const Order* order = orders_.data();
    std::uint64_t last_likeness = 0;
    std::uint32_t at = entry;
    for (; at != 0; at = next_entry_[at]) {
        const Outline::Run& run = outline.runs()[at];
        const auto pieces = outline.pieces_of(at);
        // A branch, so that the copying of an entry like the last does not wait for the look-up.
        if (const std::uint64_t likeness = likeness_of(pieces); likeness != last_likeness)
            [[unlikely]] {
            order = &order_for(last_likeness = likeness);
        }
        if ((run.child | run.more) != 0 || order->count != pieces.size()) [[unlikely]] {
            break;
        }
        char* end = out;
        const Order::Step* step = order->steps;
        const Order::Step* const last = step + pieces.size();
        do {
            // One comparison shows that the piece has the expected key, and fits one block.
            const Piece& piece = pieces[step->index];
            const std::uint64_t size = piece.key_and_size() - step->key;
            const char* const field = text + piece.begin;
            std::memcpy(end, field, block);
            if (size > block) [[unlikely]] {
                if (size >> 32 != 0) {
                    entry = at;
                    return out;
                }
                for (std::size_t done = block; done < size; done += short_field) {
                    std::memcpy(end + done, field + done, short_field);
                }
            }
            end += size;
        } while (++step != last);
        out = end;
    }
    entry = at;
    return out;
}

char* Arranger::write_group(char* out, std::uint32_t group) {
    out = write_counter(out, outline_->parts()[group]);
    for (std::uint32_t entry = first_entry_[group]; entry != 0 && out != nullptr;) {
        if (const Outline::Run& run = outline_->runs()[entry]; (run.child | run.more) == 0) {
            out = write_usual_entries(out, entry);
        }
        if (entry != 0) {
            out = write_entry(out, entry);
            entry = next_entry_[entry];
        }
    }
    return out;
}

[[gnu::noinline]] char* Arranger::write_entry(char* out, std::uint32_t entry) {
    Piece gathered[most_in_order + 1];
    std::size_t count = 0;
    outline_->for_each_piece(
        entry, [&](const Piece& piece) { gathered[std::min(count++, most_in_order)] = piece; });
    if (count == 0 || count > most_in_order) [[unlikely]] {
        return write_wide_entry(out, entry);
    }
    const std::span<const Piece> pieces(gathered, count);
    Order& order = order_for(likeness_of(pieces));

    // They are all picked before any is written, because a nested entry may replace the order.
    const Piece* sorted[most_in_order];
    const auto pick = [&] {
        std::uint64_t differences = 0;
        for (std::size_t step = 0; step < count; ++step) {
            sorted[step] = &pieces[order.steps[step].index];
            differences |= sorted[step]->key_and_size() ^ order.steps[step].key;
        }
        return differences >> 32 == 0;
    };
    if (!(order.count == count && pick()) && !(find_order(pieces, order) && pick())) {
        return nullptr;
    }
    for (std::size_t step = 0; step < count && out != nullptr; ++step) {
        out = write_piece(out, *sorted[step]);
    }
    return out;
}

[[gnu::noinline]] char* Arranger::write_wide_entry(char* out, std::uint32_t entry) {
    const std::size_t begin = wide_.size();
    outline_->for_each_piece(entry, [&](Piece piece) { wide_.push_back(piece); });
    const std::size_t end = wide_.size();
    std::ranges::sort(std::span(wide_).subspan(begin), {}, &Piece::key);
    for (std::size_t i = begin; i < end && out != nullptr; ++i) {
        out = i > begin && wide_[i].key == wide_[i - 1].key ? nullptr : write_piece(out, wide_[i]);
    }
    wide_.resize(begin);
    return out;
}

}  // namespace fixgen::detail
