#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "session/gap_recovery.hpp"
#include "session/header_checks.hpp"
#include "session/liveness.hpp"
#include "session/logon_writer.hpp"
#include "session/replayer.hpp"

namespace fixgen::detail {

/// The parts of the machine that act on an inbound message, and that the handshake sets up.
struct SessionParts {
    SessionContext& session;
    SequenceNumbers& numbers;
    const SessionHours& hours;
    MessageReader& reader;
    HeaderChecks& checks;
    Outbox& outbox;
    AdminMessages& admin;
    Liveness& liveness;
    GapRecovery& gap;
    Replayer& replayer;
};

/// The exchanges of Logons and Logouts: at both ends of a connection, and to reset within one.
class Handshake {
public:
    explicit Handshake(const SessionParts& parts);

    /// Whether a Logon is sent or accepted at all.
    bool enabled;
    /// An operator's reason for keeping the session out, whatever `enabled` says.
    std::optional<std::string> suspension;

    /// A new connection. An initiator sends its Logon.
    void open();
    void on_first_message(const Inbound& message);
    void on_logon(const Inbound& logon);
    /// While logged on. Returns why nothing was done, or else "".
    std::string_view ask_for_reset();
    /// True once for each completed logon.
    bool take_new_logon() noexcept { return std::exchange(new_logon_, false); }
    [[nodiscard]] bool has_new_logon() const noexcept { return new_logon_; }

    void forget_password_change() noexcept { writer_.forget_password_change(); }

    void begin_logout(DisconnectReason reason, std::string_view text);
    void on_logout(const Inbound& logout);
    /// Ends the connection for the reason of our own Logout.
    void finish_logout();

    [[nodiscard]] SteadyTime deadline() const noexcept { return deadline_; }
    void tick();
    void end_connection() noexcept;

private:
    /// What a valid Logon asks of this side.
    struct Agreement {
        bool confirms;  // it answers our reset
        bool resets;
        bool answers;
    };

    void on_early_resend_request(const Inbound& request);
    void close_on_first(const Inbound& message, std::string_view text);
    [[nodiscard]] std::optional<std::uint64_t> next_expected(const Inbound& logon) const;
    bool authenticate(const Inbound& logon);
    bool check_numbers(const Inbound& logon, const Agreement& agreement);
    void complete(const Inbound& logon, const Agreement& agreement);
    bool send_logon(bool reset, bool with_next_expected);
    void refuse(DisconnectReason reason, std::string_view text);
    void await_answer(Duration time);

    bool new_logon_ = false;
    const SessionParts parts_;
    SessionContext& session_;
    SequenceNumbers& numbers_;
    LogonWriter writer_;
    SteadyTime deadline_ = never;
    DisconnectReason logout_reason_ = DisconnectReason::None;
    std::string logout_text_;
};

/// Keeps a message in the store, for people to read.
[[gnu::always_inline]] inline void record_inbound(SessionContext& session, const Inbound& message) {
    session.store.record_inbound(
        message.kind == MessageKind::Application ? Store::Kind::Application : Store::Kind::Admin,
        message.number.value_or(0), message.bytes, session.now.unix_nanoseconds());
}

}  // namespace fixgen::detail
