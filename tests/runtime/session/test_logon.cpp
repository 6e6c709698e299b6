#include <stdexcept>

#include "bench.hpp"
#include "session/identify.hpp"

using namespace session_test;

TEST_CASE("A session's name shows only the parts in use") {
    CHECK(to_string(SessionId{"FIX.4.4", "A", "B"}) == "FIX.4.4:A->B");
    CHECK(to_string(SessionId{"FIX.4.4", "A", "B", "S", "", "", "L", "Q"}) ==
          "FIX.4.4:A/S->B//L:Q");
}

TEST_CASE("Sessions that differ only by SubID are told apart") {
    const auto wanted = identify(framed("35=A|34=1|49=THEM|56=US|57=TRADE|50=X|"));
    REQUIRE(wanted);
    CHECK(match({"FIX.4.4", "US", "THEM", "QUOTE"}, *wanted) < 0);
    CHECK(match({"FIX.4.2", "US", "THEM"}, *wanted) < 0);
    CHECK(match({"FIX.4.4", "US", "THEM"}, *wanted) == 0);
    CHECK(match({"FIX.4.4", "US", "THEM", "TRADE"}, *wanted) > 0);
    CHECK_FALSE(identify(framed("35=0|34=1|49=THEM|56=US|")));
}

TEST_CASE("An initiator's Logon carries its credentials and its static header") {
    auto config = initiator();
    config.id.sender_sub_id = "DESK";
    config.header_tags = {{115, "CLIENT"}};
    config.username = "u";
    config.password = "p";
    config.new_password = "q";
    config.logon_tags = {{9001, "Y"}};
    Bench b(config);
    CHECK(b.machine->wants_connection());
    b.connect();
    CHECK(b.sent() == Lines{"35=A|34=1|50=DESK|115=CLIENT|98=0|108=30|553=u|554=p|925=q|9001=Y|"});
    b.peer("35=A|34=1|98=0|108=30|");
    b.order("1");
    b.order("2", "50=OTHER|");
    CHECK(b.sent() ==
          Lines{"35=D|34=2|50=DESK|115=CLIENT|11=1|", "35=D|34=3|115=CLIENT|50=OTHER|11=2|"});
}

TEST_CASE("After a logon with NewPassword that is the password, until the peer says otherwise") {
    auto config = initiator();
    config.password = "old";
    config.new_password = "new";
    Bench b(config);
    const auto attempt = [&](const std::string& type, const std::string& body) {
        b.connect();
        const std::string logon = b.sent().at(0);
        b.peer("35=" + type + "|34=" + std::to_string(b.machine->next_inbound()) + '|' + body);
        b.cut();
        return field(logon, 554) + ' ' + field(logon, 925);
    };
    CHECK(attempt("5", "") == "old new");
    CHECK(attempt("A", "98=0|108=30|1409=3|") == "old new");
    CHECK(attempt("A", "98=0|108=30|") == "old new");
    CHECK(attempt("A", "98=0|108=30|") == "new absent");
    CHECK(attempt("5", "") == "new absent");
    CHECK(attempt("5", "") == "old new");
    CHECK(attempt("5", "") == "new absent");
    CHECK(attempt("A", "98=0|108=30|") == "old new");
    CHECK(attempt("A", "98=0|108=30|") == "old new");
}

TEST_CASE("The Logon hook sees the final 34 and 52, and sets any tag") {
    Bench b(initiator());
    b.sign = [&](OutgoingLogon& logon) {
        CHECK(b.order("early") == SendOutcome::NotLoggedOn);
        logon.set(96, std::string(logon.get(34)) + '@' + std::string(logon.get(52)));
        logon.set(57, "TRADE");
        logon.set(108, "20");
        CHECK_THROWS_AS(logon.set(34, "9"), std::invalid_argument);
        CHECK_THROWS_AS(logon.set(58, "a\001b"), std::invalid_argument);
    };
    b.connect();
    const std::string logon = b.sent_in_full().at(0);
    CHECK(field(logon, 96) == field(logon, 34) + '@' + field(logon, 52));
    CHECK(logon.find("|57=TRADE|98=0|95=23|96=") != std::string::npos);
    CHECK(field(logon, 108) == "20");
}

