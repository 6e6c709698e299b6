#pragma once

#include <atomic>
#include <memory>

#include "engine/network/destination.hpp"
#include "engine/worker/worker.hpp"

namespace fixgen::detail {

/// Gets one session its connections: it takes those that the network thread offers, and for an
/// initiator chooses which host is dialled next, and when.
class Connector final : public Destination {
public:
    Connector(SessionRunner& runner, Worker& worker) : runner_(runner), worker_(worker) {}

    // For the network thread.
    bool offer(std::shared_ptr<Arrival> arrival) override;
    void dial_failed(DisconnectReason reason, std::string why) override;
    void refused(std::string logon, DisconnectReason reason, std::string why) override;

    std::atomic<std::uint16_t> port{0};  ///< An acceptor's. For any thread.
    /// Waits here until the session is done with its last connection.
    std::shared_ptr<Arrival> parked;

    /// Null for a session that has been removed.
    void set_route(SharedRoute route);
    /// For a session that wants a connection: dials, or says when to ask again.
    SteadyTime dial_if_due(SteadyTime now);
    void note_connected() { dialing_ = false; }
    void note_disconnect(bool was_logged_on, SteadyTime now);
    /// The primary host is dialled at once, or with `after_disconnect` once there is no connection.
    void hurry(bool after_disconnect);

    /// Until `resume`, the session neither dials nor takes a connection.
    void stand_by();
    [[nodiscard]] bool stands_by() const { return stands_by_; }
    /// Returns a connection that came too early, if there was one.
    std::shared_ptr<Arrival> resume();
    /// True if the session cannot have this connection now.
    bool keeps_back(const std::shared_ptr<Arrival>& arrival);

private:
    void start_over(SteadyTime due);

    SessionRunner& runner_;
    Worker& worker_;
    SharedRoute route_;
    std::atomic<int> arrivals_{0};
    bool stands_by_ = !worker_.context().config.standby.url.empty();
    std::shared_ptr<Arrival> early_;
    std::atomic<int> refusals_{0};
    bool dialing_ = false;
    bool hurried_ = false;
    std::size_t host_ = 0;
    Duration wait_{};
    SteadyTime due_{};
};

}  // namespace fixgen::detail
