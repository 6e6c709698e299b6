// Sixteen fields a step, by the same rules as in columns.cpp. Each field has a lane of 64 bits
// while its words are taken apart, and one of 32 bits after that.

#if defined(__x86_64__)

#include <immintrin.h>

#include <array>

#include "codec/read/columns.hpp"
#include "fixgen/codec/detail/tag_cell.hpp"

#define FIXGEN_WIDE __attribute__((target("avx512f,avx512bw,avx512vbmi,avx512vbmi2")))

// GCC 12 takes the undefined vectors within its own intrinsics for mistakes.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace fixgen::detail {
namespace {

// By a character's code, of which 128 and above count as 127.
constexpr auto class_by_character = [] {
    std::array<std::uint8_t, 128> table{};
    for (std::uint32_t c = 0; c < table.size(); ++c) {
        table[c] =
            static_cast<std::uint8_t>(c - '0' <= 9                      ? FirstDigit + c - '0'
                                      : c - 'A' < LetterY - FirstLetter ? FirstLetter + c - 'A'
                                      : c == 'Y'                        ? LetterY
                                                                        : OtherCharacter);
    }
    return table;
}();

FIXGEN_WIDE inline __m512i bytes_of(int value) noexcept {
    return _mm512_set1_epi8(static_cast<char>(value));
}

FIXGEN_WIDE inline __m512i lanes_of(std::uint32_t value) noexcept {
    return _mm512_set1_epi32(static_cast<int>(value));
}

// Of two vectors with fields 0, 1, 4, 5... and 2, 3, 6, 7...: a half of each word, in order.
template <int Which>
FIXGEN_WIDE inline __m512i halves_of(__m512i first, __m512i second) noexcept {
    return _mm512_castps_si512(
        _mm512_shuffle_ps(_mm512_castsi512_ps(first), _mm512_castsi512_ps(second), Which));
}
constexpr int low_half = 0x88;
constexpr int high_half = 0xdd;

// At a mark and every fourth after it: the last word of one field, and the first of the next.
FIXGEN_WIDE inline __m512i four_joints_at(const char* data, const std::uint32_t* marks) noexcept {
    const auto at = [&](int mark) {
        return reinterpret_cast<const __m128i*>(data + marks[mark] - 9);
    };
    return _mm512_inserti64x4(_mm512_castsi256_si512(_mm256_loadu2_m128i(at(4), at(0))),
                              _mm256_loadu2_m128i(at(12), at(8)), 1);
}

// Of eight fields' first seven bytes, which come after the SOH before them.
struct WideHeads {
    FIXGEN_WIDE explicit WideHeads(__m512i words) noexcept
        : values(_mm512_srli_epi64(_mm512_sub_epi8(words, bytes_of('0')), 8)) {
        const __m512i digits = _mm512_movm_epi8(_mm512_cmple_epu8_mask(values, bytes_of(9)));
        const __m512i leading = _mm512_andnot_si512(_mm512_sub_epi64(digits, bytes_of(-1)), digits);
        bits = _mm512_sad_epu8(_mm512_and_si512(leading, bytes_of(8)), _mm512_setzero_si512());
        const __m512i aligned =
            _mm512_sllv_epi64(values, _mm512_sub_epi64(_mm512_set1_epi64(64), bits));
        myriads = _mm512_madd_epi16(_mm512_maddubs_epi16(aligned, lanes_of(0x010a010a)),
                                    lanes_of(0x00010064));
        rest = _mm512_srlv_epi64(values, bits);
    }

