#pragma once

#if defined(__x86_64__)

#include <array>
#include <bit>

#include "codec/lanes.hpp"
#include "codec/read/columns.hpp"
#include "codec/read/layout_builder.hpp"

namespace fixgen::detail {

/// Eight fields of the Columns, as one scope sees them. A set of lanes has a bit for each.
class ColumnStep {
public:
    static constexpr unsigned all_lanes = 0xff;

    /// A scope's row, and the columns from `skipped` fields on.
    struct Source {
        FIXGEN_AVX2 Source(const Scope& scope, const Columns& columns, std::size_t skipped) noexcept
            : first_key(every_lane(scope.first_key)),
              row(scope.row),
              fields(columns.fields() + skipped),
              places(columns.places() + skipped) {}

        __m256i first_key;
        const TagCell* row;
        const std::uint32_t* fields;
        const std::uint32_t* places;
    };

    struct Slots {
        FIXGEN_AVX2 explicit Slots(LayoutBuilder::Section section) noexcept
            : begin(every_lane(section.begin)), end(every_lane(section.end)) {}

        __m256i begin;
        __m256i end;
    };

    FIXGEN_AVX2 ColumnStep(const Source& source, std::size_t from) noexcept {
        const __m256i fields = load32(source.fields + from);
        const Words cells = words_at(source.row, source.places + from);
        const __m256i places = cells.low_halves();
        const __m256i admits = cells.high_halves();
        tags_ = _mm256_srli_epi32(fields, TagCell::tag_shift);
        has_cell_ = _mm256_cmpeq_epi32(_mm256_srli_epi32(places, TagCell::tag_shift), tags_);
        slots_ = _mm256_and_si256(places, k_.last_slot);
        keys_ = _mm256_add_epi32(slots_, source.first_key);
        plain_ = top_bits(_mm256_and_si256(has_cell_, admits));
        required_ = top_bits(_mm256_slli_epi32(places, std::countl_zero(TagCell::required_bit)));
        settled_ = top_bits(_mm256_sllv_epi32(admits, _mm256_and_si256(fields, k_.last_class)));
    }

    /// Members of the scope that are neither a counter, a length nor data.
    unsigned plain() const noexcept { return plain_; }

    /// Of those: the required ones, and those whose class shows the value to be valid.
    unsigned required() const noexcept { return required_; }
    unsigned settled() const noexcept { return settled_; }

    FIXGEN_AVX2 unsigned without_cell() const noexcept {
        return top_bits(
            _mm256_andnot_si256(has_cell_, _mm256_cmpgt_epi32(tags_, _mm256_setzero_si256())));
    }

    FIXGEN_AVX2 unsigned within(const Slots& section) const noexcept {
        return plain_ & top_bits(_mm256_andnot_si256(_mm256_cmpgt_epi32(section.begin, slots_),
                                                     _mm256_cmpgt_epi32(section.end, slots_)));
    }

    FIXGEN_AVX2 unsigned delimiters() const noexcept {
        return plain_ & top_bits(_mm256_cmpeq_epi32(slots_, _mm256_setzero_si256()));
    }

    /// Those with a higher slot than the field before. `last_slot` has the slot before the first
    /// in its first lane, and moves on to the next step.
    FIXGEN_AVX2 unsigned ascending(__m256i& last_slot) const noexcept {
        const __m256i rotated = _mm256_permutevar8x32_epi32(slots_, k_.lanes_before);
        const __m256i before = _mm256_blend_epi32(rotated, last_slot, 1);
        last_slot = rotated;
        return top_bits(_mm256_cmpgt_epi32(slots_, before));
    }

    /// Takes the fields without a cell for unknown tags, whose values are not settled. Each gets
    /// the slot of the member before it, so that it has no say in the members' order.
    FIXGEN_AVX2 void take_for_unknown(unsigned lanes, __m256i last_slot) noexcept {
        const __m256i from = _mm256_cvtepi8_epi32(
            _mm_loadl_epi64(reinterpret_cast<const __m128i*>(&members_before[lanes])));
        slots_ = choose(from, _mm256_broadcastd_epi32(_mm256_castsi256_si128(last_slot)),
                        _mm256_permutevar8x32_epi32(slots_, from));
        keys_ = choose(has_cell_, keys_, k_.unknown_key);
        settled_ &= ~lanes;
        required_ &= ~lanes;
    }

