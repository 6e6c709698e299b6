// The delivery contract, as far as one session carries it.

#include "bench.hpp"

using namespace session_test;
using std::to_string;

namespace {

constexpr SendOrigin answering{.handler = true, .answer = true};

void echo(Bench& b) {
    b.handle = [&b](const View& message) {
        b.origin = answering;
        const SendOutcome outcome = b.order(std::string(*message.get(11)));
        b.origin = {};
        return outcome <= SendOutcome::Queued ? Handling::Done : Handling::Failed;
    };
}

/// A period ends at one o'clock, and the next begins at once.
struct Boundary : Schedule {
    Phase at(Instant now) const override {
        const Instant edge = monday_noon + 1h;
        return now < edge ? Phase{true, true, edge - 24h, edge} : Phase{true, true, edge};
    }
};

}  // namespace

TEST_CASE("A send holds its cause until the store has flushed it") {
    Bench b;
    b.log_on();
    b.origin = answering;
    CHECK(b.order("a") == SendOutcome::Sent);
    CHECK(b.holds == 1);
    SUBCASE("at once") {
        b.sent();
    }
    SUBCASE("after a failure") {
        b.store.flush_fails = true;
        CHECK(b.sent().empty());
        b.wait(1s);
        CHECK(b.holds == 1);
        b.store.flush_fails = false;
        b.wait(1s);
    }
    CHECK(b.holds == 0);
}

TEST_CASE("A send holds its cause while it waits for the throttle") {
    auto config = acceptor();
    config.outbound_throttle = {1, 1s, ThrottleAction::Wait};
    Bench b(config);
    b.log_on();
    b.origin = answering;
    for (const char* id : {"a", "b", "c"}) {
        b.order(id);
    }
    for (int left = 2; left >= 0; --left, b.wait(1s)) {
        CHECK(b.sent().size() == 1);
        CHECK(b.holds == left);
    }
}

TEST_CASE("On a full store a handler's sends wait in order, and others fail at once") {
    Bench b;
    b.log_on();
    echo(b);
    b.store.full = true;
    b.peer("35=D|34=2|11=a|");
    b.peer("35=D|34=3|11=b|");
    CHECK(b.order("unprompted") == SendOutcome::StoreFailed);
    b.wait(5s);
    CHECK(b.sent().empty());
    CHECK(b.holds == 2);
    b.store.full = false;
    b.peer("35=D|34=4|11=c|");
    b.wait(1s);
    CHECK(b.sent() == Lines{"35=D|34=2|11=a|", "35=D|34=3|11=b|", "35=D|34=4|11=c|"});
    CHECK(b.holds == 0);
}

TEST_CASE("A message does not count as received until the store has its reject") {
    Bench b;
    b.log_on();
    b.handle = [](const View& message) {
        return message.get(11) == "odd" ? Handling::Unsupported : Handling::Done;
    };
    b.store.full = true;
    b.feed(b.from_peer("35=D|34=2|11=odd|") + b.from_peer("35=D|34=3|11=next|"));
    b.wait(5s);
    CHECK(b.store.next_inbound() == 2);
    CHECK(b.delivered.empty());
    b.store.full = false;
    b.wait(1s);
    CHECK(field(b.sent().at(0), 45) == "2");
    CHECK(b.store.next_inbound() == 4);
}

TEST_CASE("A handler that always fails gets MaxRedeliveries, and then its message is rejected") {
    for (const std::uint32_t limit : {0U, 2U}) {
        for (const bool deferred : {false, true}) {
            auto config = acceptor();
            config.max_redeliveries = limit;
            Bench b(config);
            b.log_on();
            std::uint32_t calls = 0;
            b.handle = [&](const View&) {
                ++calls;
                return deferred ? Handling::Deferred : Handling::Failed;
            };
            for (int logon = 3; b.lost.empty() && logon < 10; ++logon) {
                const std::string order = "35=D|34=2|11=poison|";
                if (b.machine->state() == SessionState::Disconnected) {
                    b.connect();
                    b.peer("35=A|34=" + to_string(logon) + "|98=0|108=30|");
                }
                b.sent();
                b.peer_resends(order);
                if (deferred) {
                    b.machine->finish(b.from_peer(order), Handling::Failed, b.now);
                }
            }
            CHECK(calls == limit + 1);
            CHECK(b.lost == Lines{"in 2-2"});
            CHECK(field(b.sent().at(0), 380) == "4");
            CHECK(b.machine->state() == SessionState::LoggedOn);
            CHECK(b.store.next_inbound() == 3);
        }
    }
}

