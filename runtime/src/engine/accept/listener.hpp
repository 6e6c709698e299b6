#pragma once

#include <memory>
#include <vector>

#include "engine/network/network_thread.hpp"

namespace fixgen::detail {

/// A listening socket, and the sessions that can be reached through it. All but the constructor
/// `port` and `is_closed` is for the network thread.
class Listener final : Watcher, public std::enable_shared_from_this<Listener> {
public:
    /// Binds at once, unless the engine may be a standby. Throws SetupError.
    Listener(NetworkThread& thread, const SessionSetup& setup);

    std::uint16_t port() const { return port_; }
    /// For good.
    bool is_closed() const { return closed_.load(); }
    /// Empty once it is closed.
    const std::vector<Reachable>& reachable() const { return reachable_; }

    /// Accepts from the first call on.
    void serve(std::vector<Reachable> reachable);
    void close();
    /// Opens or closes the socket, as NetworkThread::is_listening now says.
    void follow_role();

private:
    void on_ready(std::uint32_t events) override;
    void on_timer() override;
    void rest();
    bool reopen();

    NetworkThread& thread_;
    Descriptor socket_;
    std::uint16_t port_ = 0;
    bool told_of_failure_ = false;
    Address address_;
    std::atomic<bool> closed_{false};
    std::vector<Reachable> reachable_;
};

}  // namespace fixgen::detail
