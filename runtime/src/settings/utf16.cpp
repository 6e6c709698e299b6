#include "settings/utf16.hpp"

#include <array>
#include <cstdint>

namespace fixgen::detail::cfg {
namespace {

void append_utf8(std::string& out, std::uint32_t point) {
    constexpr std::array<std::uint32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    std::size_t following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    out += static_cast<char>(leads[following] | point >> 6 * following);
    while (following-- != 0) {
        out += static_cast<char>(0x80 | (point >> 6 * following & 0x3F));
    }
}

}  // namespace

std::optional<std::string> from_utf16(std::string_view text) {
    constexpr std::uint32_t first_half = 0xD800;  // of a surrogate pair
    constexpr std::uint32_t second_half = 0xDC00;
    constexpr std::uint32_t half_bits = 0x3FF;
    if (text.size() % 2 != 0) {
        return std::nullopt;
    }
    const std::size_t high = text.starts_with('\xff') ? 1 : 0;
    const auto unit_at = [&](std::size_t at) {
        return std::uint32_t{static_cast<unsigned char>(text[at + high])} << 8 |
               static_cast<unsigned char>(text[at + 1 - high]);
    };
    std::string out;
    for (std::size_t at = 2; at < text.size(); at += 2) {
        std::uint32_t point = unit_at(at);
        if ((point & ~half_bits) == first_half) {
            at += 2;
            if (at == text.size() || (unit_at(at) & ~half_bits) != second_half) {
                return std::nullopt;
            }
            point = 0x10000 + ((point & half_bits) << 10 | (unit_at(at) & half_bits));
        } else if ((point & ~half_bits) == second_half) {
            return std::nullopt;
        }
        append_utf8(out, point);
    }
    return out;
}

}  // namespace fixgen::detail::cfg
