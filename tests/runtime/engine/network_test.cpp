#include <deque>
#include <future>
#include <random>

#include "harness.hpp"

using namespace harness;

namespace {

std::string text_of(std::size_t number, std::size_t size) {
    return std::string(size, static_cast<char>('a' + number % 26)) + std::to_string(number);
}

}  // namespace

TEST_CASE("through short writes at any offset, the peer gets exactly the bytes sent") {
    for (const char* busy : {"N", "Y"}) {
        Rig<> rig(acceptors(
            1, {{"SocketSendBufferSize", "4096"}, {"SendStallTimeout", "60"}, {"BusyPoll", busy}}));
        Peer peer(rig.start(), 0, 8192);
        peer.log_on();
        std::mt19937 random(1);
        Strings texts;
        for (std::size_t i = 0; i < 150; ++i) {
            texts.push_back(text_of(i, random() % 3000));
            REQUIRE(peer.send("B", "58=" + texts.back() + "|"));
        }
        for (const std::string& text : texts) {
            REQUIRE(field(peer.receive(1 + random() % 5000), 58) == text);
        }
    }
}

TEST_CASE("two engines that flood each other both finish") {
    struct Flooder : Recorder {
        void on_logon(Session& session) {
            for (std::size_t i = 0; i < 4000; ++i) {
                CHECK(session.start("B").set(58, text_of(i, 1000)).send());
            }
        }
        bool on_message(Session&, const View& message) {
            received += message.get(58) == text_of(received, 1000) ? 1 : 0;
            return true;
        }
        std::atomic<std::size_t> received{0};
    };
    const Keys small{{"SocketSendBufferSize", "65536"},
                     {"SocketReceiveBufferSize", "131072"},
                     {"SendStallTimeout", "60"}};
    Rig<Flooder> venue(acceptors(1, small));
    Rig<Flooder> client(initiators(1, venue.start(), small));
    client.start();
    CHECK(eventually([&] { return venue.received == 4000 && client.received == 4000; }));
    CHECK(client.events.count("logout") == 0);
}

TEST_CASE("a peer that stops reading is dropped with a reason, and delays nobody") {
    for (const auto& [key, value, reason] : {std::tuple{"MaxSendQueue", "200000", "slow_consumer"},
                                             {"SendStallTimeout", "0.3", "write_stalled"}}) {
        Rig<> rig(acceptors(2, {{"SocketSendBufferSize", "8192"}}).set(0, key, value));
        const std::uint16_t port = rig.start();
        Peer deaf(port, 0, 8192);
        Peer healthy(port, 1);
        deaf.log_on();
        healthy.log_on();
        for (std::size_t i = 0; i < 50; ++i) {
            deaf.send("B", "58=" + text_of(i, 10000) + "|");
            REQUIRE(healthy.trades(std::to_string(i)));
        }
        CHECK(rig.events.gets(std::string("0 logout ") + reason));
        CHECK(deaf.is_dropped());
        CHECK(healthy.trades("after"));
    }
}

TEST_CASE("an oversize, negative or overflowing length is refused at once") {
    for (const std::string length : {"2000000000", "-5", "18446744073709551716"}) {
        Rig<> rig(acceptors(1, {{"PendingTimeout", "600"}}));
        const std::uint16_t port = rig.start();
        Peer stranger(port);
        stranger.write("8=FIX.4.4|9=" + length + "|35=A|");
        CHECK(stranger.is_dropped());
        Peer peer(port);
        peer.log_on("98=0|108=600|");
        peer.write("8=FIX.4.4|9=" + length + "|35=D|");
        CHECK(peer.is_dropped());
        CHECK(rig.events.gets("logout message_too_large"));
    }
}

TEST_CASE("a message just under the cap passes, inline and through the pool") {
    for (const char* pool : {"0", "1"}) {
        Rig<> rig(acceptors(1, {{"HandlerThreads", pool}}));
        Peer peer(rig.start());
        peer.log_on();
        const std::string text = text_of(0, (std::size_t{4} << 20) - 1000);
        peer.send("B", "58=" + text + "|");
        CHECK((field(peer.expect("B"), 58) == text));
        CHECK(peer.trades("after"));
    }
}

TEST_CASE("the messages found among garbage do not depend on how the stream was split") {
    for (const std::size_t piece : {1, 2, 7, 64, 5000}) {
        CAPTURE(piece);
        Rig<> rig(acceptors(1));
        Session& session = rig.engine.session(0);
        Peer peer(session.port());
        std::string stream = peer.compose("A", "98=0|108=30|");
        const Strings garbage{"noise", "8=FIX", "8=FIX.4.4|9=x|", "|10=000|", "8=8=FIX.4.4|"};
        for (std::size_t i = 0; i < garbage.size(); ++i) {
            stream += peer.compose("D", "11=" + std::to_string(i) + "|") + garbage[i] + "|";
        }
        stream += peer.compose("D", "11=5|");
        for (std::size_t at = 0; at < stream.size(); at += piece) {
            peer.write(stream.substr(at, piece));
            rig.engine.poll(1ms);
        }
        REQUIRE(eventually([&] { return rig.engine.poll() && session.next_inbound() == 8; }));
        for (int i = 0; i < 6; ++i) {
            CHECK(field(peer.expect("D"), 11) == std::to_string(i));
        }
    }
}

