#include "engine/application.hpp"

#include <stdexcept>

#include "log/logger.hpp"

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

Application::Application(const Callbacks& callbacks, Logger& log)
    : callbacks_(callbacks),
      log_(log),
      wants_admin_(callbacks.on_admin != nullptr || handles_admin_message(callbacks)) {}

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

void Application::notify(Session& session, const Parcel& event) const noexcept {
    const auto call = [&](auto hook, const auto&... arguments) {
        if (hook != nullptr) {
            hook(callbacks_.handler, session, arguments...);
        }
    };
    const auto [first, second, unused] = event.parts;
    try {
        switch (event.kind) {
        case Parcel::Kind::Logon:
            return call(callbacks_.on_logon);
        case Parcel::Kind::Recovered:
            return call(callbacks_.on_recovered);
        case Parcel::Kind::Logout:
            return call(callbacks_.on_logout, static_cast<DisconnectReason>(event.code), first);
        case Parcel::Kind::LogonFailed:
            return call(callbacks_.on_logon_failed, static_cast<DisconnectReason>(event.code),
                        first);
        case Parcel::Kind::Invalid: {
            InvalidMessage invalid{first, second, std::nullopt};
            if (event.garbled || event.code >= 0) {
                invalid.defect = Defect{
                    event.garbled ? RejectReason::Garbled : static_cast<RejectReason>(event.code),
                    static_cast<std::int32_t>(event.number)};
            }
            return call(callbacks_.on_invalid, invalid);
        }
        case Parcel::Kind::SendFailed:
            return call(callbacks_.on_send_failed,
                        SendFailure{Error{static_cast<ErrorCode>(event.code)}, first, second});
        default:
            return;
        }
    } catch (...) {
        report_exception(session, event.kind == Parcel::Kind::Invalid ? first : "");
    }
}

void Application::report_exception(Session& session, std::string_view message) const noexcept {
    const auto report = [&](const std::exception& error) {
        log_.error(session.name(), "the handler threw: {}", error.what());
        try {
            if (callbacks_.on_exception != nullptr) {
                callbacks_.on_exception(callbacks_.handler, session, error, message);
            }
        } catch (...) {
            log_.error(session.name(), "on_exception threw as well");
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
