#include "engine/application.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "engine/calls/scheduled_call.hpp"
#include "engine/session/session_backend.hpp"

namespace fixgen::detail {
namespace {

bool handles_admin_message(const Callbacks& callbacks) {
    for (const auto* const* table = callbacks.handled; table != nullptr && *table != nullptr;
         ++table) {
        const std::string_view type = (*table)->msg_type;
        if (type.size() == 1 && std::string_view("012345A").find(type) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

}  // namespace

const Callbacks& callbacks_for(const Callbacks& callbacks, const SessionSetup& setup) {
    const Callbacks* chosen =
        callbacks.set != nullptr ? callbacks.set->callbacks_for(setup.session.id) : &callbacks;
    if (chosen == nullptr) {
        throw SetupError(fmt::format("{}: error: none of the Handlers is for the session {}",
                                     setup.origin, to_string(setup.session.id)));
    }
    return *chosen;
}

Application::Application(const Callbacks& callbacks)
    : callbacks_(callbacks),
      wants_admin_(callbacks.on_admin != nullptr || handles_admin_message(callbacks)) {}

// For a catch block. A message whose reject cannot be sent must come again.
[[gnu::noinline]] Handling Application::reject_or_fail(Session& session,
                                                       const View& message) const noexcept {
    try {
        throw;
    } catch (const Rejected& rejected) {
        const auto reason = rejected.session_reason();
        const Result<Sent> sent =
            reason ? session.reject(message, *reason, rejected.tag(), rejected.what())
                   : session.business_reject(message, rejected.business_reason(), rejected.what());
        if (sent) {
            return Handling::Done;
        }
        static_cast<SessionBackend&>(session).log_error(fmt::format(
            "cannot reject a message of type {}: {}", message.msg_type(), to_string(sent.error())));
        if (message.msg_type() == "j" && !reason) {
            return Handling::Unsupported;
        }
        report_exception(session, message.bytes());
    } catch (...) {
        report_exception(session, message.bytes());
    }
    return Handling::Failed;
}

bool Application::should_send(Session& session, const View& message) const noexcept {
    try {
        return callbacks_.should_send(callbacks_.handler, session, message);
    } catch (...) {
        report_exception(session, message.bytes());
        return false;
    }
}

void Application::deliver_admin(Session& session, const View& message) const noexcept {
    try {
        if ((callbacks_.on == nullptr || !callbacks_.on(callbacks_.handler, session, message)) &&
            callbacks_.on_admin != nullptr) {
            callbacks_.on_admin(callbacks_.handler, session, message);
        }
    } catch (...) {
        report_exception(session, message.bytes());
    }
}

bool Application::notify(Session& session, const Envelope& event) const noexcept {
    try {
        call(session, event);
        return true;
    } catch (...) {
        report_exception(session, event.kind == Envelope::Kind::Invalid ? event.parts[0] : "");
        return false;
    }
}

bool Application::run(Session& session, ScheduledCall& call) const noexcept {
    try {
        call.run(session);
        return true;
    } catch (...) {
        report_exception(session, {});
        return false;
    }
}

void Application::call(Session& session, const Envelope& event) const {
    const auto make = [&](auto hook, const auto&... arguments) {
        if (hook != nullptr) {
            hook(callbacks_.handler, session, arguments...);
        }
    };
    const auto [first, second, unused] = event.parts;
    switch (event.kind) {
    case Envelope::Kind::Logon:
        return make(callbacks_.on_logon);
    case Envelope::Kind::Recovered:
        return make(callbacks_.on_recovered);
    case Envelope::Kind::Logout:
        return make(callbacks_.on_logout, static_cast<DisconnectReason>(event.code), first);
    case Envelope::Kind::LogonFailed:
        return make(callbacks_.on_logon_failed, static_cast<DisconnectReason>(event.code), first);
    case Envelope::Kind::Invalid: {
        InvalidMessage invalid{first, second, std::nullopt};
        if (event.flag || event.code >= 0) {
            invalid.defect =
                Defect{event.flag ? RejectReason::Garbled : static_cast<RejectReason>(event.code),
                       static_cast<std::int32_t>(event.number)};
        }
        return make(callbacks_.on_invalid, invalid);
    }
    case Envelope::Kind::SendFailed:
        return make(
            callbacks_.on_send_failed,
            SendFailure{Error{static_cast<ErrorCode>(event.code)}, first, second, event.number});
    case Envelope::Kind::Stored:
        return make(callbacks_.on_stored, StoredSend{event.number, event.last, first, second});
    case Envelope::Kind::Lost:
        return make(callbacks_.on_lost, LostMessages{event.flag, event.number, event.last, first});
    default:
        return;
    }
}

LogonVerdict Application::authenticate(Session& session, const LogonRequest& request) const {
    return callbacks_.authenticate != nullptr
               ? callbacks_.authenticate(callbacks_.handler, session, request)
               : LogonVerdict::accept();
}

void Application::edit_logon(Session& session, OutgoingLogon& logon) const {
    if (callbacks_.on_outgoing_logon != nullptr) {
        callbacks_.on_outgoing_logon(callbacks_.handler, session, logon);
    }
}

void Application::edit_logout(Session& session, OutgoingLogout& logout) const {
    if (callbacks_.on_outgoing_logout != nullptr) {
        callbacks_.on_outgoing_logout(callbacks_.handler, session, logout);
    }
}

bool Application::should_resend(Session& session, const View& message) const {
    return callbacks_.should_resend == nullptr ||
           callbacks_.should_resend(callbacks_.handler, session, message);
}

void Application::report_exception(Session& session, std::string_view message) const noexcept {
    auto& backend = static_cast<SessionBackend&>(session);
    const auto report = [&](const std::exception& error) {
        backend.log_error(fmt::format("the handler threw: {}", error.what()));
        try {
            if (callbacks_.on_exception != nullptr) {
                callbacks_.on_exception(callbacks_.handler, session, error, message);
            }
        } catch (...) {
            backend.log_error("on_exception threw as well");
        }
    };
    try {
        throw;
    } catch (const std::exception& error) {
        report(error);
    } catch (...) {
        report(std::runtime_error("something that is no std::exception"));
    }
}

}  // namespace fixgen::detail
