#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace fixgen {

/// Which neighbour a value goes to when it lies between two.
enum class Round : std::uint8_t {
    Nearest,      ///< A tie goes away from zero.
    NearestEven,  ///< A tie goes to the even neighbour.
    Down,         ///< Towards minus infinity, as for a bid.
    Up,           ///< Towards plus infinity, as for an offer.
    TowardZero,
    AwayFromZero,
};

/// A price or quantity: mantissa / 10^scale, with a scale of 0 to 18.
///
/// It keeps the scale that it was given, so 1.50 is written as 1.50, and equals 1.5. Digits that
/// do not fit are rounded half away from zero, and the result says that it is inexact.
///
/// An overflow or a division by zero gives an invalid value, as does any arithmetic on one. It
/// keeps its sign, and orders beyond every valid value. A result with no sign, such as 0/0, is
/// positive, so that it exceeds every upper limit.
class Decimal {
public:
    static constexpr int max_scale = 18;

    constexpr Decimal() noexcept = default;

    template <std::integral Integer>
        requires(!std::same_as<Integer, bool> && !std::same_as<Integer, char>)
    constexpr Decimal(Integer whole) noexcept : mantissa_(static_cast<std::int64_t>(whole)) {
        if (whole > 0 && mantissa_ < 0) {
            *this = overflow(false);
        }
    }

    /// Decimal(4125, 3) is 4.125. A scale outside 0 to 18 is brought within it.
    constexpr Decimal(std::int64_t mantissa, int scale) noexcept
        : mantissa_(mantissa), state_(static_cast<std::uint8_t>(scale)) {
        if (scale < 0 || scale > max_scale) [[unlikely]] {
            *this = fitted(mantissa, scale, false);
        }
    }

    /// Prices never pass through double by accident: write 4.125_dec, or use from_double().
    template <std::floating_point Float>
    Decimal(Float) = delete;
    template <std::floating_point Float>
    Decimal(Float, int) = delete;

    /// Reads FIX's float format. Empty if the text is malformed, or its whole part does not fit.
    static constexpr std::optional<Decimal> parse(std::string_view text) noexcept;

    /// `value` with `scale` fractional digits, or with as many as fit. It rounds the shortest text
    /// that reads back as `value`, so 0.29 rounds down to 0.29. Invalid for a NaN, or if too large.
    static Decimal from_double(double value, int scale, Round mode = Round::Nearest) noexcept;

    constexpr std::int64_t mantissa() const noexcept { return mantissa_; }
    constexpr int scale() const noexcept { return static_cast<std::uint8_t>(state_); }

    /// Whether digits were rounded away, in this value or in one that it was computed from.
    constexpr bool inexact() const noexcept { return (state_ & inexact_bit) != 0; }

    /// False after an overflow or a division by zero. Writers refuse such a value.
    constexpr bool valid() const noexcept { return (state_ & invalid_bit) == 0; }

    /// The value with `scale` fractional digits, or with as many as fit.
    Decimal rescaled(int scale) const noexcept;
    Decimal rescaled(int scale, Round mode) const noexcept;

    /// The same value, with no zeros at the end of its fraction.
    Decimal trimmed() const noexcept;

    /// A multiple of `tick`, with the tick's scale if that fits. Invalid unless `tick` is positive.
    Decimal round_to(Decimal tick, Round mode = Round::Nearest) const noexcept;

    /// What is left of a division that stops at a whole number. It has this value's sign.
    Decimal remainder(Decimal divisor) const noexcept;

    constexpr Decimal abs() const noexcept { return mantissa_ < 0 ? -*this : *this; }

    /// Empty if the value is invalid, or has a fraction and no `mode` is given.
    std::optional<std::int64_t> to_integer() const noexcept;
    std::optional<std::int64_t> to_integer(Round mode) const noexcept;

    /// An infinity if the value is invalid.
    double to_double() const noexcept;

    friend Decimal operator+(Decimal left, Decimal right) noexcept;
    friend Decimal operator-(Decimal left, Decimal right) noexcept;
    friend Decimal operator*(Decimal left, Decimal right) noexcept;
    friend Decimal operator/(Decimal left, Decimal right) noexcept;
    Decimal& operator+=(Decimal other) noexcept { return *this = *this + other; }
    Decimal& operator-=(Decimal other) noexcept { return *this = *this - other; }

