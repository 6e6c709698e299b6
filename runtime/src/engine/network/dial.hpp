#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/network/network_thread.hpp"
#include "net/proxy_handshake.hpp"

namespace fixgen::detail {

/// An initiator's attempt on each address of one host, or of the proxy that leads to it.
class Dial final : public SocketTask, public std::enable_shared_from_this<Dial> {
public:
    Dial(NetworkThread& thread, const Reachable& session, Endpoint host)
        : SocketTask(thread),
          session_(*session.session),
          route_(session.route),
          host_(std::move(host)) {}

private:
    void begin() override;
    void resolved(Resolution found);
    void try_next(std::string problem, DisconnectReason reason = DisconnectReason::ConnectFailed);
    void on_timer() override;
    void on_ready(std::uint32_t events) override;
    /// False while there is no tunnel yet, or none could be had.
    bool open_tunnel(ProxyHandshake& proxy);
    [[nodiscard]] const ProxyOptions& proxy() const { return route_->setup.connect.proxy; }
    [[nodiscard]] bool has_proxy() const { return proxy().type != ProxyType::None; }

    Destination& session_;
    const SharedRoute route_;
    Endpoint host_;
    std::optional<ProxyHandshake> tunnel_;  // while it is being opened
    std::vector<Address> addresses_;
    std::size_t next_ = 0;
    bool connected_ = false;
};

}  // namespace fixgen::detail
