#include <algorithm>
#include <filesystem>

#include "harness.hpp"

namespace {

using namespace harness;
using fixgen::LogonVerdict;
using fixgen::Settings;

/// Admits a client whose password is its own name.
struct Gatekeeper : Recorder {
    LogonVerdict authenticate(Session& session, const fixgen::LogonRequest& request) {
        asked.add(session.id().target_comp_id);
        session.set_user_data(&session);
        if (request.username == "held") {
            held.push_back(session.sender());
        }
        return request.password == session.id().target_comp_id ? LogonVerdict::accept()
                                                               : LogonVerdict::refuse("Who?");
    }

    Lines asked;
    std::vector<fixgen::Sender> held;
};

/// C0 is named, and the rest match a template.
Settings with_template(Keys keys = {}) {
    Settings settings = acceptors(1, keys);
    settings.add_session({{"TargetCompID", "*"}, {"AcceptorTemplate", "Y"}});
    return settings;
}

std::string password(int index) {
    return "98=0|108=30|554=C" + std::to_string(index) + "|";
}

std::string answer_to(std::uint16_t port, int index, const std::string& logon) {
    Peer peer(port, index);
    peer.send("A", logon);
    return peer.receive();
}

std::ptrdiff_t entries(const std::string& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

}  // namespace

TEST_CASE("A template makes a session only for a Logon that has been authenticated") {
    const Folder store, logs;
    Rig<Gatekeeper> rig(with_template({{"FileStorePath", store.path},
                                       {"FileLogPath", logs.path},
                                       {"Workers", "2"},
                                       {"HandlerThreads", "1"}}));
    const std::uint16_t port = rig.start();
    CHECK(field(answer_to(port, 7, password(8)), 58) == "Who?");
    CHECK(field(answer_to(port, 8, "98=0|554=C8|"), 35) == "5");
    CHECK(field(answer_to(port, 9, password(1) + "553=held|"), 58) == "Who?");
    CHECK(rig.log->gets("no session FIX.4.4:VENUE->C7 is made: Who?"));
    CHECK(rig.engine.session_count() == 1);
    CHECK(entries(store.path) == 1);
    CHECK(entries(logs.path) == 2);

    Peer peer(port, 5);
    const std::string logon = peer.compose("A", password(5));
    peer.write(logon + peer.compose("D", "11=behind the Logon|"));
    CHECK(field(peer.expect("D"), 11) == "behind the Logon");
    CHECK(rig.asked.count("C5") == 1);
    const Session& made = rig.engine.session(1);
    CHECK(made.name() == "FIX.4.4:VENUE->C5");
    CHECK(made.user_data() == &made);
    CHECK(made.port() == port);
    CHECK(answer_to(port, 5, password(5)).empty());
    CHECK_FALSE(rig.held.at(0).start("B").set(148, "news").send());
}

TEST_CASE("Sessions from a template return after a restart, until they are removed") {
    const Folder store;
    const Settings settings = with_template({{"FileStorePath", store.path}});
    {
        Rig<Gatekeeper> rig(settings);
        const std::uint16_t port = rig.start();
        for (const int index : {1, 2}) {
            Peer peer(port, index);
            peer.log_on(password(index));
            CHECK(peer.trades("A"));
        }
        rig.engine.remove_session(*rig.engine.find("FIX.4.4:VENUE->C2"));
    }
    Rig<Gatekeeper> rig(settings);
    REQUIRE(rig.engine.session_count() == 2);
    CHECK(rig.engine.session(1).name() == "FIX.4.4:VENUE->C1");
    CHECK(rig.engine.session(1).next_inbound() == 3);
    const std::uint16_t port = rig.start();
    for (const int index : {1, 2}) {
        Peer peer(port, index);
        peer.next_number = 3;
        peer.log_on(password(index));
        CHECK(peer.trades("B"));
    }
}

TEST_CASE("A template makes no more sessions than its limit, however many log on at once") {
    Rig<Gatekeeper> rig(with_template({{"MaxTemplateSessions", "3"}}));
    const std::uint16_t port = rig.start();
    std::vector<std::unique_ptr<Peer>> peers;
    for (int index = 1; index <= 10; ++index) {
        peers.emplace_back(std::make_unique<Peer>(port, index))->send("A", password(index));
    }
    CHECK(std::ranges::count_if(peers, [](auto& peer) { return !peer->receive().empty(); }) == 3);
    CHECK(rig.log->gets("MaxTemplateSessions"));
    CHECK(rig.engine.session_count() == 4);
}

TEST_CASE("A template is no way around a named session on another port, or its own checks") {
    Settings settings = acceptors(1, {{"Password", "sesame"}});
    settings.add_session({{"TargetCompID", "C1"}, {"SocketAcceptHost", "localhost"}});
    settings.add_session({{"TargetCompID", "*"},
                          {"BeginString", "*"},
                          {"TargetSubID", "*"},
                          {"AcceptorTemplate", "Y"},
                          {"Password", "open"}});
    Rig<> rig(settings);
    const std::uint16_t port = rig.start();
    const std::string logon = "98=0|108=30|554=open|";
    CHECK(answer_to(port, 1, logon).empty());
    CHECK(field(answer_to(port, 0, logon), 35) == "5");
    CHECK(field(answer_to(port, 2, "98=0|108=30|"), 35) == "5");
    CHECK(answer_to(port, 2, "50=../up|" + logon).empty());
    CHECK(field(answer_to(port, 2, logon), 35) == "A");
    CHECK(field(answer_to(port, 2, "50=DESK|" + logon), 57) == "DESK");
    CHECK(rig.engine.find("FIX.4.4:VENUE->C2/DESK") != nullptr);
}

TEST_CASE("Sessions follow their template through a reload, and go with it") {
    Rig<Gatekeeper> rig(with_template());
    const std::uint16_t port = rig.start();
    Peer peer(port, 1);
    peer.log_on(password(1));
    CHECK(rig.engine.reload(with_template()).changes.empty());
    Settings changed = with_template();
    CHECK(rig.engine.reload(changed.set(1, "MaxLatency", "77")).changes.size() == 2);
    CHECK(rig.engine.session(1).setting("MaxLatency") == "77");
    CHECK(peer.trades("A"));
    rig.engine.reload(acceptors(1));
    CHECK_FALSE(peer.expect("5").empty());
    CHECK(answer_to(port, 2, password(2)).empty());
}

TEST_CASE("A wildcard without a template draws a warning, and an initiator cannot be one") {
    Settings settings = acceptors(0);
    settings.add_session({{"TargetCompID", "*"}});
    CHECK(Rig<>(settings).log->gets("TargetCompID=* is a wildcard only with AcceptorTemplate=Y"));
    CHECK_THROWS_WITH(Rig<>(initiators(1, 1, {{"AcceptorTemplate", "Y"}})),
                      doctest::Contains("only for an acceptor"));
}

TEST_CASE("A program that keeps state by index takes no template unless it expects new sessions") {
    CHECK_THROWS_WITH(Rig<>(with_template({{"ExpectNewSessions", "N"}})),
                      doctest::Contains("set ExpectNewSessions=Y"));
}
