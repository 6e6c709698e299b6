#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "engine/calls/send_check.hpp"
#include "engine/calls/timer_queue.hpp"
#include "engine/session/queued_sends.hpp"
#include "engine/session/session_backend.hpp"
#include "engine/worker/envelope_queue.hpp"
#include "platform/descriptor.hpp"

namespace fixgen::detail {

/// The Session of a TestSession: a machine with a memory store, which calls the handler as a worker
/// would. Its owner moves its bytes and its clock. Senders keep it in memory.
class TestedSession final : public SessionBackend,
                            public std::enable_shared_from_this<TestedSession>,
                            Host {
public:
    TestedSession(const Callbacks& callbacks, const Dictionary& dictionary, SessionSetup setup,
                  std::size_t index, Moment start);

    Machine& machine() { return machine_; }
    /// Makes the calls that are due. Returns whether there were any.
    bool run_due_calls();
    [[nodiscard]] SteadyTime next_timer() const { return timers_.next_due(); }
    /// From here on the handler is not called, and sends fail.
    void stop();

    Moment time;
    std::vector<std::string> log;

private:
    struct WatchedDescriptor {
        Descriptor descriptor;
        std::uint32_t events;
        SharedCall call;
    };

    const SessionSetup& setup() const override { return setup_; }
    std::string_view name() const noexcept override { return name_; }
    std::size_t index() const noexcept override { return index_; }
    std::uint16_t port() const noexcept override { return 0; }
    std::string peer_address() const override;
    const Dictionary& dictionary() const noexcept override { return dictionary_; }
    Timestamp now() const noexcept override;
    bool logged_on() const noexcept override { return logged_on_; }
    std::uint64_t next_inbound() const noexcept override { return machine_.next_inbound(); }
    std::uint64_t next_outbound() const noexcept override { return machine_.next_outbound(); }
    std::size_t throttle_room() const override { return queued_.throttle_room(time.steady); }
    std::shared_ptr<void> owner() const override;
    void request(Control::Command action) override;
    void log_error(std::string_view text) override { log.emplace_back(text); }
    void start_timer(const SharedCall& call) override;
    Result<Sent> post_call(const SharedCall& call) override;
    void watch_descriptor(NativeDescriptor descriptor, std::uint32_t events,
                          const SharedCall& call) override;

    Result<Sent> submit(const Outbound& message) noexcept override;
    Result<Sent> relay(const Outbound& message) noexcept override;
    Result<Sent> send_unchecked(const Outbound& message);
    void tell(const Envelope& event);
    void tell_later_events();

    // The machine's host.
    Handling on_message(const View& message) override;
    Handling on_reject(const View& message) override;
    void on_admin(const View& message) override { application_.deliver_admin(*this, message); }
    void on_invalid(const Rejection& rejection) override;
    LogonVerdict authenticate(const LogonRequest& request) override;
    bool reads_new_password() override { return application_.callbacks().authenticate != nullptr; }
    void on_outgoing_logon(OutgoingLogon& logon) override { application_.edit_logon(*this, logon); }
    void on_outgoing_logout(OutgoingLogout& logout) override;
    void on_logon() override;
    void on_recovered() override { tell({.kind = Envelope::Kind::Recovered}); }
    void on_disconnect(DisconnectReason reason, std::string_view text, bool was_logged_on) override;
    bool should_resend(const View& message) override;
    SendOrigin send_origin() override { return {.handler = handling_, .answer = handling_}; }
    std::uint64_t name_queued_send() override { return last_queued_ = queued_.open(); }
    void on_numbered(const Numbered& message) override;
    void on_unsent(const Unsent& message) override;
    void on_lost(const LostMessages& lost) override;
    void on_event(Severity /*severity*/, std::string_view text) override { log.emplace_back(text); }

    const SessionSetup setup_;
    const std::string name_;
    const std::size_t index_;
    const Dictionary& dictionary_;
    const Application application_;
    const std::unique_ptr<NonBlockingStore> store_;
    Parser parser_;
    Machine machine_;
    std::optional<SendCheck> check_;
    QueuedSends queued_;
    std::uint64_t last_queued_ = 0;
    bool logged_on_ = false;
    bool handling_ = false;
    bool stopped_ = false;
    EnvelopeQueue later_events_;
    std::deque<SharedCall> posts_;
    TimerQueue timers_;
    std::deque<WatchedDescriptor> watches_;
};

}  // namespace fixgen::detail
