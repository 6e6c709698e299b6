#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace fixgen {

enum class Reload : bool { Apply, DryRun };

/// What a reload changed, or with Reload::DryRun would change. It never holds a key's value.
struct ReloadReport {
    enum class Kind : std::uint8_t { Added, Removed, Changed };
    enum class Effect : std::uint8_t {
        Now,
        NextLogon,  ///< The present connection, if there is one, keeps the old values.
        Restart,    ///< The old values stay in force.
    };

    /// A session whose keys differ in their effect has one of these for each.
    struct Change {
        std::string session;  ///< Its name, or a template's. Empty for the whole engine's keys.
        Kind kind = Kind::Changed;
        Effect effect = Effect::Now;
        std::vector<std::string> keys{};
    };

    std::vector<Change> changes;
    std::vector<std::string> warnings;
};

}  // namespace fixgen
