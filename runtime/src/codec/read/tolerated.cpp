#include "codec/read/tolerated.hpp"

#include <algorithm>

#include "codec/kernels.hpp"
#include "codec/read/layout_builder.hpp"
#include "codec/read/member_finder.hpp"
#include "codec/values/values.hpp"
#include "codec/write/assemble.hpp"

namespace fixgen::detail {

bool has_extra_tag(const Tolerance& tolerance, std::uint32_t tag) noexcept {
    return std::ranges::binary_search(tolerance.extra_tags, tag);
}

bool has_only_tolerated_tags(const Parsed& message, Validation validation,
                             const Tolerance& tolerance) noexcept {
    const Layout& layout = *message.layout;
    const Tables& tables = tables_of(*layout.table->dictionary);
    for (std::uint32_t field = 4; layout.has_unknown && field < layout.end; ++field) {
        if (layout.keys[field] == unknown_key) {
            const std::uint32_t tag = message.field(field).tag;
            if (!allows_unknown(tables, validation, tag) && !has_extra_tag(tolerance, tag)) {
                return false;
            }
        }
    }
    return true;
}

std::string_view first_unlisted(const ValueSet& values, Kind kind, std::uint32_t tag,
                                std::string_view text, const Tolerance& tolerance) noexcept {
    const bool is_number = kind == Kind::Int || kind == Kind::Unsigned;
    const auto is_admitted = [&](std::string_view item) {
        const auto number = is_number ? Format<std::int64_t>::parse(item) : std::nullopt;
        return listed(values, kind, item) ||
               std::ranges::any_of(tolerance.extra_values, [&](const auto& extra) {
                   return extra.first == tag &&
                          (number ? Format<std::int64_t>::parse(extra.second) == number
                                  : extra.second == item);
               });
    };
    if (kind != Kind::MultiChar && kind != Kind::MultiText) {
        return is_admitted(text) ? std::string_view() : text;
    }
    for (const std::string_view item : MultiValue<std::string_view>(text)) {
        if (!is_admitted(item)) {
            return item;
        }
    }
    return {};
}

std::optional<Decimal> parse_with_exponent(std::string_view text) noexcept {
    constexpr std::size_t most = 64;  // characters before the exponent, and places that it moves
    const std::size_t letter = text.find_first_of("eE");
    if (letter > most) {
        return std::nullopt;
    }
    const bool negative = text.starts_with('-');
    const std::string_view digits = text.substr(0, letter).substr(negative ? 1 : 0);
    std::string_view exponent = text.substr(letter + 1);
    const bool divides = exponent.starts_with('-');
    exponent.remove_prefix(divides || exponent.starts_with('+') ? 1 : 0);
    const auto places = Format<std::uint64_t>::parse(exponent);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    const std::string_view whole = digits.substr(0, point);
    const std::string_view fraction = digits.substr(std::min(point + 1, digits.size()));
    if (!places || *places > most || whole.size() + fraction.size() == 0) {
        return std::nullopt;
    }

    // Among zeros, the point can move either way. Decimal::parse then refuses any other character.
    char plain[3 * most + 2];
    std::ranges::fill(plain, '0');
    plain[0] = negative ? '-' : '0';
    char* const old_point = std::ranges::copy(whole, plain + 1 + most).out;
    char* const new_point = divides ? old_point - *places : old_point + *places;
    char* const end = std::max(std::ranges::copy(fraction, old_point).out, new_point);
    std::copy_backward(new_point, end, end + 1);
    *new_point = '.';
    const auto value = Decimal::parse({plain, end + 1});
    return value && !value->inexact() ? value : std::nullopt;
}

bool expand_exponents(const Parsed& message, std::string& copy) noexcept {
    const Layout& layout = *message.layout;
    const char* const body = message.data + message.marks[2];
    const char* copied = body;
    MemberFinder members(tables_of(*layout.table->dictionary), layout);
    for (std::uint32_t field = 4; field < layout.end; ++field) {
        const std::uint32_t key = layout.keys[field];
        if (key == unknown_key || members.next(key).kind != Kind::Decimal) {
            continue;
        }
        const std::string_view text = message.field(field).value;
        if (const auto value = parse_with_exponent(text)) {
            copy.resize(copied == body ? 0 : copy.size());
            copy.append(copied, text.data());
            with_text(*value, [&](std::string_view plain) { copy.append(plain); });
            copied = text.data() + text.size();
        }
    }
    if (copied == body) {
        return false;
    }
    copy.append(copied, message.data + message.marks[layout.end - 2]);
    with_text(std::uint64_t{copy.size()},
              [&](std::string_view length) { copy.insert(0, 1, soh).insert(0, length); });
    copy.insert(0, message.data, message.marks[1] + 2);
    char trailer[write_slack];
    copy.append(trailer, write_checksum(trailer, checksum(copy)));
    return true;
}

}  // namespace fixgen::detail
