#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "settings/config.hpp"

namespace fixgen::detail {

class Logger;

/// The dictionaries that a session reads with.
struct Dictionaries {
    const Dictionary* main = nullptr;
    std::vector<const Dictionary*> other_versions;
};

/// Chooses among the dictionaries linked into the program.
class DictionaryChooser {
public:
    explicit DictionaryChooser(Logger& log) : log_(log) {}

    /// `given` is the application's own choice, or null. Throws SetupError, naming what is linked.
    Dictionaries choose(const SessionSetup& setup, const Dictionary* given);

private:
    using Candidates = std::vector<const Dictionary*>;

    const Dictionary& by_settings(const SessionSetup& setup);
    /// Nothing if the file cannot be read.
    std::optional<bool> was_compiled_from(const Origin& origin, const std::string& path);
    void warn_if_edited(const SessionSetup& setup, const Dictionary& chosen, const Origin& origin,
                        const std::string& path);

    Logger& log_;
    const Candidates linked_ = linked_dictionaries();
    std::map<std::string, std::optional<std::uint32_t>> checksums_;
    std::set<std::string> warned_;
};

}  // namespace fixgen::detail