TEST_CASE("a message inside a data field passes, and a wrong data length does not") {
    Rig<> rig(acceptors(1, {{"UseDataDictionary", "Y"}}));
    Peer peer(rig.start());
    peer.log_on();
    const std::string inner = "8=FIX.4.4|9=5|35=0|10=163|";
    const auto news = [&](std::size_t length) {
        return "148=H|33=1|58=T|95=" + std::to_string(length) + "|96=" + inner + "|";
    };
    peer.send("B", news(inner.size()));
    CHECK(peer.expect("B").find("|96=" + inner + "|10=") != std::string::npos);
    peer.send("B", news(inner.size() - 2));
    CHECK(rig.events.gets("0 invalid "));
}

TEST_CASE("connections that have not logged on are limited in time") {
    Rig<> rig(acceptors(1, {{"PendingTimeout", "0.2"}}));
    Peer stranger(rig.start());
    stranger.write("8=FIX.4.4|9=100|35=A|");
    CHECK(stranger.is_dropped());
    CHECK(rig.log->gets("logon_timeout"));
}

TEST_CASE("connections that have not logged on are limited in bytes and in number") {
    Rig<> rig(acceptors(
        1, {{"PendingTimeout", "600"}, {"MaxPendingConnections", "4"}, {"MaxLogonSize", "1024"}}));
    const std::uint16_t port = rig.start();
    Peer wordy(port);
    wordy.send("A", "98=0|108=30|58=" + text_of(0, 1024) + "|");
    CHECK(wordy.is_dropped());
    CHECK(rig.log->gets("MaxLogonSize"));

    std::deque<Peer> idle;
    for (int i = 0; i < 10; ++i) {
        idle.emplace_back(port);
    }
    Peer real(port);
    real.log_on();
    for (std::size_t i = 0; i < 7; ++i) {
        CHECK(idle[i].is_dropped());
    }
    CHECK(rig.log->gets("too_many_connections", 7));
}

TEST_CASE("a stranger is told nothing, and the log says why it was refused") {
    Rig<> rig(acceptors(2).set(1, "AllowedRemoteAddresses", "10.0.0.0/8, 127.0.0.2, ::1"));
    const std::uint16_t port = rig.start();
    for (const auto& [index, type, reason] : {std::tuple{7, "A", "unknown_session"},
                                              {1, "A", "address_not_allowed"},
                                              {0, "0", "invalid_logon"}}) {
        Peer peer(port, index);
        peer.send(type, "98=0|108=30|");
        CHECK(peer.receive().empty());
        CHECK(rig.log->gets(reason));
    }
    CHECK(rig.events.all().empty());
    rig.engine.add_sessions(
        acceptors(1, {{"AllowedRemoteAddresses", "127.0.0.0/30"}}).set(0, "TargetCompID", "C2"));
    Peer(port, 2).log_on();
}

TEST_CASE("a throttled session waits without holding up its worker") {
    for (const char* key : {"OutboundThrottleLimit", "InboundThrottleLimit"}) {
        Rig<> rig(
            acceptors(3, {{"OutboundThrottleWindow", "600"}, {"InboundThrottleWindow", "600"}})
                .set(0, key, "2")
                .set(2, key, "2")
                .set(2, "OutboundThrottleWindow", "0.05")
                .set(2, "InboundThrottleWindow", "0.05"));
        const std::uint16_t port = rig.start();
        std::deque<Peer> peers;
        for (int index = 0; index < 3; ++index) {
            peers.emplace_back(port, index).log_on();
            for (int i = 0; i < 8; ++i) {
                peers.back().send("D", "11=" + std::to_string(i) + "|");
            }
        }
        for (const std::size_t index : {0, 1, 2}) {
            for (int i = 0; i < (index == 0 ? 2 : 8); ++i) {
                REQUIRE(field(peers[index].expect("D"), 11) == std::to_string(i));
            }
        }
        CHECK(rig.engine.session(0).next_outbound() <= 4);
    }
}

TEST_CASE("a second connection leaves the first untouched") {
    Rig<> rig(acceptors(1));
    const std::uint16_t port = rig.start();
    Peer first(port);
    first.log_on();
    Peer second(port);
    second.send("A", "98=0|108=30|141=Y|");
    CHECK(second.receive().empty());
    CHECK(rig.log->gets("duplicate_connection"));
    first.send("D", "11=A|");
    CHECK(field(first.receive(), 34) == "2");
    CHECK(rig.events.all() == Strings{"0 logon"});
}

TEST_CASE("no unread input and no unwritten output passes to the next connection") {
    for (const char* busy : {"N", "Y"}) {
        Rig<> rig(acceptors(1, {{"SocketSendBufferSize", "4096"}, {"BusyPoll", busy}}));
        const std::uint16_t port = rig.start();
        for (std::size_t round = 1; round <= 10; ++round) {
            Peer peer(port, 0, 4096);
            peer.log_on("98=0|108=30|141=Y|");
            REQUIRE(peer.trades("A"));
            peer.send("B", "58=" + text_of(round, 50000) + "|");
            peer.write("8=FIX.4.4|9=500|35=D|");
            REQUIRE(eventually([&] { return rig.engine.session(0).next_outbound() == 4; }));
        }
        CHECK(rig.events.gets("logout", 10));
        CHECK(rig.events.count("invalid") == 0);
    }
}

