#include "log/text.hpp"

#include <fmt/format.h>

#include <chrono>

namespace fixgen::detail {

std::string escaped(std::string_view text, char separator) {
    std::string out;
    out.reserve(text.size());
    for (const char c : text) {
        if (c == '\x01') {
            out += separator;
        } else if (c == '\\') {
            out += "\\\\";
        } else if (c >= ' ' && c <= '~') {
            out += c;
        } else {
            out += fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
        }
    }
    return out;
}

std::string iso_time(std::int64_t unix_nanoseconds) {
    using namespace std::chrono;
    const sys_time<nanoseconds> time{nanoseconds(unix_nanoseconds)};
    const year_month_day date{floor<days>(time)};
    const hh_mm_ss clock{floor<microseconds>(time) - floor<days>(time)};
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:06}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                       clock.subseconds().count());
}

}  // namespace fixgen::detail
