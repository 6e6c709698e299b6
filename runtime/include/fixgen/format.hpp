#pragma once

// `<<`, fmt and std::format for values, enums, whole messages and their entries. Nothing else
// includes this, so a program may define its own instead.

#include <concepts>
#include <ostream>
#include <string>
#include <string_view>
#include <version>

#if __has_include(<fmt/format.h>)
#include <fmt/format.h>
#include <fmt/ranges.h>
#endif
#if defined(__cpp_lib_format)
#include <format>
#endif

#include "fixgen/codec/detail/printing.hpp"
#include "fixgen/log/sink.hpp"
#include "fixgen/session/disconnect_reason.hpp"
#include "fixgen/session/id.hpp"
#include "fixgen/translate.hpp"

namespace fixgen {
namespace detail {

template <class T, class... Listed>
concept OneOf = (std::same_as<T, Listed> || ...);

template <class T>
concept AnyMultiValue = std::same_as<T, MultiValue<typename T::value_type>>;

template <class T, class... Listed>
concept DerivedFromOneOf = (std::derived_from<T, Listed> || ...);

template <class T>
concept Printable =
    GeneratedEnum<T> || AnyMultiValue<T> ||
    OneOf<T, Decimal, Timestamp, TimeOfDay, MonthYear, ZonedTime, ZonedTimestamp, Error, ErrorCode,
          Defect, RejectReason, Misfit, SessionId, DisconnectReason, LogLevel> ||
    DerivedFromOneOf<T, View, Message, Writer, Prepared, EntryView, RecordRef<Record>,
                     RecordRef<const Record>>;

template <class T>
std::string printed(const T& value) {
    if constexpr (AnyMultiValue<T>) {
        std::string text;
        for (const auto item : value) {
            text += (text.empty() ? "" : " ") + printed(item);
        }
        return text;
    } else if constexpr (OneOf<T, char, std::string_view>) {
        return std::string() += value;
    } else if constexpr (GeneratedEnum<T>) {
        // A value that is not listed has no name.
        const std::string_view name = to_string(value);
        return with_text(
            value, [&](std::string_view wire) { return std::string(name.empty() ? wire : name); });
    } else {
        return std::string(to_string(value));
    }
}

namespace for_enums {

template <GeneratedEnum Enum>
std::ostream& print_enum(std::ostream& out, Enum value, Printing) {
    return out << printed(value);
}

}  // namespace for_enums

template <Printable T>
    requires(!(std::is_enum_v<T> && GeneratedEnum<T>))
std::ostream& operator<<(std::ostream& out, const T& value) {
    return out << printed(value);
}

/// Takes the width, fill and alignment of text.
template <class TextFormatter>
struct Formatter : TextFormatter {
    template <class T, class Context>
    auto format(const T& value, Context& context) const {
        const std::string text = printed(value);
        return TextFormatter::format(std::string_view(text), context);
    }
};

}  // namespace detail

using detail::operator<<;

}  // namespace fixgen

/// A Date is the standard library's type, so this is global, and an `operator<<` in a nearer
/// namespace hides it. fmt and std::format keep their own forms for dates.
inline std::ostream& operator<<(std::ostream& out, const fixgen::Date& date) {
    return out << fixgen::to_string(date);
}

#if defined(FMT_VERSION)
template <fixgen::detail::Printable T>
struct fmt::formatter<T, char> : fixgen::detail::Formatter<fmt::formatter<fmt::string_view>> {};

template <class T>
struct fmt::is_range<fixgen::MultiValue<T>, char> : std::false_type {};
#endif

#if defined(__cpp_lib_format)
template <fixgen::detail::Printable T>
struct std::formatter<T, char> : fixgen::detail::Formatter<std::formatter<std::string_view>> {};
#endif
#if defined(__cpp_lib_format_ranges)
template <class T>
inline constexpr auto std::format_kind<fixgen::MultiValue<T>> = std::range_format::disabled;
#endif
