#include <filesystem>
#include <fstream>
#include <optional>

#include "certificate.hpp"
#include "harness.hpp"

namespace {

using namespace harness;
using fixgen::Reload;
using fixgen::ReloadReport;
using fixgen::Settings;

/// Each change as "PEER kind effect KEY,KEY".
Strings lines_of(const ReloadReport& report) {
    const Strings kinds{"added", "removed", "changed"};
    const Strings effects{"now", "logon", "restart"};
    Strings lines;
    for (const ReloadReport::Change& change : report.changes) {
        std::string line = change.session.substr(change.session.find('>') + 1) + " " +
                           kinds.at(static_cast<std::size_t>(change.kind)) + " " +
                           effects.at(static_cast<std::size_t>(change.effect));
        for (const std::string& key : change.keys) {
            line += " " + key;
        }
        lines.push_back(line);
    }
    return lines;
}

bool is_refused(std::uint16_t port, int index, std::string_view logon = "98=0|108=30|") {
    Peer peer(port, index);
    peer.next_number = 1000;
    peer.send("A", logon);
    return field(peer.receive(), 35) != "A";
}

bool send_news(const fixgen::Sender& sender) {
    return static_cast<bool>(sender.start("B").set(148, "news").send());
}

}  // namespace

TEST_CASE("A reload adds, changes and removes sessions, and leaves the others alone") {
    const Folder folder;
    const Keys keys{{"FileStorePath", folder.path}, {"Workers", "2"}};
    Rig<> rig(acceptors(3, keys));
    const std::uint16_t port = rig.start();
    Peer untouched(port, 0), changed(port, 1), removed(port, 2);
    for (Peer* peer : {&untouched, &changed, &removed}) {
        peer->log_on();
    }
    Settings next = acceptors(2, keys);
    next.set(1, "Password", "sesame").set(1, "InboundThrottleLimit", "1").set(1, "Desk", "rates");
    next.set(1, "InboundThrottleAction", "Reject").set(1, "InboundThrottleWindow", "600");
    next.set(1, "PersistMessages", "N").set("ReceiveSize", "1000").declare({"Desk"});
    next.add_session({{"TargetCompID", "C3"}});
    const Strings expected{
        " changed restart ReceiveSize",
        "C1 changed now InboundThrottleLimit Desk InboundThrottleAction InboundThrottleWindow",
        "C1 changed logon Password",
        "C1 changed restart PersistMessages",
        "C3 added now",
        "C2 removed now"};

    CHECK(lines_of(rig.engine.reload(next, Reload::DryRun)) == expected);
    CHECK(is_refused(port, 3));
    CHECK(removed.trades("still here"));
    CHECK_FALSE(std::filesystem::exists(folder.path + "/FIX.4.4+VENUE+C3"));

    CHECK(lines_of(rig.engine.reload(next)) == expected);
    CHECK(field(removed.expect("5"), 58) == "The session has been removed");
    Peer added(port, 3);
    added.log_on();
    CHECK(added.trades("A"));
    CHECK(untouched.trades("B"));
    CHECK(changed.trades("C"));
    changed.send("D", "11=over the limit|");
    CHECK_FALSE(changed.expect("j").empty());
    CHECK(rig.engine.session(1).setting("Desk") == "rates");
    CHECK_FALSE(rig.engine.session(1).setting("PersistMessages"));
    CHECK(rig.engine.find("FIX.4.4:VENUE->C2") == nullptr);

    changed.hang_up();
    REQUIRE(rig.events.gets("1 logout"));
    CHECK(is_refused(port, 1));
    CHECK_FALSE(is_refused(port, 1, "98=0|108=30|554=sesame|"));
    CHECK(rig.events.count("0 logout") == 0);
    CHECK(lines_of(rig.engine.reload(next)) ==
          Strings{" changed restart ReceiveSize", "C1 changed restart PersistMessages"});
}

