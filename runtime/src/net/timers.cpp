#include "net/timers.hpp"

namespace fixgen::detail {

void LoopTimer::set_timer(SteadyTime due) {
    if (due_ != SteadyTime::max()) {
        spare_node_ = timers_.queue_.extract(position_);
    }
    due_ = due;
    if (due == SteadyTime::max()) {
        return;
    }
    if (spare_node_) {
        spare_node_.key() = due;
        position_ = timers_.queue_.insert(std::move(spare_node_));
    } else {
        position_ = timers_.queue_.emplace(due, this);
    }
}

bool Timers::fire(SteadyTime now) {
    bool fired = false;
    // Counted, so that a timer that is always due cannot keep the loop from its descriptors.
    for (std::size_t left = queue_.size(); left != 0 && next_due() <= now; --left) {
        LoopTimer& timer = *queue_.begin()->second;
        timer.set_timer(SteadyTime::max());
        timer.on_timer();
        fired = true;
    }
    return fired;
}

}  // namespace fixgen::detail
