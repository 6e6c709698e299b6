#pragma once

// How each C++ value type looks on the wire. A Format<T> has:
//   parse(text)   the value of any text, or nothing if it is malformed
//   read(text)    the value of validated text inside a message, with 16 readable bytes before it
//   size(value)   a bound on its length; write() may touch `write_slack` bytes more
//   write(out, value)   the end of what it wrote, or null if the value has no wire form

#include <concepts>
#include <optional>
#include <string_view>
#include <type_traits>

#include "fixgen/codec/decimal.hpp"
#include "fixgen/codec/detail/words.hpp"
#include "fixgen/codec/enums.hpp"
#include "fixgen/codec/error.hpp"
#include "fixgen/codec/time.hpp"

namespace fixgen::detail {

/// Room for "tag=", SOH, and stores that are wider than what they write.
inline constexpr std::size_t write_slack = 48;

/// For types whose text is short, and that have no faster way to read it than to parse it.
template <class T>
struct ShortFormat {
    static T read(std::string_view text) noexcept { return *Format<T>::parse(text); }
    static constexpr std::size_t size(const T&) noexcept { return 48; }
};

char* write_long_text(char* out, std::string_view text) noexcept;

template <>
struct Format<std::string_view> {
    static std::optional<std::string_view> parse(std::string_view text) noexcept { return text; }
    static std::string_view read(std::string_view text) noexcept { return text; }
    static std::size_t size(std::string_view text) noexcept { return text.size(); }

    // Copies with overlapping moves, which never read outside the text. Most lengths share one
    // path.
    [[gnu::always_inline]] static char* write(char* out, std::string_view text) noexcept {
        const std::size_t size = text.size();
        const char* from = text.data();
        if (size - 4 <= 12) [[likely]] {
            const std::size_t second = size / 8 * 4;
            const std::size_t last = size - 4;
            const auto move = [&](std::size_t at) __attribute__((always_inline)) {
                const auto four = load<std::uint32_t>(from + at);
                store(out + at, four);
                return four;
            };
            return has_soh({move(0), move(second), move(last - second), move(last)}) ? nullptr
                                                                                     : out + size;
        }
        if (size - 1 > 2) {
            return write_long_text(out, text);
        }
        const char first = from[0];
        const char middle = from[size / 2];
        const char last = from[size - 1];
        out[0] = first;
        out[size / 2] = middle;
        out[size - 1] = last;
        return first == soh || middle == soh || last == soh ? nullptr : out + size;
    }
};

template <>
struct Format<char> : ShortFormat<char> {
    static std::optional<char> parse(std::string_view text) noexcept {
        return text.size() == 1 ? std::optional(text[0]) : std::nullopt;
    }
    static char read(std::string_view text) noexcept { return text[0]; }
    static char* write(char* out, char value) noexcept {
        *out = value;
        return static_cast<unsigned char>(value) > soh ? out + 1 : nullptr;
    }
};

template <>
struct Format<bool> : ShortFormat<bool> {
    static std::optional<bool> parse(std::string_view text) noexcept {
        return text == "Y" || text == "N" ? std::optional(text == "Y") : std::nullopt;
    }
    static bool read(std::string_view text) noexcept { return text[0] == 'Y'; }
    static char* write(char* out, bool value) noexcept {
        *out = value ? 'Y' : 'N';
        return out + 1;
    }
};

template <>
struct Format<std::uint64_t> : ShortFormat<std::uint64_t> {
    static std::optional<std::uint64_t> parse(std::string_view text) noexcept;
    static std::uint64_t read(std::string_view text) noexcept {
        if (text.size() > 8) [[unlikely]] {
            return *parse(text);
        }
        return number_of(digits_before(text.data() + text.size(), text.size()));
    }
    static char* write(char* out, std::uint64_t value) noexcept { return write_number(out, value); }
};

template <>
struct Format<std::int64_t> : ShortFormat<std::int64_t> {
    static std::optional<std::int64_t> parse(std::string_view text) noexcept;
    static std::int64_t read(std::string_view text) noexcept {
        if (text.size() > 8 || text[0] == '-') [[unlikely]] {
            return *parse(text);
        }
        return number_of(digits_before(text.data() + text.size(), text.size()));
    }
    [[gnu::always_inline]] static char* write(char* out, std::int64_t value) noexcept {
        const auto bits = static_cast<std::uint64_t>(value);
        if (bits >= 100'000'000) [[unlikely]] {
            *out = '-';
            return write_long_number(out + (value < 0), value < 0 ? 0 - bits : bits);
        }
        return write_number(out, bits);
    }
};

template <>
struct Format<Decimal> : ShortFormat<Decimal> {
    static std::optional<Decimal> parse(std::string_view text) noexcept;

