#pragma once

#include <string>

#include "engine/session/session_runner.hpp"

namespace fixgen::detail {

/// Judges a candidate's Logon as its session would, on a state machine and a store that are thrown
/// away. Numbers that are ahead are left to a session that may have a history. For the
/// candidate's worker.
class LogonTrial final : Host {
public:
    LogonTrial(SessionRunner& candidate, const Arrival& arrival)
        : candidate_(candidate), arrival_(arrival) {}

    /// Whether it is valid, authenticated, and within the session's hours.
    bool run();

    // After a refusal.
    [[nodiscard]] DisconnectReason reason() const { return reason_; }
    [[nodiscard]] const std::string& why() const { return why_; }
    /// The Logout for the peer.
    [[nodiscard]] const std::string& answer() const { return answer_; }

private:
    [[nodiscard]] bool may_have_numbers() const;

    Handling on_message(const View& /*message*/) override { return Handling::NotNow; }
    LogonVerdict authenticate(const LogonRequest& request) override;
    bool reads_new_password() override;
    void on_disconnect(DisconnectReason reason, std::string_view text, bool was_logged_on) override;
    void on_event(Severity severity, std::string_view text) override;

    SessionRunner& candidate_;
    const Arrival& arrival_;
    bool authenticated_ = false;
    DisconnectReason reason_ = DisconnectReason::None;
    std::string why_;
    std::string answer_;
};

}  // namespace fixgen::detail
