#pragma once

#include <vector>

#include "engine/network/network_thread.hpp"

namespace fixgen::detail {

/// A listening socket, and the sessions that can be reached through it. All but the constructor
/// and `port` is for the network thread.
class Listener final : Watcher {
public:
    /// Binds at once. Throws SetupError.
    Listener(NetworkThread& thread, const Destination& first);

    std::uint16_t port() const { return port_; }
    const std::vector<Destination*>& sessions() const { return sessions_; }

    /// Accepts from its first session on.
    void add(Destination& session);
    void close();

private:
    void on_ready(std::uint32_t events) override;
    void on_timer() override;
    void rest();

    NetworkThread& thread_;
    Descriptor socket_;
    std::uint16_t port_ = 0;
    std::vector<Destination*> sessions_;
};

}  // namespace fixgen::detail
