#pragma once

#include <string>

#include "engine/accept/listener.hpp"

namespace fixgen::detail {

/// An accepted connection, until its Logon names a session.
class PendingConnection final : public SocketTask {
public:
    PendingConnection(NetworkThread& thread, const Listener& listener, Descriptor socket,
                      const Address& peer);

    void abandon() override;

private:
    void begin() override;
    void on_timer() override;
    void on_ready(std::uint32_t events) override;
    void examine();
    void route(std::string_view logon);
    void refuse(DisconnectReason reason, std::string_view why);

    const Listener& listener_;
    Address peer_;
    std::string input_;
};

}  // namespace fixgen::detail
