#pragma once

// The names that Java and Windows have for zones, as in files for QuickFIX/J and QuickFIX/n.

#include <chrono>
#include <optional>
#include <string_view>

namespace fixgen::detail::cfg {

/// The tz database's name for one of Java's or Windows's; any other name as it is.
std::string_view tz_database_name(std::string_view name);

/// Of Java's GMT+9, GMT-0330 or GMT+05:30. East is positive, unlike in the database's Etc/GMT+9.
std::optional<std::chrono::seconds> offset_from_gmt(std::string_view name);

}  // namespace fixgen::detail::cfg
