#include "fixgen/codec/decimal.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "fixgen/codec/detail/formats.hpp"

namespace fixgen {
namespace {

__extension__ using Int128 = __int128;

/// `divisor` is above 0.
Int128 rounded_quotient(Int128 dividend, Int128 divisor, Round mode) noexcept {
    const Int128 quotient = dividend / divisor;
    const int sign = dividend < 0 ? -1 : 1;
    const Int128 rest = sign * (dividend % divisor);
    const bool away = [&] {
        switch (mode) {
        case Round::Nearest:
            return 2 * rest >= divisor;
        case Round::NearestEven:
            return 2 * rest > divisor || (2 * rest == divisor && quotient % 2 != 0);
        case Round::Down:
            return sign < 0;
        case Round::Up:
            return sign > 0;
        case Round::TowardZero:
            return false;
        case Round::AwayFromZero:
            break;
        }
        return true;
    }();
    return away && rest != 0 ? quotient + sign : quotient;
}

}  // namespace

Decimal Decimal::rounded(Wide value, int scale, bool inexact, int limit, Round mode) noexcept {
    limit = std::clamp(limit, 0, max_scale);
    if (scale <= limit) {
        for (; scale < limit && (scale < 0 || fits(value * 10)); ++scale) {
            value *= 10;
            if (!fits(value)) {
                return overflow(value < 0);
            }
        }
        return fitted(value, scale, inexact);
    }
    // Twenty digits are more than the value has, so any smaller fraction rounds alike.
    const Wide unit = power(std::min(scale - limit, 20));
    return fitted(rounded_quotient(value, unit, mode), limit, inexact || value % unit != 0);
}

Decimal Decimal::from_double(double value, int scale, Round mode) noexcept {
    if (!(std::fabs(value) < 1e19)) {
        return overflow(value < 0);
    }
    char text[32];  // -d.ddde-dd
    const char* const end =
        std::to_chars(text, std::end(text), value, std::chars_format::scientific).ptr;
    const char* at = text;
    std::int64_t digits = 0;
    int count = 0;
    for (; *at != 'e'; ++at) {
        if (*at != '-' && *at != '.') {
            digits = digits * 10 + (*at - '0');
            ++count;
        }
    }
    int exponent = 0;
    std::from_chars(at + (at[1] == '+' ? 2 : 1), end, exponent);
    return rounded(value < 0 ? -digits : digits, count - 1 - exponent, false, scale, mode);
}

Decimal Decimal::rescaled(int scale) const noexcept {
    return rescaled(scale, Round::Nearest);
}

Decimal Decimal::rescaled(int scale, Round mode) const noexcept {
    return valid() ? rounded(mantissa_, this->scale(), inexact(), scale, mode) : *this;
}

Decimal Decimal::trimmed() const noexcept {
    Decimal result = *this;
    for (; result.scale() > 0 && result.mantissa_ % 10 == 0; --result.state_) {
        result.mantissa_ /= 10;
    }
    return result;
}

Decimal Decimal::round_to(Decimal tick, Round mode) const noexcept {
    if (!valid() || !tick.valid() || tick.mantissa_ <= 0) {
        return overflow(mantissa_ < 0);
    }
    const int common = std::max(scale(), tick.scale());
    const Wide value = mantissa_ * power(common - scale());
    const Wide step = tick.mantissa_ * power(common - tick.scale());
    const Wide multiple = rounded_quotient(value, step, mode) * tick.mantissa_;
    // A multiple that does not fit must not be rounded to a value off the tick.
    const Decimal exact = fitted(multiple, tick.scale(), false);
    return exact.inexact() ? overflow(multiple < 0)
                           : fitted(exact.mantissa_, exact.scale(),
                                    inexact() || tick.inexact() || value % step != 0);
}

Decimal Decimal::remainder(Decimal divisor) const noexcept {
    if (!valid() || !divisor.valid() || divisor.mantissa_ == 0) {
        return overflow(mantissa_ < 0);
    }
    const int common = std::max(scale(), divisor.scale());
    return fitted((mantissa_ * power(common - scale())) %
                      (divisor.mantissa_ * power(common - divisor.scale())),
                  common, inexact() || divisor.inexact());
}

std::optional<std::int64_t> Decimal::to_integer() const noexcept {
    return trimmed().scale() == 0 ? to_integer(Round::Nearest) : std::nullopt;
}

std::optional<std::int64_t> Decimal::to_integer(Round mode) const noexcept {
    return valid() ? std::optional(rescaled(0, mode).mantissa_) : std::nullopt;
}

double Decimal::to_double() const noexcept {
    if (!valid()) {
        return sign() * std::numeric_limits<double>::infinity();
    }
    return static_cast<double>(static_cast<long double>(mantissa_) /
                               static_cast<long double>(power(this->scale())));
}

Decimal Decimal::sum(Decimal left, Decimal right, int sign) noexcept {
    if (!left.valid() || !right.valid()) {
        return overflow(left.overflow_sign() + sign * right.overflow_sign() < 0);
    }
    const int scale = std::max(left.scale(), right.scale());
    return fitted(left.mantissa_ * power(scale - left.scale()) +
                      sign * (right.mantissa_ * power(scale - right.scale())),
                  scale, left.inexact() || right.inexact());
}

Decimal operator+(Decimal left, Decimal right) noexcept {
    return Decimal::sum(left, right, 1);
}

Decimal operator-(Decimal left, Decimal right) noexcept {
    return Decimal::sum(left, right, -1);
}

Decimal operator*(Decimal left, Decimal right) noexcept {
    if (!left.valid() || !right.valid()) {
        return Decimal::overflow(left.sign() * right.sign() < 0);
    }
    return Decimal::fitted(Decimal::Wide{left.mantissa_} * right.mantissa_,
                           left.scale() + right.scale(), left.inexact() || right.inexact());
}

// Long division, until it comes out even or has one digit more than can be kept.
Decimal operator/(Decimal left, Decimal right) noexcept {
    if (!left.valid() || !right.valid() || right.mantissa_ == 0) {
        return Decimal::overflow((right.sign() < 0 ? -left.sign() : left.sign()) < 0);
    }
    Decimal::Wide quotient = Decimal::Wide{left.mantissa_} / right.mantissa_;
    Decimal::Wide rest = Decimal::Wide{left.mantissa_} % right.mantissa_;
    int scale = left.scale() - right.scale();
    for (; rest != 0 && scale <= Decimal::max_scale && Decimal::fits(quotient); ++scale) {
        quotient = quotient * 10 + rest * 10 / right.mantissa_;
        rest = rest * 10 % right.mantissa_;
    }
    return Decimal::fitted(quotient, scale, left.inexact() || right.inexact() || rest != 0);
}

std::string to_string(Decimal value) {
    return detail::with_text(value, [](std::string_view text) { return std::string(text); });
}

namespace detail {

std::optional<Decimal> Format<Decimal>::parse(std::string_view text) noexcept {
    const bool negative = text.starts_with('-');
    if (text.size() > 18) {
        return Decimal::parse(text);
    }
    // Eighteen characters cannot overflow, so they need no wide arithmetic.
    std::int64_t mantissa = 0;
    std::size_t point = 0;  // one past it
    for (std::size_t i = negative ? 1 : 0; i < text.size(); ++i) {
        if (text[i] >= '0' && text[i] <= '9') {
            mantissa = mantissa * 10 + (text[i] - '0');
        } else if (text[i] == '.' && point == 0) {
            point = i + 1;
        } else {
            return std::nullopt;
        }
    }
    if (text.size() == (negative ? 1U : 0U) + (point != 0 ? 1U : 0U)) {
        return std::nullopt;
    }
    return Decimal(negative ? -mantissa : mantissa,
                   point == 0 ? 0 : static_cast<int>(text.size() - point));
}

// Up to 16 characters and a sign: moves the digits before the point over it, and then joins pairs
// of digits, fours and eights.
Decimal Format<Decimal>::read_long(std::string_view text) noexcept {
#if defined(__SSE2__)
    const bool negative = text[0] == '-';
    const std::size_t size = text.size() - (negative ? 1 : 0);
    if (size <= 16) [[likely]] {
        static constexpr std::uint64_t masks[] = {0, 0, ~0ULL, ~0ULL};
        const auto last = [](std::size_t count) {
            return load<__m128i>(reinterpret_cast<const char*>(masks) + count);
        };
        const char* end = text.data() + text.size();
        const __m128i bytes = load<__m128i>(end - 16);
        const auto points = static_cast<unsigned>(_mm_movemask_epi8(
            _mm_and_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('.')), last(size))));
        const auto unmoved = static_cast<std::size_t>(16 - std::bit_width(points));
        const __m128i moved = _mm_andnot_si128(last(unmoved), load<__m128i>(end - 17));
        const __m128i digits =
            _mm_and_si128(_mm_or_si128(_mm_and_si128(bytes, last(unmoved)), moved),
                          _mm_and_si128(last(size - 1 + unmoved / 16), _mm_set1_epi8(0xf)));
        const __m128i twos =
            _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
        const __m128i fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
        const __m128i eights =
            _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10'000));
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(eights)[0];
        const auto magnitude =
            static_cast<std::int64_t>((halves & 0xffffffff) * 100'000'000 + (halves >> 32));
        return {negative ? -magnitude : magnitude, static_cast<int>(unmoved % 16)};
    }
#endif
    return *parse(text);
}

char* Format<Decimal>::write_long(char* out, std::int64_t mantissa, int scale) noexcept {
    auto magnitude = static_cast<std::uint64_t>(mantissa);
    if (mantissa < 0) {
        magnitude = 0 - magnitude;
        *out++ = '-';
    }
    char padded[64];
    std::memset(padded, '0', 24);
    const char* end = write_number(padded + 24, magnitude);
    const char* point = end - scale;
    out = std::copy(std::min<const char*>(padded + 24, point - 1), point, out);
    if (point != end) {
        *out++ = '.';
    }
    return std::copy(point, end, out);
}

}  // namespace detail
}  // namespace fixgen
