// TestSession, as a strategy's own tests would use it.

#include <array>
#include <fix42/NewOrderSingle.hpp>
#include <fix44/ExecutionReport.hpp>
#include <fix44/NewOrderSingle.hpp>
#include <fix44/OrderCancelRequest.hpp>
#include <fixgen/format.hpp>
#include <fixgen/testing.hpp>

#include "harness.hpp"

namespace test_session_test {

using namespace harness;
using fixgen::TestSession;
using fixgen::Timestamp;

/// Places an order at each logon, and cancels it unless it is filled within 500 ms.
struct Strategy {
    using Handles = fixgen::Messages<fix44::ExecutionReport>;

    void on_logon(Session& session) {
        const std::string id = "A" + std::to_string(++orders);
        auto order = session.start<fix44::NewOrderSingle>({.cl_ord_id = id,
                                                           .side = fix44::Side::Buy,
                                                           .transact_time = session.now(),
                                                           .ord_type = fix44::OrdType::Market});
        CHECK(order.symbol("X").send());
        timeout = session.after(500ms, [id](Session& mine) {
            auto cancel = mine.start<fix44::OrderCancelRequest>({.orig_cl_ord_id = id,
                                                                 .cl_ord_id = "C",
                                                                 .side = fix44::Side::Buy,
                                                                 .transact_time = mine.now()});
            CHECK(cancel.symbol("X").send());
        });
    }

    void on(Session& session, const fix44::ExecutionReport::View& report) {
        if (std::exchange(fails, false)) {
            throw std::runtime_error("the database is down");
        }
        timeout.cancel();
        events.push_back(std::string(report.exec_id()) + (report.get(43) ? " again" : ""));
        handled_at = session.now();
    }

    void on_recovered(Session&) { events.emplace_back("recovered"); }
    void on_logout(Session&, DisconnectReason reason, std::string_view) {
        events.emplace_back(to_string(reason));
    }

