#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "fixgen/engine/handler.hpp"

namespace fixgen {

/// Several handlers as one, each for all sessions or for some. Give it to an Engine or a
/// TestSession, once all have been added. It and they must outlive that.
///
/// A session's handlers are called in the order in which they were added. Each gets every message
/// and event that it has a callback for. A message is unsupported if none takes it, and goes no
/// further once one throws. A logon, a send or a resend needs the consent of all.
///
/// Adding a handler that has no callback at all, as after a misspelling, throws SetupError.
class Handlers final : public detail::HandlerSet {
public:
    using Selector = std::function<bool(const SessionId&)>;

    Handlers();
    Handlers(const Handlers&) = delete;
    Handlers& operator=(const Handlers&) = delete;
    ~Handlers();

    template <class Handler>
    Handlers& add(Handler& handler) {
        return add_callbacks(nullptr, detail::callbacks_of(handler));
    }

    /// For the session with this Session::name(). An engine that starts without it logs a warning.
    template <class Handler>
    Handlers& add(std::string_view session, Handler& handler) {
        return add_named(session, detail::callbacks_of(handler));
    }

    /// `selects` is asked when a session is added, and must always give it the same answer.
    template <class Handler>
    Handlers& add_if(const Selector& selects, Handler& handler) {
        return add_callbacks(selects, detail::callbacks_of(handler));
    }

private:
    struct State;

    Handlers& add_callbacks(Selector selects, const detail::Callbacks& callbacks);
    Handlers& add_named(std::string_view session, const detail::Callbacks& callbacks);
    const detail::Callbacks* callbacks_for(const SessionId& id) override;
    void tell_all(Engine& engine, bool is_owner) override;
    std::vector<std::string> unknown_sessions() override;

    std::unique_ptr<State> state_;
};

}  // namespace fixgen
