#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "fixgen/engine/session.hpp"
#include "fixgen/session/disconnect_reason.hpp"
#include "fixgen/session/logon.hpp"
#include "fixgen/session/logout.hpp"
#include "fixgen/session/lost_messages.hpp"
#include "fixgen/session/store.hpp"

// A handler is any struct with some of these public members. One that has such a name and another
// signature does not compile. Views and text live until the callback returns.
//
// In order for each session, on its worker or, with HandlerThreads, on its handler thread:
//
//   using Handles = fixgen::Messages<A, B>;
//   void on(Session&, const A::View&);
//   bool on_message(Session&, const View&);  // any other application message; false: unsupported
//   void on_admin(Session&, const View&);
//   void on_logon(Session&);
//   void on_recovered(Session&);  // after each logon, once all that was missed has been handled
//   void on_logout(Session&, DisconnectReason, std::string_view text);
//   void on_logon_failed(Session&, DisconnectReason, std::string_view text);
//   void on_invalid(Session&, const InvalidMessage&);
//   void on_send_failed(Session&, const SendFailure&);
//   void on_exception(Session&, const std::exception&, std::string_view message);
//
// The same, but a member with one of these names and another signature is ignored:
//
//   void on_lost(Session&, const LostMessages&);
//   void on_stored(Session&, const StoredSend&);
//   bool should_send(Session&, const View&);  // each application message; false vetoes it
//
// Always on the worker, which waits for the answer:
//
//   LogonVerdict authenticate(Session&, const LogonRequest&);
//   void on_outgoing_logon(Session&, OutgoingLogon&);
//   void on_outgoing_logout(Session&, OutgoingLogout&);  // another signature is ignored
//   bool should_resend(Session&, const View&);
//
// On the first worker, and ignored with another signature. See docs/standby.md:
//
//   void on_owner(Engine&);    // before any session logs on: at the start, or at each takeover
//   void on_standby(Engine&);  // the engine has stopped being the owner
//
// Once for each session, on the thread that adds it. Null leaves the choice to the settings:
//
//   std::unique_ptr<Store> make_store(const SessionId&);
//   const Dictionary* choose_dictionary(const SessionId&);

namespace fixgen {

class Engine;

/// The messages for which a handler has an `on`.
template <class... Msg>
struct Messages {};

/// A received message that reaches no `on`: garbled, rejected or unsupported.
struct InvalidMessage {
    std::string_view bytes;
    std::string_view text;         ///< Why, in words.
    std::optional<Defect> defect;  ///< Empty where the message itself is sound.
};

/// A message that had been queued and then could not be stored, or that had been stored while
/// logged out and was discarded by a reset.
struct SendFailure {
    Error error;
    std::string_view msg_type;
    std::string_view body;
    std::uint64_t id = 0;  ///< Sent::id, if it never got a number.
};

/// A message that had been queued, and now has its number.
struct StoredSend {
    std::uint64_t id;  ///< Sent::id.
    std::uint64_t seq_num;
    std::string_view msg_type;
    std::string_view body;
};

namespace detail {

struct Callbacks;

/// Stands for different handlers on different sessions.
class HandlerSet {
public:
    /// Null if the session has none. The result lasts as long as the set.
    virtual const Callbacks* callbacks_for(const SessionId& id) = 0;
    /// Calls `on_owner` of every handler, or else `on_standby`.
    virtual void tell_all(Engine& engine, bool is_owner) = 0;
    /// The names that handlers were added for, and that no session has had so far.
    virtual std::vector<std::string> unknown_sessions() = 0;

protected:
    ~HandlerSet() = default;
};

/// A handler with its type erased. A callback that it lacks is null.
struct Callbacks {
    template <class R, class... Args>
    using Hook = R (*)(void*, Args...);

    void* handler = nullptr;
    Hook<bool, Session&, const View&> on = nullptr;
    Hook<bool, Session&, const View&> on_message = nullptr;
    Hook<void, Session&, const View&> on_admin = nullptr;
    Hook<void, Session&> on_logon = nullptr;
    Hook<void, Session&> on_recovered = nullptr;
    Hook<void, Session&, DisconnectReason, std::string_view> on_logout = nullptr;
    Hook<void, Session&, DisconnectReason, std::string_view> on_logon_failed = nullptr;
    Hook<void, Session&, const InvalidMessage&> on_invalid = nullptr;
    Hook<void, Session&, const SendFailure&> on_send_failed = nullptr;
    Hook<void, Session&, const std::exception&, std::string_view> on_exception = nullptr;
    Hook<LogonVerdict, Session&, const LogonRequest&> authenticate = nullptr;
    Hook<void, Session&, OutgoingLogon&> on_outgoing_logon = nullptr;
    Hook<bool, Session&, const View&> should_resend = nullptr;
    Hook<std::unique_ptr<Store>, const SessionId&> make_store = nullptr;
    Hook<const Dictionary*, const SessionId&> choose_dictionary = nullptr;

