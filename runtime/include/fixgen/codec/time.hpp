#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <ctime>
#include <optional>
#include <string>

namespace fixgen {
namespace detail {
template <class T>
struct Format;

#if defined(_WIN32)
/// MinGW may lack timespec_get, and its system_clock moves only every 16 ms.
void read_system_time(::timespec& time) noexcept;
#else
[[gnu::always_inline]] inline void read_system_time(::timespec& time) noexcept {
    std::timespec_get(&time, TIME_UTC);
}
#endif
}  // namespace detail

/// UTCDateOnly and LocalMktDate: the years 0000 to 9999.
using Date = std::chrono::year_month_day;

/// UTCTimeOnly and LocalMktTime.
struct TimeOfDay {
    std::uint8_t hour = 0;
    std::uint8_t minute = 0;
    std::uint8_t second = 0;  ///< 60 in a leap second.
    std::uint8_t digits = 0;  ///< Fractional digits on the wire: 0 to 9, or 12.
    std::uint64_t picoseconds = 0;

    constexpr std::chrono::nanoseconds since_midnight() const noexcept {
        return std::chrono::seconds(hour * 3600 + minute * 60 + second) +
               std::chrono::nanoseconds(picoseconds / 1000);
    }

    friend bool operator==(const TimeOfDay&, const TimeOfDay&) = default;
};

/// UTCTimestamp: the years 0000 to 9999, leap seconds and picoseconds.
///
/// It remembers how many fractional digits it has on the wire; comparisons ignore that.
class Timestamp {
public:
    constexpr Timestamp() noexcept = default;

    /// Takes 0, 3, 6 or 9 fractional digits: as many as `Duration` needs.
    template <class Duration>
    constexpr Timestamp(std::chrono::sys_time<Duration> time) noexcept {
        const auto whole = std::chrono::floor<std::chrono::seconds>(time);
        constexpr auto per_second = Duration::period::den;
        seconds_ = whole.time_since_epoch().count();
        const auto nanoseconds = std::chrono::floor<std::chrono::nanoseconds>(time - whole).count();
        rest_ = pack(1000 * static_cast<std::uint64_t>(nanoseconds), false,
                     per_second == 1         ? 0
                     : per_second <= 1000    ? 3
                     : per_second <= 1000000 ? 6
                                             : 9);
    }

    /// A date or time that does not exist gives a value that writers refuse.
    Timestamp(Date date, TimeOfDay time) noexcept;

    /// The system clock, with three fractional digits unless told otherwise.
    static Timestamp now(int digits = 3) noexcept {
        ::timespec clock;  // system_clock would join its two parts, only for us to part them
        detail::read_system_time(clock);
        Timestamp time;
        time.seconds_ = clock.tv_sec;
        time.rest_ =
            pack(1000ULL * static_cast<std::uint32_t>(clock.tv_nsec & 0x3fffffff), false, 9);
        return time.with_digits(digits);
    }

    /// The same time, cut or padded to 0 to 9, or 12, fractional digits.
    [[gnu::always_inline]] constexpr Timestamp with_digits(int digits) const noexcept {
        const unsigned wanted = digits < 0 ? 0 : digits > 9 ? 12 : static_cast<unsigned>(digits);
        if (wanted == 9 && this->digits() == 9) {
            return *this;
        }
        std::uint64_t kept = picoseconds();
        if (wanted == 3) {  // the usual precisions divide by a constant
            kept = kept / 1'000'000'000 * 1'000'000'000;
        } else if (wanted == 6) {
            kept = kept / 1'000'000 * 1'000'000;
        } else if (wanted == 0) {
            kept = 0;
        } else if (static_cast<int>(wanted) < this->digits()) {
            std::uint64_t unit = 1;
            for (unsigned i = wanted; i < 12; ++i) {
                unit *= 10;
            }
            kept = kept / unit * unit;
        }
        Timestamp result = *this;
        result.rest_ = pack(kept, leap_second(), wanted);
        return result;
    }

    /// As a chrono time, in which a leap second repeats the second before it. Microseconds span
    /// every Timestamp; nanoseconds span only the years 1678 to 2261, and saturate beyond them.
    template <class Duration = std::chrono::microseconds>
    constexpr std::chrono::sys_time<Duration> to_sys() const noexcept {
        using Time = std::chrono::sys_time<Duration>;
        const std::chrono::seconds whole(seconds_);
        if constexpr (Duration::period::den == 1) {
            return Time(std::chrono::floor<Duration>(whole));
        } else {
            constexpr auto limit = std::chrono::floor<std::chrono::seconds>(Duration::max());
            if (whole >= limit || whole <= -limit) {
                return seconds_ < 0 ? Time::min() : Time::max();
            }
            const std::chrono::duration<std::int64_t, std::pico> fraction(picoseconds());
            return Time(whole + std::chrono::floor<Duration>(fraction));
        }
    }

    Date date() const noexcept;
    TimeOfDay time() const noexcept;
    constexpr int digits() const noexcept { return static_cast<int>(rest_ % 16); }
    constexpr bool leap_second() const noexcept { return rest_ >> 44 != 0; }

    friend constexpr bool operator==(Timestamp left, Timestamp right) noexcept {
        return std::is_eq(left <=> right);
    }

    friend constexpr std::weak_ordering operator<=>(Timestamp left, Timestamp right) noexcept {
        if (left.seconds_ != right.seconds_) {
            return left.seconds_ <=> right.seconds_;
        }
        return left.rest_ / 16 <=> right.rest_ / 16;
    }

private:
    friend struct detail::Format<Timestamp>;

    static constexpr std::uint64_t pack(std::uint64_t picoseconds, bool leap,
                                        std::uint64_t digits) noexcept {
        return std::uint64_t{leap} << 44 | picoseconds << 4 | digits;
    }

    constexpr std::uint64_t picoseconds() const noexcept { return rest_ >> 4 & ((1ULL << 40) - 1); }

    std::int64_t seconds_ = 0;  // since 1970; a leap second shares the number of 23:59:59
    std::uint64_t rest_ = 0;    // one word and no bit-fields, so that it stays in a register
};

/// MonthYear: 202603, 20260320 or 202603w3. At most one of `day` and `week` is set.
struct MonthYear {
    std::uint16_t year = 0;
    std::uint8_t month = 1;
    std::uint8_t day = 0;
    std::uint8_t week = 0;

    friend bool operator==(const MonthYear&, const MonthYear&) = default;
};

/// TZTimeOnly: a local time and, if the wire gave one, its offset from UTC.
struct ZonedTime {
    TimeOfDay time;
    std::optional<std::chrono::minutes> offset;

    friend bool operator==(const ZonedTime&, const ZonedTime&) = default;
};

/// TZTimestamp: a local date and time and, if the wire gave one, its offset from UTC.
struct ZonedTimestamp {
    Date date{};
    TimeOfDay time;
    std::optional<std::chrono::minutes> offset;

    /// Empty when there is no offset.
    std::optional<Timestamp> to_utc() const noexcept;

    friend bool operator==(const ZonedTimestamp&, const ZonedTimestamp&) = default;
};

/// Each gives the wire text, or an empty string for a value that has none.
std::string to_string(Date value);
std::string to_string(TimeOfDay value);
std::string to_string(Timestamp value);
std::string to_string(MonthYear value);
std::string to_string(const ZonedTime& value);
std::string to_string(const ZonedTimestamp& value);

}  // namespace fixgen
