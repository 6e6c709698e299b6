#include "admin/json.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>

namespace fixgen::detail::admin {
namespace {

// The size of the character that starts `text`, or 0 if it is malformed or a control character.
std::size_t character_size(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size == 0) {
        return lead >= ' ' && lead <= '~' ? 1 : 0;
    }
    if (size == 1 || size > 4 || size > text.size()) {
        return 0;
    }
    std::uint32_t code = lead & (0x7fU >> size);
    for (const char c : text.substr(1, size - 1)) {
        const auto byte = static_cast<unsigned char>(c);
        if (std::countl_one(byte) != 1) {
            return 0;
        }
        code = code << 6 | (byte & 0x3fU);
    }
    constexpr std::array<std::uint32_t, 5> lowest{0, 0, 0xa0, 0x800, 0x10000};
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= lowest[size] && code <= 0x10ffff && !surrogate ? size : 0;
}

}  // namespace

std::string printable(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const std::size_t size = character_size(text);
        if (size == 0) {
            out += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
        }
        out += text.substr(0, size);
        text.remove_prefix(size == 0 ? 1 : size);
    }
    return out;
}

std::string in_quotes(std::string_view text) {
    std::string out = "\"";
    for (const char c : printable(text)) {
        if (c == '"' || c == '\\') {
            out += '\\';
        }
        out += c;
    }
    return out + '"';
}

}  // namespace fixgen::detail::admin
