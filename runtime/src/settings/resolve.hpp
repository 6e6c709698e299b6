#pragma once

#include <fixgen/settings/settings.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "settings/config.hpp"

namespace fixgen::detail {

struct ResolvedSettings {
    EngineConfig engine;
    std::vector<SessionSetup> sessions;
    std::vector<std::string> warnings;  ///< "FILE:LINE: warning: text"
};

/// Checks every value, and all that needs no look at the machine. Throws SetupError with a line
/// for each fault.
ResolvedSettings resolve(const Settings& settings);

/// Whether a key's value must never be shown. An application's own key is judged by its name.
bool is_secret_key(std::string_view key);

/// Whether a host is `localhost` or a loopback address. Any other name may lead anywhere.
bool is_loopback(const std::string& host);

}  // namespace fixgen::detail
