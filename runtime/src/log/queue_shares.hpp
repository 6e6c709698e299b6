#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

namespace fixgen::detail {

/// How much of the log's queue each source of lines holds. The first half of the queue is for
/// anyone, and the second is divided among the sources. Any thread may call it, without a lock.
class QueueShares {
public:
    using Source = std::uint16_t;

    explicit QueueShares(std::size_t queue_bytes) : divided_(queue_bytes / 2) {}

    /// A session has one source for each `channel`. Once the table is crowded, some are shared.
    Source find(std::string_view session, unsigned channel) noexcept {
        const std::size_t key = std::max<std::size_t>(
            std::hash<std::string_view>{}(session) + channel * (slots_.size() / 3), 1);
        for (std::size_t step = 0; step < longest_probe; ++step) {
            const auto source = static_cast<Source>((key + step) % slots_.size());
            std::size_t held = slots_[source].key.load(std::memory_order_relaxed);
            if (held == 0 && slots_[source].key.compare_exchange_strong(held, key)) {
                ++sources_;
                return source;
            }
            if (held == key) {
                return source;
            }
        }
        return static_cast<Source>(key % slots_.size());
    }

    /// Counts `bytes` against the source, unless they may not join the queue.
    bool take(Source source, std::size_t bytes) noexcept {
        const std::size_t share = divided_ / std::max(sources_.load(), fewest_shares);
        const std::size_t held = slots_[source].bytes.fetch_add(bytes);
        const bool anyone_may = total_.fetch_add(bytes) + bytes <= divided_;
        if (anyone_may || held == 0 || held + bytes <= share) {
            return true;
        }
        release(source, bytes);
        return false;
    }

    void release(Source source, std::size_t bytes) noexcept {
        slots_[source].bytes -= bytes;
        total_ -= bytes;
    }

    /// Whether half of the room that is for anyone has gone.
    [[nodiscard]] bool is_filling() const noexcept { return total_.load() > divided_ / 2; }

private:
    struct Slot {
        std::atomic<std::size_t> key{0};
        std::atomic<std::size_t> bytes{0};
    };

    static constexpr std::size_t longest_probe = 64;
    // Leaves shares for the sources that have not written yet.
    static constexpr std::size_t fewest_shares = 64;

    std::size_t divided_;
    std::atomic<std::size_t> total_{0};
    std::atomic<std::size_t> sources_{0};
    std::array<Slot, 8192> slots_{};
};

}  // namespace fixgen::detail
