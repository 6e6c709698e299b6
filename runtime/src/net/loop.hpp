#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <vector>

#include "net/timers.hpp"
#include "platform/poller.hpp"

namespace fixgen::detail {

/// Descriptors, timers and tasks from other threads, for the one thread that turns it.
class Loop {
public:
    using Task = std::function<void()>;
    using Events = std::span<const PollEvent>;

    // For any thread.
    void post(Task task);
    void wake() const noexcept { poller_.wake(); }

    bool has_tasks() const { return has_tasks_.load(std::memory_order_acquire); }
    std::vector<Task> take_tasks();

    Timers& timers() { return timers_; }
    bool has_timer_due(SteadyTime now) const { return timers_.next_due() <= now; }

    // For a loop outside that does the waiting; see Poller.
    NativeDescriptor descriptor() { return poller_.descriptor(); }
    void wait_outside(SteadyTime limit) {
        poller_.wait_outside(std::min(timers_.next_due(), limit));
    }

    /// Waits until `limit`, the next timer or an event, whichever is first.
    Events wait(SteadyTime now, std::chrono::nanoseconds limit);
    static void dispatch(Events events);

private:
    friend class Watcher;

    Poller poller_;
    Timers timers_;
    std::atomic<bool> has_tasks_{false};
    std::mutex mutex_;
    std::vector<Task> tasks_;
};

/// Waits in a loop for one descriptor and one timer.
class Watcher : public LoopTimer {
protected:
    explicit Watcher(Loop& loop) : LoopTimer(loop.timers_), poller_(loop.poller_) {}

    /// Watch for no events before closing the descriptor or giving it away.
    bool watch(NativeDescriptor descriptor, std::uint32_t events);

    /// May come late, for a descriptor that an earlier event of the same wait closed.
    virtual void on_ready(std::uint32_t events) = 0;

private:
    friend class Loop;

    Poller& poller_;
    std::uint32_t events_ = 0;
};

}  // namespace fixgen::detail