    // Up to eight characters: moves the digits before the point over it, without a branch.
    [[gnu::always_inline]] static Decimal read(std::string_view text) noexcept {
        if (text.size() > 8 || text[0] == '-') [[unlikely]] {
            return read_long(text);
        }
        const std::uint64_t values = digits_before(text.data() + text.size(), text.size());
        const std::uint64_t point = values & repeated(0x10);  // '.' is 0x1e here
        const std::uint64_t moved = (point << 4) - (point != 0);
        const int scale = std::countr_zero(point | 1ULL << 63) / 8 ^ 7;
        return {number_of((values << 8 & moved) | (values & ~moved)), scale & 7};
    }

    [[gnu::always_inline]] static char* write(char* out, Decimal value) noexcept {
        const auto mantissa = static_cast<std::uint64_t>(value.mantissa());
        const auto scale = static_cast<unsigned>(value.scale());
        if (mantissa >= 100'000'000 || scale > 7 || !value.valid()) [[unlikely]] {
            return value.valid() ? write_long(out, value.mantissa(), value.scale()) : nullptr;
        }
        const std::size_t digits = digit_count(mantissa);
        const std::size_t count = digits > scale ? digits : scale + 1;
        const std::uint64_t text = eight_digits(static_cast<std::uint32_t>(mantissa));
        char* point = out + (count - scale);
        store(out, last_of(text, count));
        store(point, (text >> (56 - 8 * scale) & ~0xffULL) | '.');
        return point + scale + (scale != 0);
    }

    [[gnu::pure]] static Decimal read_long(std::string_view text) noexcept;
    static char* write_long(char* out, std::int64_t mantissa, int scale) noexcept;
};

template <>
struct Format<Timestamp> : ShortFormat<Timestamp> {
    static std::optional<Timestamp> parse(std::string_view text) noexcept;
    static Timestamp read(std::string_view text) noexcept;

    [[gnu::always_inline]] static char* write(char* out, Timestamp value) noexcept {
        return value.seconds_ == last.value.seconds_ && value.rest_ == last.value.rest_
                   ? write_last(out)
                   : write_anew(out, value);
    }

    /// Of the bytes that this thread's last successful write() gave.
    static std::uint32_t last_sum() noexcept { return last.sum; }

private:
    struct Written {
        Timestamp value;
        char head[16];          // up to the tens of the seconds
        std::uint64_t tail[2];  // their units, the point and twelve digits
        std::size_t size;
        std::uint32_t sum;
        std::uint32_t head_sum;
    };

    static constexpr Timestamp never_written = [] {
        Timestamp none;
        none.rest_ = ~0ULL;
        return none;
    }();

    static char* write_last(char* out) noexcept {
        std::memcpy(out, last.head, 16);
        store(out + 16, last.tail[0]);
        store(out + 24, last.tail[1]);
        return out + last.size;
    }

    static char* write_anew(char* out, Timestamp value) noexcept;
    static char* write_other_second(char* out, Timestamp value) noexcept;

