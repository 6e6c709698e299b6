#include "settings/given_keys.hpp"

#include "settings/text.hpp"

namespace fixgen::detail::cfg {

void GivenKeys::restart(int section_line) {
    section_line_ = section_line;
    entries_.clear();
}

const SettingEntry* GivenKeys::find(std::string_view key) const {
    const auto found = std::ranges::find(entries_, key, &SettingEntry::key);
    return found == entries_.end() ? nullptr : *found;
}

const SettingEntry* GivenKeys::spelled(std::string_view spellings) const {
    for (const std::string_view spelling : split(spellings, " ")) {
        for (const SettingEntry* entry : entries_) {
            if (same_word(entry->written, spelling)) {
                return entry;
            }
        }
    }
    return nullptr;
}

void GivenKeys::fail(std::string_view key, std::string_view text) const {
    diagnostics_.error(line_of(key), text);
}

void GivenKeys::warn(std::string_view key, std::string_view text) const {
    diagnostics_.warning(line_of(key), text);
}

int GivenKeys::line_of(std::string_view key) const {
    const SettingEntry* entry = find(key);
    return entry != nullptr ? entry->line : section_line_;
}

}  // namespace fixgen::detail::cfg
