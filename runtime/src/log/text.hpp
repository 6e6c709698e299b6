#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fixgen::detail {

inline constexpr std::string_view secret_mask = "***";

/// Printable ASCII on one line: a backslash is doubled and other bytes become \xNN.
/// SOH becomes `separator`.
std::string escaped(std::string_view text, char separator = '|');

/// 2026-01-31T09:30:00.123456Z
std::string iso_time(std::int64_t unix_nanoseconds);

}  // namespace fixgen::detail
