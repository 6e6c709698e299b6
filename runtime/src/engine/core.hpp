#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/handler_thread.hpp"
#include "engine/link.hpp"
#include "log/logger.hpp"

namespace fixgen::detail {

/// An engine's parts and threads. Senders keep it in memory after it has been released.
class Core final : public Control {
public:
    Core(EngineConfig config, const Callbacks& callbacks, std::shared_ptr<LogSink> sink);

    Logger& log() { return log_; }
    void set_owner(const std::shared_ptr<Core>& self) { commons_.owner = self; }
    std::size_t add(std::vector<SessionSetup> setups);
    void open_admin();

    void run();
    void start();
    bool poll(Duration wait);
    void request_stop() noexcept;
    /// With `take_over`, the caller finishes the work of a thread that no longer polls.
    void stop(bool take_over);
    /// Gives up threads, ports and stores, once stopped.
    void release();

    /// Takes no lock.
    Link& link(std::size_t index) const { return *table_.load(std::memory_order_acquire)[index]; }

    const EngineConfig& config() const override { return config_; }
    Instant started_at() const override { return started_at_; }
    std::size_t session_count() const override { return count_.load(std::memory_order_acquire); }
    const SessionSetup& setup(std::size_t session) const override { return link(session).setup(); }
    Snapshot snapshot(Duration patience) override;
    void post(std::size_t session, Command command) override;
    void reconnect(std::size_t session) override { link(session).reconnect(); }

private:
    enum class Mode : std::uint8_t { Idle, Polled, Running };
    enum class Launch : std::uint8_t { Pending, Go, Aborted };

    struct Port {
        const SessionSetup* first;
        std::shared_ptr<Listener> listener;
    };
    struct Credentials {
        const SessionSetup* first;
        std::shared_ptr<const TlsContext> context;
    };
    /// Sessions that are being added, with the ports and certificates that they share.
    struct Addition {
        std::vector<std::unique_ptr<Link>> links;
        std::vector<Port> ports;
        std::vector<Credentials> credentials;
    };

    // Setting up, in setup.cpp.
    void apply_machine_settings();
    void check(const std::vector<SessionSetup>& setups) const;
    OpenStore open_store(const SessionSetup& setup, const std::string& name);
    void prepare_network(Link& link, Addition& addition);
    void warn_of_unused_handlers(const Addition& addition);
    void publish(std::unique_ptr<Link> link);

    /// False if it has been launched before. Either every thread runs, or this throws SetupError.
    bool launch(Mode mode, bool first_worker_too = false);
    std::thread spawn(std::string name, std::function<void()> body);
    void abort_launch();
    void launch_or_throw(Mode mode);
    void take_worker(std::size_t index);
    void work(std::size_t index);
    void wind_up();

    const EngineConfig config_;
    const Instant started_at_ = wall_clock();
    Logger log_;
    Gate gate_;
    Commons commons_;
    std::deque<Worker> workers_;
    std::deque<HandlerThread> handler_threads_;

    std::mutex adding_;
    std::vector<std::unique_ptr<Link>> links_;
    std::vector<Port> ports_;
    std::vector<Credentials> credentials_;
    // Readers may still hold a table that has been outgrown, so all are kept.
    std::deque<std::vector<Link*>> tables_;
    std::atomic<Link* const*> table_{nullptr};
    std::atomic<std::size_t> count_{0};

    std::mutex snapshot_mutex_;
    Snapshot last_snapshot_;
    std::unique_ptr<Service> admin_;

    std::mutex launching_;
    std::atomic<Mode> mode_{Mode::Idle};
    std::atomic<Launch> launch_{Launch::Pending};
    std::atomic<bool> stopped_{false};
    std::vector<std::thread> worker_threads_;
    std::vector<std::thread> pool_threads_;
    std::thread gate_thread_;
    std::thread first_worker_thread_;
};

}  // namespace fixgen::detail
