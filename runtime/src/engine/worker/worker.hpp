#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/context.hpp"
#include "engine/control.hpp"
#include "engine/session/receipt.hpp"
#include "engine/worker/mailbox_writer.hpp"
#include "engine/worker/polling.hpp"
#include "engine/worker/prefaulter.hpp"
#include "engine/worker/worker_clock.hpp"
#include "net/loop.hpp"

namespace fixgen::detail {

class Backpressure;

/// What the calling thread is doing. Its address stands for the thread.
struct ThreadRole {
    Worker* worker = nullptr;                ///< During a turn.
    const EngineContext* pool_of = nullptr;  ///< On a handler thread.
    HandlerCall* pool_call = nullptr;        ///< There, while it makes calls.
    const Mailbox* pool_mailbox = nullptr;   ///< And which handler thread it is.
};
constinit inline thread_local ThreadRole this_thread_role;

/// One thread's share of the sessions, and the mailbox through which other threads reach them.
/// Each part of a turn has a budget, and what is left over waits for the next.
class Worker final : public Mailbox {
public:
    /// Room ahead of the read buffer, where the start of a split message is put back.
    static constexpr std::size_t headroom = 4096;
    /// What one call may leave behind for another thread, in sizes of the mailbox.
    static constexpr std::size_t most_mailboxes_kept = 4;

    Worker(EngineContext& context, std::size_t index);

    // For any thread.
    bool is_here() const { return owner_.load(std::memory_order_relaxed) == &this_thread_role; }
    Loop& loop() { return loop_; }
    Parser& parser() { return parser_; }
    EngineContext& context() const { return context_; }
    /// Queues a send from another thread, for a session of this worker.
    Result<Sent> enqueue(SessionRunner& session, const Outbound& message, Backpressure& pressure,
                         std::uint64_t id);
    /// For a handler thread: waits for room.
    void push_from_pool(const Envelope& send);
    /// Something that a session may wait for has happened, so all that wait are revisited.
    void notify() noexcept {
        if (!notified_.exchange(true)) {
            rouse();
        }
    }

    // For the thread that turns the worker.
    void adopt() { owner_.store(&this_thread_role, std::memory_order_relaxed); }
    void disown() { owner_.store(nullptr, std::memory_order_relaxed); }
    /// Does what there is to do, or else waits for at most `limit`.
    void turn(Duration limit);
    /// See Engine::descriptor.
    NativeDescriptor descriptor();
    /// Every worker's sessions have logged out.
    bool done() const { return quiet_ && context_.busy_workers.load() == 0; }
    /// While stopping: nothing is under way.
    bool idle() const;
    std::span<SessionRunner* const> sessions() const { return sessions_; }
    void describe(Control::Snapshot& into, std::vector<std::size_t>& indexes) const;

    // For its sessions.
    void add(SessionRunner& session);
    Polling& polling() { return polling_; }
    Prefaulter& prefaulter() { return prefaulter_; }
    bool in_turn() const { return in_turn_; }
    std::span<char> read_buffer() { return {buffer_.get() + headroom, receive_size_}; }
    /// The call that this worker makes to the application.
    HandlerCall& call() { return call_; }
    /// The same, unless the thread stands in for a handler thread as well, while stopping.
    HandlerCall& current_call() {
        const ThreadRole& role = this_thread_role;
        return role.pool_of == &context_ && role.pool_call != nullptr ? *role.pool_call : call_;
    }

    /// Reads the clock for a batch of input.
    [[gnu::always_inline]] Moment begin_batch() { return clock_.read(); }
    /// The batch's time, unless a slow handler or the application's own loop has let it age.
    [[gnu::always_inline]] Moment now() { return in_turn_ ? clock_.recent() : clock_.read(); }

    void touch(SessionRunner& session) {
        if (touched_.empty()) {
            first_touched_ = clock_.last();
        }
        touched_.push_back(&session);
    }
    /// Writes what the batch left in the sessions that it touched.
    void settle();
    /// When several sockets are ready at once, they are read for a moment before their replies are
    /// written: a write runs so much of the kernel that it leaves our code cold. The turn's end
    /// does the rest.
    void settle_if_crowded() {
        if (clock_.last() - first_touched_ >= std::chrono::microseconds(25)) {
            settle();
        }
    }
    /// After the next `notify`.
    void revisit(SessionRunner& session) { revisits_.push_back(&session); }

    /// Never fails: what finds no room is kept, and tried again in each turn.
    void push_to(std::size_t mailbox, const Envelope& envelope);

    Histogram socket_to_handler;
    Histogram send_to_socket;

private:
    void wake() override { loop_.wake(); }
    bool has_chores() const {
        return notified_.load(std::memory_order_relaxed) || !empty() || loop_.has_tasks();
    }
    bool may_have_chores(SteadyTime now) const {
        return has_chores() || !started_ || keeps_envelopes_ || !touched_.empty() ||
               loop_.has_timer_due(now) || context_.stop_requested.load(std::memory_order_relaxed);
    }
    bool do_chores(Moment now);
    bool read_mailbox();
    bool run_tasks();
    void retry_writers();
    bool revisit_sessions();
    void spin(int rounds);
    void prepare_outer_wait();
    void wind_down(Moment now);
    bool sessions_are_quiet() const;

    alignas(64) std::atomic<const ThreadRole*> owner_{nullptr};
    EngineContext& context_;
    const std::size_t index_;
    const std::size_t receive_size_;
    const std::unique_ptr<char[]> buffer_;

    alignas(64) std::atomic<bool> notified_{false};

    alignas(64) WorkerClock clock_;
    SteadyTime first_touched_{};  // of the sessions yet to settle
    bool in_turn_ = false;
    bool keeps_envelopes_ = false;
    bool started_ = false;
    bool stop_seen_ = false;
    bool stopping_ = false;
    bool quiet_ = false;
    bool has_outer_loop_ = false;
    unsigned polls_ = 0;
    HandlerCall call_;
    std::vector<SessionRunner*> touched_;
    Polling polling_;
    Prefaulter prefaulter_;
    std::vector<SessionRunner*> revisits_;
    std::vector<SessionRunner*> revisiting_;
    std::vector<SessionRunner*> sessions_;
    std::vector<MailboxWriter> writers_;
    std::vector<Loop::Task> tasks_;
    std::uint64_t tasks_after_ = 0;  // the mailbox's position when they were taken
    Parser parser_;
    Loop loop_;
};

/// The call that this thread is making to the application of that engine, if it is the engine's.
inline HandlerCall* this_thread_call(const EngineContext& context) {
    const ThreadRole& role = this_thread_role;
    if (role.worker != nullptr && &role.worker->context() == &context) {
        return &role.worker->call();
    }
    return role.pool_of == &context ? role.pool_call : nullptr;
}

}  // namespace fixgen::detail