    // The messages of one batch share a timestamp, and most of the next batch's second.
    static constinit inline thread_local Written last{never_written, {}, {}, 0, 0, 0};
};

template <class T>
concept CalendarType =
    std::same_as<T, Date> || std::same_as<T, std::chrono::day> || std::same_as<T, TimeOfDay> ||
    std::same_as<T, MonthYear> || std::same_as<T, ZonedTime> || std::same_as<T, ZonedTimestamp>;

// Clang 16 cannot define the members of a constrained specialisation out of line.
template <class T>
struct CalendarFormat : ShortFormat<T> {
    static std::optional<T> parse(std::string_view text) noexcept;
    static char* write(char* out, const T& value) noexcept;
};

template <CalendarType T>
struct Format<T> : CalendarFormat<T> {};

/// An enum, or an integer of another width, is written as the type that holds its wire value.
template <class T, class Wire>
struct FormatAs : ShortFormat<T> {
    static std::optional<T> parse(std::string_view text) noexcept {
        const auto wire = Format<Wire>::parse(text);
        if (!wire || static_cast<Wire>(static_cast<T>(*wire)) != *wire) {
            return std::nullopt;
        }
        return static_cast<T>(*wire);
    }
    static T read(std::string_view text) noexcept {
        return static_cast<T>(Format<Wire>::read(text));
    }
    static char* write(char* out, T value) noexcept {
        return Format<Wire>::write(out, static_cast<Wire>(value));
    }
};

template <class T>
    requires std::is_enum_v<T>
struct Format<T> : FormatAs<T, std::underlying_type_t<T>> {};

template <std::integral T>
struct Format<T>
    : FormatAs<T, std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>> {};

template <class T>
struct FormatAsText {
    static std::optional<T> parse(std::string_view text) noexcept { return T(text); }
    static T read(std::string_view text) noexcept { return T(text); }
    static std::size_t size(const T& value) noexcept { return value.wire().size(); }
    static char* write(char* out, const T& value) noexcept {
        return Format<std::string_view>::write(out, value.wire());
    }
};

template <std::derived_from<AnyTextEnum> T>
struct Format<T> : FormatAsText<T> {};

bool is_multi_value(std::string_view text, bool single_characters) noexcept;

template <class T>
struct Format<MultiValue<T>> : FormatAsText<MultiValue<T>> {
    static std::optional<MultiValue<T>> parse(std::string_view text) noexcept {
        if (!is_multi_value(text, std::is_scalar_v<T>)) {
            return std::nullopt;
        }
        return MultiValue<T>(text);
    }
    static char* write(char* out, const MultiValue<T>& value) noexcept {
        return parse(value.wire()) ? write_long_text(out, value.wire()) : nullptr;
    }
};

/// Why write() refused a value.
template <class T>
ErrorCode refusal(const T& value) noexcept {
    if constexpr (std::same_as<T, std::string_view>) {
        return value.empty()                               ? ErrorCode::EmptyValue
               : value.find(soh) != std::string_view::npos ? ErrorCode::SohInValue
                                                           : ErrorCode::BadValue;
    } else if constexpr (requires { value.wire(); }) {
        return refusal(value.wire());
    } else if constexpr (sizeof(T) == 1 && std::is_scalar_v<T>) {
        return static_cast<char>(value) == soh ? ErrorCode::SohInValue : ErrorCode::EmptyValue;
    } else {
        return ErrorCode::BadValue;
    }
}

/// Calls `use` with the wire text of any value, which is empty if it has none.
template <class T, class Use>
decltype(auto) with_text(const T& value, Use use) {
    static_assert(!std::is_floating_point_v<T>, "use fixgen::Decimal, as in 4.125_dec");
    if constexpr (std::is_convertible_v<const T&, std::string_view>) {
        return use(std::string_view(value));
    } else if constexpr (requires { value.wire(); }) {
        return use(value.wire());
    } else {
        char text[48 + write_slack];
        const char* end = Format<T>::write(text, value);
        return use(std::string_view(text, end == nullptr ? text : end));
    }
}

/// A member of a generated Required struct. It has no default, so leaving it out does not compile.
template <class T>
class Needed {
public:
    Needed() = delete;  // a required field was left out

    template <class From = T>
        requires(std::is_convertible_v<const From&, T> && !std::is_null_pointer_v<From> &&
                 !std::is_floating_point_v<From> &&
                 std::same_as<T, bool> == std::same_as<From, bool>)
    constexpr Needed(const From& value) noexcept : value_(value) {}

    template <class Multi = T, class Item = typename Multi::value_type>
        requires std::same_as<T, MultiValue<Item>>
    constexpr Needed(std::initializer_list<std::type_identity_t<Item>> items) noexcept
        : value_(items) {}

    constexpr const T& operator*() const noexcept { return value_; }

private:
    T value_;
};

/// Sets an entry's required fields, which generated code keeps private.
struct Filler {
    template <class Entry, class Required>
    [[gnu::always_inline]] static void fill(Entry& entry, const Required& required) {
        entry.Fill(required);
    }
};

}  // namespace fixgen::detail

namespace fixgen {

/// Reads wire text as any field type. Empty if the text is malformed.
template <class T>
std::optional<T> parse(std::string_view text) noexcept {
    return detail::Format<T>::parse(text);
}

}  // namespace fixgen
