#include "codec/scope_index.hpp"

#include <bit>
#include <map>
#include <set>

namespace fixgen::detail {

ScopeIndex::ScopeIndex(std::span<const Member> members) : row_(TagCell::row_size) {
    make_hash(members);
    make_row(members);
}

// The table is sparse, so that few factors need trying.
void ScopeIndex::make_hash(std::span<const Member> members) {
    const auto bits = static_cast<unsigned>(std::bit_width(members.size())) + 3;
    factors_.resize(std::size_t{1} << (bits - 2));
    slots_.resize(std::size_t{1} << bits);
    hash_ = {factors_.data(), slots_.data(), static_cast<std::uint8_t>(66 - bits),
             static_cast<std::uint8_t>(64 - bits)};
    std::map<std::size_t, std::vector<std::uint16_t>> buckets;
    for (std::size_t slot = 0; slot < members.size(); ++slot) {
        buckets[members[slot].tag * PerfectHash::bucket_factor >> hash_.bucket_shift].push_back(
            static_cast<std::uint16_t>(slot));
    }
    std::set<std::size_t> taken;
    std::uint64_t factor = PerfectHash::bucket_factor;
    for (const auto& [bucket, slots] : buckets) {
        std::map<std::size_t, std::uint16_t> placed;
        while (placed.size() < slots.size()) {
            factor = factor * 6364136223846793005ULL + 2;
            placed.clear();
            for (const std::uint16_t slot : slots) {
                const std::size_t place = members[slot].tag * factor >> hash_.place_shift;
                if (!taken.contains(place)) {
                    placed.emplace(place, slot);
                }
            }
        }
        factors_[bucket] = factor;
        for (const auto& [place, slot] : placed) {
            taken.insert(place);
            slots_[place] = slot;
        }
    }
}

// Nearly all members here are text, so only that kind is settled by its class.
void ScopeIndex::make_row(std::span<const Member> members) {
    for (std::uint32_t slot = 0; slot < members.size(); ++slot) {
        const Member& member = members[slot];
        TagCell& cell = row_[member.tag % TagCell::row_size];
        if (cell.place != 0 || member.tag >= TagCell::tag_limit) {
            has_all_cells_ = false;
            continue;
        }
        cell.place =
            member.tag << TagCell::tag_shift | (member.required ? TagCell::required_bit : 0) | slot;
        cell.admits = member.kind == Kind::Text    ? ~0U
                      : member.kind < Kind::Length ? TagCell::plain_bit
                                                   : 0;
    }
}

}  // namespace fixgen::detail
