#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "platform/bell_windows.hpp"
#include "platform/clock.hpp"
#include "platform/socket_set_windows.hpp"

namespace fixgen::detail {

/// Windows has no descriptor that stands for a set of others. So while a poller's thread waits in
/// someone else's loop, this thread waits for the poller's sockets, and rings its bell.
class OutsideWait {
public:
    /// Throws SetupError. The bell must outlive this.
    explicit OutsideWait(const Bell& to_ring);
    OutsideWait(const OutsideWait&) = delete;
    OutsideWait& operator=(const OutsideWait&) = delete;
    ~OutsideWait();

    /// Rings once, when one of the sockets is ready or it is `due`.
    void begin(const SocketSet& sockets, SteadyTime due);

    /// Once this returns the sockets may be closed. Says whether a wait was cut short.
    bool end();

private:
    enum class Phase : std::uint8_t { Idle, Waiting, Ending, Gone };

    void run();
    /// Says whether the poller has work.
    bool wait_once();

    const Bell& to_ring_;
    Bell interruption_;
    // The thread has these two unless it is idle.
    SocketSet sockets_;
    SteadyTime due_{};
    std::mutex mutex_;
    std::condition_variable changed_;
    Phase phase_ = Phase::Idle;
    std::thread thread_;
};

}  // namespace fixgen::detail
