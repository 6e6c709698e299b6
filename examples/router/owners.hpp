#pragma once

#include <deque>
#include <fixgen/engine.hpp>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

/// Which client owns each ClOrdID at one venue. Any thread may call it.
class Owners {
public:
    /// False if the id is another client's: bodies pass unchanged, so ids must not collide.
    bool claim(std::string_view id, fixgen::Session& client) {
        const std::lock_guard lock(mutex_);
        Entry& entry = entries_.try_emplace(std::string(id), Entry{&client}).first->second;
        if (entry.client == &client) {
            entry.finished = false;
        }
        return entry.client == &client;
    }

    fixgen::Session* find(std::string_view id) {
        const std::lock_guard lock(mutex_);
        const auto found = entries_.find(id);
        return found == entries_.end() ? nullptr : found->second.client;
    }

    /// A finished order is remembered for a while yet, since a correction may follow its fill.
    void finish(std::string_view id) {
        const std::lock_guard lock(mutex_);
        const auto found = entries_.find(id);
        if (found == entries_.end() || std::exchange(found->second.finished, true)) {
            return;
        }
        finished_.emplace_back(id);
        if (finished_.size() > finished_remembered) {
            const auto oldest = entries_.find(finished_.front());
            if (oldest != entries_.end() && oldest->second.finished) {
                entries_.erase(oldest);
            }
            finished_.pop_front();
        }
    }

private:
    struct Entry {
        fixgen::Session* client;
        bool finished = false;
    };
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    static constexpr std::size_t finished_remembered = 100'000;

    std::mutex mutex_;
    std::unordered_map<std::string, Entry, Hash, std::equal_to<>> entries_;
    std::deque<std::string> finished_;
};
