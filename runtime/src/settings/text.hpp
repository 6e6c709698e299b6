#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace fixgen::detail {

constexpr char lower(char c) noexcept {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool same_word(std::string_view a, std::string_view b) noexcept {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lower(x) == lower(y); });
}

constexpr bool starts_with_word(std::string_view text, std::string_view prefix) noexcept {
    return same_word(text.substr(0, prefix.size()), prefix);
}

/// Also drops no-break spaces, which come with text pasted from a venue's PDF or web page.
constexpr std::string_view trimmed(std::string_view text) noexcept {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : {" ", "\t", "\r", "\xc2\xa0"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

/// The trimmed pieces between any of `separators`, without empty ones. Where a space
/// separates, so does a no-break space.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    const bool at_spaces = separators.find(' ') != std::string_view::npos;
    while (!text.empty()) {
        std::size_t end = std::min(text.find_first_of(separators), text.size());
        const std::size_t no_break = at_spaces ? text.substr(0, end).find("\xc2\xa0") : end;
        end = no_break < end ? no_break + 2 : end;
        if (const auto piece = trimmed(text.substr(0, end)); !piece.empty()) {
            pieces.push_back(piece);
        }
        text.remove_prefix(std::min(end + (no_break < end ? 0 : 1), text.size()));
    }
    return pieces;
}

/// The whole of `text` as a decimal integer that fits T.
template <class T>
std::optional<T> to_integer(std::string_view text) noexcept {
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return value;
}

}  // namespace fixgen::detail
