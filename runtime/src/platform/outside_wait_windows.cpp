#include "platform/outside_wait_windows.hpp"

#include <algorithm>

#include "platform/cpu.hpp"

namespace fixgen::detail {

OutsideWait::OutsideWait(const Bell& to_ring)
    : to_ring_(to_ring), thread_(background_thread("fixgen-wait", [this] { run(); })) {}

OutsideWait::~OutsideWait() {
    end();
    {
        const std::lock_guard lock(mutex_);
        phase_ = Phase::Gone;
    }
    changed_.notify_all();
    thread_.join();
}

void OutsideWait::begin(const SocketSet& sockets, SteadyTime due) {
    end();
    sockets_.assign(sockets);
    sockets_.set(to_ring_.descriptor(), 0, nullptr);
    sockets_.set(interruption_.descriptor(), readable, this);
    due_ = due;
    {
        const std::lock_guard lock(mutex_);
        phase_ = Phase::Waiting;
    }
    changed_.notify_all();
}

bool OutsideWait::end() {
    std::unique_lock lock(mutex_);
    if (phase_ != Phase::Waiting) {
        return false;
    }
    phase_ = Phase::Ending;
    interruption_.ring();
    changed_.wait(lock, [this] { return phase_ == Phase::Idle; });
    return true;
}

void OutsideWait::run() {
    std::unique_lock lock(mutex_);
    while (phase_ != Phase::Gone) {
        if (phase_ == Phase::Idle) {
            changed_.wait(lock);
        } else if (phase_ == Phase::Ending) {
            phase_ = Phase::Idle;
            changed_.notify_all();
        } else {
            lock.unlock();
            const bool has_work = wait_once();
            lock.lock();
            if (has_work && phase_ == Phase::Waiting) {
                phase_ = Phase::Idle;
                to_ring_.ring();
            }
        }
    }
}

bool OutsideWait::wait_once() {
    using namespace std::chrono;
    const SteadyTime now = steady_now();
    const nanoseconds limit = std::clamp(due_, now, now + 1h) - now;
    bool has_work = false;
    for (const PollEvent& event :
         sockets_.wait(static_cast<int>(ceil<milliseconds>(limit).count()))) {
        if (event.owner == this) {
            interruption_.silence();
        } else {
            has_work = true;
        }
    }
    return has_work || steady_now() >= due_;
}

}  // namespace fixgen::detail
