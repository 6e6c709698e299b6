#include "engine/accept/ports.hpp"

#include <algorithm>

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

Ports::Plan Ports::plan(std::span<const Reachable> all) const {
    std::vector<Port> ports = ports_;
    for (const Reachable& one : all) {
        const SessionSetup& setup = one.route->setup;
        if (setup.session.role != Role::Acceptor) {
            continue;
        }
        auto port = find_port(ports, setup.accept.address);
        if (port == ports.end()) {
            port = ports.insert(port,
                                {setup.accept.address, std::make_shared<Listener>(thread_, setup)});
        }
        const SessionSetup& first =
            port->reachable.empty() ? setup : port->reachable.front().route->setup;
        if (first.tls != setup.tls || first.socket != setup.socket) {
            throw SetupError(fmt::format(
                "{}: error: this session shares port {} with the one at {}, so their TLS and "
                "socket settings must agree; give it another SocketAcceptPort",
                setup.origin, port->listener->port(), first.origin));
        }
        port->reachable.push_back(one);
    }
    return {std::move(ports)};
}

void Ports::apply(Plan plan) {
    const std::size_t known = std::exchange(ports_, {}).size();
    for (std::size_t index = 0; index < plan.ports.size(); ++index) {
        Port& port = plan.ports[index];
        if (port.reachable.empty()) {
            thread_.log().info({}, "no longer listening on port {}", port.listener->port());
        } else {
            ports_.push_back({port.address, port.listener});
        }
        if (index >= known && thread_.config().standby.url.empty()) {
            thread_.log().info({}, "listening on port {}{}", port.listener->port(),
                               port.reachable.front().route->tls ? " with TLS" : "");
        }
        thread_.serve(port.listener, std::move(port.reachable));
    }
}

}  // namespace fixgen::detail
