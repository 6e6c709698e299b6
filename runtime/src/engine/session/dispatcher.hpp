#pragma once

#include <atomic>

#include "engine/session/backpressure.hpp"
#include "engine/session/pooled_calls.hpp"
#include "engine/session/receipts.hpp"
#include "engine/worker/worker.hpp"

namespace fixgen::detail {

/// Makes one session's calls to the application, on its worker or through its handler thread. It
/// keeps each message's receipt until all that the handler sent is durable, and holds the input
/// back while too many are open or a destination is full.
class Dispatcher {
public:
    struct Parts {
        SessionRunner& runner;
        Session& session;
        Worker& worker;
        Machine& machine;
        const Backpressure& backpressure;
        NonBlockingStore* store;  ///< The session's, if it is of that kind.
        std::size_t index;
        Validation validation;
        const Application& application;
    };

    explicit Dispatcher(const Parts& parts);

    [[nodiscard]] const Application& application() const { return application_; }

    /// Changes Parts::store.
    void set_store(NonBlockingStore* store) {
        parts_.store = store;
        always_careful_ = pooled_ || timed_ || (store != nullptr && store->background_commit());
        careful_ = true;
    }
    /// For the messages from here on.
    void set_validation(const Validation& validation);

    /// Starts a time slice, for input that was read at `now`.
    void begin_batch(SteadyTime now) {
        batch_began_ = now;
        delivering_ = false;
    }

    [[gnu::always_inline]] Handling deliver(const View& message) {
        if (careful_ || waits_for_.load(std::memory_order_relaxed) != nullptr ||
            (delivering_ && slice_is_over())) [[unlikely]] {
            return deliver_carefully(message);
        }
        return deliver_here(message);
    }
    Handling deliver_reject(const View& reject);
    void deliver_admin(const View& message);

    /// An event that may call the session.
    void tell(const Envelope& event);
    // These come in the middle of a send or a reset, so on a worker they wait for `catch_up`.
    void report_stored(const Numbered& message);
    void report_unsent(const Unsent& message);
    void report_lost(const LostMessages& lost);

    /// Input must wait for another thread or another session, which will notify the worker.
    [[nodiscard]] bool is_held();
    [[nodiscard]] bool slice_is_over() const { return coarse_now() > batch_began_ + time_slice; }
    /// For any thread: a handler of this session has made a send that may have to wait. The caller
    /// holds `receipt`, if there is one.
    void note_pressure(const Backpressure& destination, Receipt* receipt);
    /// Has the next message ask `is_held`, as the session's store has no room for it.
    void note_late_store() {
        const Backpressure* none = nullptr;
        waits_for_.compare_exchange_strong(none, &parts_.backpressure);
    }
    /// For any thread: a receipt that was marked as throttled has lost its last hold.
    void note_throttle_passed() { throttled_messages_.fetch_sub(1, std::memory_order_relaxed); }

    /// Makes the calls that were put off, and counts the messages that are done with.
    void catch_up();
    /// Something is open, so `catch_up` will have work.
    [[nodiscard]] bool is_waiting() const { return !receipts_.empty() || !later_.empty(); }
    [[nodiscard]] bool has_later_calls() const { return !later_.empty(); }
    [[nodiscard]] bool has_calls_in_pool() const { return pooled_calls_.bytes_under_way != 0; }
    [[nodiscard]] std::size_t open_receipts() const { return receipts_.count(); }
    /// The engine stops, and what is still open will never finish.
    void abandon();

    Receipt& open_receipt();
    /// For the handler thread.
    PooledCalls& pooled_calls() { return pooled_calls_; }

    [[nodiscard]] std::size_t memory() const {
        return std::max(receipts_.memory(), later_.memory());
    }
    void trim();
    /// Has the handler thread do the same. See trim_thread.
    void trim_pool(std::size_t freed);
    /// Gives back even what a session in use would keep.
    void release_memory();

private:
    /// After this long with one session's input, its replies leave and other sessions get a turn.
    static constexpr Duration time_slice = std::chrono::milliseconds(10);

    [[gnu::always_inline]] Handling deliver_here(const View& message) {
        delivering_ = true;
        HandlerCall& call = worker_.call();
        call.source = this;
        const Handling how = application_.deliver(session_, message);
        call.source = nullptr;
        return call.receipt == nullptr ? how : defer(message, how);
    }

    Handling deliver_carefully(const View& message);
    Handling deliver_in_pool(Envelope::Kind kind, const View& message);
    Handling defer(const View& message, Handling how);
    void tell_later(const Envelope& event);
    void push_to_pool(Envelope envelope);
    void make_later_calls(std::size_t most);

    Worker& worker_;
    const Application& application_;
    Session& session_;
    std::atomic<const Backpressure*> waits_for_{nullptr};
    SteadyTime batch_began_{};
    bool delivering_ = false;  // this batch has reached the handler
    const bool pooled_;
    const bool timed_;
    bool always_careful_;
    bool careful_;

    Parts parts_;
    const std::size_t share_;
    std::atomic<std::uint32_t> sends_under_pressure_{0};
    // Messages whose sends wait for another session's throttle, and how many may.
    std::atomic<std::uint32_t> throttled_messages_{0};
    std::atomic<std::uint32_t> throttle_share_{UINT32_MAX};
    std::uint64_t generation_ = 0;  // rises when the pool may run messages again after a failure
    Receipts receipts_;
    EnvelopeQueue later_;
    PooledCalls pooled_calls_;
};

}  // namespace fixgen::detail
