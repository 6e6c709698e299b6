#include <stdexcept>

#include <random>

#include "bench.hpp"

using namespace session_test;

TEST_CASE("Silence brings a Heartbeat, then a TestRequest, then a Logout") {
    Bench b;
    b.log_on();
    b.wait(30s);
    CHECK(b.sent() == Lines{"35=0|34=2|"});
    b.wait(6s);
    CHECK(b.sent() == Lines{"35=1|34=3|112=TEST-3|"});
    b.wait(37s);
    CHECK(b.sent() == Lines{"35=5|34=4|58=No answer to a TestRequest|"});
    CHECK(b.reason == Reason::HeartbeatTimeout);
}

TEST_CASE("After a slow callback, waiting input is read before the peer is judged dead") {
    Bench b;
    b.log_on();
    SUBCASE("with no TestRequest open") {}
    SUBCASE("with one open") {
        b.wait(36s);
    }
    const std::string waiting = b.from_peer("35=0|34=2|");
    b.now += 100s;
    b.machine->tick(b.now);
    b.feed(waiting);
    b.wait(10s);
    CHECK(b.machine->state() == SessionState::LoggedOn);
}

TEST_CASE("Replies to one read are journalled, flushed once, and leave together") {
    auto config = acceptor();
    config.send_last_processed = true;
    Bench b(config);
    b.log_on();
    b.handle = [&](const View& message) {
        b.order(std::string(*message.get(11)));
        return Handling::Done;
    };
    const int flushes = b.store.flushes;
    b.feed(b.from_peer("35=D|34=2|11=a|") + b.from_peer("35=D|34=3|11=b|"));
    CHECK(b.store.next_outbound() == 4);
    CHECK(b.sent() == Lines{"35=D|34=2|369=1|11=a|", "35=D|34=3|369=2|11=b|"});
    CHECK(b.store.flushes == flushes + 1);
}

TEST_CASE("What the store could not flush is never sent") {
    Bench b;
    b.log_on();
    b.store.flush_fails = true;
    b.order("a");
    CHECK(b.sent().empty());
    CHECK(b.reason == Reason::StoreFailure);
}

TEST_CASE("With a full store a send fails and uses no number, and later the session goes on") {
    Bench b;
    b.log_on();
    b.store.full = true;
    CHECK(b.order("a") == SendOutcome::StoreFailed);
    b.wait(31s);
    CHECK(b.sent().empty());
    b.store.full = false;
    b.wait(1s);
    CHECK(b.order("b") == SendOutcome::Sent);
    CHECK(b.sent() == Lines{"35=0|34=2|", "35=D|34=3|11=b|"});
}

TEST_CASE("The application cannot send the session's own messages, nor an oversize one") {
    auto config = acceptor();
    config.max_message_size = 200;
    Bench b(config);
    b.log_on();
    for (const char* type : {"A", "5", "2", "4"}) {
        CHECK(b.machine->send({&b.dictionary, type, {}, {}}, b.now) == SendOutcome::AdminMessage);
    }
    CHECK(b.order(std::string(200, 'x')) == SendOutcome::TooLarge);
    CHECK(b.machine->next_outbound() == 2);
}

TEST_CASE("The stored inbound number moves only after the handler returns") {
    Bench b;
    b.log_on();
    b.handle = [&](const View&) {
        CHECK(b.store.next_inbound() == 2);
        return Handling::Done;
    };
    b.peer("35=D|34=2|11=a|");
    CHECK(b.store.next_inbound() == 3);
}

