#pragma once

#include "engine/session/dispatcher.hpp"
#include "engine/session/queued_sends.hpp"

namespace fixgen::detail {

/// The half of a machine's host that passes on to the application and the log, and knows nothing
/// of the connection. What it is given need not be constructed yet.
class ApplicationHost : public Host {
protected:
    ApplicationHost(Session& session, Worker& worker, Dispatcher* dispatcher, QueuedSends* queued,
                    bool logs_messages)
        : session_(session),
          own_worker_(worker),
          calls_(*dispatcher),
          queued_sends_(*queued),
          logs_messages_(logs_messages) {}
    ~ApplicationHost() = default;

    void on_numbered(const Numbered& message) final;
    /// The id of the last send that the machine has queued.
    [[nodiscard]] std::uint64_t last_queued() const { return last_queued_; }

private:
    void on_admin(const View& message) final { calls_.deliver_admin(message); }
    void on_invalid(const Rejection& rejection) final;
    void on_outgoing_logon(OutgoingLogon& logon) final;
    bool reads_new_password() final;
    void on_outgoing_logout(OutgoingLogout& logout) final;
    void on_recovered() final { calls_.tell({.kind = Envelope::Kind::Recovered}); }
    bool should_resend(const View& message) final;
    SendOrigin send_origin() final;
    Cause* hold_cause() final { return own_worker_.current_call().hold(); }
    void release_cause(Cause& cause) final { static_cast<Receipt&>(cause).release(); }
    std::uint64_t name_queued_send() final;
    void on_unsent(const Unsent& message) final;
    void on_lost(const LostMessages& lost) final;
    void on_event(Severity severity, std::string_view text) final;
    void on_traffic(bool outbound, std::string_view bytes) final;
    void note_later_calls();

    Session& session_;
    Worker& own_worker_;
    Dispatcher& calls_;
    QueuedSends& queued_sends_;
    std::uint64_t last_queued_ = 0;
    bool logs_messages_;  // FileLogPath
};

}  // namespace fixgen::detail
