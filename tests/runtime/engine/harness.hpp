#pragma once

#include <doctest/doctest.h>

#include <atomic>
#include <chrono>
#include <fixgen/engine.hpp>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "system.hpp"

namespace harness {

using namespace std::chrono_literals;
using fixgen::DisconnectReason;
using fixgen::Session;
using fixgen::View;
using Keys = std::initializer_list<fixgen::Settings::Pair>;
using Strings = std::vector<std::string>;

/// Waits long enough for a machine under heavy load.
bool eventually(const std::function<bool()>& condition);

/// A field of a message whose separators are '|'; empty if absent.
std::string field(const std::string& message, int tag);

/// A temporary folder that goes with its contents.
struct Folder {
    Folder();
    Folder(const Folder&) = delete;
    ~Folder();
    std::string path;
};

/// Acceptors VENUE->C0, VENUE->C1, ... on one free port, with no dictionary unless `keys` say so.
fixgen::Settings acceptors(int count, Keys keys = {});
/// Their counterparts.
fixgen::Settings initiators(int count, std::uint16_t port, Keys keys = {});

/// Lines that any thread adds, and a test waits for.
class Lines : public fixgen::LogSink {
public:
    void add(std::string line);
    Strings all() const;
    std::size_t count(std::string_view part) const;
    /// Waits until that many lines hold `part`.
    bool gets(std::string_view part, std::size_t times = 1) const;

private:
    void write(const fixgen::LogRecord& record) override { add(std::string(record.text)); }

    mutable std::mutex mutex_;
    Strings lines_;
};

/// Notes each callback as "INDEX event details". By default it sends every message back.
struct Recorder {
    bool on_message(Session& session, const View& message) { return handle(session, message); }
    void on_logon(Session& session) { note(session, "logon"); }
    void on_logout(Session& session, DisconnectReason reason, std::string_view text);
    void on_logon_failed(Session& session, DisconnectReason reason, std::string_view text);
    void on_invalid(Session& session, const fixgen::InvalidMessage& invalid);
    void on_send_failed(Session& session, const fixgen::SendFailure& failure);
    void on_exception(Session& session, const std::exception& error, std::string_view message);
    void note(const Session& session, const std::string& what);

    std::function<bool(Session&, const View&)> handle = [](Session& session, const View& message) {
        return static_cast<bool>(session.forward(message));
    };
    Lines events;
};

/// An engine with its handler and its log.
template <class Handler = Recorder>
struct Rig : Handler {
    explicit Rig(const fixgen::Settings& settings)
        : engine(settings, static_cast<Handler&>(*this), log) {}

    std::uint16_t start() {
        engine.start();
        return engine.session(0).port();
    }

    std::shared_ptr<Lines> log = std::make_shared<Lines>();
    fixgen::Engine engine;
};

/// A port that takes connections and says nothing.
struct SilentServer {
    SilentServer();
    SilentServer(const SilentServer&) = delete;
    ~SilentServer();
    NativeDescriptor socket;
    std::uint16_t port;
};

/// A port that refuses connections, and that nobody else can take meanwhile.
struct DeadPort {
    DeadPort();
    DeadPort(const DeadPort&) = delete;
    ~DeadPort();
    NativeDescriptor socket;
    std::uint16_t port;
};

/// The counterparty of session `index`, on a plain blocking socket. Text uses '|' for SOH.
class Peer {
public:
    explicit Peer(std::uint16_t port, int index = 0, int receive_buffer = 0);
    Peer(const Peer&) = delete;
    ~Peer() { hang_up(); }

    /// A whole message, which uses up a sequence number.
    std::string compose(std::string_view type, std::string_view body);
    /// False once the engine has dropped the connection.
    bool write(std::string_view text) const;
    bool send(std::string_view type, std::string_view body) { return write(compose(type, body)); }
    void log_on(std::string_view body = "98=0|108=30|");

    /// The next message, with its length and checksum checked; empty at the end of the stream.
    std::string receive(std::size_t bytes_per_read = 65536);
    /// The next message of that type; empty at the end of the stream.
    std::string expect(std::string_view type);
    /// Sends an order and waits for its echo.
    bool trades(const std::string& id);
    /// Reads until the engine closes the connection.
    bool is_dropped();
    void hang_up();

    int next_number = 1;

private:
    NativeDescriptor socket_;
    int index_;
    std::string input_;
    bool ended_ = false;
};

}  // namespace harness
