// Eight fields a step. The tag comes from a field's first seven bytes, and the value's class from
// the eight before its SOH. Both lie inside the message, as CheckSum follows and MsgType precedes.

#include "codec/read/columns.hpp"

#if defined(__x86_64__)

#include "codec/kernels.hpp"
#include "codec/lanes.hpp"
#include "fixgen/codec/detail/tag_cell.hpp"

namespace fixgen::detail {
namespace {

constexpr Constant each_byte(std::uint8_t byte) noexcept {
    return Constant(0x01010101U * byte);
}

constexpr struct ColumnConstants {
    Constant zeros = each_byte('0');
    Constant nines = each_byte(9);
    Constant eights = each_byte(8);
    Constant twos = each_byte(2);
    Constant point_values = each_byte(static_cast<std::uint8_t>('.' - '0'));
    Constant tens_and_ones{0x010a010a};
    Constant hundreds_and_ones{0x00010064};
    Constant myriads_and_ones{0x00012710};
    Constant word_bits{{64, 0, 64, 0, 64, 0, 64, 0}};
    Constant low_byte{0xff};
    Constant equals_value{'=' - '0'};
    Constant tag_limit{TagCell::tag_limit};
    Constant last_place{TagCell::row_size - 1};
    Constant spare_if_empty{64 + 2 * 8};
    Constant spare_if_single{64 - 8};
    Constant two{2};
    Constant nine{9};
    Constant value_of_a{'A' - '0'};
    Constant value_of_y{'Y' - '0'};
    Constant last_letter{LetterY - FirstLetter - 1};
    Constant first_digit{FirstDigit};
    Constant first_letter{FirstLetter};
    Constant other_character{OtherCharacter};
    Constant short_integer{ShortInteger};
    Constant empty_text{EmptyText};
} column_constants;

// All ones in each byte whose digit value is 0 to 9.
FIXGEN_AVX2 inline __m256i are_digits(const ColumnConstants& k, __m256i values) noexcept {
    return _mm256_cmpeq_epi8(_mm256_min_epu8(values, k.nines), values);
}

// Of four fields' first seven bytes, which come after the SOH before them.
struct Heads {
    FIXGEN_AVX2 Heads(const ColumnConstants& k, __m256i words) noexcept
        : values(_mm256_srli_epi64(_mm256_sub_epi8(words, k.zeros), 8)) {
        const __m256i digits = are_digits(k, values);
        const __m256i leading =
            _mm256_andnot_si256(_mm256_sub_epi64(digits, _mm256_set1_epi8(-1)), digits);
        bits = _mm256_sad_epu8(_mm256_and_si256(leading, k.eights), _mm256_setzero_si256());
        const __m256i aligned = _mm256_sllv_epi64(values, _mm256_sub_epi64(k.word_bits, bits));
        myriads =
            _mm256_madd_epi16(_mm256_maddubs_epi16(aligned, k.tens_and_ones), k.hundreds_and_ones);
        rest = _mm256_srlv_epi64(values, bits);
    }

