#pragma once

// What the column validator looks up for each field. The generator's cells.py writes it.

#include <cstdint>

namespace fixgen::detail {

/// What can be told of a value without knowing its field.
enum ValueClass : std::uint32_t {
    FirstDigit = 1,    // one character, '0' to '9'
    FirstLetter = 11,  // 'A' to 'P'
    LetterY = 27,
    OtherCharacter,
    ShortInteger,  // 2 to 8 digits
    ShortDecimal,  // 2 to 8 characters: digits, and one point
    OtherText,
    EmptyText = 63,  // or any value whose tag could not be read
};

/// A scope has a row of cells, in which a member's is at its tag modulo `row_size`. The rows of a
/// dictionary overlap, each from a start of its own, so a cell belongs to the row if its tag is the
/// one that was sought. A member has no cell if its tag is too large, or a lower tag has that
/// place.
struct TagCell {
    static constexpr std::uint32_t row_size = 4096;
    static constexpr std::uint32_t tag_shift = 13;
    static constexpr std::uint32_t tag_limit = (1U << (32 - tag_shift)) - 1;
    static constexpr std::uint32_t required_bit = 1U << 12;
    static constexpr std::uint32_t plain_bit = 1U << 31;

    /// tag << tag_shift | required_bit | slot
    std::uint32_t place = 0;
    /// `plain_bit` unless the member is a counter, a length or data; and `plain_bit >> c` for each
    /// ValueClass c whose values are all valid. A value of any other class is checked in full, so a
    /// member with a rule of its own need only admit fewer.
    std::uint32_t admits = 0;
};

}  // namespace fixgen::detail
