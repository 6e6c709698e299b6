#include "engine/calls/combined_callbacks.hpp"

#include <algorithm>
#include <exception>

#include "session/inbound.hpp"

namespace fixgen::detail {
namespace {

using HandlerList = std::vector<const Callbacks*>;

const HandlerList& list_at(void* list) {
    return *static_cast<const HandlerList*>(list);
}

bool lets_others_decide(bool allowed) {
    return allowed;
}
bool lets_others_decide(const LogonVerdict& verdict) {
    return verdict.accepted;
}
bool lets_others_decide(const std::unique_ptr<Store>& store) {
    return store == nullptr;
}
bool lets_others_decide(const Dictionary* dictionary) {
    return dictionary == nullptr;
}

/// An event reaches all, also after one has thrown.
template <auto Member, class... Args>
void tell_each(void* list, Args... args) {
    std::exception_ptr first_failure;
    for (const Callbacks* one : list_at(list)) {
        try {
            if (one->*Member != nullptr) {
                (one->*Member)(one->handler, args...);
            }
        } catch (...) {
            first_failure = first_failure ? first_failure : std::current_exception();
        }
    }
    if (first_failure) {
        std::rethrow_exception(first_failure);
    }
}

template <auto Member, class R, class... Args>
R ask_each(void* list, Args... args) {
    R answer{};
    for (const Callbacks* one : list_at(list)) {
        if (one->*Member != nullptr) {
            answer = (one->*Member)(one->handler, args...);
            if (!lets_others_decide(answer)) {
                break;
            }
        }
    }
    return answer;
}

/// Each handler gets what it would get alone: its `on`, or else its more general callback.
bool deliver_to_each(void* list, Session& session, const View& message) {
    const bool admin = kind_of(message.msg_type()) != MessageKind::Application;
    bool handled = admin;
    for (const Callbacks* one : list_at(list)) {
        if (one->on != nullptr && one->on(one->handler, session, message)) {
            handled = true;
        } else if (admin && one->on_admin != nullptr) {
            one->on_admin(one->handler, session, message);
        } else if (!admin && one->on_message != nullptr) {
            handled |= one->on_message(one->handler, session, message);
        }
    }
    return handled;
}

template <auto Member>
bool any_has(const HandlerList& handlers) {
    return std::ranges::any_of(handlers,
                               [](const Callbacks* one) { return one->*Member != nullptr; });
}

template <auto Member, class R, class... Args>
void combine_hook(const HandlerList& handlers, Callbacks::Hook<R, Args...>& hook) {
    if (!any_has<Member>(handlers)) {
        return;
    }
    if constexpr (std::is_void_v<R>) {
        hook = &tell_each<Member, Args...>;
    } else {
        hook = &ask_each<Member, R, Args...>;
    }
}

template <auto... Members>
void combine_hooks(const HandlerList& handlers, Callbacks& combined) {
    // Beside these there are `handler`, `handled`, `set`, three for messages and two for the
    // engine.
    static_assert(sizeof(Callbacks) == (sizeof...(Members) + 8) * sizeof(void*),
                  "a new callback must be listed in CombinedCallbacks");
    (combine_hook<Members>(handlers, combined.*Members), ...);
}

}  // namespace

CombinedCallbacks::CombinedCallbacks(std::vector<const Callbacks*> handlers)
    : handlers_(std::move(handlers)) {
    using C = Callbacks;
    combine_hooks<&C::on_logon, &C::on_recovered, &C::on_logout, &C::on_logon_failed,
                  &C::on_invalid, &C::on_send_failed, &C::on_exception, &C::authenticate,
                  &C::on_outgoing_logon, &C::on_outgoing_logout, &C::should_resend, &C::make_store,
                  &C::choose_dictionary, &C::on_lost, &C::on_stored, &C::should_send>(handlers_,
                                                                                      combined_);
    combined_.handler = &handlers_;
    // `on` does all the delivering. The other two only say that such messages are wanted.
    combined_.on = &deliver_to_each;
    if (any_has<&C::on_message>(handlers_)) {
        combined_.on_message = [](void*, Session&, const View&) { return false; };
    }
    if (any_has<&C::on_admin>(handlers_)) {
        combined_.on_admin = [](void*, Session&, const View&) {};
    }
    for (const Callbacks* one : handlers_) {
        for (const auto* const* table = one->handled; table != nullptr && *table != nullptr;
             ++table) {
            handled_.push_back(*table);
        }
    }
    handled_.push_back(nullptr);
    combined_.handled = handled_.data();
}

}  // namespace fixgen::detail