    constexpr Decimal operator-() const noexcept {
        return valid() ? fitted(-Wide{mantissa_}, scale(), inexact()) : overflow(mantissa_ > 0);
    }

    friend constexpr bool operator==(Decimal left, Decimal right) noexcept {
        return std::is_eq(left <=> right);
    }

    friend constexpr std::weak_ordering operator<=>(Decimal left, Decimal right) noexcept {
        if (!left.valid() || !right.valid()) [[unlikely]] {
            return left.overflow_sign() <=> right.overflow_sign();
        }
        if (left.scale() == right.scale()) {
            return left.mantissa_ <=> right.mantissa_;
        }
        return left.mantissa_ * power(right.scale()) <=> right.mantissa_ * power(left.scale());
    }

private:
    __extension__ using Wide = __int128;

    static constexpr std::uint64_t inexact_bit = 0x100;
    static constexpr std::uint64_t invalid_bit = 0x200;

    static constexpr Wide power(int exponent) noexcept {
        Wide result = 1;
        for (; exponent > 0; --exponent) {
            result *= 10;
        }
        return result;
    }

    static constexpr bool fits(Wide value) noexcept {
        return value >= INT64_MIN && value <= INT64_MAX;
    }

    constexpr int sign() const noexcept { return mantissa_ < 0 ? -1 : mantissa_ > 0 ? 1 : 0; }
    constexpr int overflow_sign() const noexcept { return valid() ? 0 : sign(); }

    static constexpr Decimal overflow(bool negative) noexcept {
        Decimal result;
        result.mantissa_ = negative ? INT64_MIN : INT64_MAX;
        result.state_ = inexact_bit | invalid_bit;
        return result;
    }

    // The nearest Decimal to value / 10^scale that has at most `limit` fractional digits.
    static constexpr Decimal fitted(Wide value, int scale, bool inexact,
                                    int limit = max_scale) noexcept {
        for (; scale < 0 && value != 0 && fits(value); ++scale) {
            value *= 10;
        }
        Wide rounded = value;
        while (scale > limit || (scale > 0 && !fits(rounded))) {
            const auto digit = static_cast<int>(value % 10);
            value /= 10;
            rounded = value + digit / 5;
            inexact = inexact || digit != 0;
            scale = value == 0 && digit == 0 && scale > limit ? limit : scale - 1;
        }
        if (!fits(rounded)) {
            return overflow(rounded < 0);
        }
        Decimal result;
        result.mantissa_ = static_cast<std::int64_t>(rounded);
        result.state_ =
            static_cast<std::uint8_t>(scale < 0 ? 0 : scale) | (inexact ? inexact_bit : 0);
        return result;
    }

    // The same with a choice of rounding, for a value of up to 19 digits and a scale from -19 up.
    static Decimal rounded(Wide value, int scale, bool inexact, int limit, Round mode) noexcept;

    static Decimal sum(Decimal left, Decimal right, int sign) noexcept;

    std::int64_t mantissa_ = 0;
    std::uint64_t state_ = 0;  // the scale and the two bits, in one word to stay in a register
};

constexpr std::optional<Decimal> Decimal::parse(std::string_view text) noexcept {
    const bool negative = text.starts_with('-');
    Wide value = 0;
    int scale = 0;
    bool point = false;
    bool digits = false;
    bool dropped = false;
    for (const char c : text.substr(negative ? 1 : 0)) {
        if (c == '.' && !point) {
            point = true;
            continue;
        }
        if (c < '0' || c > '9') {
            return std::nullopt;
        }
        digits = true;
        if (scale > max_scale) {  // one digit beyond the scale settles the rounding
            dropped = dropped || c != '0';
        } else {
            value = value * 10 + (negative ? '0' - c : c - '0');
            scale += point ? 1 : 0;
        }
        if (!point && !fits(value)) {
            return std::nullopt;
        }
    }
    const Decimal result = fitted(value, scale, dropped);
    return digits && result.valid() ? std::optional(result) : std::nullopt;
}

std::string to_string(Decimal value);

inline namespace literals {

/// 4.125_dec. A literal that cannot be held exactly does not compile.
consteval Decimal operator""_dec(const char* text) {
    char digits[64] = {};
    for (char* next = digits; *text != '\0'; ++text) {
        if (*text != '\'') {
            *next++ = *text;
        }
    }
    const auto value = Decimal::parse(digits);
    return value && !value->inexact() ? *value : throw "not a number that Decimal holds exactly";
}

}  // namespace literals
}  // namespace fixgen
