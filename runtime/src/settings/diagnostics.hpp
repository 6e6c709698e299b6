#pragma once

#include <fixgen/settings/settings.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace fixgen::detail {

struct SettingsAccess {
    static auto& source(auto& settings) { return settings.source_; }
    static auto& path(auto& settings) { return settings.path_; }
    static auto& defaults(auto& settings) { return settings.defaults_; }
    static auto& sessions(auto& settings) { return settings.sessions_; }
    static auto& declared(auto& settings) { return settings.declared_; }
    static auto& warnings(auto& settings) { return settings.warnings_; }
};

/// Gathers all that is wrong with some settings. A fault in [DEFAULT] is met once for each session
/// and told once.
class Diagnostics {
public:
    explicit Diagnostics(std::string_view source, std::vector<std::string> warnings = {})
        : source_(source), warnings_(std::move(warnings)) {}

    /// "FILE:LINE", or the file alone for line 0.
    [[nodiscard]] std::string place(int line) const;

    void error(int line, std::string_view text);
    void warning(int line, std::string_view text);

    /// Gives the warnings. After an error it throws SetupError instead, with the warnings too,
    /// as a misspelt key often explains a missing one.
    std::vector<std::string> finish();

private:
    std::string source_;
    std::vector<std::string> errors_;
    std::vector<std::string> warnings_;
};

}  // namespace fixgen::detail
