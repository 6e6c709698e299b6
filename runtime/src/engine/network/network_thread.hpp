#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "engine/network/destination.hpp"
#include "engine/network/socket_task.hpp"
#include "net/resolver.hpp"

namespace fixgen::detail {

class Listener;
class Logger;

/// Makes, accepts and closes connections on a thread of its own, so that handshakes, strangers and
/// slow name services cost the workers nothing.
class NetworkThread {
public:
    /// A pending connection is not dropped to make room before it has had this long.
    static constexpr Duration time_to_log_on = std::chrono::milliseconds(100);

    NetworkThread(const EngineConfig& config, Logger& log) : config_(config), log_(log) {}

    // For any thread.
    /// Who can be reached through a listener from now on. With nobody, it closes.
    void serve(const std::shared_ptr<Listener>& listener, std::vector<Reachable> reachable);
    /// One attempt on one host, which ends in `offer` or `dial_failed`.
    void dial(const Reachable& session, const Endpoint& host);
    /// Writes the last bytes and waits briefly for the peer's close: closing on unread input would
    /// reset the connection, and the peer might never see our Logout.
    void linger(Stream stream, std::string unwritten);
    /// Soon gives the heap's free pages back to the system, which would take a worker too long.
    void return_free_memory();
    /// A standby closes its ports, until it becomes the owner.
    void set_listening(bool listening);
    /// No more new connections.
    void close();
    /// Ends `run` once the last bytes are out.
    void finish();

    void count_refusal(DisconnectReason reason);
    std::array<std::uint64_t, 64> refusals() const;
    std::size_t pending_count() const { return pending_count_.load(); }
    Loop& loop() { return loop_; }

    void run();

    /// Set before it runs: takes a Logon for a session that a template has yet to make. False if
    /// too many wait, or another for the same session.
    std::function<bool(SharedRoute, SessionId, std::shared_ptr<Arrival>)> offer_to_template;

    // For the listeners and tasks on this thread.
    const EngineConfig& config() const { return config_; }
    Logger& log() const { return log_; }
    Resolver& resolver() { return resolver_; }
    SocketTask::List& pending() { return pending_; }
    bool is_closed() const { return closed_; }
    bool is_listening() const { return listening_ && !closed_; }
    bool is_finishing() const { return finishing_; }
    /// Drops the oldest pending connection, unless even that has had no time to log on.
    bool make_room();
    void refuse(DisconnectReason reason, const std::string& peer, std::string_view why);
    void retire(SocketTask::List& list, SocketTask::List::iterator task);

private:
    const EngineConfig& config_;
    Logger& log_;
    Loop loop_;
    std::vector<std::shared_ptr<Listener>> listeners_;
    SocketTask::List pending_;
    SocketTask::List dials_;
    SocketTask::List lingering_;
    SocketTask::List ended_;  // kept to the end of the turn, whose events may still name them
    std::vector<std::shared_ptr<Listener>> closed_listeners_;  // the same
    Resolver resolver_;
    bool listening_ = config_.standby.url.empty();
    bool closed_ = false;
    bool finishing_ = false;
    SteadyTime return_memory_at_ = never;
    SteadyTime log_window_;
    std::size_t lines_in_window_ = 0;
    std::atomic<std::size_t> pending_count_{0};
    std::array<std::atomic<std::uint64_t>, 64> refusals_{};
};

}  // namespace fixgen::detail
