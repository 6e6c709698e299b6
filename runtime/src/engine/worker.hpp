#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <vector>

#include "codec/read/parser.hpp"
#include "engine/application.hpp"
#include "engine/channel.hpp"
#include "engine/control.hpp"
#include "net/loop.hpp"

namespace fixgen::detail {

class Gate;
class Worker;

/// What all of an engine's threads share.
struct Commons {
    const EngineConfig& config;
    Logger& log;
    Gate& gate;
    Application application;
    std::weak_ptr<void> owner{};
    /// Of the workers, and then of the handler threads.
    std::vector<Channel*> channels{};

    std::atomic<bool> stop_requested{false};
    std::atomic<std::size_t> busy_workers{0};  ///< Those with a session yet to log out.
    /// Once closed, no send is queued. One that has begun is counted until it is in its queue.
    alignas(64) std::atomic<bool> closed{false};
    std::atomic<std::size_t> sends_under_way{0};
};

/// What the calling thread is doing. Its address stands for the thread.
struct ThreadRole {
    Worker* worker = nullptr;              ///< During a turn.
    const Commons* handler_for = nullptr;  ///< On a handler thread.
    const Worker* home = nullptr;          ///< There, the worker of the message being handled.
    WorkerSet reached = 0;  ///< The other workers that the running handler has sent to.
};
constinit inline thread_local ThreadRole this_thread_role;

/// One thread's share of the sessions. It is also the channel through which others reach them.
class Worker final : public Channel {
public:
    /// Room ahead of the read buffer, where the start of a split message is put back.
    static constexpr std::size_t headroom = 4096;

    Worker(Commons& commons, std::size_t index);

    // For any thread.
    bool is_here() const { return owner_.load(std::memory_order_relaxed) == &this_thread_role; }
    Loop& loop() { return loop_; }
    Parser& parser() { return parser_; }
    Commons& commons() const { return commons_; }
    /// Queues a send from elsewhere.
    Result<Sent> enqueue(const Parcel& parcel, bool congested);

    // For the thread that turns the worker.
    void adopt() { owner_.store(&this_thread_role, std::memory_order_relaxed); }
    void disown() { owner_.store(nullptr, std::memory_order_relaxed); }
    /// Does what there is to do, or else waits for at most `limit`.
    void turn(Duration limit);
    bool stopping() const { return stopping_; }
    /// Every worker's sessions have logged out.
    bool done() const { return quiet_ && commons_.busy_workers.load() == 0; }
    bool idle() const { return empty() && !jammed_ && !loop_.has_tasks(); }
    void describe(Control::Snapshot& into, std::vector<std::size_t>& indexes) const;

    // For its links.
    void add(Link& link);
    void connected(Link& link);
    void disconnected(Link& link);
    /// Whether sockets are read in a spin, and kept out of epoll.
    bool spins_on_sockets() const { return spinning_; }
    bool in_turn() const { return in_turn_; }
    std::span<char> read_buffer() { return {buffer_.get() + headroom, receive_size_}; }

    /// Reads the clock for a batch of input.
    [[gnu::always_inline]] Instant begin_batch() { return now_ = wall_clock(); }
    /// The batch's time, unless a slow handler or the application's own loop has let it age.
    [[gnu::always_inline]] Instant now() {
        return !in_turn_ || coarse_clock() > now_ ? begin_batch() : now_;
    }

    void touch(Link& link) {
        if (touched_.empty()) {
            first_touched_ = now_;
        }
        touched_.push_back(&link);
    }
    /// Writes what the batch left in the sessions that it touched.
    void settle();
    /// When several sockets are ready at once, they are read for a moment before their replies are
    /// written: a write runs so much of the kernel that it leaves our code cold. The turn's end
    /// does the rest.
    void settle_if_crowded() {
        if (now_ - first_touched_ >= std::chrono::microseconds(25)) {
            settle();
        }
    }
    void revisit(Link& link) { revisits_.push_back(&link); }
    /// Tending takes time, so it waits for a pause in the traffic.
    void tend_later(Link& link) { untended_.push_back(&link); }
    void hurry() { hurried_ = true; }

    /// Never fails; see `take_jam`.
    void push_to(std::size_t channel, const Parcel& parcel);
    bool keeps_parcels_for(std::size_t channel) const { return outlets_[channel].jammed(); }
    /// The outlet, if any, that a push has found full since the last call.
    const Outlet* take_jam() { return std::exchange(last_jam_, nullptr); }

    Histogram socket_to_handler;
    Histogram send_to_socket;

private:
    void wake() override { loop_.wake(); }
    bool do_chores(Instant now);
    bool drain(std::uint64_t until, std::size_t most);
    bool has_chores() const { return hurried_ || !empty() || loop_.has_tasks(); }
    bool may_have_chores(Instant now) const {
        return has_chores() || !started_ || jammed_ || !touched_.empty() || !revisits_.empty() ||
               loop_.has_timer_due(now) || commons_.stop_requested.load(std::memory_order_relaxed);
    }
    void spin(int rounds);
    void warm_up_next();
    void tend_if_quiet(Instant now);
    void tend_in_step(Instant now);
    void wind_down(Instant now);
    void choose_polling();

    alignas(64) std::atomic<const ThreadRole*> owner_{nullptr};
    Commons& commons_;
    const std::size_t index_;
    const std::size_t receive_size_;
    const std::unique_ptr<char[]> buffer_;

    alignas(64) Instant now_{};
    Instant first_touched_{};  // of the links yet to settle
    Instant busy_at_{};        // when one last did
    bool in_turn_ = false;
    bool spinning_ = false;
    bool hurried_ = false;
    bool jammed_ = false;
    bool started_ = false;
    bool stopping_ = false;
    bool quiet_ = false;
    bool warms_sending_ = false;
    bool lacks_spare_core_ = false;  // so that a background thread would displace a spinning one
    bool was_busy_ = false;          // since tend_in_step() last looked
    const Outlet* last_jam_ = nullptr;
    unsigned polls_ = 0;
    unsigned idle_turns_ = 0;
    std::size_t next_to_warm_ = 0;
    std::vector<Link*> touched_;
    std::vector<Link*> connected_;
    std::vector<Link*> revisits_;
    std::vector<Link*> revisiting_;
    std::vector<Link*> untended_;
    std::vector<Link*> links_;
    std::deque<Outlet> outlets_;
    Parser parser_;
    Loop loop_;
};

}  // namespace fixgen::detail
