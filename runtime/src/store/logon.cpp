#include "store/logon.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>

#include "fixgen/codec/detail/words.hpp"

namespace fixgen::detail {
namespace {

constexpr std::array<std::uint32_t, 7> standard_secrets{89, 91, 96, 554, 925, 1402, 1404};

std::uint32_t leading_number(std::string_view text) {
    std::uint32_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

struct DataField {
    std::uint32_t length_tag;
    std::uint32_t tag;
    std::size_t length = 0;
};

}  // namespace

bool is_logon(std::string_view message) noexcept {
    const std::size_t second = message.find(soh, message.find(soh) + 1);
    return second != std::string_view::npos && message.substr(second + 1).starts_with("35=A\x01");
}

void blank_secrets(std::span<char> logon, std::span<const std::uint32_t> extra_tags) noexcept {
    const std::string_view text{logon.data(), logon.size()};
    constexpr std::size_t trailer_size = 7;
    const bool has_trailer =
        text.size() > trailer_size && text.substr(text.size() - trailer_size).starts_with("10=");
    const std::string_view body = text.substr(0, text.size() - (has_trailer ? trailer_size : 0));

    std::array<DataField, 5> data{{{93, 89}, {90, 91}, {95, 96}, {1401, 1402}, {1403, 1404}}};
    std::size_t previous_value = 0;
    for (std::size_t at = 0; at < body.size();) {
        std::size_t end = std::min(body.find(soh, at), body.size());
        const std::size_t value = std::min(body.find('=', at), end) + 1;
        if (value > end) {
            at = end + 1;
            continue;
        }
        const std::uint32_t tag = leading_number(body.substr(at));
        const bool extra = std::ranges::count(extra_tags, tag) != 0;
        // A venue's own secret may be a data field too, with its length in the field before.
        std::size_t length = extra ? previous_value : 0;
        if (length >= body.size() - value || body[value + length] != soh ||
            body.substr(value, length).find(soh) == std::string_view::npos) {
            length = 0;
        }
        previous_value = leading_number(body.substr(value));
        for (DataField& field : data) {
            if (tag == field.length_tag) {
                field.length = previous_value;
            } else if (tag == field.tag) {
                length = field.length;
            }
        }
        end = std::min(body.find(soh, value + length), body.size());
        if (extra || std::ranges::count(standard_secrets, tag) != 0) {
            std::ranges::fill(logon.subspan(value, end - value), '*');
        }
        at = end + 1;
    }

    if (has_trailer) {
        const unsigned sum = std::accumulate(body.begin(), body.end(), 0U) % 256;
        char* digits = logon.data() + body.size() + 3;
        digits[0] = static_cast<char>('0' + sum / 100);
        digits[1] = static_cast<char>('0' + sum / 10 % 10);
        digits[2] = static_cast<char>('0' + sum % 10);
    }
}

}  // namespace fixgen::detail
