#pragma once

// Unit tests of a handler. Link fixgen::runtime, and use any test framework.

#include <chrono>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "fixgen/engine.hpp"

namespace fixgen {
namespace detail {
class Simulation;
}

/// Runs a handler on the engine's own state machine against a simulated peer, on a virtual clock.
/// There is no socket, file or thread, so use it and its session from one thread. When a member
/// returns, all that follows from it has happened, up to the present virtual time.
///
/// The peer keeps the session alive: it sends Heartbeats, answers TestRequests and Logouts, and
/// resends what it is asked for. The handler's exceptions are contained as in an engine.
/// Misuse throws std::logic_error.
class TestSession {
public:
    /// An initiator, US->PEER, of the dictionary's version. `keys` are settings, the application's
    /// own included. Throws SetupError. The handler must outlive this.
    template <class Handler>
    TestSession(Handler& handler, const Dictionary& dictionary,
                std::initializer_list<Settings::Pair> keys = {})
        : TestSession(detail::callbacks_of(handler), dictionary, settings_for(dictionary, keys),
                      0) {}

    /// One session of a whole settings file. Its addresses and its store are not used.
    template <class Handler>
    TestSession(Handler& handler, const Dictionary& dictionary, const Settings& settings,
                std::size_t index = 0)
        : TestSession(detail::callbacks_of(handler), dictionary, settings, index) {}

    TestSession(const TestSession&) = delete;
    TestSession& operator=(const TestSession&) = delete;
    ~TestSession();

    [[nodiscard]] Session& session() const noexcept;

    /// Connects and exchanges Logons; `fields` are added to the peer's. Returns whether the session
    /// is then logged on. Nothing else connects it, also after it has lost a connection.
    bool logon(std::initializer_list<Field> fields = {});
    /// The peer logs out.
    void logout(std::string_view text = {});
    /// The connection breaks.
    void disconnect();

    /// The peer sends a Message, a Writer, a Prepared or the body of a View, under its own header.
    /// After `logout` or `disconnect` it is kept, and comes by resend after the next `logon`.
    template <detail::Sendable Msg>
    void receive(const Msg& message) {
        finish_receiving(detail::Access::submit(peer(), message));
    }
    /// The same from text, as in "35=8|37=X|...", which need not be valid.
    void receive(std::string_view fields);

    /// Moves the clock, stopping for each timer, Heartbeat and throttled message on the way.
    void advance(detail::Interval time);
    /// Sets the time of day, which starts at 2026-01-05 10:00:00 UTC. No timer fires for that.
    void set_time(Timestamp time);

    /// Takes the simulated peer's place with a message that was once received. Give it each inbound
    /// record of a journal in turn, session messages too, starting anywhere. The first sets the
    /// clock, and the others advance it. False if the session was not connected to take it.
    bool replay(std::string_view message, Timestamp received_at);

    /// All of that type that have left so far, resent ones included.
    template <class Msg>
    [[nodiscard]] std::vector<typename Msg::Message> sent() const {
        std::vector<typename Msg::Message> found;
        read_sent(Msg::View::Table.dictionary, Msg::View::Table.msg_type,
                  [&](const View& message) { found.emplace_back(*message.as<Msg>()); });
        return found;
    }
    /// The same by MsgType(35), or with none every application message, in order.
    [[nodiscard]] std::vector<Message> sent(std::string_view msg_type = {}) const;

    /// What an engine would have logged so far.
    [[nodiscard]] std::vector<std::string> log() const;

private:
    TestSession(const detail::Callbacks& callbacks, const Dictionary& dictionary,
                const Settings& settings, std::size_t index);
    static Settings settings_for(const Dictionary& dictionary,
                                 std::initializer_list<Settings::Pair> keys);
    detail::Sink& peer();
    void finish_receiving(const Result<Sent>& sent);
    void read_sent(const Dictionary* dictionary, std::string_view msg_type,
                   const std::function<void(const View&)>& visit) const;

    std::unique_ptr<detail::Simulation> simulation_;
};

}  // namespace fixgen
