#pragma once

#include <chrono>
#include <cstdint>

#include "session/inbound.hpp"
#include "session/outbox.hpp"

namespace fixgen::detail {

/// Writes our Logon, lets the application sign it, and chooses its password.
class LogonWriter {
public:
    struct Terms {
        std::chrono::seconds heartbeat_interval;
        bool reset;                       ///< ResetSeqNumFlag(141)
        bool next_expected;               ///< NextExpectedMsgSeqNum(789)
        bool password_unchanged = false;  ///< We will not act on the peer's NewPassword(925).
    };

    LogonWriter(SessionContext& session, const SequenceNumbers& numbers, Outbox& outbox)
        : session_(session), numbers_(numbers), outbox_(outbox) {}

    /// On failure the connection has ended.
    bool send(const Terms& terms);
    /// The MsgSeqNum(34) of the last one.
    [[nodiscard]] std::uint64_t number() const noexcept { return number_; }

    // The peer's answer to an initiator.
    void note_accepted(const Inbound& logon);
    void note_refused() noexcept;
    /// The settings have other passwords now.
    void forget_password_change() noexcept { password_change_ = PasswordChange::Pending; }

private:
    /// NewPassword, once a Logon with it was accepted. Few venues say whether they took it, so
    /// each refusal after that makes us try the other password.
    enum class PasswordChange : std::uint8_t { Pending, Taken, InDoubt };

    bool let_application_edit(OutgoingLogon& logon);

    SessionContext& session_;
    const SequenceNumbers& numbers_;
    Outbox& outbox_;
    PasswordChange password_change_ = PasswordChange::Pending;
    std::uint64_t number_ = 0;
};

}  // namespace fixgen::detail