TEST_CASE("The stored inbound number never passes a deferred message") {
    Bench b;
    b.log_on();
    b.handle = [](const View&) { return Handling::Deferred; };
    const std::string first = b.from_peer("35=D|34=2|11=a|");
    const std::string second = b.from_peer("35=D|34=4|11=b|");
    b.feed(first + b.from_peer("35=0|34=3|") + second + b.from_peer("35=0|34=5|"));
    CHECK(b.store.next_inbound() == 2);
    b.machine->finish(first, Handling::Done, b.now);
    CHECK(b.store.next_inbound() == 3);
    SUBCASE("done") {
        b.machine->finish(second, Handling::Done, b.now);
        CHECK(b.store.next_inbound() == 6);
    }
    SUBCASE("failed") {
        b.machine->finish(second, Handling::Failed, b.now);
        CHECK(b.reason == Reason::HandlerFailed);
        CHECK(b.machine->next_inbound() == 4);
    }
    SUBCASE("across a reset") {
        b.peer("35=A|34=1|98=0|108=30|141=Y|");
        b.machine->finish(second, Handling::Done, b.now);
        CHECK(b.store.next_inbound() == 2);
    }
}

TEST_CASE("Back-pressure stops the input, loses nothing, and is not held against the peer") {
    Bench b;
    b.log_on();
    b.handle = [](const View&) { return Handling::NotNow; };
    b.feed(b.from_peer("35=D|34=2|11=a|") + b.from_peer("35=D|34=3|11=b|"));
    CHECK(b.machine->input_paused());
    b.wait(10min);
    b.handle = [](const View&) { return Handling::Done; };
    b.feed("");
    CHECK(b.delivered == Lines{"a", "b"});
    CHECK(b.machine->counters().messages_in == 3);
    CHECK(b.machine->state() == SessionState::LoggedOn);
}

TEST_CASE("A handler that throws loses no message") {
    auto config = acceptor();
    config.reset_on_logon = false;
    SUBCASE("where it can be asked for again") {}
    SUBCASE("where the next logon would reset") {
        config.reset_on_logon = true;
    }
    Bench b(config);
    b.log_on();
    b.handle = [](const View& message) {
        return message.get(11) == "a" && !message.get(43) ? throw std::runtime_error("bug")
                                                          : Handling::Done;
    };
    const std::string order = b.from_peer("35=D|34=2|11=a|");
    b.feed(order + b.from_peer("35=D|34=3|11=b|"));
    CHECK(b.invalid == Lines{order});
    if (config.reset_on_logon) {
        CHECK(field(b.sent().at(0), 380) == "4");
        CHECK(b.delivered == Lines{"b"});
        return;
    }
    CHECK(b.reason == Reason::HandlerFailed);
    b.connect();
    b.peer("35=A|34=4|98=0|108=30|");
    CHECK(field(b.sent().at(1), 7) == "2");
    b.peer_resends("35=D|34=2|11=a|");
    b.peer_resends("35=D|34=3|11=b|");
    CHECK(b.delivered == Lines{"a", "b"});
}

TEST_CASE("An unsupported type is rejected in the version's form, with its route reversed") {
    for (const auto& [version, expected] :
         {std::pair{"FIX.4.0", "35=3|34=2|128=C|57=S|45=2|58=Unsupported Message Type|"},
          {"FIX.4.2",
           "35=j|34=2|128=C|57=S|145=L|45=2|372=8|379=a|380=3|58=Unsupported Message Type|"}}) {
        Bench b(acceptor(version));
        b.log_on();
        b.handle = [](const View&) { return Handling::Unsupported; };
        const std::string report = b.from_peer("35=8|34=2|50=S|115=C|144=L|11=a|");
        b.feed(report);
        CHECK(b.sent() == Lines{expected});
        CHECK(b.invalid == Lines{report});
    }
}

TEST_CASE("A reject is never answered with a reject") {
    Bench b;
    b.log_on();
    b.handle = [](const View&) { return Handling::Unsupported; };
    b.peer("35=j|34=2|372=D|380=3|");
    b.peer("35=3|34=3|45=|");
    CHECK(b.sent().empty());
    CHECK(b.invalid.size() == 2);
    CHECK(b.machine->next_inbound() == 4);
}

TEST_CASE("A possible duplicate needs OrigSendingTime, unless the settings say otherwise") {
    for (const bool required : {true, false}) {
        auto config = acceptor();
        config.requires_orig_sending_time = required;
        Bench b(config);
        b.log_on();
        b.peer("35=D|34=2|43=Y|11=a|");
        CHECK(b.invalid.size() == (required ? 1 : 0));
        CHECK(b.delivered.size() == (required ? 0 : 1));
        CHECK(b.machine->next_inbound() == 3);
    }
}