    int orders = 0;
    bool fails = false;
    fixgen::Timer timeout;
    Timestamp handled_at;
    Strings events;
};

fix44::ExecutionReport::Message fill(std::string_view id) {
    fix44::ExecutionReport::Message report({.order_id = "O",
                                            .exec_id = id,
                                            .exec_type = fix44::ExecType::Trade,
                                            .ord_status = fix44::OrdStatus::Filled,
                                            .side = fix44::Side::Buy,
                                            .leaves_qty = 0,
                                            .cum_qty = 1,
                                            .avg_px = 2});
    report.symbol("X");
    return report;
}

TEST_CASE("a test session fires a timer at its exact time, with no descriptor or thread") {
    const auto descriptors = harness::count_descriptors();
    const auto threads = harness::count_threads();
    Strategy strategy;
    TestSession test(strategy, fix44::dictionary);
    REQUIRE(test.logon());
    const auto orders = test.sent<fix44::NewOrderSingle>();
    REQUIRE(orders.size() == 1);
    CHECK(to_string(orders[0].transact_time()) == "20260105-10:00:00.000");
    test.advance(500ms - 1ns);
    CHECK(test.sent<fix44::OrderCancelRequest>().empty());
    test.advance(1h);
    const auto cancels = test.sent<fix44::OrderCancelRequest>();
    REQUIRE(cancels.size() == 1);
    CHECK(to_string(cancels[0].transact_time()) == "20260105-10:00:00.500");
    CHECK(test.sent().size() == 2);
    CHECK(test.sent("0").size() == 119);
    CHECK(test.session().logged_on());
    CHECK(harness::count_descriptors() <= descriptors);
    CHECK(harness::count_threads() <= threads);
}

TEST_CASE("a test session delivers what is valid, and rejects what is not") {
    Strategy strategy;
    TestSession test(strategy, fix44::dictionary);
    CHECK_THROWS_AS(test.receive(fill("early")), std::logic_error);
    test.logon();
    test.receive(fill("E1"));
    test.receive("35=8|37=O|17=E2|150=F|39=2|55=X|54=1|151=0|14=1|6=2");
    test.receive("35=8|37=O|150=F|39=2|55=X|54=1|151=0|14=1|6=2|");
    test.advance(1s);
    CHECK(strategy.events == Strings{"recovered", "E1", "E2"});
    CHECK(test.sent<fix44::OrderCancelRequest>().empty());
    REQUIRE(test.sent("3").size() == 1);
    CHECK(test.sent("3")[0].get(371) == "17");
    CHECK_THROWS_AS(test.receive("55=X"), std::invalid_argument);
    CHECK_THROWS_AS(test.receive(fill("a\x01")), std::invalid_argument);
}

TEST_CASE(
    "a test session's peer resends what came while it was away, and what a handler failed on") {
    Strategy strategy;
    TestSession test(strategy, fix44::dictionary);
    test.logon();
    test.disconnect();
    test.receive(fill("E1"));
    test.logon();
    strategy.fails = true;
    test.receive(fill("E2"));
    CHECK_THROWS_WITH(test.receive(fill("E3")), doctest::Contains("the database is down"));
    test.logon();
    test.logout("closing");
    CHECK(strategy.events == Strings{"recovered", "peer_closed", "E1 again", "recovered",
                                     "handler_failed", "E2 again", "recovered", "peer_logout"});
}

TEST_CASE("a test session takes settings, in either role and in every version") {
    struct Gatekeeper : Recorder {
        static fixgen::LogonVerdict authenticate(Session&, const fixgen::LogonRequest& request) {
            return {request.username == "alice", "who?"};
        }
    };
    for (const char* version : {"FIX.4.0", "FIX.4.1", "FIX.4.2", "FIX.4.3", "FIXT.1.1"}) {
        CAPTURE(version);
        Gatekeeper handler;
        const fixgen::CustomDictionary anything;
        TestSession test(handler, anything,
                         {{"BeginString", version},
                          {"ConnectionType", "acceptor"},
                          {"ResetOnLogon", "Y"},
                          {"Desk", "7"}});
        CHECK(test.session().setting("Desk") == "7");
        CHECK_FALSE(test.logon({{553, "mallory"}}));
        for (const char* id : {"A", "B"}) {
            REQUIRE(test.logon({{553, "alice"}}));
            test.receive(std::string("35=D|11=") + id);
            CHECK(test.sent("D").back().get(11) == id);
            test.logout();
        }
    }
    Recorder handler;
    CHECK_THROWS_AS(TestSession(handler, fix42::dictionary, {{"HeartBtInt", "often"}}),
                    fixgen::SetupError);
    const TestSession second(handler, fix44::dictionary, acceptors(2), 1);
    CHECK(second.session().name() == "FIX.4.4:VENUE->C1");
}

TEST_CASE("a test session follows its schedule through a night") {
    Strategy strategy;
    TestSession test(strategy, fix44::dictionary,
                     {{"StartTime", "08:00:00"}, {"EndTime", "17:00:00"}});
    REQUIRE(test.logon());
    test.advance(8h);
    CHECK(strategy.events.back() == "schedule");
    CHECK_FALSE(test.logon());
    test.set_time(std::chrono::sys_days(2026y / 1 / 6) + 9h);
    REQUIRE(test.logon());
    CHECK(test.session().next_inbound() == 2);
}

TEST_CASE("posts and periodic timers run in a test session, and its senders outlive it") {
    Recorder handler;
    std::optional<fixgen::Sender> sender;
    {
        TestSession test(handler, fix44::dictionary);
        test.logon();
        sender = test.session().sender();
        int ticks = 0;
        test.session().every(100us, [&](Session&) { ++ticks; });
        CHECK(sender->post([](Session& mine) { CHECK(mine.start("1").set(112, "X").send()); }));
        CHECK(test.sent("1").size() == 1);
        test.advance(10ms);
        CHECK(ticks == 100);
        CHECK(sender->post([&](Session&) { test.advance(1s); }));
        test.advance(0s);
        CHECK(handler.events.count("its own callbacks") == 1);
    }
    CHECK(sender->start("0").send().error().code == fixgen::ErrorCode::Stopped);
}

TEST_CASE("a timer takes any duration, and one too long to count in nanoseconds never fires") {
    Recorder handler;
    TestSession test(handler, fix44::dictionary);
    Session& session = test.session();
    Strings calls;
    const auto note = [&](const char* name) {
        return [&calls, name](Session&) { calls.emplace_back(name); };
    };
    session.after(std::chrono::hours::max(), note("hours"));
    session.every(std::chrono::seconds::max(), note("seconds"));
    session.after(1e300s, note("far"));
    session.after(std::chrono::milliseconds::min(), note("overdue"));
    session.after(0.3s, note("fraction"));
    test.advance(299'999'999ns);
    CHECK(calls == Strings{"overdue"});
    test.advance(1ns);
    CHECK(calls == Strings{"overdue", "fraction"});
    test.advance(1.5h);
    CHECK(calls.size() == 2);
    CHECK_THROWS_AS(test.advance(std::chrono::hours::max()), std::logic_error);
}

TEST_CASE("a test session's SecretTags are masked in print, as an engine's are") {
    Recorder handler;
    const fixgen::CustomDictionary anything;
    TestSession test(handler, anything, {{"SecretTags", "20777"}});
    test.logon();
    CHECK(test.session().start("D").set(11, "A").set(20777, "key").send());
    CHECK(to_string(test.sent("D").at(0)) == "35=D|11=A|20777=***|");
}

TEST_CASE("recorded messages are replayed with their clock, their gaps and their reconnections") {
    const Timestamp start = std::chrono::sys_days(2025y / 3 / 4) + 14h;
    const fixgen::Encoder venue(
        {.begin_string = "FIX.4.4", .sender_comp_id = "V", .target_comp_id = "F"});
    Strategy strategy;
    TestSession test(strategy, fix44::dictionary);
    const auto replay = [&](const fixgen::Message& message, std::uint64_t number, auto offset) {
        std::array<char, 512> buffer{};
        const Timestamp time = start.to_sys() + offset;
        return test.replay(*venue.encode(buffer, message, number, time), time);
    };
    fixgen::Message logon(fix44::dictionary, "A");
    logon.set(98, 0).set(108, 30);

    SUBCASE("from a Logon") {
        CHECK(replay(logon, 40, 0ms));
    }
    SUBCASE("from the middle") {
        CHECK(replay(fixgen::Message(fix44::dictionary, "0"), 40, 0ms));
    }
    CHECK(replay(fill("E2"), 42, 600ms));
    CHECK(replay(fill("E1"), 41, 700ms));
    CHECK(to_string(strategy.handled_at) == "20250304-14:00:00.700");
    CHECK(to_string(test.sent<fix44::OrderCancelRequest>().at(0).transact_time()) ==
          "20250304-14:00:00.500");
    CHECK_FALSE(replay(fill("late"), 43, 10min));
    CHECK(replay(logon, 1, 11min));
    CHECK(replay(fill("E3"), 2, 11min));
    CHECK(strategy.events ==
          Strings{"recovered", "E1", "E2", "heartbeat_timeout", "recovered", "E3"});
    CHECK_THROWS_AS(test.replay("35=8|34=3|", start), std::invalid_argument);
}

}  // namespace test_session_test