TEST_CASE("Orders in flight at the end of a period are answered after our Logout") {
    auto config = acceptor();
    config.schedule = std::make_shared<Boundary>();
    Bench b(config);
    b.log_on("");
    echo(b);
    b.now += 1h;
    b.machine->tick(b.now);
    CHECK(field(b.sent().at(0), 35) == "5");
    b.peer("35=D|34=2|11=late|");
    CHECK(b.order("unprompted") == SendOutcome::NotLoggedOn);
    b.peer("35=5|34=3|");
    CHECK(b.sent() == Lines{"35=D|34=3|11=late|"});
    CHECK(b.machine->next_outbound() == 1);
    CHECK(b.lost.empty());
}

TEST_CASE("Before a reset, the peer's Logout waits for the handlers of what came before it") {
    auto config = acceptor();
    config.reset_on_logout = true;
    Bench b(config);
    b.log_on();
    b.handle = [](const View&) { return Handling::Deferred; };
    const std::string order = b.from_peer("35=D|34=2|11=a|");
    b.feed(order + b.from_peer("35=5|34=3|"));
    b.wait(500ms);
    CHECK(b.sent().empty());
    SUBCASE("which answer") {
        b.order("a");
        b.machine->finish(order, Handling::Done, b.now);
        b.wait(1ms);
        CHECK(b.sent() == Lines{"35=D|34=2|11=a|", "35=5|34=3|"});
    }
    SUBCASE("but not for ever") {
        b.wait(1s);
        b.machine->finish(order, Handling::Failed, b.now);
        CHECK(b.lost == Lines{"in 2-2"});
    }
    CHECK(b.reason == Reason::PeerLogout);
}

TEST_CASE("A reset reports each way in which inbound messages were still missing") {
    auto config = acceptor();
    config.inbound_throttle = {1, 1h, ThrottleAction::Wait};
    Bench b(config);
    b.log_on();
    SUBCASE("a Logout that is too high") {
        b.peer("35=5|34=5|");
    }
    SUBCASE("a gap") {
        b.peer("35=D|34=4|11=a|");
    }
    SUBCASE("input that was held back") {
        b.handle = [](const View&) { return Handling::NotNow; };
        b.feed(b.from_peer("35=D|34=2|11=a|") + b.from_peer("35=D|34=3|11=b|") +
               b.from_peer("35=D|34=4|11=c|"));
    }
    b.cut();
    b.input.clear();
    CHECK(b.lost.empty());
    b.connect();
    b.peer("35=A|34=1|98=0|108=30|141=Y|");
    CHECK(b.lost == Lines{"in 2-4"});
    CHECK(b.machine->counters().lost_in == 3);
}

TEST_CASE("A SequenceReset over a gap reports only what never arrived") {
    Bench b;
    b.log_on();
    b.peer("35=D|34=5|11=kept|");
    b.peer("35=4|34=6|36=9|");
    CHECK(b.lost == Lines{"in 2-4"});
    CHECK(b.delivered == Lines{"kept"});
}

TEST_CASE("A reset reports and hands back what was stored and never sent") {
    Bench b;
    b.log_on();
    b.order("written");
    b.sent();
    b.order("unwritten");
    b.cut();
    b.order("stored");
    CHECK(b.machine->unsent_messages() == 2);
    SUBCASE("unless a resend has delivered it") {
        b.log_on();
        b.peer("35=2|34=3|7=3|16=0|");
        b.sent();
        CHECK(b.machine->reset(b.now).empty());
        CHECK(b.lost.empty());
    }
    SUBCASE("at a Logon") {
        b.connect();
        b.peer("35=A|34=1|98=0|108=30|141=Y|");
        CHECK(b.lost == Lines{"out 3-4"});
        CHECK(b.unsent == Lines{with_soh("11=unwritten|"), with_soh("11=stored|")});
    }
    SUBCASE("by number, where a restart has left only a user's store to ask") {
        b.restart();
        CHECK(b.machine->reset(b.now).empty());
        CHECK(b.lost == Lines{"out 2-4"});
    }
    CHECK(b.machine->unsent_messages() == 0);
}

