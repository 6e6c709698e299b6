#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "session/host.hpp"

namespace fixgen::detail {

class Dispatcher;
class Worker;

/// Stands for an inbound message that does not count as received yet. Its handler holds it while
/// it runs, and each send of that handler until it is durable or has been settled. Any thread may
/// hold and release it; the last release wakes the session's worker.
class Receipt final : public Cause {
public:
    void hold() noexcept { holds_.fetch_add(1, std::memory_order_relaxed); }
    /// The receipt may be reused at once.
    void release() noexcept;
    [[nodiscard]] bool is_held() const noexcept {
        return (holds_.load(std::memory_order_acquire) & ~throttled) != 0;
    }
    /// For a holder: a send waits for another session's throttle. True the first time.
    bool mark_throttled() noexcept {
        return (holds_.fetch_or(throttled, std::memory_order_relaxed) & throttled) == 0;
    }

    /// For a holder. A failure overrides any other outcome.
    void set_outcome(Handling how) noexcept {
        Handling expected = Handling::Done;
        if (how == Handling::Failed) {
            outcome_.store(how, std::memory_order_relaxed);
        } else if (how != Handling::Done) {
            outcome_.compare_exchange_strong(expected, how, std::memory_order_relaxed);
        }
    }
    [[nodiscard]] Handling outcome() const noexcept {
        return outcome_.load(std::memory_order_relaxed);
    }
    [[nodiscard]] Dispatcher& source() const noexcept { return *source_; }

    // Set by a handler thread, while it holds the receipt.
    Duration waited{};        ///< From the socket to the handler.
    bool skips_rest = false;  ///< It runs no later message of this generation.

private:
    friend class Receipts;

    // A bit of `holds_`, so that the last release is sure to see it.
    static constexpr std::uint32_t throttled = 1U << 31;

    std::atomic<std::uint32_t> holds_{0};
    std::atomic<Handling> outcome_{Handling::Done};
    bool is_void_ = false;
    Dispatcher* source_ = nullptr;
    Worker* worker_ = nullptr;
    Receipt* next_ = nullptr;
    std::size_t message_size_ = 0;
    std::size_t weight_ = 0;
};

/// On whose behalf a thread is running the application's code.
struct HandlerCall {
    Dispatcher* source = nullptr;  ///< The session of the inbound message, if there is one.
    Receipt* receipt = nullptr;    ///< On a worker it is made only when a send needs it.
    bool promised = false;         ///< As in SendOrigin.
    bool posted = false;           ///< It is a posted function, and not the handler itself.
    std::size_t queued_bytes = 0;  ///< What the call has sent to other threads.
    std::uint64_t send_id = 0;     ///< Of the send that was promised.

    /// A hold on the message's receipt, or null if there is no message.
    Receipt* hold();
};

}  // namespace fixgen::detail
