#include "fixgen/codec/time.hpp"

#include <array>
#include <numeric>

#include "codec/values/calendar.hpp"
#include "fixgen/codec/detail/formats.hpp"

namespace fixgen {
namespace detail {
namespace {

namespace chrono = std::chrono;

constexpr std::int64_t first_second = -62'167'219'200;  // of the year 0000
constexpr std::int64_t last_second = 253'402'300'799;   // of the year 9999
constexpr std::uint64_t picoseconds_per_second = 1'000'000'000'000;

using Offset = std::optional<chrono::minutes>;

// Takes two digits that make at most `most`.
bool take_two(std::string_view& text, unsigned most, std::uint8_t& number) noexcept {
    if (text.size() < 2 || text[0] < '0' || text[0] > '9' || text[1] < '0' || text[1] > '9') {
        return false;
    }
    number = static_cast<std::uint8_t>((text[0] - '0') * 10 + text[1] - '0');
    text.remove_prefix(2);
    return number <= most;
}

bool take(std::string_view& text, char wanted) noexcept {
    const bool found = text.starts_with(wanted);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

Date date_at(const char* text) noexcept {
    const std::uint64_t pairs = digit_pairs(digit_values(load(text)));
    return {chrono::year(static_cast<int>((pairs & 0xff) * 100 + (pairs >> 16 & 0xff))),
            chrono::month(pairs >> 32 & 0xff), chrono::day(pairs >> 48 & 0xff)};
}

// A leap second ends a minute that is 23:59 in UTC, and zones lie whole quarter hours from that.
bool valid(const TimeOfDay& time) noexcept {
    return time.hour < 24 && time.minute < 60 &&
           (time.second < 60 || (time.second == 60 && time.minute % 15 == 14)) &&
           (time.digits <= 9 || time.digits == 12) && time.picoseconds < picoseconds_per_second;
}

bool take(std::string_view& text, Date& date) noexcept {
    if (text.size() < 8 || !is_date(text.data())) {
        return false;
    }
    date = date_at(text.data());
    text.remove_prefix(8);
    return true;
}

bool take(std::string_view& text, chrono::day& day) noexcept {
    const auto number = Format<std::uint64_t>::parse(text).value_or(0);
    day = chrono::day(static_cast<unsigned>(number));
    text = {};
    return number >= 1 && number <= 31;
}

bool take(std::string_view& text, TimeOfDay& time, bool seconds_optional = false) noexcept {
    if (!take_two(text, 23, time.hour) || !take(text, ':') || !take_two(text, 59, time.minute)) {
        return false;
    }
    if (!take(text, ':')) {
        return seconds_optional;
    }
    if (!take_two(text, 60, time.second)) {
        return false;
    }
    if (take(text, '.')) {
        std::uint64_t unit = picoseconds_per_second;
        for (; unit > 1 && !text.empty() && text[0] >= '0' && text[0] <= '9'; ++time.digits) {
            unit /= 10;
            time.picoseconds += unit * static_cast<unsigned>(text[0] - '0');
            text.remove_prefix(1);
        }
        return time.digits != 0 && valid(time);
    }
    return valid(time);
}

bool take(std::string_view& text, Offset& offset) noexcept {
    if (text.empty()) {
        return true;
    }
    std::uint8_t hours = 0;
    std::uint8_t minutes = 0;
    const bool west = take(text, '-');
    if (west || take(text, '+')) {
        if (!take_two(text, 14, hours) || (take(text, ':') && !take_two(text, 59, minutes))) {
            return false;
        }
    } else if (!take(text, 'Z')) {
        return false;
    }
    offset = chrono::minutes((west ? -1 : 1) * (hours * 60 + minutes));
    return true;
}

bool take(std::string_view& text, MonthYear& value) noexcept {
    std::uint8_t century = 0;
    std::uint8_t year = 0;
    if (text.size() == 8 && text[6] != 'w' && !is_date(text.data())) {
        return false;
    }
    if (!take_two(text, 99, century) || !take_two(text, 99, year) ||
        !take_two(text, 12, value.month) || value.month == 0) {
        return false;
    }
    value.year = static_cast<std::uint16_t>(century * 100 + year);
    if (text.size() == 2 && text[0] == 'w' && text[1] >= '1' && text[1] <= '5') {
        value.week = static_cast<std::uint8_t>(text[1] - '0');
        text = {};
    }
    return text.empty() || take_two(text, 31, value.day);
}

bool take(std::string_view& text, ZonedTime& value) noexcept {
    return take(text, value.time, true) && take(text, value.offset);
}

bool take(std::string_view& text, ZonedTimestamp& value) noexcept {
    return take(text, value.date) && take(text, '-') && take(text, value.time, true) &&
           take(text, value.offset);
}

// Each put() returns the end of what it wrote, or null for a value that has no wire form.

char* put_two(char* out, unsigned number) noexcept {
    out[0] = static_cast<char>('0' + number / 10);
    out[1] = static_cast<char>('0' + number % 10);
    return out + 2;
}

char* put_clock(char* out, std::uint64_t hour, std::uint64_t minute,
                std::uint64_t second) noexcept {
    const std::uint64_t twos = hour | minute << 24 | second << 48;
    const std::uint64_t tens = (twos * 103 >> 10) & 0x000f00000f00000fULL;
    store(out, ((twos << 8) - tens * ((10 << 8) - 1)) | 0x30303a30303a3030ULL);
    return out + 8;
}

// Writes whole words: a point and seven digits, and then five more.
[[gnu::always_inline]] inline char* put_fraction(char* out, std::uint64_t picoseconds,
                                                 unsigned digits) noexcept {
    if (digits == 0) {
        return out;
    }
    const auto nanoseconds = static_cast<std::uint32_t>(picoseconds / 1000);
    const std::uint32_t microseconds = nanoseconds / 1000;
    const std::uint32_t milliseconds = nanoseconds / 1'000'000;
    const std::uint64_t third = triples[nanoseconds - microseconds * 1000];
    const std::uint64_t fourth = digits == 12 ? triples[picoseconds % 1000] : 0;
    store(out, '.' | std::uint64_t{triples[milliseconds]} << 8 |
                   std::uint64_t{triples[microseconds - milliseconds * 1000]} << 32 | third << 56);
    store(out + 8, third >> 8 | fourth << 16);
    return out + 1 + digits;
}

char* put(char* out, const Date& date) noexcept {
    const int year = static_cast<int>(date.year());
    if (!date.ok() || year < 0 || year > 9999) {
        return nullptr;
    }
    const unsigned number = static_cast<unsigned>(year) * 10000 +
                            static_cast<unsigned>(date.month()) * 100 +
                            static_cast<unsigned>(date.day());
    store(out, digits_of(number) | repeated('0'));
    return out + 8;
}

char* put(char* out, const chrono::day& day) noexcept {
    return day.ok() ? write_number(out, static_cast<unsigned>(day)) : nullptr;
}

char* put(char* out, const TimeOfDay& time) noexcept {
    if (!valid(time)) {
        return nullptr;
    }
    return put_fraction(put_clock(out, time.hour, time.minute, time.second), time.picoseconds,
                        time.digits);
}

char* put(char* out, const MonthYear& value) noexcept {
    const Date date{chrono::year(value.year), chrono::month(value.month),
                    chrono::day(value.day == 0 ? 1 : value.day)};
    if (value.week > 5 || (value.week != 0 && value.day != 0) || put(out, date) == nullptr) {
        return nullptr;
    }
    if (value.week != 0) {
        out[6] = 'w';
        out[7] = static_cast<char>('0' + value.week);
    }
    return out + (value.week != 0 || value.day != 0 ? 8 : 6);
}

char* put(char* out, const ZonedTime& value) noexcept {
    out = put(out, value.time);
    if (out == nullptr || !value.offset) {
        return out;
    }
    const auto minutes = value.offset->count();
    if (minutes <= -15 * 60 || minutes >= 15 * 60) {
        return nullptr;
    }
    if (minutes == 0) {
        *out = 'Z';
        return out + 1;
    }
    const auto size = static_cast<unsigned>(minutes < 0 ? -minutes : minutes);
    out[0] = minutes < 0 ? '-' : '+';
    *put_two(out + 1, size / 60) = ':';
    return put_two(out + 4, size % 60);
}

char* put(char* out, const ZonedTimestamp& value) noexcept {
    if (put(out, value.date) == nullptr) {
        return nullptr;
    }
    out[8] = '-';
    return put(out + 9, ZonedTime{value.time, value.offset});
}

template <class T>
std::string text_of(const T& value) {
    return with_text(value, [](std::string_view text) { return std::string(text); });
}

}  // namespace

template <class T>
std::optional<T> CalendarFormat<T>::parse(std::string_view text) noexcept {
    T value{};
    return take(text, value) && text.empty() ? std::optional(value) : std::nullopt;
}

template <class T>
char* CalendarFormat<T>::write(char* out, const T& value) noexcept {
    return put(out, value);
}

template struct CalendarFormat<Date>;
template struct CalendarFormat<chrono::day>;
template struct CalendarFormat<TimeOfDay>;
template struct CalendarFormat<MonthYear>;
template struct CalendarFormat<ZonedTime>;
template struct CalendarFormat<ZonedTimestamp>;

std::optional<Timestamp> Format<Timestamp>::parse(std::string_view text) noexcept {
    return is_timestamp(text) ? std::optional(read(text)) : std::nullopt;
}

Timestamp Format<Timestamp>::read(std::string_view text) noexcept {
    const char* at = text.data();
    const std::uint64_t clock = digit_pairs(clock_values(at + 9));
    const bool leap = (clock >> 48 & 0xff) == 60;
    const std::uint64_t second =
        (clock & 0xff) * 3600 + (clock >> 24 & 0xff) * 60 + (clock >> 48 & 0xff) - (leap ? 1 : 0);
    Timestamp result;
    result.seconds_ = chrono::sys_days(date_at(at)).time_since_epoch().count() * 86400 +
                      static_cast<std::int64_t>(second);
    result.rest_ = Timestamp::pack(0, leap, 0);
    if (text.size() > 18) {
        const std::size_t digits = text.size() - 18;
        const std::size_t head = digits < 8 ? digits : 8;
        const std::size_t tail = digits - head;
        std::uint64_t picoseconds =
            number_of(digits_before(at + 18 + head, head) >> (64 - 8 * head)) * 10'000ULL;
        if (tail != 0) {
            picoseconds += number_of(digits_before(at + text.size(), tail) >> (32 - 8 * tail));
        }
        result.rest_ = Timestamp::pack(picoseconds, leap, digits);
    }
    return result;
}

[[gnu::noinline]] char* Format<Timestamp>::write_other_second(char* out, Timestamp value) noexcept {
    if (value.seconds_ < first_second || value.seconds_ > last_second) {
        return nullptr;
    }
    const TimeOfDay time = value.time();
    char text[17 + write_slack];
    put(text, value.date());
    text[8] = '-';
    put_clock(text + 9, time.hour, time.minute, time.second);
    std::memcpy(last.head, text, 16);
    last.head_sum = std::accumulate(text, text + 16, 0U);
    last.tail[0] = static_cast<std::uint8_t>(text[16]);
    last.value = value;
    return write_anew(out, value);
}

[[gnu::hot]] char* Format<Timestamp>::write_anew(char* out, Timestamp value) noexcept {
    // By the number of fractional digits: the low halves of the tail's bytes that count, and the
    // sum of their high halves.
    struct Cut {
        std::uint64_t lows[2];
        std::uint32_t highs;
        std::uint32_t size;
    };
    static constexpr auto cuts = [] {
        std::array<Cut, 16> all{};
        for (std::uint32_t digits = 0; digits <= 12; ++digits) {
            Cut& cut = all[digits];
            cut.size = digits == 0 ? 17 : 18 + digits;
            for (std::uint32_t at = 0; at + 16 < cut.size; ++at) {
                cut.lows[at / 8] |= 0x0fULL << at % 8 * 8;
                cut.highs += (at == 1 ? '.' : '0') & 0xf0;
            }
        }
        return all;
    }();

    const bool same_leap = (value.rest_ ^ last.value.rest_) >> 44 == 0;
    if (value.seconds_ != last.value.seconds_ || !same_leap) [[unlikely]] {
        return write_other_second(out, value);
    }
    const auto nanoseconds = static_cast<std::uint32_t>(value.picoseconds() / 1000);
    const std::uint32_t microseconds = nanoseconds / 1000;
    const std::uint32_t milliseconds = nanoseconds / 1'000'000;
    const std::uint64_t first = (last.tail[0] & 0xff) | '.' << 8 |
                                std::uint64_t{triples[milliseconds]} << 16 |
                                std::uint64_t{triples[microseconds - milliseconds * 1000]} << 40;
    std::uint64_t second = triples[nanoseconds - microseconds * 1000];
    if (value.digits() == 12) [[unlikely]] {
        second |= std::uint64_t{triples[value.picoseconds() % 1000]} << 24;
    }
    const Cut& cut = cuts[static_cast<std::size_t>(value.digits())];
    last.value.rest_ = value.rest_;
    last.tail[0] = first;
    last.tail[1] = second;
    last.size = cut.size;
    last.sum =
        last.head_sum + cut.highs + small_sum((first & cut.lows[0]) + (second & cut.lows[1]));
    std::memcpy(out, last.head, 16);
    store(out + 16, first);
    store(out + 24, second);
    return out + cut.size;
}

}  // namespace detail

Timestamp::Timestamp(Date date, TimeOfDay time) noexcept {
    const bool leap = time.second == 60;
    if (!date.ok() || !detail::valid(time) || (leap && (time.hour != 23 || time.minute != 59))) {
        seconds_ = detail::first_second - 1;
        return;
    }
    seconds_ = std::chrono::sys_days(date).time_since_epoch().count() * 86400 + time.hour * 3600 +
               time.minute * 60 + time.second - (leap ? 1 : 0);
    rest_ = pack(time.picoseconds, leap, 12);
    *this = with_digits(time.digits);
}

Date Timestamp::date() const noexcept {
    return to_sys<std::chrono::days>();
}

TimeOfDay Timestamp::time() const noexcept {
    const std::int64_t second = (seconds_ % 86400 + 86400) % 86400;
    return {static_cast<std::uint8_t>(second / 3600), static_cast<std::uint8_t>(second / 60 % 60),
            static_cast<std::uint8_t>(second % 60 + (leap_second() ? 1 : 0)),
            static_cast<std::uint8_t>(digits()), picoseconds()};
}

std::optional<Timestamp> ZonedTimestamp::to_utc() const noexcept {
    if (!offset || !date.ok()) {
        return std::nullopt;
    }
    const auto utc =
        std::chrono::sys_days(date) + std::chrono::minutes(time.hour * 60 + time.minute) - *offset;
    const auto day = std::chrono::floor<std::chrono::days>(utc);
    TimeOfDay shifted = time;
    shifted.hour = static_cast<std::uint8_t>((utc - day).count() / 60);
    shifted.minute = static_cast<std::uint8_t>((utc - day).count() % 60);
    return Timestamp(day, shifted);
}

std::string to_string(Date value) {
    return detail::text_of(value);
}

std::string to_string(TimeOfDay value) {
    return detail::text_of(value);
}

std::string to_string(Timestamp value) {
    return detail::text_of(value);
}

std::string to_string(MonthYear value) {
    return detail::text_of(value);
}

std::string to_string(const ZonedTime& value) {
    return detail::text_of(value);
}

std::string to_string(const ZonedTimestamp& value) {
    return detail::text_of(value);
}

}  // namespace fixgen
