#pragma once

#include <cstdint>

namespace fixgen::detail {

/// Gives each of a fixed set of words its index, with no probing. Any other word gets the index of
/// one of them, so the caller compares. The generator's hashing.py finds the factors.
struct PerfectHash {
    static constexpr std::uint64_t bucket_factor = 0x9e3779b97f4a7c15ULL;

    const std::uint64_t* factors;  // by bucket: one that sends its keys to places of their own
    const std::uint16_t* indexes;
    std::uint8_t bucket_shift;
    std::uint8_t place_shift;

    [[gnu::always_inline]] constexpr std::uint32_t operator()(std::uint64_t key) const noexcept {
        return indexes[key * factors[key * bucket_factor >> bucket_shift] >> place_shift];
    }
};

}  // namespace fixgen::detail
