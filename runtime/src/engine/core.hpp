#pragma once

#include <memory>
#include <mutex>

#include "engine/network/network_thread.hpp"
#include "engine/ownership.hpp"
#include "engine/roster/reloader.hpp"
#include "engine/roster/template_logons.hpp"
#include "engine/threads.hpp"
#include "log/logger.hpp"
#include "platform/stop_signals.hpp"

namespace fixgen::detail {

/// Joins an engine's parts. Senders keep it in memory after it has been released.
class Core final : public Control, public Stoppable {
public:
    /// Throws SetupError.
    Core(EngineConfig config, const Callbacks& callbacks, std::shared_ptr<LogSink> sink);

    void set_owner(const std::shared_ptr<Core>& self) { context_.owner = self; }
    Logger& log() { return log_; }
    Threads& threads() { return threads_; }
    Ownership& ownership() { return ownership_; }
    bool is_owner() const { return context_.is_owner.load(); }
    const SessionTable& sessions() const { return sessions_; }
    Roster& roster() { return roster_; }
    Reloader& reloader() { return reloader_; }
    /// With ReloadOnSighup, once the first sessions are there. Throws SetupError.
    void listen_for_hangup();

    void request_stop() noexcept override { threads_.request_stop(); }
    /// Gives up threads, ports and stores, once stopped.
    void release();

    const EngineConfig& config() const override { return config_; }
    SteadyTime started_at() const override { return started_at_; }
    std::size_t session_count() const override { return sessions_.size(); }
    const SessionSetup& setup(std::size_t session) const override {
        return sessions_[session].setup();
    }
    standby::StandbyControl* standby() const override { return context_.standby; }
    bool is_removed(std::size_t session) const override { return sessions_[session].removed(); }
    KeyValues keys(std::size_t session) const override {
        return sessions_[session].membership().keys().all();
    }
    bool run_aside(std::function<void()> task) override {
        return roster_thread_.post(std::move(task));
    }
    ReloadReport reload(Reload mode, const std::string& who) override {
        return reloader_.reload(nullptr, mode, who);
    }
    Snapshot snapshot(Duration patience) override;
    void post(std::size_t session, Command command) override {
        sessions_[session].command(std::move(command));
    }
    void reconnect(std::size_t session) override { sessions_[session].reconnect(); }

private:
    const EngineConfig config_;
    const SteadyTime started_at_ = steady_now();
    Logger log_;
    NetworkThread network_;
    EngineContext context_;
    Threads threads_;
    SessionTable sessions_;
    Ownership ownership_{context_, sessions_, roster_};
    Roster roster_{context_, sessions_};
    Reloader reloader_{context_, roster_, sessions_};
    RosterThread roster_thread_;
    TemplateLogons template_logons_{context_, roster_, roster_thread_};

    std::mutex snapshot_mutex_;
    Snapshot last_snapshot_;
};

}  // namespace fixgen::detail