TEST_CASE("A wrong CompID or SendingTime ends the session, unless that check is off") {
    for (const bool checked : {true, false}) {
        for (const auto& [header, reason] :
             {std::pair{"49=WHO|56=US|52=" + stamp(monday_noon), Reason::CompIdMismatch},
              {"49=THEM|56=US|52=" + stamp(monday_noon - 121s), Reason::SendingTimeInaccurate},
              {"49=THEM|56=US|52=99991231-23:59:59", Reason::SendingTimeInaccurate}}) {
            auto config = acceptor();
            config.check_comp_id = config.check_latency = checked;
            Bench b(config);
            b.log_on();
            b.feed(framed("35=D|34=2|" + header + "|11=a|"));
            CHECK(b.reason == (checked ? reason : Reason::None));
            CHECK((checked ? b.invalid : b.delivered).size() == 1);
        }
    }
}

TEST_CASE("A SendingTime that passed once is judged again as the clock moves, either way") {
    for (const auto step : {1s, -1s}) {
        Bench b;
        b.log_on();
        const std::string rest = "|49=THEM|56=US|52=" + stamp(monday_noon) + "|11=a|";
        for (int number = 2; b.reason == Reason::None && number < 200; ++number, b.now += step) {
            b.feed(framed(std::string("35=D|34=").append(std::to_string(number)).append(rest)));
        }
        CHECK(b.reason == Reason::SendingTimeInaccurate);
        CHECK(b.delivered.size() == (step > 0s ? 121 : 120));
    }
}