TEST_CASE("After a restart, no later session message hides what a user's store never sent") {
    Bench b(initiator());
    b.log_on();
    b.order("written");
    b.machine->logout(Reason::Operator, "", b.now);
    b.order("stored");
    SUBCASE("such as an answer during the logout") {
        b.peer("35=1|34=2|112=late|");
    }
    SUBCASE("or a Logon that got no answer") {
        b.cut();
        b.connect();
    }
    b.restart();
    CHECK(b.machine->reset(b.now).empty());
    CHECK(b.lost == Lines{"out 4-4"});
}

TEST_CASE("What was written and never acknowledged is reported if the peer cannot ask for it") {
    Bench b;
    b.log_on();
    for (const char* id : {"a", "b", "c", "d"}) {
        b.order(id);
    }
    const std::size_t size = b.machine->output().size() / 4;
    b.machine->wrote(3 * size + 1);
    b.last_written.unacknowledged = size + 1;
    Lines expected{"out 4-5"};
    SUBCASE("to the byte") {
        b.cut();
    }
    SUBCASE("and a byte more") {
        ++b.last_written.unacknowledged;
        b.cut();
        expected = {"out 3-5"};
    }
    SUBCASE("when the peer has stopped reading, and logs out") {
        b.last_written.stalled = true;
        b.peer("35=5|34=2|");
    }
    SUBCASE("but not when it is on its way") {
        b.peer("35=5|34=2|");
        expected = {};
    }
    SUBCASE("nor once the peer has not asked for it") {
        b.cut();
        b.log_on();
        b.wait(6s);
        expected = {};
    }
    SUBCASE("nor what the peer passes over as it asks") {
        b.cut();
        b.log_on();
        b.peer("35=2|34=3|7=5|16=0|");
        b.sent();
        expected = {};
    }
    SUBCASE("also when it had been resent") {
        b.cut();
        b.log_on();
        b.peer("35=2|34=3|7=2|16=4|");
        b.sent();
        b.last_written.unacknowledged = 1;
        b.cut();
    }
    b.last_written = {};
    b.cut();
    CHECK(b.machine->reset(b.now).empty());
    CHECK(b.lost == expected);
    CHECK_MESSAGE(b.unsent.empty(), "the peer may have it, so it must not be sent anew");
}

TEST_CASE("What the peer asks for and does not get is reported") {
    auto config = acceptor();
    Lines expected{"out 2-3"};
    SUBCASE("past the cap") {
        config.max_resend_range = 1;
    }
    SUBCASE("where nothing is replayed") {
        config.resend_mode = ResendMode::GapFill;
        expected = {"out 2-4"};
    }
    SUBCASE("when a reset cuts the replay short") {
        config.outbound_throttle = {4, 1h, ThrottleAction::Wait};
        expected = {"out 3-4"};
    }
    Bench b(config);
    b.log_on();
    for (const char* id : {"a", "b", "c"}) {
        b.order(id);
    }
    b.sent();
    b.peer("35=2|34=2|7=2|16=0|");
    b.sent();
    b.peer("35=A|34=1|98=0|108=30|141=Y|");
    CHECK(b.lost == expected);
}

TEST_CASE(
    "A loss is reported once, however often the peer asks, until its numbers are used again") {
    auto config = acceptor();
    config.resend_mode = ResendMode::GapFill;
    Bench b(config);
    b.log_on();
    for (int period = 0; period < 2; ++period) {
        b.order("a");
        for (const char* number : {"2", "3", "4"}) {
            b.peer("35=2|34=" + std::string(number) + "|7=2|16=0|");
            b.sent();
        }
        b.peer("35=A|34=1|98=0|108=30|141=Y|");
    }
    CHECK(b.lost == Lines{"out 2-2", "out 2-2"});
}

