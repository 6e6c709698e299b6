#include "codec/values/values.hpp"

#include <algorithm>
#include <charconv>

#include "fixgen/codec/detail/formats.hpp"

namespace fixgen::detail {
namespace {

template <class Integer>
std::optional<Integer> parse_integer(std::string_view text) noexcept {
    Integer value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

template <class T>
bool parses(std::string_view text) noexcept {
    return Format<T>::parse(text).has_value();
}

bool is_at_least(std::int64_t least, std::string_view text) noexcept {
    return parse_integer<std::int64_t>(text).value_or(0) >= least;
}

bool in_union(UnionType type, std::string_view text) noexcept {
    switch (type) {
    case UnionType::Qty:
        return parses<Decimal>(text);
    case UnionType::Tenor:
        return text.find_first_of("DWMY") == 0 && is_at_least(1, text.substr(1));
    case UnionType::Reserved100Plus:
        return is_at_least(100, text);
    case UnionType::Reserved1000Plus:
        return is_at_least(1000, text);
    case UnionType::Reserved4000Plus:
        return is_at_least(4000, text);
    case UnionType::None:
        break;
    }
    return false;
}

}  // namespace

std::optional<std::uint64_t> Format<std::uint64_t>::parse(std::string_view text) noexcept {
    return parse_integer<std::uint64_t>(text);
}

std::optional<std::int64_t> Format<std::int64_t>::parse(std::string_view text) noexcept {
    return parse_integer<std::int64_t>(text);
}

char* write_long_number(char* out, std::uint64_t number) noexcept {
    if (number < 100'000'000) {
        return write_number(out, number);
    }
    out = write_number(out, number / 100'000'000);
    store(out, eight_digits(static_cast<std::uint32_t>(number % 100'000'000)));
    return out + 8;
}

char* write_long_text(char* out, std::string_view text) noexcept {
    if (text.empty() || text.find(soh) != std::string_view::npos) {
        return nullptr;
    }
    return std::copy(text.begin(), text.end(), out);
}

bool is_multi_value(std::string_view text, bool single_characters) noexcept {
    std::size_t run = 0;
    for (const char c : text) {
        if (c == ' ' ? run == 0 : single_characters && run != 0) {
            return false;
        }
        run = c == ' ' ? 0 : run + 1;
    }
    return run != 0;
}

bool well_formed(Kind kind, std::string_view text) noexcept {
    switch (kind) {
    case Kind::Char:
        return parses<char>(text);
    case Kind::Bool:
        return parses<bool>(text);
    case Kind::Int:
        return parses<std::int64_t>(text);
    case Kind::Unsigned:
    case Kind::Length:
    case Kind::Group:
        return parses<std::uint64_t>(text);
    case Kind::DayOfMonth:
        return parses<std::chrono::day>(text);
    case Kind::Decimal:
        return parses<Decimal>(text);
    case Kind::Timestamp:
        return is_timestamp(text);
    case Kind::TimeOfDay:
        return parses<TimeOfDay>(text);
    case Kind::Date:
        return text.size() == 8 && is_date(text.data());
    case Kind::MonthYear:
        return parses<MonthYear>(text);
    case Kind::ZonedTime:
        return parses<ZonedTime>(text);
    case Kind::ZonedTimestamp:
        return parses<ZonedTimestamp>(text);
    case Kind::MultiChar:
        return is_multi_value(text, true);
    case Kind::MultiText:
        return is_multi_value(text, false);
    case Kind::Text:
    case Kind::Ignored:
    case Kind::Data:
        break;
    }
    return true;
}

bool listed(const ValueSet& values, Kind kind, std::string_view text) noexcept {
    const auto admits = [&](std::string_view item) {
        return values.find(item) != nullptr || in_union(values.union_type, item);
    };
    if (kind == Kind::MultiChar || kind == Kind::MultiText) {
        return std::ranges::all_of(MultiValue<std::string_view>(text), admits);
    }
    if (admits(text)) {
        return true;
    }
    if (kind == Kind::Int || kind == Kind::Unsigned || kind == Kind::DayOfMonth) {
        const auto number = parse_integer<std::int64_t>(text);  // it may have leading zeros
        return number &&
               with_text(*number, [&](auto plain) { return values.find(plain); }) != nullptr;
    }
    return kind == Kind::Decimal && std::ranges::any_of(values.values, [&](const Value& value) {
               return Format<Decimal>::parse(value.wire) == Format<Decimal>::parse(text);
           });
}

std::string_view ValueSet::name_of(std::string_view wire) const noexcept {
    const Value* value = find(wire);
    return value == nullptr ? std::string_view() : value->name;
}

std::string_view ValueSet::name_of(char wire) const noexcept {
    return name_of(std::string_view(&wire, 1));
}

std::string_view ValueSet::name_of(std::int64_t wire) const noexcept {
    return with_text(wire, [this](std::string_view text) { return name_of(text); });
}

const MessageTable* Tables::find(std::string_view msg_type) const noexcept {
    return find(msg_type, key_of(msg_type));
}

}  // namespace fixgen::detail
