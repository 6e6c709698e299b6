#pragma once

#include <map>

#include "platform/clock.hpp"

namespace fixgen::detail {

class Timers;

/// Fires once on the monotonic clock, on its loop's thread. It allocates only when first set.
class LoopTimer {
public:
    LoopTimer(const LoopTimer&) = delete;
    LoopTimer& operator=(const LoopTimer&) = delete;

protected:
    explicit LoopTimer(Timers& timers) : timers_(timers) {}
    virtual ~LoopTimer() { set_timer(SteadyTime::max()); }

    /// SteadyTime::max() turns it off.
    void set_timer(SteadyTime due);
    [[nodiscard]] SteadyTime timer() const { return due_; }
    virtual void on_timer() = 0;

private:
    friend class Timers;
    using Queue = std::multimap<SteadyTime, LoopTimer*>;

    Timers& timers_;
    SteadyTime due_ = SteadyTime::max();
    Queue::iterator position_;
    Queue::node_type spare_node_;
};

/// The timers of one loop.
class Timers {
public:
    [[nodiscard]] SteadyTime next_due() const {
        return queue_.empty() ? SteadyTime::max() : queue_.begin()->first;
    }
    /// Returns whether any was due.
    bool fire(SteadyTime now);

private:
    friend class LoopTimer;

    LoopTimer::Queue queue_;
};

}  // namespace fixgen::detail
