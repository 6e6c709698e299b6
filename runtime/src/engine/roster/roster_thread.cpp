#include "engine/roster/roster_thread.hpp"

#include <system_error>

#include "platform/cpu.hpp"

namespace fixgen::detail {

bool RosterThread::post(Loop::Task task) {
    const std::lock_guard lock(mutex_);
    if (stopping_.load()) {
        return false;
    }
    if (!thread_.joinable()) {
        try {
            loop_ = std::make_unique<Loop>();
            thread_ = background_thread("fixgen-roster", [this] { run(); });
        } catch (const std::runtime_error&) {
            return false;
        }
    }
    loop_->post(std::move(task));
    return true;
}

bool RosterThread::on_hangup(Loop::Task task) {
    if (!post([this, task = std::move(task)] { hangup_task_ = task; })) {
        return false;
    }
    reload_on_hangup(*this);
    return true;
}

void RosterThread::stop() {
    forget_reload_target(*this);
    std::unique_lock lock(mutex_);
    stopping_.store(true);
    lock.unlock();
    if (thread_.joinable()) {
        loop_->wake();
        thread_.join();
        loop_.reset();
    }
}

void RosterThread::request_reload() noexcept {
    hung_up_.store(true);
    loop_->wake();
}

void RosterThread::run() {
    while (!stopping_.load()) {
        Loop::dispatch(loop_->wait(steady_now(), Duration::max()));
        for (const Loop::Task& task : loop_->take_tasks()) {
            if (!stopping_.load()) {
                task();
            }
        }
        if (hangup_task_ && hung_up_.exchange(false)) {
            hangup_task_();
        }
    }
}

}  // namespace fixgen::detail
