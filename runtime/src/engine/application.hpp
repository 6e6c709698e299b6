#pragma once

#include <fixgen/engine/handler.hpp>

#include "engine/channel.hpp"
#include "session/host.hpp"

namespace fixgen::detail {

class Logger;

/// Calls the user's handler, on whichever thread, and lets no exception out.
class Application {
public:
    Application(const Callbacks& callbacks, Logger& log);

    const Callbacks& callbacks() const { return callbacks_; }
    bool wants_admin() const { return wants_admin_; }

    /// Done, Unsupported or Failed.
    Handling deliver(Session& session, const View& message) const noexcept {
        try {
            const bool handled =
                (callbacks_.on != nullptr && callbacks_.on(callbacks_.handler, session, message)) ||
                (callbacks_.on_message != nullptr &&
                 callbacks_.on_message(callbacks_.handler, session, message));
            return handled ? Handling::Done : Handling::Unsupported;
        } catch (...) {
            report_exception(session, message.bytes());
            return Handling::Failed;
        }
    }

    void deliver_admin(Session& session, const View& message) const noexcept;

    /// Any event but a message.
    void notify(Session& session, const Parcel& event) const noexcept;

private:
    void report_exception(Session& session, std::string_view message) const noexcept;

    Callbacks callbacks_;
    Logger& log_;
    bool wants_admin_;
};

}  // namespace fixgen::detail