TEST_CASE("A Logon hook that throws ends the connection and uses no number") {
    Bench b(initiator());
    b.sign = [](OutgoingLogon&) { throw std::runtime_error("no key"); };
    b.connect();
    CHECK(b.sent().empty());
    CHECK(b.reason == Reason::HandlerFailed);
    CHECK(b.store.next_outbound() == 1);
}

TEST_CASE("SendingTime has the precision asked for, and none before FIX 4.2") {
    for (const auto& [version, digits, text] : {std::tuple{"FIX.4.4", 0, ""},
                                                {"FIX.4.4", 6, ".123456"},
                                                {"FIX.4.4", 9, ".123456789"},
                                                {"FIX.4.1", 3, ""}}) {
        auto config = initiator(version);
        config.timestamp_precision = digits;
        Bench b(config);
        b.now += 123456789ns;
        b.connect();
        CHECK(field(b.sent_in_full().at(0), 52) == std::string("20260105-12:00:00") + text);
    }
}

TEST_CASE("A refused Logon changes no number and no stored message, even with 141=Y") {
    auto config = acceptor();
    config.password = "right";
    Bench b(config);
    b.log_on("554=right|");
    b.order("kept");
    b.cut();
    std::string logon = "35=A|34=1|98=0|108=30|141=Y|554=";
    std::string why;
    SUBCASE("for its password") {
        logon += "rightright|";
        why = "Invalid username or password";
    }
    SUBCASE("by the callback") {
        logon += "right|925=new|";
        why = "no new";
        b.verify = [](const LogonRequest& request) {
            return LogonVerdict::refuse("no\001" + std::string(request.new_password));
        };
    }
    SUBCASE("by a callback that throws") {
        logon += "right|";
        why = "Authentication failed";
        b.verify = [](const LogonRequest&) -> LogonVerdict { throw std::runtime_error("down"); };
    }
    b.connect();
    b.peer(logon);
    CHECK(b.sent() == Lines{"35=5|34=3|58=" + why + '|'});
    CHECK(b.reason == Reason::AuthenticationFailed);
    CHECK(b.store.next_inbound() == 2);
    CHECK(b.store.next_outbound() == 3);

    b.verify = [](const LogonRequest&) { return LogonVerdict::accept(); };
    b.log_on("554=right|");
    b.peer("35=2|34=3|7=2|16=2|");
    CHECK(b.sent() == Lines{"35=D|34=2|43=Y|11=kept|"});
}

TEST_CASE("A Logon whose number is too low is refused without using a number") {
    Bench b;
    b.log_on();
    b.cut();
    b.connect();
    b.peer("35=A|34=1|98=0|108=30|");
    CHECK(b.sent() == Lines{"35=5|34=2|58=MsgSeqNum too low, expecting 2 but received 1|"});
    CHECK(b.store.next_outbound() == 2);
}

TEST_CASE("A Logout with the wrong number is answered, and does not move the inbound number") {
    for (const std::string number : {"1", "9"}) {
        Bench b;
        b.log_on();
        b.peer("35=5|34=" + number + "|58=bye|");
        CHECK(b.sent() == Lines{"35=5|34=2|"});
        CHECK(b.reason == Reason::PeerLogout);
        CHECK(b.text == "bye");
        CHECK(b.store.next_inbound() == 2);
    }
}

TEST_CASE("No byte, timer or flag of one connection affects the next") {
    Bench b;
    b.log_on();
    b.peer("35=D|34=4|11=queued|");
    b.wait(37s);
    b.machine->logout(Reason::Logout, "", b.now);
    b.cut();
    CHECK(b.reason == Reason::Logout);
    CHECK(b.machine->deadline() == never);

    b.connect();
    CHECK(b.sent().empty());
    b.peer("35=A|34=2|98=0|108=60|");
    b.peer("35=D|34=3|11=three|");
    CHECK(b.sent().size() == 1);
    b.wait(59s);
    CHECK(b.sent().empty());
    CHECK(b.delivered == Lines{"three"});
    CHECK(b.machine->state() == SessionState::LoggedOn);
}