    /// The tables of `Handles`, and then a null.
    const MessageTable* const* handled = nullptr;

    Hook<void, Session&, OutgoingLogout&> on_outgoing_logout = nullptr;
    Hook<void, Session&, const LostMessages&> on_lost = nullptr;
    Hook<void, Session&, const StoredSend&> on_stored = nullptr;
    Hook<bool, Session&, const View&> should_send = nullptr;
    Hook<void, Engine&> on_owner = nullptr;
    Hook<void, Engine&> on_standby = nullptr;

    /// If this is set, it has the callbacks that are about a session.
    HandlerSet* set = nullptr;
};

// A name is ambiguous in NameProbe<H> exactly when H has it too, however overloaded or private.
struct CallbackNames {
    int on, on_message, on_admin, on_logon, on_recovered, on_logout, on_logon_failed, on_invalid,
        on_send_failed, on_exception, authenticate, on_outgoing_logon, should_resend, make_store,
        choose_dictionary;
};

template <class H>
struct NameProbe : H, CallbackNames {};

template <class H>
    requires std::is_final_v<H>
struct NameProbe<H> : CallbackNames {};

template <class H, class Msg>
concept HasOnFor = requires(H& handler, Session& session, const typename Msg::View& view) {
    requires std::is_void_v<decltype(handler.on(session, view))>;
};

template <class H, class Msg>
bool deliver_as(H& handler, Session& session, const View& message) {
    static_assert(
        HasOnFor<H, Msg>,
        "a message in Handles needs a public void on(fixgen::Session&, const Msg::View&)");
    if constexpr (HasOnFor<H, Msg>) {
        if (const auto typed = message.as<Msg>()) {
            handler.on(session, *typed);
            return true;
        }
    }
    return false;
}

/// Converts to the view of any message but these.
template <class... Msg>
struct OtherView {
    template <class T>
        requires(std::is_base_of_v<View, T> && !(std::is_base_of_v<T, typename Msg::View> || ...))
    operator const T&() const;
};

template <class H, class Argument>
concept TakesInOn = requires(H& handler, Session& session, const Argument& argument) {
    handler.on(session, argument);
};

template <class H, class... Msg>
void bind_messages(Callbacks& callbacks, Messages<Msg...>) {
    // A template takes anything, and says nothing. Two such overloads are ambiguous, and escape.
    static_assert(TakesInOn<H, Callbacks> || !TakesInOn<H, OtherView<Msg...>>,
                  "an on() is never called, because its message is not listed in Handles");
    static constexpr const MessageTable* tables[] = {&Msg::View::Table..., nullptr};
    callbacks.handled = tables;
    if constexpr (sizeof...(Msg) != 0) {
        callbacks.on = [](void* handler, Session& session, const View& message) {
            return (deliver_as<H, Msg>(*static_cast<H*>(handler), session, message) || ...);
        };
    }
}

/// `Call` is an empty lambda that calls one member of a handler, if that is well-formed.
template <class H, class Call, class R, class... Args>
constexpr bool fits(Callbacks::Hook<R, Args...>) {
    if constexpr (std::is_invocable_v<Call, H&, Args...>) {
        using Returned = std::invoke_result_t<Call, H&, Args...>;
        return std::is_void_v<R> ? std::is_void_v<Returned> : std::is_convertible_v<Returned, R>;
    }
    return false;
}

template <class H, class Call, class R, class... Args>
void bind_hook(Callbacks::Hook<R, Args...>& hook) {
    hook = [](void* handler, Args... args) -> R {
        return Call{}(*static_cast<H*>(handler), args...);
    };
}

/// Declared only: a member converts to its parameter if it has exactly this signature.
template <class... Args>
struct Exactly {
    template <class Owner>
    static void accepts(void (Owner::*)(Args...));
    template <class Owner>
    static void accepts(void (Owner::*)(Args...) const);
    static void accepts(void (*)(Args...));

