#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace fixgen::detail {

/// Header text that repeats in every message, ready to be copied as one block.
template <std::size_t Room>
struct Padded {
    constexpr Padded() noexcept = default;

    constexpr explicit Padded(std::initializer_list<std::string_view> parts) noexcept {
        for (const std::string_view part : parts) {
            if (part.empty() || size + part.size() > Room) {
                size = 0;
                return;
            }
            for (const char c : part) {
                text[size++] = c;
                sum += static_cast<unsigned char>(c);
            }
        }
    }

    char text[Room] = {};
    std::uint32_t size = 0;  ///< 0 if a part is missing, or they do not fit.
    std::uint32_t sum = 0;
};

/// From the start of a message to the value of BodyLength(9).
using Opening = Padded<16>;

constexpr Opening opening_for(std::string_view begin_string) noexcept {
    return Opening({"8=", begin_string, "\0019="});
}

/// The SOH after SendingTime(52), and the CompIDs and the like that follow.
using PaddedIds = Padded<64>;

constexpr PaddedIds padded_ids(std::string_view ids) noexcept {
    return PaddedIds({"\001", ids});
}

}  // namespace fixgen::detail