TEST_CASE("A routine message is treated the same with and without its short cut") {
    std::mt19937 random(3);
    std::size_t delivered = 0;
    for (int round = 0; round < 300; ++round) {
        Bench quick;
        Bench slow;
        slow.machine->set_tap(true);  // which sends every message the long way
        quick.log_on();
        slow.log_on();
        while (quick.reason == Reason::None && quick.machine->next_inbound() < 40) {
            const Duration pause =
                std::chrono::milliseconds(random() % 20 == 0 ? 40'000 : random() % 300);
            std::string fields = "35=D|34=";
            fields.append(std::to_string(quick.machine->next_inbound()));
            fields.append("|49=THEM|56=US|52=").append(stamp(quick.now + pause));
            fields.append(random() % 20 == 0 ? "|43=Y|11=a|" : "|11=a|");
            if (random() % 8 == 0) {
                fields[random() % (fields.size() - 1)] = "0159AS|="[random() % 8];
            }
            const std::string bytes = framed(fields, random() % 100 == 0 ? "FIX.4.2" : "FIX.4.4");
            for (Bench* b : {&quick, &slow}) {
                b->wait(pause);
                b->feed(bytes);
            }
            REQUIRE(quick.sent_in_full() == slow.sent_in_full());
            REQUIRE(quick.reason == slow.reason);
            REQUIRE(quick.machine->deadline() == slow.machine->deadline());
            REQUIRE(quick.store.next_inbound() == slow.store.next_inbound());
        }
        REQUIRE(quick.delivered == slow.delivered);
        REQUIRE(quick.invalid == slow.invalid);
        REQUIRE(quick.machine->counters().messages_in == slow.machine->counters().messages_in);
        delivered += quick.delivered.size();
    }
    CHECK(delivered > 2000);
}

TEST_CASE("An oversize message, and endless garbage, each end the connection by name") {
    Bench b;
    b.log_on();
    b.feed(with_soh("8=FIX.4.4|9=2000000000|"));
    CHECK(b.reason == Reason::MessageTooLarge);
    b.log_on();
    b.feed(std::string(1'000'000, 'x') + b.from_peer("35=0|34=3|") + std::string(1'000'000, 'x'));
    CHECK(b.machine->state() == SessionState::LoggedOn);
    b.feed(std::string(100'000, 'x'));
    CHECK(b.reason == Reason::Garbage);
}

TEST_CASE("A session with no dictionary reads the groups and data fields declared in code") {
    const CustomDictionary declared({{9000, {9001, 9002}}}, {{9010, 9011}});
    Bench b(acceptor(), declared);
    b.log_on();
    b.handle = [](const View& message) {
        CHECK(message.group(9000)[1].get(9002) == "d");
        CHECK(message.get(9011) == "x\001y");
        return Handling::Done;
    };
    b.peer("35=U1|34=2|11=a|9000=2|9001=a|9002=b|9001=c|9002=d|9010=3|9011=x|y|");
    CHECK(b.delivered == Lines{"a"});
}

TEST_CASE("The outbound throttle queues in order and lets admin messages pass") {
    auto config = initiator();
    config.outbound_throttle = {2, 1s, ThrottleAction::Wait};
    config.max_throttle_queue = 60;
    Bench b(config);
    b.log_on();
    CHECK(b.order("a") == SendOutcome::Sent);
    b.wait(400ms);
    CHECK(b.order("b") == SendOutcome::Sent);
    for (const char* id : {"c", "d", "e"}) {
        CHECK(b.order(id) == SendOutcome::Queued);
    }
    CHECK(b.order("f") == SendOutcome::QueueFull);
    b.peer("35=1|34=2|112=x|");
    CHECK(b.sent().size() == 3);
    CHECK(b.machine->deadline() == b.now.steady + 600ms);
    b.wait(600ms);
    CHECK(b.sent() == Lines{"35=D|34=5|11=c|"});

    // What still waits at a disconnect is stored, and its replay is throttled too.
    b.cut();
    b.log_on();
    b.peer("35=2|34=4|7=6|16=7|");
    CHECK(b.sent().empty());
    b.wait(400ms);
    CHECK(b.sent() == Lines{"35=D|34=6|43=Y|11=d|"});
    b.wait(600ms);
    CHECK(b.sent() == Lines{"35=D|34=7|43=Y|11=e|"});
}

TEST_CASE("A throttled message that can be neither sent nor stored is reported") {
    auto config = initiator();
    config.reset_on_logon = true;
    config.outbound_throttle = {1, 1s, ThrottleAction::Wait};
    Bench b(config);
    b.log_on();
    b.order("a");
    b.order("b");
    b.cut();
    CHECK(b.unsent == Lines{with_soh("11=b|")});
}

TEST_CASE("The outbound throttle can refuse a send, or log out") {
    for (const auto action : {ThrottleAction::Reject, ThrottleAction::Disconnect}) {
        auto config = initiator();
        config.outbound_throttle = {1, 1s, action};
        Bench b(config);
        b.log_on();
        b.order("a");
        CHECK(b.order("b") == SendOutcome::Throttled);
        b.wait(2s);
        CHECK(b.reason ==
              (action == ThrottleAction::Reject ? Reason::None : Reason::RateLimitExceeded));
    }
}

TEST_CASE("The inbound throttle waits without sleeping, rejects, or disconnects") {
    for (const auto action :
         {ThrottleAction::Wait, ThrottleAction::Reject, ThrottleAction::Disconnect}) {
        auto config = acceptor();
        config.inbound_throttle = {1, 1s, action};
        Bench b(config);
        b.log_on();
        b.feed(b.from_peer("35=D|34=2|11=a|") + b.from_peer("35=D|34=3|11=b|"));
        CHECK(b.delivered == Lines{"a"});
        b.wait(1s);
        if (action == ThrottleAction::Wait) {
            CHECK(b.delivered == Lines{"a", "b"});
        } else if (action == ThrottleAction::Reject) {
            CHECK(b.sent() ==
                  Lines{"35=j|34=2|45=3|372=D|379=b|380=0|58=Message rate limit exceeded|"});
        } else {
            CHECK(b.reason == Reason::RateLimitExceeded);
            CHECK(b.store.next_inbound() == 3);
        }
    }
}
