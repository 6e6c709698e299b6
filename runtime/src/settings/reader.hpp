#pragma once

#include <fixgen/settings/settings.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace fixgen::detail {

/// Adds the sections of a file's text to `settings`, and returns the warnings. Throws SetupError.
std::vector<std::string> read_sections(Settings& settings, std::string_view text,
                                       std::string_view name);

/// A start only warns of lines that it cannot use, as other engines' files have them. In a reload
/// a new one is a slip that may drop a session, so this throws SetupError.
void refuse_newly_skipped(const Settings& running, const Settings& fresh);

/// Stops a little past the size that read_sections() refuses. Throws SetupError.
std::string read_settings_file(std::string_view path);

}  // namespace fixgen::detail
