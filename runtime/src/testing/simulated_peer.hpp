#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "session/machine.hpp"

namespace fixgen::detail {

/// The other end of a TestSession: a second machine, which takes every message and answers none.
class SimulatedPeer final : Host {
public:
    /// Both are those of the session under test.
    SimulatedPeer(const SessionConfig& other, const Dictionary& dictionary, Moment start);

    Machine& machine() { return machine_; }

    /// Sends what a test has written. Throws std::logic_error if it cannot.
    void send(const Outbound& message, Moment now);
    /// A Logon under `number` that the other end admits, with no session behind it. `body` has the
    /// fields of one that was recorded, or none.
    std::string compose_logon(std::string_view body, std::uint64_t number, Moment now);

    std::vector<std::pair<std::uint32_t, std::string>> logon_fields;

private:
    Handling on_message(const View& /*message*/) override { return Handling::Done; }
    void on_outgoing_logon(OutgoingLogon& logon) override;
    void on_disconnect(DisconnectReason /*reason*/, std::string_view /*text*/,
                       bool /*was_logged_on*/) override {}

    const std::unique_ptr<Store> store_;
    Parser parser_;
    Machine machine_;
};

}  // namespace fixgen::detail
