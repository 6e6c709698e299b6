#pragma once

#include "engine/calls/scheduler.hpp"
#include "engine/calls/send_check.hpp"
#include "engine/session/queued_sends.hpp"

namespace fixgen::detail {

/// The way of every send on a session whose handler has `should_send`. That runs only where the
/// handler does, so a send from any other thread is posted there first. Any thread may use this.
class CheckedSends {
public:
    CheckedSends(SessionRunner& session, const Application& application, Backpressure& pressure,
                 QueuedSends& queued);

    Result<Sent> send(const Outbound& message) noexcept;
    /// Whether the calling thread is the one on which the session's handler runs.
    [[nodiscard]] bool is_here() const noexcept;

private:
    Result<Sent> post(const Outbound& message);
    void check_posted(Envelope send);

    SessionRunner& session_;
    Worker& worker_;
    Backpressure& pressure_;
    QueuedSends& queued_;
    const Mailbox* const handler_thread_;  // null if the handler runs on the worker
    SendCheck check_;
};

}  // namespace fixgen::detail
