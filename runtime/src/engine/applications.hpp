#pragma once

#include <map>
#include <mutex>

#include "engine/application.hpp"

namespace fixgen::detail {

/// An engine's handlers. Sessions with the same callbacks share one Application. For any thread.
class Applications {
public:
    explicit Applications(const Callbacks& callbacks) : callbacks_(callbacks) {}

    /// For the callbacks that take an Engine.
    [[nodiscard]] const Callbacks& of_engine() const { return callbacks_; }

    /// Throws SetupError if the session has no handler.
    const Application& of(const SessionSetup& setup) {
        const Callbacks& chosen = callbacks_for(callbacks_, setup);
        const std::lock_guard lock(mutex_);
        return made_.try_emplace(&chosen, chosen).first->second;
    }

private:
    const Callbacks callbacks_;
    std::mutex mutex_;
    std::map<const Callbacks*, Application> made_;
};

}  // namespace fixgen::detail
