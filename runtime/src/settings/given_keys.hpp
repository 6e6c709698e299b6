#pragma once

#include <string_view>
#include <vector>

#include "settings/diagnostics.hpp"

namespace fixgen::detail::cfg {

/// The keys that have a value for one session, its own or from [DEFAULT], and a way to say what is
/// wrong with them. `key` is always the table's spelling.
class GivenKeys {
public:
    explicit GivenKeys(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    /// Forgets all keys. What is said of a key that is missing gets `section_line`.
    void restart(int section_line);
    void add(const SettingEntry& entry) { entries_.push_back(&entry); }

    [[nodiscard]] const SettingEntry* find(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }

    /// The first entry that the file spells as one of `spellings`, which have spaces between.
    /// A spelling shows which engine the file was written for.
    [[nodiscard]] const SettingEntry* spelled(std::string_view spellings) const;

    void fail(std::string_view key, std::string_view text) const;
    void warn(std::string_view key, std::string_view text) const;

private:
    [[nodiscard]] int line_of(std::string_view key) const;

    Diagnostics& diagnostics_;
    int section_line_ = 0;
    std::vector<const SettingEntry*> entries_;
};

}  // namespace fixgen::detail::cfg
