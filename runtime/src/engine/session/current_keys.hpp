#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "settings/config.hpp"
#include "settings/text.hpp"

namespace fixgen::detail {

inline std::optional<std::string_view> find_setting(const KeyValues& keys, std::string_view key) {
    for (const auto& [candidate, value] : keys) {
        if (same_word(candidate, key)) {
            return value;
        }
    }
    return std::nullopt;
}

/// A session's keys as the last reload left them, for any thread.
class CurrentKeys {
public:
    explicit CurrentKeys(const KeyValues& first) : first_(first) {}

    /// The view outlasts later reloads. Only a session that has been changed takes a lock.
    [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const {
        if (!replaced_.load(std::memory_order_acquire)) {
            return find_setting(first_, key);
        }
        const std::lock_guard lock(mutex_);
        const auto value = find_setting(keys_, key);
        if (!value) {
            return value;
        }
        const auto given = given_.find(*value);
        return given != given_.end() ? *given : *given_.emplace(*value).first;
    }

    [[nodiscard]] KeyValues all() const {
        const std::lock_guard lock(mutex_);
        return replaced_.load() ? keys_ : first_;
    }

    void replace(const KeyValues& keys) {
        const std::lock_guard lock(mutex_);
        if (replaced_.load() || keys != first_) {
            keys_ = keys;
            replaced_.store(true, std::memory_order_release);
        }
    }

private:
    const KeyValues& first_;
    std::atomic<bool> replaced_{false};
    mutable std::mutex mutex_;
    KeyValues keys_;
    mutable std::set<std::string, std::less<>> given_;
};

}  // namespace fixgen::detail
