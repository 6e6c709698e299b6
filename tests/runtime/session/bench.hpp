#pragma once

// One session on a virtual clock, with the test as its peer. Fields are written with '|'.

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "faulty_store.hpp"
#include "session/machine.hpp"

namespace session_test {

using namespace fixgen;
using namespace fixgen::detail;
using namespace std::chrono_literals;
using Lines = std::vector<std::string>;
using Reason = DisconnectReason;

inline constexpr Instant monday_noon = std::chrono::sys_days(std::chrono::year(2026) / 1 / 5) + 12h;
inline constexpr Moment start_of_test{monday_noon, SteadyTime(24h)};

std::string with_soh(std::string text);
/// Adds BeginString, BodyLength and CheckSum.
std::string framed(const std::string& fields, const std::string& begin_string = "FIX.4.4");
std::string stamp(Instant time);
inline std::string stamp(Moment time) {
    return stamp(time.wall);
}
/// The value of `tag` in a message written with '|', or "absent".
std::string field(const std::string& message, int tag);

SessionConfig acceptor(const std::string& begin_string = "FIX.4.4");
SessionConfig initiator(const std::string& begin_string = "FIX.4.4");

struct Bench : Host {
    explicit Bench(SessionConfig settings = acceptor(),
                   const Dictionary& known = plain_dictionary(),
                   std::vector<const Dictionary*> others = {});
    virtual ~Bench() = default;

    /// A new process on the same store.
    void restart();
    void connect() { machine->connected(now); }
    /// Connects and completes an ordinary logon, whose messages it discards.
    void log_on(const std::string& more = "");
    void cut() { machine->disconnect(Reason::PeerClosed, "", now); }

    /// The peer's message, from MsgType on; it gains CompIDs and SendingTime after its first field.
    std::string from_peer(const std::string& fields) const;
    void peer(const std::string& fields) { feed(from_peer(fields)); }
    /// The same as a possible duplicate.
    void peer_resends(const std::string& fields);
    void feed(const std::string& bytes);

    SendOutcome order(const std::string& id, const std::string& header = "");
    /// Moves the clock, and ticks at each deadline on the way.
    void wait(Duration time);

    /// Takes the output, replay included, and checks its framing.
    Lines sent_in_full();
    /// The same without 8, 9, 10, 49, 52, 56 and 122.
    Lines sent();

    Handling on_message(const View& message) override;
    void on_invalid(const Rejection& rejection) override { invalid.emplace_back(rejection.bytes); }
    LogonVerdict authenticate(const LogonRequest& request) override { return verify(request); }
    void on_outgoing_logon(OutgoingLogon& logon) override { sign(logon); }
    void on_logon() override { ++logons; }
    void on_disconnect(Reason why, std::string_view words, bool) override;
    bool should_resend(const View& message) override { return resend(message); }
    void on_unsent(const Unsent& message) override { unsent.emplace_back(message.body); }
    void on_lost(const LostMessages& messages) override {
        lost.push_back((messages.inbound ? "in " : "out ") + std::to_string(messages.first) + '-' +
                       std::to_string(messages.last));
    }
    SendOrigin send_origin() override { return origin; }
    Cause* hold_cause() override {
        holds += origin.handler ? 1 : 0;
        return origin.handler ? &cause : nullptr;
    }
    void release_cause(Cause&) override { --holds; }
    std::string unhandled_input() override { return input; }
    LastOutput last_output() override { return last_written; }
    void on_input_wanted() override { feed(""); }

    SessionConfig config;
    const Dictionary& dictionary;
    std::vector<const Dictionary*> other_versions;
    std::size_t output_memory = SIZE_MAX;
    FaultyStore store;
    std::optional<Machine> machine;
    Moment now = start_of_test;
    std::string input;

    std::function<Handling(const View&)> handle = [](const View&) { return Handling::Done; };
    std::function<LogonVerdict(const LogonRequest&)> verify = [](const LogonRequest&) {
        return LogonVerdict::accept();
    };
    std::function<void(OutgoingLogon&)> sign = [](OutgoingLogon&) {};
    std::function<bool(const View&)> resend = [](const View&) { return true; };

    Lines delivered;  ///< ClOrdID(11) of each message taken.
    Lines invalid;
    Lines unsent;
    Lines lost;  ///< As "in 2-4" or "out 5-5".
    SendOrigin origin;
    LastOutput last_written;
    Cause cause;
    int holds = 0;
    int logons = 0;
    Reason reason = Reason::None;
    std::string text;
};

}  // namespace session_test

template <>
struct doctest::StringMaker<session_test::Lines> {
    static String convert(const session_test::Lines& lines) {
        std::string text;
        for (const auto& line : lines) {
            text += "\n    " + line;
        }
        return (text + '\n').c_str();
    }
};