    __m512i values;   // each byte less '0'
    __m512i bits;     // of the leading digits
    __m512i myriads;  // their number, in two halves of four digits
    __m512i rest;     // what follows them
};

// Of eight fields' last words, whose low `spare` bits are not the value's. A digit weighs 0, a
// point 1, and anything else 2.
FIXGEN_WIDE inline __m512i wide_weights_of(__m512i words, __m512i spare) noexcept {
    const __m512i others = _mm512_maskz_mov_epi8(
        _mm512_cmpgt_epu8_mask(_mm512_sub_epi8(words, bytes_of('0')), bytes_of(9)), bytes_of(2));
    const __m512i each =
        _mm512_mask_mov_epi8(others, _mm512_cmpeq_epi8_mask(words, bytes_of('.')), bytes_of(1));
    return _mm512_sad_epu8(_mm512_srlv_epi64(each, spare), _mm512_setzero_si512());
}

// Of the fields that lie between 17 marks.
FIXGEN_WIDE inline void read_sixteen(const char* data, const std::uint32_t* marks,
                                     std::uint32_t* fields, std::uint32_t* places) noexcept {
    const __m512i zero = _mm512_setzero_si512();
    const __m512i low_byte = lanes_of(0xff);
    const __m512i joints[] = {four_joints_at(data, marks), four_joints_at(data, marks + 1),
                              four_joints_at(data, marks + 2), four_joints_at(data, marks + 3),
                              four_joints_at(data, marks + 4)};
    const WideHeads first(_mm512_unpackhi_epi64(joints[0], joints[1]));
    const WideHeads second(_mm512_unpackhi_epi64(joints[2], joints[3]));
    const __m512i numbers =
        _mm512_madd_epi16(_mm512_packus_epi32(first.myriads, second.myriads), lanes_of(0x00012710));
    const __mmask16 has_equals = _mm512_cmpeq_epi32_mask(
        _mm512_and_si512(halves_of<low_half>(first.rest, second.rest), low_byte),
        lanes_of('=' - '0'));
    const __m512i tags = _mm512_maskz_min_epu32(
        _mm512_mask_test_epi32_mask(has_equals, halves_of<low_half>(first.values, second.values),
                                    low_byte),
        numbers, lanes_of(TagCell::tag_limit));
    _mm512_storeu_si512(places, _mm512_and_si512(tags, lanes_of(TagCell::row_size - 1)));

    // `spare` is negative where the value is longer than a word, which its top byte then weighs.
    const __m512i sizes =
        _mm512_sub_epi32(_mm512_loadu_si512(marks + 1), _mm512_loadu_si512(marks));
    const __m512i spare = _mm512_sub_epi32(
        _mm512_add_epi32(halves_of<low_half>(first.bits, second.bits), lanes_of(64 + 2 * 8)),
        _mm512_slli_epi32(_mm512_min_epu32(sizes, low_byte), 3));
    const __m512i first_tails = _mm512_unpacklo_epi64(joints[1], joints[2]);
    const __m512i second_tails = _mm512_unpacklo_epi64(joints[3], joints[4]);
    const __m512i weight = _mm512_or_si512(
        halves_of<low_half>(wide_weights_of(first_tails, _mm512_unpacklo_epi32(spare, zero)),
                            wide_weights_of(second_tails, _mm512_unpackhi_epi32(spare, zero))),
        _mm512_srli_epi32(spare, 24));
    const __m512i last_characters = _mm512_min_epu32(
        _mm512_srli_epi32(halves_of<high_half>(first_tails, second_tails), 24), lanes_of(127));
    const __m512i character_classes =
        _mm512_permutex2var_epi8(_mm512_loadu_si512(class_by_character.data()), last_characters,
                                 _mm512_loadu_si512(class_by_character.data() + 64));
    const __m512i spare_if_single = lanes_of(64 - 8);
    const __m512i classes = _mm512_mask_and_epi32(
        _mm512_add_epi32(_mm512_min_epu32(weight, lanes_of(2)), lanes_of(ShortInteger)),
        _mm512_cmpeq_epi32_mask(spare, spare_if_single), character_classes, low_byte);
    // Without the tag's end, the value's start is not known either.
    const __mmask16 has_class = _mm512_mask_cmple_epi32_mask(has_equals, spare, spare_if_single);
    _mm512_storeu_si512(
        fields, _mm512_or_si512(_mm512_slli_epi32(tags, TagCell::tag_shift),
                                _mm512_mask_mov_epi32(lanes_of(EmptyText), has_class, classes)));
}

}  // namespace

// Clang would inline it into a flattened caller that has only AVX2, and then fail.
[[gnu::hot, gnu::flatten, gnu::noinline]] FIXGEN_WIDE void read_columns_with_avx512(
    const char* data, const std::uint32_t* marks, std::uint32_t count, std::uint32_t* fields,
    std::uint32_t* places) noexcept {
    for (std::size_t field = 4; field < count; field += 2 * Columns::lanes) {
        read_sixteen(data, marks + field - 1, fields + field, places + field);
    }
}

}  // namespace fixgen::detail

#pragma GCC diagnostic pop

#endif