TEST_CASE("A fresh initiator sends 789=1") {
    auto config = initiator();
    config.send_next_expected = true;
    Bench b(config);
    b.connect();
    CHECK(b.sent() == Lines{"35=A|34=1|98=0|108=30|789=1|"});
    SUBCASE("and does not ask for what the peer resends unasked") {
        b.peer("35=A|34=3|98=0|108=30|789=2|");
        CHECK(b.sent().empty());
        b.peer_resends("35=D|34=1|11=a|");
        b.peer_resends("35=4|34=2|123=Y|36=4|");
        CHECK(b.machine->next_inbound() == 4);
        CHECK(b.sent().empty());
    }
}

TEST_CASE("A lower 789 starts a replay, and a higher one gets a Logout") {
    Bench b;
    b.order("stored");
    b.connect();
    SUBCASE("lower") {
        b.peer("35=A|34=1|98=0|108=30|789=1|");
        CHECK(b.sent() == Lines{"35=A|34=2|98=0|108=30|789=2|", "35=D|34=1|43=Y|11=stored|",
                                "35=4|34=2|43=Y|123=Y|36=3|"});
    }
    SUBCASE("higher") {
        b.peer("35=A|34=1|98=0|108=30|789=3|");
        CHECK(field(b.sent().at(0), 35) == "5");
        CHECK(b.reason == Reason::NextExpectedTooHigh);
    }
}

TEST_CASE("An initiator completes a logon whose reply is too high, then recovers") {
    Bench b(initiator());
    b.connect();
    b.sent();
    b.peer("35=A|34=3|98=0|108=30|");
    CHECK(b.logons == 1);
    CHECK(b.sent() == Lines{"35=2|34=2|7=1|16=0|"});
    b.peer_resends("35=D|34=1|11=a|");
    b.peer_resends("35=D|34=2|11=b|");
    b.peer("35=D|34=4|11=c|");
    CHECK(b.delivered == Lines{"a", "b", "c"});
}

TEST_CASE("A refusal's Text reaches the application") {
    Bench b(initiator());
    b.connect();
    b.peer("35=5|34=1|58=Password expired|");
    CHECK(b.reason == Reason::LogonRefused);
    CHECK(b.text == "Password expired");
    CHECK(b.store.next_inbound() == 1);
}

TEST_CASE("A message without 34 gets a Logout that says why") {
    Bench b;
    b.log_on();
    b.peer("35=D|11=a|");
    CHECK(b.sent() == Lines{"35=5|34=2|58=MsgSeqNum(34) is missing or not a number|"});
    CHECK(b.invalid.size() == 1);
}

TEST_CASE("A Logon with a negative HeartBtInt gets a Logout that says why") {
    Bench b;
    b.connect();
    b.peer("35=A|34=1|98=0|108=-30|");
    CHECK(b.sent() == Lines{"35=5|34=1|58=HeartBtInt(108) must not be negative|"});
}

TEST_CASE("A first message that is no Logon, or not the expected one, ends the connection") {
    Bench b(initiator());
    b.connect();
    Reason expected = Reason::InvalidLogon;
    SUBCASE("a Heartbeat") {
        b.peer("35=0|34=1|");
    }
    SUBCASE("encrypted") {
        b.peer("35=A|34=1|98=1|108=30|");
    }
    SUBCASE("another firm's") {
        b.feed(framed("35=A|34=1|49=WHO|56=US|52=" + stamp(b.now) + "|98=0|108=30|"));
        expected = Reason::CompIdMismatch;
    }
    CHECK(b.reason == expected);
    CHECK(b.logons == 0);
}

TEST_CASE("A Logon and a Logout that get no answer time out") {
    Bench b(initiator());
    b.connect();
    b.wait(10s);
    CHECK(b.reason == Reason::LogonTimeout);
    b.log_on();
    b.machine->logout(Reason::Operator, "lunch", b.now);
    CHECK(b.sent() == Lines{"35=5|34=3|58=lunch|"});
    b.peer("35=D|34=2|11=in flight|");
    CHECK(b.delivered.size() == 1);
    b.wait(2s);
    CHECK(b.reason == Reason::Operator);
}

