#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <vector>

#include "net/poller.hpp"
#include "platform/clock.hpp"

namespace fixgen::detail {

class Loop;

/// Waits in a loop for one descriptor and one timer. Neither allocates after its first use.
class Watcher {
public:
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;

protected:
    explicit Watcher(Loop& loop) : loop_(loop) {}
    virtual ~Watcher() { set_timer(WallTime::max()); }

    /// Watch for no events before closing the descriptor or giving it away.
    bool watch(int descriptor, std::uint32_t events);

    /// Fires once; WallTime::max() turns it off.
    void set_timer(WallTime due);
    WallTime timer() const { return due_; }

private:
    friend class Loop;
    using Timers = std::multimap<WallTime, Watcher*>;

protected:
    /// May come late, for a descriptor that an earlier event of the same wait closed.
    virtual void on_ready(std::uint32_t events) = 0;
    virtual void on_timer() = 0;

private:
    Loop& loop_;
    std::uint32_t events_ = 0;
    WallTime due_ = WallTime::max();
    Timers::iterator position_;
    Timers::node_type spare_node_;
};

/// Descriptors, timers and tasks from other threads, for the one thread that turns it.
class Loop {
public:
    using Task = std::function<void()>;

    // For any thread.
    void post(Task task);
    void wake() const noexcept { poller_.wake(); }

    bool has_tasks() const { return has_tasks_.load(std::memory_order_acquire); }
    std::vector<Task> take_tasks();

    bool has_timer_due(WallTime now) const {
        return !timers_.empty() && timers_.begin()->first <= now;
    }
    /// Returns whether any was due.
    bool fire_timers(WallTime now);

    /// Waits until `limit`, the next timer or an event, whichever is first.
    std::span<const epoll_event> wait(WallTime now, std::chrono::nanoseconds limit);
    static void dispatch(std::span<const epoll_event> events);

private:
    friend class Watcher;

    Poller poller_;
    Watcher::Timers timers_;
    std::atomic<bool> has_tasks_{false};
    std::mutex mutex_;
    std::vector<Task> tasks_;
};

}  // namespace fixgen::detail
