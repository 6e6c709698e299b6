#pragma once

#include <cstddef>
#include <fixgen/settings/settings.hpp>

namespace fixgen::detail {

/// The defaults and one session, which becomes session 0.
Settings only_session(const Settings& settings, std::size_t session);

/// Reads the file of `earlier` again, and repeats on it what the program had set, added and
/// declared. Throws SetupError, also if there is no such file.
Settings read_again(const Settings& earlier);

}  // namespace fixgen::detail