    __m256i values;   // each byte less '0'
    __m256i bits;     // of the leading digits
    __m256i myriads;  // their number, in two halves of four digits
    __m256i rest;     // what follows them
};

// Of four fields' last words, less '0' in each byte, whose low `spare` bits are not the value's.
// A digit weighs 0, a point 1, and anything else 2.
FIXGEN_AVX2 inline __m256i weights_of(const ColumnConstants& k, __m256i values,
                                      __m256i spare) noexcept {
    const __m256i each = _mm256_add_epi8(_mm256_andnot_si256(are_digits(k, values), k.twos),
                                         _mm256_cmpeq_epi8(values, k.point_values));
    return _mm256_sad_epu8(_mm256_srlv_epi64(each, spare), _mm256_setzero_si256());
}

// Of characters less '0'. Each candidate is huge where it does not apply, and the least one wins.
FIXGEN_AVX2 inline __m256i character_classes(const ColumnConstants& k, __m256i values) noexcept {
    const __m256i digit = _mm256_or_si256(_mm256_add_epi32(values, k.first_digit),
                                          _mm256_cmpgt_epi32(values, k.nine));
    const __m256i past_a = _mm256_sub_epi8(values, k.value_of_a);
    const __m256i letter = _mm256_or_si256(_mm256_add_epi32(past_a, k.first_letter),
                                           _mm256_cmpgt_epi32(past_a, k.last_letter));
    static_assert(LetterY == OtherCharacter - 1);
    const __m256i other =
        _mm256_add_epi32(_mm256_cmpeq_epi32(values, k.value_of_y), k.other_character);
    return _mm256_min_epu32(_mm256_min_epu32(digit, letter), other);
}

// At a mark, and at the fourth after it: the last word of one field, and the first of the next.
FIXGEN_AVX2 inline __m256i joints_at(const char* data, const std::uint32_t* marks) noexcept {
    return _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(data + marks[4] - 9),
                               reinterpret_cast<const __m128i*>(data + marks[0] - 9));
}

// Of the fields that lie between nine marks.
FIXGEN_AVX2 inline void read_eight(const ColumnConstants& k, const char* data,
                                   const std::uint32_t* marks, std::uint32_t* fields,
                                   std::uint32_t* places) noexcept {
    const __m256i zero = _mm256_setzero_si256();
    const __m256i joints[] = {joints_at(data, marks), joints_at(data, marks + 1),
                              joints_at(data, marks + 2), joints_at(data, marks + 3),
                              joints_at(data, marks + 4)};
    const Words heads{_mm256_unpackhi_epi64(joints[0], joints[1]),
                      _mm256_unpackhi_epi64(joints[2], joints[3])};
    const Words tails{_mm256_unpacklo_epi64(joints[1], joints[2]),
                      _mm256_unpacklo_epi64(joints[3], joints[4])};
    const __m256i sizes = _mm256_sub_epi32(load32(marks + 1), load32(marks));

    const Heads first(k, heads.first);
    const Heads second(k, heads.second);
    const __m256i numbers =
        _mm256_madd_epi16(_mm256_packus_epi32(first.myriads, second.myriads), k.myriads_and_ones);
    const __m256i has_equals = _mm256_cmpeq_epi32(
        _mm256_and_si256(Words{first.rest, second.rest}.low_halves(), k.low_byte), k.equals_value);
    const __m256i has_leading_zero = _mm256_cmpeq_epi32(
        _mm256_and_si256(Words{first.values, second.values}.low_halves(), k.low_byte), zero);
    const __m256i tags = _mm256_and_si256(_mm256_min_epu32(numbers, k.tag_limit),
                                          _mm256_andnot_si256(has_leading_zero, has_equals));
    store32(places, _mm256_and_si256(tags, k.last_place));

    // `spare` is negative where the value is longer than a word, which its top byte then weighs.
    const __m256i spare = _mm256_sub_epi32(
        _mm256_add_epi32(Words{first.bits, second.bits}.low_halves(), k.spare_if_empty),
        _mm256_slli_epi32(_mm256_min_epu32(sizes, k.low_byte), 3));
    const Words values{_mm256_sub_epi8(tails.first, k.zeros),
                       _mm256_sub_epi8(tails.second, k.zeros)};
    const Words weights{weights_of(k, values.first, _mm256_unpacklo_epi32(spare, zero)),
                        weights_of(k, values.second, _mm256_unpackhi_epi32(spare, zero))};
    const __m256i weight = _mm256_or_si256(weights.low_halves(), _mm256_srli_epi32(spare, 24));
    const __m256i classes =
        _mm256_blendv_epi8(_mm256_add_epi32(_mm256_min_epu32(weight, k.two), k.short_integer),
                           character_classes(k, _mm256_srli_epi32(values.high_halves(), 24)),
                           _mm256_cmpeq_epi32(spare, k.spare_if_single));
    // Without the tag's end, the value's start is not known either.
    const __m256i has_class =
        _mm256_andnot_si256(_mm256_cmpgt_epi32(spare, k.spare_if_single), has_equals);
    const __m256i empty = _mm256_andnot_si256(has_class, k.empty_text);
    store32(fields, _mm256_or_si256(_mm256_slli_epi32(tags, TagCell::tag_shift),
                                    _mm256_or_si256(classes, empty)));
}

}  // namespace

[[gnu::hot, gnu::flatten]] FIXGEN_AVX2 void Columns::read(const char* data, std::uint32_t* marks,
                                                          std::uint32_t count) noexcept {
    const ColumnConstants& k = in_memory(column_constants);
    std::uint32_t* const fields = fields_.data();
    std::uint32_t* const places = places_.data();
    // For the last step's spare lanes, the marks from CheckSum's on are one that is safe to read
    // by.
    const std::uint32_t size = marks[count];
    store32(marks + count, every_lane(marks[2]));
    if (active_kernel->has_avx512) {
        store32(marks + count + lanes, every_lane(marks[2]));
        read_columns_with_avx512(data, marks, count, fields, places);
    } else {
        for (std::size_t field = 4; field < count; field += lanes) {
            read_eight(k, data, marks + field - 1, fields + field, places + field);
        }
    }
    marks[count] = size;
    store32(fields + count, _mm256_setzero_si256());
}

}  // namespace fixgen::detail

#endif
