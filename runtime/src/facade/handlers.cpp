#include <algorithm>
#include <cstring>
#include <fixgen/handlers.hpp>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "engine/calls/combined_callbacks.hpp"

namespace fixgen {
namespace {

bool are_same(const detail::Callbacks& left, const detail::Callbacks& right) {
    return std::memcmp(&left, &right, sizeof left) == 0;
}

}  // namespace

struct Handlers::State {
    std::mutex mutex;
    std::vector<std::pair<Selector, std::unique_ptr<detail::Callbacks>>> handlers;
    std::map<std::vector<const detail::Callbacks*>, detail::CombinedCallbacks> combinations;
    std::set<std::string> unknown_sessions;
};

Handlers::Handlers() : state_(std::make_unique<State>()) {}

Handlers::~Handlers() = default;

Handlers& Handlers::add_callbacks(Selector selects, const detail::Callbacks& callbacks) {
    if (are_same(callbacks, {.handler = callbacks.handler})) {
        throw SetupError(
            "error: a handler that was added to Handlers has no callback; check its members' "
            "names and signatures against <fixgen/engine/handler.hpp>");
    }
    const std::lock_guard lock(state_->mutex);
    state_->handlers.emplace_back(std::move(selects),
                                  std::make_unique<detail::Callbacks>(callbacks));
    return *this;
}

Handlers& Handlers::add_named(std::string_view session, const detail::Callbacks& callbacks) {
    add_callbacks(
        [name = std::string(session)](const SessionId& id) { return to_string(id) == name; },
        callbacks);
    const std::lock_guard lock(state_->mutex);
    state_->unknown_sessions.emplace(session);
    return *this;
}

std::vector<std::string> Handlers::unknown_sessions() {
    const std::lock_guard lock(state_->mutex);
    std::set<std::string> names = state_->unknown_sessions;
    for (const auto& [selects, callbacks] : state_->handlers) {
        if (callbacks->set != nullptr) {
            const std::vector<std::string> nested = callbacks->set->unknown_sessions();
            names.insert(nested.begin(), nested.end());
        }
    }
    return {names.begin(), names.end()};
}

const detail::Callbacks* Handlers::callbacks_for(const SessionId& id) {
    const std::lock_guard lock(state_->mutex);
    state_->unknown_sessions.erase(to_string(id));
    std::vector<const detail::Callbacks*> chosen;
    for (const auto& [selects, callbacks] : state_->handlers) {
        const auto is_same = [&own = *callbacks](const detail::Callbacks* other) {
            return other != nullptr && are_same(*other, own);
        };
        // Two selectors of one handler may both fit, and it must not get an order twice.
        if ((!selects || selects(id)) && std::ranges::none_of(chosen, is_same)) {
            chosen.push_back(callbacks->set != nullptr ? callbacks->set->callbacks_for(id)
                                                       : callbacks.get());
        }
    }
    std::erase(chosen, nullptr);
    if (chosen.size() <= 1) {
        return chosen.empty() ? nullptr : chosen.front();
    }
    return &state_->combinations.try_emplace(chosen, chosen).first->second.callbacks();
}

// Not under the lock, since a handler may add sessions. One that was added twice is told once.
void Handlers::tell_all(Engine& engine, bool is_owner) {
    std::set<const void*> told;
    for (const auto& [selects, callbacks] : state_->handlers) {
        const auto hook = is_owner ? callbacks->on_owner : callbacks->on_standby;
        if (hook != nullptr && told.insert(callbacks->handler).second) {
            hook(callbacks->handler, engine);
        }
    }
}

}  // namespace fixgen
