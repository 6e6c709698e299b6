#pragma once

#include <string>

#include "engine/accept/listener.hpp"

namespace fixgen::detail {

/// An accepted connection, until its Logon names a session.
class PendingConnection final : public SocketTask {
public:
    PendingConnection(NetworkThread& thread, std::shared_ptr<const Listener> listener,
                      Descriptor socket, const Address& peer);

    void abandon() override;

private:
    void begin() override;
    void on_timer() override;
    void on_ready(std::uint32_t events) override;
    void examine();
    void route(std::string_view logon);
    bool may_reach(const Reachable& target, const SessionId& id, std::string_view logon);
    void refuse(DisconnectReason reason, std::string_view why);

    std::shared_ptr<const Listener> listener_;
    SharedRoute secured_by_;
    Address peer_;
    std::string input_;
};

}  // namespace fixgen::detail