TEST_CASE("A reload that fails at any step changes nothing") {
    const Folder folder;
    const Keys keys{{"FileStorePath", folder.path}};
    Rig<> rig(acceptors(2, keys));
    const std::uint16_t port = rig.start();
    const SilentServer taken;
    const std::string taken_port = std::to_string(taken.port);
    const std::string empty_file = folder.path + "/empty";
    const std::string under_a_file = empty_file + "/store";
    std::ofstream(empty_file).close();
    for (const auto& [key, value] : Keys{{"HeartBtInt", "soon"},
                                         {"SocketAcceptPort", taken_port},
                                         {"CertificateFile", empty_file},
                                         {"Worker", "5"},
                                         {"FileStorePath", under_a_file},
                                         {"TargetCompID", "C0"}}) {
        Settings next = acceptors(1, keys);
        next.set(0, "Password", "sesame");
        next.set(next.add_session({{"TargetCompID", "C2"}}), key, value);
        CHECK_THROWS_AS(rig.engine.reload(next, Reload::DryRun), fixgen::SetupError);
        CHECK_THROWS_AS(rig.engine.reload(next), fixgen::SetupError);
    }
    CHECK_FALSE(std::filesystem::exists(folder.path + "/FIX.4.4+VENUE+C2"));
    CHECK_FALSE(is_refused(port, 0));
    CHECK_FALSE(is_refused(port, 1));
    CHECK(is_refused(port, 2));
}

TEST_CASE("Reading the file again keeps what the program set, and the sessions that it added") {
    const Folder folder;
    const std::string path = folder.path + "/engine.cfg";
    const auto write = [&](const std::string& sessions) {
        std::ofstream(path) << "[DEFAULT]\nConnectionType=acceptor\nBeginString=FIX.4.4\n"
                               "SenderCompID=VENUE\nSocketAcceptHost=127.0.0.1\n"
                            << "SocketAcceptPort=0\n"
                            << sessions;
    };
    write("[SESSION]\nTargetCompID=C0\n");
    Settings settings = Settings::from_file(path);
    settings.set("UseDataDictionary", "N").set(0, "Password", "sesame");
    settings.add_session({{"TargetCompID", "C1"}});
    Rig<> rig(settings);
    const std::uint16_t port = rig.start();
    Settings more = acceptors(0);
    more.add_session({{"TargetCompID", "C2"}});
    rig.engine.add_sessions(more);

    write("[SESSION]\nTargetCompID=C3\n[SESSION]\nTargetCompID=C0\n");
    CHECK(lines_of(rig.engine.reload()) == Strings{"C3 added now"});
    CHECK(is_refused(port, 0));
    for (const int index : {1, 2, 3}) {
        CHECK_FALSE(is_refused(port, index));
    }
    Rig<> without_file(acceptors(1));
    CHECK_THROWS_WITH(without_file.engine.reload(), doctest::Contains("from no file"));
}

TEST_CASE("A removed session's Sender fails safely, and works again when the session returns") {
    const Folder folder;
    const Keys keys{{"FileStorePath", folder.path}};
    std::optional<fixgen::Sender> sender;
    {
        Rig<> rig(acceptors(2, keys));
        const std::uint16_t port = rig.start();
        Session& session = rig.engine.session(1);
        sender.emplace(session.sender());
        REQUIRE(send_news(*sender));
        CHECK(rig.engine.remove_session(session));
        CHECK_FALSE(rig.engine.remove_session(session));
        REQUIRE(rig.log->gets("its store is closed"));
        CHECK(rig.log->gets("1 stored messages have not been sent"));
        CHECK(session.removed());
        CHECK_FALSE(send_news(*sender));
        session.enable();
        CHECK(is_refused(port, 1));

        rig.engine.reload(acceptors(2, keys));
        CHECK(rig.engine.find(session.name()) == &session);
        Peer peer(port, 1);
        peer.log_on();
        peer.send("2", "7=1|16=0|");
        CHECK(field(peer.expect("B"), 43) == "Y");
        REQUIRE(send_news(*sender));
        CHECK(field(peer.expect("B"), 43).empty());
        rig.engine.remove_session(session);
    }
    CHECK_FALSE(send_news(*sender));
}

