#pragma once

#include <functional>

#include "engine/application.hpp"
#include "session/composer.hpp"

namespace fixgen::detail {

class SessionBackend;

/// Shows a session's outgoing application messages to `should_send`, on the thread of its handler.
class SendCheck {
public:
    SendCheck(SessionBackend& session, const Application& application);

    /// Calls `send` with the message, if it may go, and otherwise gives ErrorCode::Vetoed. So does
    /// a message that cannot be shown: it must not get past a risk check unseen.
    Result<Sent> pass(const Outbound& message,
                      const std::function<Result<Sent>(const Outbound&)>& send) noexcept;

private:
    struct Workspace;

    ParseResult read(Workspace& space, const Outbound& message);

    SessionBackend& session_;
    const Application& application_;
    Composer composer_;
};

}  // namespace fixgen::detail
