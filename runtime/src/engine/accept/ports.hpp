#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/accept/listener.hpp"

namespace fixgen::detail {

/// An engine's listening ports, and who shares each. One thread at a time changes them, in two
/// steps, so that a change that fails leaves them as they were.
class Ports {
public:
    struct Port {
        Endpoint address;  ///< As it was given, so perhaps with port 0.
        std::shared_ptr<Listener> listener;
        std::vector<std::size_t> members{};  ///< Places in the list that was planned for.
    };
    struct Plan {
        /// The port that an acceptor is given; 0 for an initiator.
        [[nodiscard]] std::uint16_t port_of(const SessionSetup& setup) const;

        std::vector<Port> ports;
    };

    explicit Ports(NetworkThread& thread) : thread_(thread) {}

    /// Binds the ports that are new. `all` is every session and template that is to be. Throws
    /// SetupError.
    [[nodiscard]] Plan plan(std::span<const SharedRoute> all) const;
    /// Closes the ports that nobody has any longer. `all` is in the same order as before.
    void apply(const Plan& plan, std::span<const Reachable> all);

private:
    void await_closing(std::uint16_t port) const;

    NetworkThread& thread_;
    std::vector<Port> ports_;
    std::vector<std::shared_ptr<Listener>> closing_;
};

}  // namespace fixgen::detail
