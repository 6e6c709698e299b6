#include "net/loop.hpp"

#include <algorithm>

namespace fixgen::detail {

bool Watcher::watch(int descriptor, std::uint32_t events) {
    if (!loop_.poller_.watch(descriptor, events_, events, this) && events != 0) {
        return false;
    }
    events_ = events;
    return true;
}

void Watcher::set_timer(WallTime due) {
    if (due_ != WallTime::max()) {
        spare_node_ = loop_.timers_.extract(position_);
    }
    due_ = due;
    if (due == WallTime::max()) {
        return;
    }
    if (spare_node_) {
        spare_node_.key() = due;
        position_ = loop_.timers_.insert(std::move(spare_node_));
    } else {
        position_ = loop_.timers_.emplace(due, this);
    }
}

void Loop::post(Task task) {
    {
        const std::lock_guard lock(mutex_);
        tasks_.push_back(std::move(task));
        has_tasks_.store(true, std::memory_order_release);
    }
    wake();
}

std::vector<Loop::Task> Loop::take_tasks() {
    const std::lock_guard lock(mutex_);
    has_tasks_.store(false, std::memory_order_relaxed);
    return std::exchange(tasks_, {});
}

bool Loop::fire_timers(WallTime now) {
    bool fired = false;
    // Counted, so that a timer that is always due cannot keep the loop from its descriptors.
    for (std::size_t left = timers_.size(); left != 0 && has_timer_due(now); --left) {
        Watcher& watcher = *timers_.begin()->second;
        watcher.set_timer(WallTime::max());
        watcher.on_timer();
        fired = true;
    }
    return fired;
}

std::span<const epoll_event> Loop::wait(WallTime now, std::chrono::nanoseconds limit) {
    using namespace std::chrono;
    if (!timers_.empty()) {
        limit = std::min(limit, timers_.begin()->first - now);
    }
    // Timers follow the wall clock, and epoll does not notice when that is set.
    limit = std::clamp<nanoseconds>(limit, seconds(0), seconds(5));
    return poller_.wait(static_cast<int>(ceil<milliseconds>(limit).count()));
}

void Loop::dispatch(std::span<const epoll_event> events) {
    for (const epoll_event& event : events) {
        if (auto* watcher = static_cast<Watcher*>(event.data.ptr)) {
            watcher->on_ready(event.events);
        }
    }
}

}  // namespace fixgen::detail
