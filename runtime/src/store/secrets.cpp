#include "store/secrets.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <functional>
#include <numeric>

#include "codec/secret_tags.hpp"
#include "fixgen/codec/detail/words.hpp"

namespace fixgen::detail {
namespace {

constexpr std::array<std::uint32_t, 2> password_tags{554, 925};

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

/// Calls found(tag, offset, size) for the value of each field that may be a secret.
template <class Found>
void for_each_secret(std::string_view body, SecretTags extra_tags, Found found) {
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
        if (extra || std::ranges::count(standard_secret_tags, tag) != 0) {
            found(tag, value, end - value);
        }
        at = end + 1;
    }
}

using Bytes16 = unsigned char __attribute__((vector_size(16)));
using Bytes32 = unsigned char __attribute__((vector_size(32)));

/// Looks at a vector's worth of places at a time for two digits that add up to 10 or 11, then a 4
/// or a 5, then '='. Every received message passes through here.
template <class Bytes>
[[gnu::always_inline]] inline bool has_password_like_tag(std::string_view text) noexcept {
    constexpr std::size_t reach = sizeof(Bytes) + 3;
    if (text.size() < reach) {
        return true;
    }
    const std::size_t last = text.size() - reach;
    decltype(Bytes{} == 0) found{};
    for (std::size_t next = 0; next < last + sizeof(Bytes); next += sizeof(Bytes)) {
        Bytes at[4];
#pragma GCC unroll 4
        for (std::size_t shift = 0; shift < 4; ++shift) {
            std::memcpy(&at[shift], text.data() + std::min(next, last) + shift, sizeof(Bytes));
        }
        found |= (((at[0] + at[1]) | 1) == '9' + '2') & ((at[2] | 1) == '5') & (at[3] == '=');
    }
    std::array<std::uint64_t, sizeof(Bytes) / 8> words;
    std::memcpy(words.data(), &found, sizeof found);
    return std::reduce(words.begin(), words.end(), std::uint64_t{0}, std::bit_or{}) != 0;
}

#if defined(__x86_64__)
[[gnu::target("avx2")]] bool has_password_like_tag_avx2(std::string_view text) noexcept {
    return has_password_like_tag<Bytes32>(text);
}
#endif

}  // namespace

bool may_hold_password(std::string_view text) noexcept {
#if defined(__x86_64__)
    if (text.size() >= 2 * sizeof(Bytes32) && __builtin_cpu_supports("avx2")) {
        return has_password_like_tag_avx2(text);
    }
#endif
    return has_password_like_tag<Bytes16>(text);
}

bool holds_secret(std::string_view message, SecretTags tags) noexcept {
    const std::string_view type = stored_msg_type(message);
    bool holds = false;
    for_each_secret(message, tags, [&](std::uint32_t tag, std::size_t, std::size_t) {
        holds = holds || type == "A" || type == "BE" || std::ranges::count(tags, tag) != 0 ||
                std::ranges::count(password_tags, tag) != 0;
    });
    return holds;
}

std::string with_secrets_masked(std::string_view message, SecretTags tags) {
    constexpr std::size_t trailer_size = 7;
    const bool has_trailer = message.size() > trailer_size &&
                             message.substr(message.size() - trailer_size).starts_with("10=");
    const std::size_t body_size = message.size() - (has_trailer ? trailer_size : 0);
    std::string masked{message};
    for_each_secret(message.substr(0, body_size), tags,
                    [&](std::uint32_t, std::size_t offset, std::size_t size) {
                        masked.replace(offset, size, size, '*');
                    });
    if (has_trailer) {
        const std::string_view body{masked.data(), body_size};
        const unsigned sum = std::accumulate(body.begin(), body.end(), 0U) % 256;
        char* digits = masked.data() + body_size + 3;
        digits[0] = static_cast<char>('0' + sum / 100);
        digits[1] = static_cast<char>('0' + sum / 10 % 10);
        digits[2] = static_cast<char>('0' + sum % 10);
    }
    return masked;
}

}  // namespace fixgen::detail