TEST_CASE("A disabled session logs out and refuses Logons until it is enabled") {
    Bench b;
    b.log_on();
    b.machine->disable(Reason::Operator, "", b.now);
    b.peer("35=5|34=2|");
    b.connect();
    b.peer("35=A|34=3|98=0|108=30|");
    CHECK(b.reason == Reason::Disabled);
    b.machine->enable();
    b.log_on();
}

TEST_CASE("Any ResetOn setting makes an initiator at 1/1 send 141=Y") {
    for (const auto setting : {&SessionConfig::reset_on_logon, &SessionConfig::reset_on_logout,
                               &SessionConfig::reset_on_disconnect}) {
        auto config = initiator();
        config.*setting = true;
        Bench b(config);
        for (int round = 0; round < 2; ++round) {
            b.connect();
            CHECK(b.sent() == Lines{"35=A|34=1|98=0|108=30|141=Y|"});
            b.peer("35=A|34=1|98=0|108=30|141=Y|");
            b.peer("35=5|34=2|");
            CHECK(b.reason == Reason::PeerLogout);
        }
    }
}

TEST_CASE("A reset while logged on still takes what was in flight under the old numbers") {
    Bench b(initiator());
    b.log_on();
    b.order("old");
    b.sent();
    CHECK(b.machine->reset(b.now).empty());
    b.order("new");
    CHECK(b.sent() == Lines{"35=A|34=1|98=0|108=30|141=Y|", "35=D|34=2|11=new|"});
    b.peer("35=D|34=2|11=a|");
    b.peer("35=A|34=1|98=0|108=30|141=Y|");
    b.peer("35=D|34=2|11=b|");
    CHECK(b.delivered == Lines{"a", "b"});
    CHECK(b.store.next_inbound() == 3);
    CHECK(b.sent().empty());
    CHECK(b.logons == 1);
}

namespace {

/// Open from 08:00 for `length`, every day.
struct Daily : Schedule {
    explicit Daily(Duration open) : length(open) {}

    Phase at(Instant now) const override {
        const Instant start = std::chrono::floor<std::chrono::days>(now - 8h) + 8h;
        const bool open = now < start + length;
        return {open, open, start, open ? start + length : start + 24h};
    }

    Duration length;
};

}  // namespace

TEST_CASE("Numbers reset exactly once a period, whether the process is up or down") {
    auto config = initiator();
    config.heartbeat_interval = 0s;
    for (const Duration length : {9h, 24h}) {
        for (const bool up : {true, false}) {
            config.schedule = std::make_shared<Daily>(length);
            Bench b(config);
            const int resets = b.store.resets;
            b.log_on();
            b.restart();
            CHECK(b.machine->next_outbound() == 2);
            b.log_on();
            if (up) {
                b.wait(21h);
                CHECK(b.reason == Reason::Schedule);
                CHECK(field(b.sent().at(0), 35) == "5");
            } else {
                b.now += 21h;
                b.restart();
            }
            CHECK(b.machine->next_outbound() == 1);
            CHECK(b.machine->next_inbound() == 1);
            b.log_on();
            b.restart();
            b.wait(1h);
            CHECK(b.machine->next_outbound() == 2);
            CHECK(b.store.resets == resets + 1);
        }
    }
}

TEST_CASE("Between periods nothing connects, and nothing is stored only to be wiped") {
    for (auto config : {initiator(), acceptor()}) {
        config.schedule = std::make_shared<Daily>(9h);
        Bench b(config);
        b.wait(6h);
        CHECK_FALSE(b.machine->wants_connection());
        CHECK(b.order("late") == SendOutcome::NotLoggedOn);
        b.connect();
        b.peer("35=A|34=1|98=0|108=30|");
        CHECK(b.reason == Reason::Schedule);
        b.wait(14h);
        b.log_on();
    }
}
