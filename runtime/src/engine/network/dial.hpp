#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/network/network_thread.hpp"

namespace fixgen::detail {

/// An initiator's attempt on each address of one host.
class Dial final : public SocketTask, public std::enable_shared_from_this<Dial> {
public:
    Dial(NetworkThread& thread, Destination& session, Endpoint host)
        : SocketTask(thread), session_(session), host_(std::move(host)) {}

private:
    void begin() override;
    void resolved(Resolution found);
    void try_next(std::string problem, DisconnectReason reason = DisconnectReason::ConnectFailed);
    void on_timer() override;
    void on_ready(std::uint32_t events) override;

    Destination& session_;
    Endpoint host_;
    std::vector<Address> addresses_;
    std::size_t next_ = 0;
    bool connected_ = false;
};

}  // namespace fixgen::detail
