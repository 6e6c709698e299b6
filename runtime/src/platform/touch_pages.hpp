#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace fixgen::detail {

/// Writes to each page of a range, and changes nothing: an atomic write of the same value cannot
/// undo a neighbour's.
inline void touch_pages(std::span<char> range, std::size_t page_size) noexcept {
    for (std::size_t at = 0; at < range.size();
         at += page_size - reinterpret_cast<std::uintptr_t>(&range[at]) % page_size) {
        char zero = 0;
        __atomic_compare_exchange_n(&range[at], &zero, 0, false, __ATOMIC_RELAXED,
                                    __ATOMIC_RELAXED);
    }
}

}  // namespace fixgen::detail