    FIXGEN_AVX2 std::uint32_t slot(std::uint32_t lane) const noexcept {
        return static_cast<std::uint32_t>(
            _mm256_cvtsi256_si32(_mm256_permutevar8x32_epi32(slots_, every_lane(lane))));
    }

    // Each of these writes all eight lanes, of which the caller keeps the leading ones.

    FIXGEN_AVX2 void write_keys(std::uint16_t* to) const noexcept {
        _mm_storeu_si128(
            reinterpret_cast<__m128i*>(to),
            _mm_packus_epi32(_mm256_castsi256_si128(keys_), _mm256_extracti128_si256(keys_, 1)));
    }

    /// A field without a cell gets the spare slot and no stamp.
    FIXGEN_AVX2 void write_stamps(std::uint32_t* slots, std::uint32_t* stamps,
                                  std::uint32_t first) const noexcept {
        store32(slots, choose(has_cell_, slots_, k_.spare_slot));
        store32(stamps,
                _mm256_and_si256(_mm256_add_epi32(every_lane(first), k_.lane_numbers), has_cell_));
    }

    FIXGEN_AVX2 static void clear_extents(Extent* to) noexcept {
        store32(to, _mm256_setzero_si256());
        store32(to + 4, _mm256_setzero_si256());
    }

    /// Each entry that starts in a lane ends at the next that does. The last one is left open.
    FIXGEN_AVX2 static void write_extents(Extent* to, std::uint32_t field,
                                          unsigned starts) noexcept {
        const __m256i next = widened(next_starts[starts]);
        const __m256i ends = _mm256_permute4x64_epi64(
            _mm256_sign_epi32(_mm256_add_epi32(next, every_lane(field)), next), 0xd8);
        store32(to, _mm256_unpacklo_epi32(_mm256_setzero_si256(), ends));
        store32(to + 4, _mm256_unpackhi_epi32(_mm256_setzero_si256(), ends));
    }

private:
    struct Constants {
        Constant last_slot;
        Constant last_class;
        Constant lane_numbers;
        Constant lanes_before;
        Constant spare_slot;
        Constant unknown_key;
    };
    static constexpr Constants constants{Constant(max_slots - 1),
                                         Constant(EmptyText),
                                         Constant({0, 1, 2, 3, 4, 5, 6, 7}),
                                         Constant({7, 0, 1, 2, 3, 4, 5, 6}),
                                         Constant(LayoutBuilder::spare_slot),
                                         Constant(unknown_key)};

    // For each set of lanes that start an entry: in each but the last, the next one's number.
    static constexpr auto next_starts = [] {
        std::array<std::uint64_t, 256> table{};
        for (unsigned starts = 0; starts < 256; ++starts) {
            for (unsigned rest = starts; (rest & (rest - 1)) != 0; rest &= rest - 1) {
                const auto next = static_cast<std::uint64_t>(std::countr_zero(rest & (rest - 1)));
                table[starts] |= next << 8 * std::countr_zero(rest);
            }
        }
        return table;
    }();

    // For each set of unknown lanes: in every lane, the last one so far that is not, or else -1.
    static constexpr auto members_before = [] {
        std::array<std::uint64_t, 256> table{};
        for (unsigned unknown = 0; unknown < 256; ++unknown) {
            std::uint64_t last = 0xff;
            for (unsigned lane = 0; lane < 8; ++lane) {
                last = (unknown >> lane & 1) != 0 ? last : lane;
                table[unknown] |= last << 8 * lane;
            }
        }
        return table;
    }();

    const Constants& k_ = in_memory(constants);
    __m256i tags_;
    __m256i has_cell_;
    __m256i slots_;
    __m256i keys_;
    unsigned plain_;
    unsigned required_;
    unsigned settled_;
};

}  // namespace fixgen::detail

#endif
