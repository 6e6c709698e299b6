#pragma once

#include <memory>
#include <string>
#include <vector>

#include "testing/simulated_peer.hpp"
#include "testing/tested_session.hpp"

namespace fixgen::detail {

/// Joins a session under test to its peer, and moves their bytes and their clock.
/// See TestSession for the contracts. As a Sink it takes the messages that the peer is to send.
class Simulation final : public Sink {
public:
    Simulation(const Callbacks& callbacks, const Dictionary& dictionary, const SessionSetup& setup,
               std::size_t index);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation() { tested_->stop(); }

    [[nodiscard]] TestedSession& tested() const { return *tested_; }

    bool logon(std::initializer_list<Field> fields);
    void logout(std::string_view text);
    void disconnect();
    /// Keeps the message for `receive_submitted`, which may throw.
    Result<Sent> submit(const Outbound& message) noexcept override;
    void receive_submitted();
    void advance(Duration time);
    void set_time(Instant time);
    bool replay(std::string_view message, Instant received_at);

    /// Does all that is due by now. In a callback it does nothing.
    void settle();
    /// Whole messages, in order.
    [[nodiscard]] const std::vector<std::string>& sent() const { return sent_; }

private:
    template <class Action>
    void step(Action action);
    void run_until_quiet();
    void advance_to(SteadyTime end);
    bool work(Machine& machine, std::string& input);
    bool carry_bytes();
    void cut_connection();
    void connect_for_replay(std::string_view logon_body, std::uint64_t number);
    Machine& ours() { return tested_->machine(); }
    [[nodiscard]] Moment now() const { return tested_->time; }

    std::shared_ptr<TestedSession> tested_;
    SimulatedPeer peer_;
    std::string to_us_;
    std::string to_peer_;
    std::string submitted_[3];
    std::vector<std::string> sent_;
    bool busy_ = false;
    bool ended_by_test_ = false;
    bool replaying_ = false;  // the peer takes no part
};

}  // namespace fixgen::detail
