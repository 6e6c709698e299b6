#pragma once

#include <cstdint>
#include <string_view>

namespace fixgen::detail {

/// What a setting may ask for, and not every system has.
enum class Feature : std::uint8_t { IgnoringHangup, ReloadOnHangup, Numa, LockedPages, Standby };

/// Why this system lacks it, and what to do instead. Empty if it has it.
std::string_view why_missing(Feature feature);

}  // namespace fixgen::detail