TEST_CASE("Removing a session with its store in memory returns what it never sent") {
    Rig<> rig(acceptors(1));
    rig.start();
    REQUIRE(send_news(rig.engine.session(0).sender()));
    rig.engine.remove_session(rig.engine.session(0));
    CHECK(rig.events.gets("148=news"));
    CHECK(rig.log->gets("Lost outbound messages 1 to 1"));
    CHECK(rig.log->gets("closing port"));
}

TEST_CASE("A handler can remove its own session, whose answer still leaves first") {
    for (const char* handler_threads : {"0", "1"}) {
        Rig<> rig(acceptors(1, {{"HandlerThreads", handler_threads}}));
        rig.handle = [&](Session& session, const View& order) {
            return session.forward(order) && rig.engine.remove_session(session);
        };
        Peer peer(rig.start());
        peer.log_on();
        CHECK(peer.trades("last"));
        CHECK_FALSE(peer.expect("5").empty());
        peer.send("5", "");
        CHECK(rig.events.gets("0 logout removed"));
        CHECK(rig.log->gets("its store is closed"));
    }
}

TEST_CASE("Lifting a throttle sends what waited for it, in order") {
    Rig<> rig(acceptors(1, {{"OutboundThrottleLimit", "1"}, {"OutboundThrottleWindow", "600"}}));
    Peer peer(rig.start());
    peer.log_on();
    CHECK(peer.trades("0"));
    peer.send("D", "11=1|");
    peer.send("D", "11=2|");
    peer.send("1", "112=all read|");
    peer.expect("0");
    rig.engine.reload(
        acceptors(1, {{"OutboundThrottleLimit", "2"}, {"OutboundThrottleWindow", "600"}}));
    CHECK(field(peer.receive(), 11) == "1");
    peer.send("1", "112=the first still counts|");
    CHECK(field(peer.receive(), 35) == "0");
    rig.engine.reload(acceptors(1));
    peer.send("D", "11=3|");
    CHECK(field(peer.receive(), 11) == "2");
    CHECK(field(peer.receive(), 11) == "3");
}

TEST_CASE("New tolerances hold from the next message, on a handler thread too") {
    const auto settings = [](const char* extra_tags) {
        return acceptors(
            1, {{"UseDataDictionary", "Y"}, {"HandlerThreads", "1"}, {"ExtraTags", extra_tags}});
    };
    Rig<> rig(settings(""));
    Peer peer(rig.start());
    peer.log_on();
    const std::string news = "148=A|33=1|58=B|9001=C|";
    peer.send("B", news);
    CHECK(field(peer.receive(), 35) == "3");
    rig.engine.reload(settings("9001"));
    peer.send("1", "112=taken up|");
    peer.expect("0");
    peer.send("B", news);
    CHECK(field(peer.receive(), 9001) == "C");
}

TEST_CASE("New hours log a session out, and hours that include the present keep its numbers") {
    const auto in = [](std::chrono::seconds time) {
        const auto then = std::chrono::system_clock::now() + time;
        return to_string(fixgen::Timestamp(then).with_digits(0)).substr(9);
    };
    Rig<> rig(acceptors(1));
    Peer peer(rig.start());
    peer.log_on();
    std::this_thread::sleep_for(1100ms);  // so that the period begins after the store did
    rig.engine.reload(acceptors(1, {{"StartTime", in(0s)}, {"EndTime", in(2h)}}));
    CHECK(peer.trades("A"));
    CHECK(peer.trades("B"));
    rig.engine.reload(acceptors(1, {{"StartTime", in(1h)}, {"EndTime", in(2h)}}));
    CHECK(field(peer.expect("5"), 34) == "4");
}

