#pragma once

#include <future>
#include <optional>

#include "engine/session_table.hpp"
#include "standby/standby.hpp"

namespace fixgen {
class Engine;
}

namespace fixgen::detail {

class Roster;

/// Whether this engine runs its sessions. Without a PostgresUrl it always does. With one, this
/// carries out on the workers what the standby's thread decides.
class Ownership {
public:
    /// `roster` is not used until the other calls. Throws SetupError.
    Ownership(EngineContext& context, const SessionTable& sessions, Roster& roster);

    /// Once the first sessions have been added. Throws SetupError.
    void check_database();
    /// Each time that the engine is driven. It lets out what on_owner throws.
    void begin(Engine& engine) {
        if (!begun_.load(std::memory_order_relaxed) && !begun_.exchange(true)) [[unlikely]] {
            start(engine);
        }
    }
    /// See Engine::open_journal.
    std::unique_ptr<Store> open_journal(const JournalOptions& options);
    /// Once the engine has stopped, and its stores are closed.
    void release();

private:
    using Step = standby::Standby::Step;

    void start(Engine& engine);
    void follow_made_sessions(const standby::MadeSessions& change);
    std::future<bool> perform(Step step);
    bool perform_on(SessionRunner& session, Step step);
    bool tell(const char* name, Callbacks::Hook<void, Engine&> callback);

    EngineContext& context_;
    const SessionTable& sessions_;
    Roster& roster_;
    std::atomic<bool> begun_{false};
    Engine* engine_ = nullptr;
    std::optional<standby::Standby> standby_;
};

}  // namespace fixgen::detail
