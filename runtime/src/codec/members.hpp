#pragma once

// Questions about a scope's members that the parser and the writer both ask.

#include <bit>
#include <cstdint>

#include "fixgen/codec/detail/tables.hpp"
#include "fixgen/codec/detail/words.hpp"

namespace fixgen::detail {

inline bool has_slot(const std::uint64_t* slots, std::uint32_t slot) noexcept {
    return (slots[slot / 64] >> slot % 64 & 1) != 0;
}

inline void add_slot(std::uint64_t* slots, std::uint32_t slot) noexcept {
    slots[slot / 64] |= 1ULL << slot % 64;
}

/// Most scopes need two words at most, and few over 16: neither is worth a call to memset.
inline void clear_slots(std::uint64_t* slots, const Scope& scope) noexcept {
    if (scope.size <= 2 * 64) {
        std::memset(slots, 0, 2 * sizeof *slots);
    } else if (scope.size <= 16 * 64) {
        std::memset(slots, 0, 8 * sizeof *slots);  // in one piece, GCC makes it a slow `rep stos`
        std::memset(slots + 8, 0, 8 * sizeof *slots);
    } else {
        std::memset(slots, 0, scope.words() * sizeof *slots);
    }
}

/// Visits each set of required slots: the scope's own, and those of components that are present.
template <class Visit>
inline void for_each_requirement(const Scope& scope, const std::uint64_t* seen, Visit visit) {
    const std::uint32_t words = scope.words();
    visit(scope.masks);
    const std::uint64_t* present = scope.masks + words;
    for (std::uint32_t i = 0; i < scope.conditions; ++i, present += 2 * words) {
        std::uint64_t any = 0;
        for (std::uint32_t word = 0; word < words; ++word) {
            any |= present[word] & seen[word];
        }
        if (any != 0) {
            visit(present + words);
        }
    }
}

/// The first slot from `from` on that is required and not in `seen`, or no_slot.
inline std::uint32_t first_missing(const Scope& scope, const std::uint64_t* seen,
                                   std::uint32_t from = 0) noexcept {
    std::uint32_t first = no_slot;
    for_each_requirement(scope, seen, [&](const std::uint64_t* required) {
        std::uint64_t wanted = ~0ULL << from % 64;
        for (std::uint32_t word = from / 64; word < scope.words(); ++word, wanted = ~0ULL) {
            if (const std::uint64_t missing = required[word] & ~seen[word] & wanted) [[unlikely]] {
                const auto slot = word * 64 + static_cast<std::uint32_t>(std::countr_zero(missing));
                first = slot < first ? slot : first;
            }
        }
    });
    return first;
}

/// Tags that only the session writes.
constexpr bool is_session_tag(std::uint32_t tag) noexcept {
    return tag == 8 || tag == 9 || tag == 10 || tag == 34 || tag == 35 || tag == 43 || tag == 49 ||
           tag == 52 || tag == 56 || tag == 122;
}

/// Header tags that a session accepts even if the dictionary lacks them. They are never sent on.
constexpr bool is_session_header_tag(std::uint32_t tag) noexcept {
    return tag <= 369 && (is_session_tag(tag) || tag == 97 || tag == 369);
}

struct TagText {
    std::uint32_t tag;   // 0 unless it is 1 to 7 digits with no leading zero, and then '='
    std::uint32_t size;  // with the '='
};

/// Eight bytes must be readable.
inline TagText read_tag(const char* field) noexcept {
    const std::uint64_t values = digit_values(load(field));
    const auto bits =
        static_cast<unsigned>(std::countr_zero(non_digits(values) | 1ULL << 63)) & ~7U;
    const bool good = static_cast<char>(values >> bits) == ('=' ^ '0') && (values & 0xff) != 0;
    return {good ? number_of(values << 8 << (56 - bits)) : 0, bits / 8 + 1};
}

}  // namespace fixgen::detail
