#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <fixgen/engine/reload_report.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "session/machine.hpp"
#include "settings/config.hpp"
#include "standby/standby_control.hpp"

namespace fixgen::detail {

class Logger;

/// Durations in buckets that double from 128 ns. The last bucket has no upper bound.
struct Histogram {
    static constexpr std::size_t buckets = 25;

    /// In nanoseconds, inclusive.
    static constexpr std::uint64_t upper_bound(std::size_t bucket) {
        return std::uint64_t{128} << bucket;
    }

    void add(Duration duration) noexcept {
        const auto time = static_cast<std::uint64_t>(duration.count() > 1 ? duration.count() : 1);
        const auto bucket = static_cast<std::size_t>(std::bit_width((time - 1) / upper_bound(0)));
        ++counts[bucket < buckets ? bucket : buckets - 1];
        sum_nanoseconds += time;
    }

    std::array<std::uint64_t, buckets> counts{};  ///< Not cumulative.
    std::uint64_t sum_nanoseconds = 0;
};

/// A session's connections that ended, and its attempts that failed.
struct DisconnectHistory {
    void add(DisconnectReason reason, std::string_view text, Instant time) {
        last = reason;
        last_time = time;
        last_text = text.substr(0, 1000);
        ++counts.at(static_cast<std::size_t>(reason));
    }

    DisconnectReason last = DisconnectReason::None;
    Instant last_time{};
    std::string last_text;                   ///< May be the peer's, unescaped and unmasked.
    std::array<std::uint64_t, 64> counts{};  ///< By DisconnectReason.
};

struct SessionSnapshot {
    /// Its worker did not answer in time, so these are the last figures that it gave.
    bool stale = true;
    SessionState state = SessionState::Disconnected;
    bool removed = false;  ///< Then nothing else here has a meaning.
    bool enabled = true;
    std::optional<std::string> suspension;
    bool in_session = true;
    bool recovering = false;
    std::uint64_t next_inbound = 0;
    std::uint64_t next_outbound = 0;
    std::chrono::seconds heartbeat_interval{};
    std::string peer;  ///< Address and port, while connected.

    DisconnectHistory disconnects;
    SessionCounters counters;

    std::size_t send_queue_bytes = 0;
    std::size_t gap_queue_bytes = 0;
    std::size_t throttle_queue_bytes = 0;
    std::size_t handler_queue_messages = 0;
    std::uint64_t unsent_messages = 0;
    std::uint64_t store_bytes = 0;
};

struct WorkerSnapshot {
    bool stale = true;
    std::size_t queue_bytes = 0;  ///< Sent by other threads and not yet taken.
    std::size_t pending_connections = 0;
    /// Connections closed before they reached a session, by DisconnectReason.
    std::array<std::uint64_t, 64> refused{};
    /// Empty unless EngineConfig::latency_histograms is set.
    Histogram socket_to_handler;
    Histogram send_to_socket;
};

/// What the admin port may see and do. Any thread but a worker may call it.
class Control {
public:
    struct Snapshot {
        std::vector<WorkerSnapshot> workers;
        std::vector<SessionSnapshot> sessions;  ///< By index.
    };
    /// Runs on the session's worker, between messages, and must not throw.
    using Command = std::function<void(Machine&, Store&, Moment now)>;

    virtual const EngineConfig& config() const = 0;
    virtual SteadyTime started_at() const = 0;
    /// Null without a PostgresUrl.
    virtual standby::StandbyControl* standby() const { return nullptr; }

    /// An index and its setup last as long as the engine, even once the session is removed. Of the
    /// setup, read only what a reload cannot change.
    virtual std::size_t session_count() const = 0;
    virtual const SessionSetup& setup(std::size_t session) const = 0;
    virtual bool is_removed(std::size_t session) const = 0;
    /// Those in force.
    virtual KeyValues keys(std::size_t session) const = 0;

    /// The indexes of the sessions that have not been removed.
    [[nodiscard]] std::vector<std::size_t> present_sessions() const {
        std::vector<std::size_t> present;
        for (std::size_t index = 0, count = session_count(); index < count; ++index) {
            if (!is_removed(index)) {
                present.push_back(index);
            }
        }
        return present;
    }

    /// Runs a task that may wait for files on another thread. False if there is none.
    virtual bool run_aside(std::function<void()> task) = 0;
    /// See Engine::reload. `who` is for the log and the journals.
    virtual ReloadReport reload(Reload mode, const std::string& who) = 0;

    /// Each worker copies its own figures when asked, so that keeping them costs a message neither
    /// lock nor atomic. This waits for them, at most for `patience`; a worker never waits.
    virtual Snapshot snapshot(Duration patience = std::chrono::milliseconds(500)) = 0;

    /// Returns at once; the command reports back by its own means. If the engine stops first, it
    /// is destroyed without having run. Its output is written when it returns.
    virtual void post(std::size_t session, Command command) = 0;

    /// Logs out if logged on. An initiator then connects to its primary host without waiting.
    /// A Command of the same session may call it, and it then takes effect at once.
    virtual void reconnect(std::size_t session) = 0;

protected:
    ~Control() = default;
};

/// Something that runs beside the workers until it is destroyed.
class Service {
public:
    virtual ~Service() = default;
};

}  // namespace fixgen::detail
