#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <vector>

#include "engine/session/session_runner.hpp"

namespace fixgen::detail {

/// Owns an engine's sessions. One thread at a time adds to it, and any thread reads it without a
/// lock. An entry never moves, since receipts, envelopes and the application point to it.
class SessionTable {
public:
    [[nodiscard]] std::size_t size() const { return size_.load(std::memory_order_acquire); }
    SessionRunner& operator[](std::size_t index) const {
        return *index_.load(std::memory_order_acquire)[index];
    }

    void add(std::unique_ptr<SessionRunner> session) {
        const std::size_t index = sessions_.size();
        if (indexes_.empty() || indexes_.back().size() == index) {
            Index larger = indexes_.empty() ? Index() : indexes_.back();
            larger.resize(2 * index + 16);
            index_.store(indexes_.emplace_back(std::move(larger)).data(),
                         std::memory_order_release);
        }
        indexes_.back()[index] = sessions_.emplace_back(std::move(session)).get();
        size_.store(index + 1, std::memory_order_release);
    }

private:
    using Index = std::vector<SessionRunner*>;

    std::vector<std::unique_ptr<SessionRunner>> sessions_;
    std::deque<Index> indexes_;  // readers may still hold one that has been outgrown
    std::atomic<SessionRunner* const*> index_{nullptr};
    std::atomic<std::size_t> size_{0};
};

}  // namespace fixgen::detail