TEST_CASE("after a slow callback, waiting input is read before a peer is judged dead") {
    Rig<> rig(acceptors(2));
    std::atomic<bool> slow{true};
    rig.handle = [&](Session& session, const View& message) {
        eventually([&] { return !slow; });
        return static_cast<bool>(session.forward(message));
    };
    const std::uint16_t port = rig.start();
    Peer culprit(port, 0);
    Peer bystander(port, 1);
    culprit.log_on("98=0|108=1|");
    bystander.log_on("98=0|108=1|");
    culprit.send("D", "11=SLOW|");
    for (int beat = 0; beat < 6; ++beat) {
        std::this_thread::sleep_for(500ms);
        culprit.send("0", "");
        bystander.send("0", "");
    }
    const std::string released = to_string(fixgen::Timestamp::now(0));
    slow = false;
    CHECK(field(culprit.expect("D"), 52) >= released);
    CHECK(culprit.trades("A"));
    CHECK(bystander.trades("B"));
    CHECK(rig.events.count("logout") == 0);
}

TEST_CASE("an initiator passes over dead and silent hosts, and finds one by name") {
    Rig<> venue(acceptors(1));
    const DeadPort dead;
    const SilentServer silent;
    Rig<> client(initiators(1, dead.port,
                            {{"SocketConnectHost1", "127.0.0.1"},
                             {"SocketConnectPort1", std::to_string(silent.port)},
                             {"SocketConnectHost2", "localhost"},
                             {"SocketConnectPort2", std::to_string(venue.start())},
                             {"SocketConnectSourceHost", "127.0.0.3"},
                             {"LogonTimeout", "1"}}));
    client.start();
    REQUIRE(client.events.gets("0 logon"));
    const Strings events = client.events.all();
    CHECK(events[0].starts_with("0 failed connect_failed 127.0.0.1:"));
    CHECK(events[1].starts_with("0 failed logon_timeout"));
    CHECK(venue.log->gets("connected from 127.0.0.3:"));
}

TEST_CASE("one worker serves more sockets than an fd_set or one wait holds") {
    constexpr int count = 150;
    Rig<> rig(acceptors(count));
    const std::uint16_t port = rig.start();
    std::deque<Peer> peers;
    for (int index = 0; index < count; ++index) {
        peers.emplace_back(port, index).log_on();
    }
    std::promise<void> gate;
    REQUIRE(rig.engine.session(0).post([wait = gate.get_future()](Session&) { wait.wait(); }));
    for (Peer& peer : peers) {
        peer.send("D", "11=A|");
    }
    gate.set_value();
    for (Peer& peer : peers) {
        CHECK(field(peer.expect("D"), 11) == "A");
    }
}

TEST_CASE("a new engine listens at once on the port of one that has just closed a connection") {
    std::string port = "0";
    for (int run = 0; run < 2; ++run) {
        Rig<> rig(acceptors(1, {{"SocketAcceptPort", port}}));
        Peer peer(rig.start());
        port = std::to_string(rig.engine.session(0).port());
        peer.log_on();
        peer.send("5", "");
        CHECK(peer.is_dropped());
    }
}

TEST_CASE("an initiator doubles its wait after each round of failures") {
    const DeadPort dead;
    Rig<> client(initiators(1, dead.port, {{"MaxReconnectInterval", "0.16"}}));
    const auto began = std::chrono::steady_clock::now();
    client.start();
    REQUIRE(client.events.gets("connect_failed", 7));
    CHECK(std::chrono::steady_clock::now() - began >= 20ms + 40ms + 80ms + 3 * 160ms);
}

TEST_CASE("sessions open and close by their schedules, with no traffic to prompt them") {
    using Clock = std::chrono::system_clock;
    const auto change = std::chrono::ceil<std::chrono::seconds>(Clock::now()) + 3s;
    const auto time_of_day = [](auto time) {
        return to_string(fixgen::Timestamp(time)).substr(9, 8);
    };
    const std::string then = time_of_day(change);
    const std::string far = time_of_day(change + 12h);
    Rig<> venue(acceptors(3)
                    .set(1, "StartTime", far)
                    .set(1, "EndTime", then)
                    .set(2, "StartTime", time_of_day(change + 6h))
                    .set(2, "EndTime", far));
    Rig<> client(initiators(3, venue.start(), {{"ReconnectInterval", "600"}})
                     .set(0, "StartTime", then)
                     .set(0, "EndTime", far));
    client.start();
    CHECK(venue.events.gets("2 failed schedule"));
    CHECK(client.events.gets("0 logon"));
    CHECK(Clock::now() >= change);
    CHECK(venue.events.gets("1 logout schedule"));
    CHECK(venue.events.count("2 logon") == 0);
}
