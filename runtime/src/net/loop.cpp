#include "net/loop.hpp"

#include <algorithm>

namespace fixgen::detail {

bool Watcher::watch(NativeDescriptor descriptor, std::uint32_t events) {
    if (!poller_.watch(descriptor, events_, events, this) && events != 0) {
        return false;
    }
    events_ = events;
    return true;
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

Loop::Events Loop::wait(SteadyTime now, std::chrono::nanoseconds limit) {
    using namespace std::chrono;
    limit = std::clamp<nanoseconds>(std::min(limit, timers_.next_due() - now), 0s, 1h);
    return poller_.wait(static_cast<int>(ceil<milliseconds>(limit).count()));
}

void Loop::dispatch(Events events) {
    for (const PollEvent& event : events) {
        if (auto* watcher = static_cast<Watcher*>(owner_of(event))) {
            watcher->on_ready(event.events);
        }
    }
}

}  // namespace fixgen::detail
