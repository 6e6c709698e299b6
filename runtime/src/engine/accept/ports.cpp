#include "engine/accept/ports.hpp"

#include <algorithm>
#include <thread>

#include "log/logger.hpp"

namespace fixgen::detail {
namespace {

auto find_port(auto& ports, const Endpoint& address) {
    return std::ranges::find_if(ports, [&](const Ports::Port& port) {
        return port.address.host == address.host &&
               (port.address.port == address.port || port.listener->port() == address.port);
    });
}

}  // namespace

std::uint16_t Ports::Plan::port_of(const SessionSetup& setup) const {
    return setup.session.role == Role::Acceptor
               ? find_port(ports, setup.accept.address)->listener->port()
               : 0;
}

Ports::Plan Ports::plan(std::span<const SharedRoute> all) const {
    std::vector<Port> ports = ports_;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const SessionSetup& setup = all[index]->setup;
        if (setup.session.role != Role::Acceptor) {
            continue;
        }
        auto port = find_port(ports, setup.accept.address);
        if (port == ports.end()) {
            await_closing(setup.accept.address.port);
            port = ports.insert(port,
                                {setup.accept.address, std::make_shared<Listener>(thread_, setup)});
        }
        const SessionSetup& first =
            port->members.empty() ? setup : all[port->members.front()]->setup;
        if (first.tls != setup.tls || first.socket != setup.socket) {
            throw SetupError(fmt::format(
                "{}: error: this session shares port {} with the one at {}, so their TLS and "
                "socket settings must agree; give it another SocketAcceptPort",
                setup.origin, port->listener->port(), first.origin));
        }
        port->members.push_back(index);
    }
    return {std::move(ports)};
}

void Ports::apply(const Plan& plan, std::span<const Reachable> all) {
    std::erase_if(closing_, [](const auto& listener) { return listener->is_closed(); });
    const std::size_t known = std::exchange(ports_, {}).size();
    for (std::size_t index = 0; index < plan.ports.size(); ++index) {
        const Port& port = plan.ports[index];
        std::vector<Reachable> reachable;
        reachable.reserve(port.members.size());
        for (const std::size_t member : port.members) {
            reachable.push_back(all[member]);
        }
        if (reachable.empty()) {
            thread_.log().info({}, "closing port {}", port.listener->port());
            closing_.push_back(port.listener);
        } else {
            ports_.push_back({port.address, port.listener});
        }
        if (index >= known && thread_.config().standby.url.empty()) {
            thread_.log().info({}, "listening on port {}{}", port.listener->port(),
                               reachable.front().route->tls ? " with TLS" : "");
        }
        thread_.serve(port.listener, std::move(reachable));
    }
}

// The last change may have given the port up a moment ago.
void Ports::await_closing(std::uint16_t port) const {
    const SteadyTime deadline = steady_now() + std::chrono::seconds(2);
    for (const auto& listener : closing_) {
        while (listener->port() == port && !listener->is_closed() && steady_now() < deadline) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
}

}  // namespace fixgen::detail
