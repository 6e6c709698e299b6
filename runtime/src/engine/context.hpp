#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "engine/applications.hpp"
#include "settings/config.hpp"

namespace fixgen::detail {

namespace standby {
class Standby;
}
class Logger;
class Mailbox;
class NetworkThread;
class Worker;

/// What all of an engine's threads share.
struct EngineContext {
    const EngineConfig& config;
    Logger& log;
    NetworkThread& network;
    Applications applications;
    std::weak_ptr<void> owner{};
    std::vector<Worker*> workers{};
    /// Of the workers, and then of the handler threads.
    std::vector<Mailbox*> mailboxes{};
    /// Which of those is the handler thread's for that session.
    [[nodiscard]] std::size_t pool_mailbox_of(std::size_t session) const {
        return config.workers + session % config.handler_threads;
    }

    /// The least Backpressure::throttle_share that any session has had.
    std::atomic<std::uint32_t> least_throttle_share{UINT32_MAX};
    standby::Standby* standby = nullptr;  ///< With a PostgresUrl.

    std::atomic<bool> is_owner{true};
    std::atomic<bool> stop_requested{false};
    std::atomic<std::size_t> busy_workers{0};  ///< Those with a session yet to log out.
    /// Once closed, no send is queued. One that has begun is counted until it is in its mailbox.
    alignas(64) std::atomic<bool> closed{false};
    std::atomic<std::size_t> sends_under_way{0};
};

}  // namespace fixgen::detail
