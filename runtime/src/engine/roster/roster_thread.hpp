#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "net/loop.hpp"
#include "platform/stop_signals.hpp"

namespace fixgen::detail {

/// Does the changes to the roster that neither a worker, the network nor the admin port may wait
/// for, as they read and make files. An engine that has none never starts it.
class RosterThread final : Reloadable {
public:
    RosterThread() = default;
    RosterThread(const RosterThread&) = delete;
    RosterThread& operator=(const RosterThread&) = delete;
    ~RosterThread() { stop(); }

    /// For any thread. False if it will never run: the thread has stopped, or cannot be started.
    bool post(Loop::Task task);
    /// Runs `task` after each SIGHUP. False as above.
    bool on_hangup(Loop::Task task);
    /// Waits for the task that is running, and drops the rest.
    void stop();

private:
    void request_reload() noexcept override;
    void run();

    std::mutex mutex_;
    std::unique_ptr<Loop> loop_;
    std::thread thread_;
    std::atomic<bool> stopping_{false};
    std::atomic<bool> hung_up_{false};
    Loop::Task hangup_task_;  // the thread's own
};

}  // namespace fixgen::detail
