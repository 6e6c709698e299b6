#pragma once

#include <array>
#include <atomic>
#include <fixgen/session/disconnect_reason.hpp>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "net/loop.hpp"
#include "net/resolver.hpp"
#include "net/stream.hpp"
#include "settings/config.hpp"

namespace fixgen::detail {

class Gate;
class Logger;

/// A connection that is ready for its session: past TLS, and for an acceptor with a Logon read.
struct Arrival {
    Stream stream;
    std::string peer;
    std::string input;
};

/// A session as the gate sees it. The gate calls it on its own thread.
class Destination {
public:
    virtual const SessionSetup& setup() const = 0;
    /// False when the session already has too many connections waiting for its worker.
    virtual bool offer(std::shared_ptr<Arrival> arrival) = 0;
    virtual void dial_failed(DisconnectReason reason, std::string why) = 0;

    std::shared_ptr<const TlsContext> tls;
    std::vector<Network> allowed;  ///< Empty admits all.
    std::vector<Address> sources;

protected:
    ~Destination() = default;
};

/// A listening socket, and the sessions that can be reached through it.
class Listener final : Watcher {
public:
    /// Binds at once, on the caller's thread. Throws SetupError.
    Listener(Gate& gate, const Destination& first);

    std::uint16_t port() const { return port_; }

private:
    friend class Gate;
    friend class Caller;

    void on_ready(std::uint32_t events) override;
    void on_timer() override;
    void rest();
    void close();

    Gate& gate_;
    Descriptor socket_;
    std::uint16_t port_ = 0;
    std::vector<Destination*> sessions_;
};

/// A connection that no worker owns: not yet, or no longer.
class Errand : protected Watcher {
public:
    ~Errand() override = default;

protected:
    using List = std::list<std::shared_ptr<Errand>>;

    explicit Errand(Gate& gate);

    virtual void begin() = 0;
    /// Gives up early, to make room or because the engine stops.
    virtual void abandon() { end(); }
    static bool is_over(IoStatus status) {
        return status == IoStatus::Closed || status == IoStatus::Failed;
    }
    bool ended() const { return list_ == nullptr; }
    void end();
    /// Waits until the stream can go on after `status`; false if that cannot be arranged.
    bool await(IoStatus status);
    Stream release();

    Gate& gate_;
    Stream stream_;

private:
    friend class Gate;

    List* list_ = nullptr;
    List::iterator position_;
    WallTime began_;
};

/// Makes, accepts and closes connections on a thread of its own, so that handshakes, strangers and
/// slow name services cost the workers nothing.
class Gate {
public:
    Gate(const EngineConfig& config, Logger& log) : config_(config), log_(log) {}

    // For any thread.
    void admit(const std::shared_ptr<Listener>& listener, Destination& session);
    /// One attempt on one host, which ends in `offer` or `dial_failed`.
    void dial(Destination& session, const Endpoint& host);
    /// Writes the last bytes and waits briefly for the peer's close: closing on unread input would
    /// reset the connection, and the peer might never see our Logout.
    void linger(Stream stream, std::string unwritten);
    /// No more new connections.
    void close();
    /// Ends `run` once the last bytes are out.
    void finish();

    void count_refusal(DisconnectReason reason);
    std::array<std::uint64_t, 64> refusals() const;
    std::size_t pending_connections() const { return pending_.load(); }

    void run();

private:
    friend class Listener;
    friend class Errand;
    friend class Caller;
    friend class Dial;
    friend class Farewell;

    /// A caller is not dropped to make room before it has had this long.
    static constexpr Duration time_to_log_on = std::chrono::milliseconds(100);

    void start(Errand::List& list, const std::shared_ptr<Errand>& errand);
    /// Drops the oldest caller, unless even that has had no time to log on.
    bool make_room();
    void refuse(DisconnectReason reason, const std::string& peer, std::string_view why);

    const EngineConfig& config_;
    Logger& log_;
    Loop loop_;
    std::vector<std::shared_ptr<Listener>> listeners_;
    Errand::List callers_;
    Errand::List dials_;
    Errand::List farewells_;
    Errand::List ended_;  // kept to the end of the turn, whose events may still name them
    Resolver resolver_;
    bool closed_ = false;
    bool finishing_ = false;
    WallTime log_window_;
    std::size_t lines_in_window_ = 0;
    std::atomic<std::size_t> pending_{0};
    std::array<std::atomic<std::uint64_t>, 64> refusals_{};
};

}  // namespace fixgen::detail
