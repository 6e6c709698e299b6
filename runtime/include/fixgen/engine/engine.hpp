#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <string_view>
#include <utility>

#include "fixgen/engine/handler.hpp"
#include "fixgen/engine/reload_report.hpp"
#include "fixgen/engine/session.hpp"
#include "fixgen/log/sink.hpp"
#include "fixgen/platform/native_descriptor.hpp"
#include "fixgen/settings/settings.hpp"

namespace fixgen {
struct JournalOptions;
namespace detail {
class Core;
}

/// Runs the sessions of a settings file, initiators and acceptors alike, for one handler.
/// Drive it in one of three ways: `run`, `start` or `poll`. It runs once.
class Engine {
public:
    /// Checks the settings, opens the stores and binds the ports; throws SetupError. Nothing
    /// connects until the engine is driven. The handler must outlive the engine. A `log` takes the
    /// place of the log's file.
    template <class Handler>
    Engine(const Settings& settings, Handler& handler, std::shared_ptr<LogSink> log = nullptr)
        : Engine(detail::callbacks_of(handler), settings, std::move(log)) {}

    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Stops, if need be, and closes the stores. Never destroy an engine in its own callback.
    ~Engine();

    /// Makes the calling thread the first worker, and returns once the engine has stopped.
    void run();

    /// Runs every worker on a thread of its own, and returns at once.
    void start();

    /// One turn of the first worker, for a loop of your own; always call it from the same thread.
    /// With nothing to do it waits for at most `wait`. False once the engine has stopped.
    bool poll(std::chrono::milliseconds wait = {});

    /// For a loop that waits by itself: a descriptor that is readable whenever `poll` has work,
    /// timers included. Ask on the thread that polls, and neither read nor close it. The first
    /// worker then no longer spins on its sockets.
    [[nodiscard]] NativeDescriptor descriptor();

    /// Logs every session out, and returns once the engine has stopped. In a callback, and on
    /// another thread than the one that polls, it does not wait.
    void stop();

    /// Begins to stop, and returns at once. For any thread, and for signal handlers.
    void request_stop() noexcept;

    /// Has SIGINT and SIGTERM call `request_stop`, for as long as this engine exists.
    void stop_on_signals();

    /// Adds the sessions of `settings`, whose engine-wide keys are not used, and returns the index
    /// of the first. On SetupError none is added. It opens files, so a callback that calls it
    /// holds up its thread.
    std::size_t add_sessions(const Settings& settings);

    /// False while it is a standby, whose sends fail. Always true without a PostgresUrl.
    [[nodiscard]] bool is_owner() const noexcept;

    /// A store for the application's own state, under a `session_id` that no session has: a
    /// journal, or with no folder a memory store. With a PostgresUrl it is replicated with the
    /// sessions, and can be used from on_owner to on_standby; open it before the engine runs.
    /// Throws SetupError.
    [[nodiscard]] std::unique_ptr<Store> open_journal(const JournalOptions& options);

    /// Logs the session out and then closes its store, without waiting for either. The Session and
    /// its Senders stay safe to use. False if it had been removed, or the engine is stopping.
    bool remove_session(Session& session);

    /// Reads the settings' file again, repeats what the program had set on them, and adds, removes
    /// and changes sessions to match. Those of `add_sessions` stay. On SetupError nothing changes.
    /// For any thread, though like `add_sessions` it opens files, and it may ask the database.
    ReloadReport reload(Reload mode = Reload::Apply);

    /// The same for these settings, which then stand in for the first ones.
    ReloadReport reload(const Settings& settings, Reload mode = Reload::Apply);

    /// Counts removed sessions too, as an index is never used again.
    [[nodiscard]] std::size_t session_count() const noexcept;

    /// Throws std::out_of_range.
    [[nodiscard]] Session& session(std::size_t index) const;

    /// By Session::name(); null if there is none, or it has been removed.
    [[nodiscard]] Session* find(std::string_view name) const noexcept;

private:
    Engine(const detail::Callbacks& callbacks, const Settings& settings,
           std::shared_ptr<LogSink> log);

    std::shared_ptr<detail::Core> core_;
};

}  // namespace fixgen