TEST_CASE("What does not fit in memory leaves from the store, in order and not as a duplicate") {
    Bench b;
    b.output_memory = 1000;
    b.restart();
    b.log_on();
    for (int i = 0; i < 3000; ++i) {
        CHECK(b.order(to_string(i)) == SendOutcome::Sent);
    }
    b.peer("35=1|34=2|112=last|");
    CHECK(b.machine->output().size() < 1200);
    CHECK(b.machine->backlog() > 200'000);
    const Lines lines = b.sent();
    REQUIRE(lines.size() == 3001);
    for (std::size_t i = 0; i < 3000; ++i) {
        REQUIRE(lines[i] == "35=D|34=" + to_string(i + 2) + "|11=" + to_string(i) + '|');
    }
    CHECK(lines.back() == "35=0|34=3002|112=last|");
    CHECK(b.machine->backlog() + b.machine->unsent_messages() == 0);
}

TEST_CASE("A UserRequest with a password is sent as it is, and is never replayed") {
    Bench b;
    const auto send = [&](const std::string& body) {
        return b.machine->send({&b.dictionary, "BE", {}, with_soh(body)}, b.now);
    };
    CHECK(send("553=u|554=secret|") == SendOutcome::NotLoggedOn);
    b.log_on();
    send("553=u|554=secret|");
    send("553=u|924=4|");
    CHECK(field(b.sent().at(0), 554) == "secret");
    b.peer("35=2|34=2|7=2|16=0|");
    CHECK(b.sent() == Lines{"35=4|34=2|43=Y|123=Y|36=3|", "35=BE|34=3|43=Y|553=u|924=4|"});
}

TEST_CASE("Heartbeats and answers overtake a replay that the throttle holds") {
    auto config = acceptor();
    config.outbound_throttle = {1, 1h, ThrottleAction::Wait};
    Bench b(config);
    b.log_on();
    b.order("a");
    b.sent();
    b.peer("35=2|34=2|7=2|16=0|");
    b.peer("35=1|34=3|112=there|");
    b.wait(100ms);
    CHECK(b.sent() == Lines{"35=0|34=3|112=there|"});
    b.wait(30s);
    CHECK(b.sent() == Lines{"35=0|34=4|"});
}

TEST_CASE("A TestRequest behind input that is held back is answered early, and once") {
    Bench b;
    b.log_on();
    b.handle = [](const View&) { return Handling::NotNow; };
    b.feed(b.from_peer("35=D|34=2|11=a|") + b.from_peer("35=1|34=3|112=there|"));
    b.machine->look_ahead(b.input, b.now);
    b.machine->look_ahead(b.input, b.now);
    CHECK(b.sent() == Lines{"35=0|34=2|112=there|"});
    b.handle = [](const View&) { return Handling::Done; };
    b.feed("");
    CHECK(b.sent().empty());
    CHECK(b.store.next_inbound() == 4);
}

TEST_CASE("With an inbound throttle, all that reaches no handler has an allowance") {
    for (const std::string kind : {"35=0|", "35=1|112=x|", "35=2|7=1|16=1|", "35=D|11=|"}) {
        for (const auto action : {ThrottleAction::Reject, ThrottleAction::Disconnect}) {
            CAPTURE(kind);
            auto config = acceptor();
            config.inbound_throttle = {10, 1s, action};
            Bench b(config);
            b.log_on();
            std::string flood;
            for (int number = 2; number < 1500; ++number) {
                flood += b.from_peer(kind + "34=" + to_string(number) + '|');
            }
            b.feed(flood);
            CHECK(b.machine->next_inbound() == 1002);
            b.wait(2s);
            if (action == ThrottleAction::Reject) {
                CHECK(b.machine->next_inbound() == 1202);
            } else {
                CHECK(b.reason == Reason::RateLimitExceeded);
            }
        }
    }
}

TEST_CASE("Setting the wall clock moves no heartbeat and no throttle") {
    for (const Duration step : {Duration(-1h), Duration(1h)}) {
        auto config = acceptor();
        config.outbound_throttle = {1, 10s, ThrottleAction::Wait};
        Bench b(config);
        b.log_on();
        b.order("a");
        b.order("b");
        b.sent();
        b.now.wall += step;
        b.wait(9s);
        CHECK(b.sent().empty());
        b.wait(1s);
        CHECK(b.sent() == Lines{"35=D|34=3|11=b|"});
        b.peer("35=0|34=2|");
        b.wait(30s);
        CHECK(b.sent() == Lines{"35=0|34=4|"});
    }
}