    template <class Owner>
    static void decides(bool (Owner::*)(Args...));
    template <class Owner>
    static void decides(bool (Owner::*)(Args...) const);
    static void decides(bool (*)(Args...));
};

template <class H>
void bind_exact_hooks(Callbacks& callbacks) {
    if constexpr (requires {
                      Exactly<Session&, OutgoingLogout&>::accepts(&H::on_outgoing_logout);
                  }) {
        callbacks.on_outgoing_logout = [](void* handler, Session& session, OutgoingLogout& logout) {
            static_cast<H*>(handler)->on_outgoing_logout(session, logout);
        };
    }
    if constexpr (requires { Exactly<Engine&>::accepts(&H::on_owner); }) {
        callbacks.on_owner = [](void* handler, Engine& engine) {
            static_cast<H*>(handler)->on_owner(engine);
        };
    }
    if constexpr (requires { Exactly<Engine&>::accepts(&H::on_standby); }) {
        callbacks.on_standby = [](void* handler, Engine& engine) {
            static_cast<H*>(handler)->on_standby(engine);
        };
    }
    if constexpr (requires { Exactly<Session&, const LostMessages&>::accepts(&H::on_lost); }) {
        callbacks.on_lost = [](void* handler, Session& session, const LostMessages& lost) {
            static_cast<H*>(handler)->on_lost(session, lost);
        };
    }
    if constexpr (requires { Exactly<Session&, const StoredSend&>::accepts(&H::on_stored); }) {
        callbacks.on_stored = [](void* handler, Session& session, const StoredSend& stored) {
            static_cast<H*>(handler)->on_stored(session, stored);
        };
    }
    // A risk check must not be passed over because it has an overload, or is a template.
    if constexpr (
        requires { static_cast<bool (H::*)(Session&, const View&)>(&H::should_send); } ||
        requires { static_cast<bool (H::*)(Session&, const View&) const>(&H::should_send); } ||
        requires { Exactly<Session&, const View&>::decides(&H::should_send); }) {
        callbacks.should_send = [](void* handler, Session& session, const View& message) -> bool {
            return static_cast<H*>(handler)->should_send(session, message);
        };
    }
}

// The language has no other way to pass a member's name.
#define FIXGEN_HAS_MEMBER(name) \
    (                           \
        requires { &H::name; } || !requires { &NameProbe<H>::name; })
#define FIXGEN_BIND(returned, name, parameters)                                         \
    const auto call_##name = [](auto& h, auto&&... args) -> decltype(h.name(args...)) { \
        return h.name(args...);                                                         \
    };                                                                                  \
    if constexpr (fits<H, decltype(call_##name)>(decltype(callbacks.name){})) {         \
        bind_hook<H, decltype(call_##name)>(callbacks.name);                            \
    } else {                                                                            \
        static_assert(!FIXGEN_HAS_MEMBER(name),                                         \
                      "this callback must be public, and declared as: " #returned       \
                      " " #name #parameters);                                           \
    }

template <class H>
Callbacks callbacks_of(H& handler) {
    Callbacks callbacks;
    callbacks.handler = std::addressof(handler);
    if constexpr (requires { typename H::Handles; }) {
        bind_messages<H>(callbacks, typename H::Handles{});
    } else {
        static_assert(!FIXGEN_HAS_MEMBER(on),
                      "a handler with on() lists its messages: "
                      "using Handles = fixgen::Messages<...>;");
    }
    FIXGEN_BIND(bool, on_message, (Session&, const View&))
    FIXGEN_BIND(void, on_admin, (Session&, const View&))
    FIXGEN_BIND(void, on_logon, (Session&))
    FIXGEN_BIND(void, on_recovered, (Session&))
    FIXGEN_BIND(void, on_logout, (Session&, DisconnectReason, std::string_view))
    FIXGEN_BIND(void, on_logon_failed, (Session&, DisconnectReason, std::string_view))
    FIXGEN_BIND(void, on_invalid, (Session&, const InvalidMessage&))
    FIXGEN_BIND(void, on_send_failed, (Session&, const SendFailure&))
    FIXGEN_BIND(void, on_exception, (Session&, const std::exception&, std::string_view))
    FIXGEN_BIND(LogonVerdict, authenticate, (Session&, const LogonRequest&))
    FIXGEN_BIND(void, on_outgoing_logon, (Session&, OutgoingLogon&))
    static_assert(
        !requires(Session& session, const OutgoingLogon& logon) {
            requires !std::is_void_v<decltype(&H::on_outgoing_logon)>;
            handler.on_outgoing_logon(session, logon);
        }, "changes to a copy are lost: declare void on_outgoing_logon(Session&, OutgoingLogon&)");
    FIXGEN_BIND(bool, should_resend, (Session&, const View&))
    FIXGEN_BIND(std::unique_ptr<Store>, make_store, (const SessionId&))
    FIXGEN_BIND(const Dictionary*, choose_dictionary, (const SessionId&))
    bind_exact_hooks<H>(callbacks);
    return callbacks;
}

template <class H>
    requires std::is_base_of_v<HandlerSet, H>
Callbacks callbacks_of(H& handlers) {
    Callbacks callbacks;
    callbacks.handler = callbacks.set = &handlers;
    callbacks.on_owner = [](void* set, Engine& engine) {
        static_cast<HandlerSet*>(set)->tell_all(engine, true);
    };
    callbacks.on_standby = [](void* set, Engine& engine) {
        static_cast<HandlerSet*>(set)->tell_all(engine, false);
    };
    return callbacks;
}

#undef FIXGEN_BIND
#undef FIXGEN_HAS_MEMBER

}  // namespace detail
}  // namespace fixgen