TEST_CASE("An initiator follows a new host, and a port can be given up and taken again") {
    const DeadPort dead;
    Rig<> venue(acceptors(1));
    const std::uint16_t port = venue.start();
    Rig<> client(initiators(1, dead.port, {{"ResetOnLogon", "Y"}}));
    client.start();
    REQUIRE(client.events.gets("0 failed"));
    client.engine.reload(initiators(1, port, {{"ResetOnLogon", "Y"}}));
    REQUIRE(client.events.gets("0 logon"));

    venue.engine.reload(acceptors(0));
    venue.engine.reload(acceptors(1, {{"SocketAcceptPort", std::to_string(port)}}));
    CHECK(client.events.gets("0 logon", 2));
    client.engine.reload(initiators(0, port));
    CHECK(venue.events.gets("0 logout peer_logout"));
}

TEST_CASE("Two hundred reloads cost an untouched session nothing, and a removed one a record") {
    const Folder folder;
    make_certificate(folder.path + "/0.pem");
    make_certificate(folder.path + "/1.pem");
    const auto settings = [&](int round) {
        Settings next = acceptors(2, {{"FileStorePath", folder.path},
                                      {"Workers", "2"},
                                      {"HandlerThreads", "1"},
                                      {"LogLevel", "ERROR"}});
        next.set(1, "OutboundThrottleLimit", std::to_string(100'000 + round));
        next.set(1, "Password", round % 2 == 0 ? "" : "sesame");
        next.add_session(
            {{"TargetCompID", "SECURE"},
             {"SocketAcceptHost", "localhost"},
             {"CertificateFile", folder.path + (round % 2 == 0 ? "/0.pem" : "/1.pem")}});
        next.add_session({{"TargetCompID", "C" + std::to_string(2 + round)}});
        return next;
    };
    Rig<> rig(settings(0));
    const std::uint16_t port = rig.start();
    Rig<> secure(
        initiators(1, rig.engine.session(2).port(), {{"SocketUseSSL", "Y"}, {"VerifyPeer", "N"}})
            .set(0, "SenderCompID", "SECURE"));
    secure.start();
    std::atomic<bool> stop{false};
    std::atomic<int> trades{0}, failures{0};
    const auto trade = [&](Peer& peer) {
        while (!stop.load() && failures.load() == 0) {
            failures += peer.trades(std::to_string(trades++)) ? 0 : 1;
            std::this_thread::sleep_for(200us);
        }
    };
    Peer untouched(port, 0), changed(port, 1);
    untouched.log_on();
    changed.log_on();
    std::thread first(trade, std::ref(untouched)), second(trade, std::ref(changed));

    constexpr int rounds = 200;
    std::size_t heap_at_half = 0;
    for (int round = 1; round <= rounds; ++round) {
        Peer leaving(port, 1 + round);
        leaving.log_on();
        const fixgen::Sender sender = rig.engine.session(rig.engine.session_count() - 1).sender();
        CHECK(leaving.trades("A"));
        if (round % 10 == 1) {
            CHECK(secure.events.gets("0 logon", static_cast<std::size_t>(round) / 10 + 1));
            secure.engine.session(0).logout();  // so that a handshake meets the next reloads
        }
        rig.engine.reload(settings(round));
        send_news(sender);
        CHECK_FALSE(leaving.expect("5").empty());
        heap_at_half = round == rounds / 2 ? heap_in_use() : heap_at_half;
    }
    const std::size_t heap = heap_in_use();
    stop.store(true);
    first.join();
    second.join();
    CHECK(failures.load() == 0);
    CHECK(trades.load() > 0);
    CHECK(secure.events.count("failed") == 0);
    CHECK(rig.engine.session(0).logged_on());
    const std::size_t for_each = (heap - std::min(heap, heap_at_half)) / (rounds / 2);
    CHECK(for_each < 16384);
}
