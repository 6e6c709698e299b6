#include <map>
#include <random>

#include "bench.hpp"

using namespace session_test;
using std::to_string;

TEST_CASE("With gaps both ways, a too-high ResendRequest is served at once, and we ask once") {
    Bench b;
    b.log_on();
    b.order("a");
    b.sent();
    b.peer("35=2|34=5|7=2|16=0|");
    CHECK(b.sent() == Lines{"35=D|34=2|43=Y|11=a|", "35=2|34=3|7=2|16=0|"});
    b.peer("35=2|34=6|7=2|16=2|");
    CHECK(b.sent() == Lines{"35=D|34=2|43=Y|11=a|"});
    b.peer_resends("35=4|34=2|123=Y|36=5|");
    CHECK(b.sent().empty());
    CHECK(b.machine->next_inbound() == 7);
}

TEST_CASE("For any mix of records and any range, the reply covers the range exactly once") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        Bench b;
        b.log_on();
        std::map<std::uint64_t, std::string> orders;
        for (int i = 0; i < 20; ++i) {
            const std::uint64_t number = b.machine->next_outbound();
            if (const auto choice = random() % 3; choice == 0) {
                b.order(orders[number] = "order" + to_string(i));
            } else if (choice == 1) {
                b.peer("35=1|34=" + to_string(b.machine->next_inbound()) + "|112=x|");
            } else {
                b.machine->set_next_outbound(number + 1 + random() % 3, b.now);
            }
        }
        b.sent();
        const std::uint64_t end = b.machine->next_outbound();
        std::uint64_t next = 1 + random() % (end - 1);
        const std::uint64_t last = random() % 3 == 0 ? 0 : next + random() % end;
        b.peer("35=2|34=" + to_string(b.machine->next_inbound()) + "|7=" + to_string(next) +
               "|16=" + to_string(last) + '|');
        for (const std::string& line : b.sent()) {
            REQUIRE(field(line, 34) == to_string(next));
            if (field(line, 35) == "D") {
                CHECK(field(line, 11) == orders[next++]);
            } else {
                const std::uint64_t to = std::stoull(field(line, 36));
                CHECK(to > next);
                CHECK(orders.lower_bound(next) == orders.lower_bound(to));
                next = to;
            }
        }
        CHECK(next == (last == 0 ? end : std::min(end, last + 1)));
    }
}

TEST_CASE("A senseless range gets one Reject") {
    for (const std::string range :
         {"7=900|16=0|", "7=1|", "7=2|16=1|", "7=-1|16=0|", "7=99999999999999999999999|16=0|"}) {
        Bench b;
        b.log_on();
        b.order("a");
        b.sent();
        b.peer("35=2|34=2|" + range);
        const Lines reply = b.sent();
        REQUIRE(reply.size() == 1);
        CHECK(field(reply[0], 35) == "3");
        CHECK(b.machine->next_inbound() == 3);
    }
}

TEST_CASE("A resent message keeps its bytes apart from 9, 10, 43, 52 and 122") {
    Bench b;
    b.log_on();
    const std::string body = "95=12|96=|52=x|10=00||44=001.50|453=1|448=P|";
    b.machine->send({&b.dictionary, "D", with_soh("90=5|91=|43=N|"), with_soh(body)}, b.now);
    const std::string first_time = stamp(b.now);
    b.sent();
    b.wait(5s);
    b.peer("35=2|34=2|7=2|16=0|");
    CHECK(with_soh(b.sent_in_full().at(0)) ==
          framed("35=D|34=2|52=" + stamp(b.now) + "|43=Y|122=" + first_time +
                 "|49=US|56=THEM|90=5|91=|43=N|" + body));
}

TEST_CASE("The application may veto a stale order, which is then gap-filled") {
    Bench b;
    b.log_on();
    for (const char* id : {"a", "stale", "stale", "b"}) {
        b.order(id);
    }
    b.sent();
    b.resend = [](const View& message) { return message.get(11) != "stale"; };
    b.peer("35=2|34=2|7=2|16=0|");
    CHECK(b.sent() ==
          Lines{"35=D|34=2|43=Y|11=a|", "35=4|34=3|43=Y|123=Y|36=5|", "35=D|34=5|43=Y|11=b|"});
}

TEST_CASE("A replay streams in constant memory with no cap, and new sends follow it in order") {
    constexpr std::size_t count = 12'000;
    Bench b;
    for (std::size_t i = 0; i < count; ++i) {
        b.order("old");
    }
    b.log_on();
    b.peer("35=2|34=2|7=1|16=0|");
    b.order("new1");
    b.peer("35=1|34=3|112=x|");
    b.order("new2");
    for (int i = 0; i < 10; ++i) {
        b.machine->pump(b.now);
    }
    CHECK(b.machine->backlog() < 66 * 1024);

    b.now += 10min;
    const Lines lines = b.sent_in_full();
    REQUIRE(lines.size() == count + 4);
    std::size_t number = 0;
    CHECK(std::all_of(lines.begin(), lines.end(),
                      [&](const auto& line) { return field(line, 34) == to_string(++number); }));
    CHECK(field(lines.back(), 11) == "new2");
    CHECK(field(lines.back(), 43) == "absent");
    CHECK(field(lines.back(), 52) == stamp(b.now));
}

TEST_CASE("The settings can cap a replay, mark it with PossResend, or gap-fill it all") {
    auto config = acceptor();
    Lines expected;
    SUBCASE("cap") {
        config.max_resend_range = 1;
        config.poss_resend_on_replay = true;
        expected = {"35=4|34=1|43=Y|123=Y|36=3|", "35=D|34=3|43=Y|97=Y|11=b|"};
    }
    SUBCASE("gap fill") {
        config.resend_mode = ResendMode::GapFill;
        expected = {"35=4|34=1|43=Y|123=Y|36=4|"};
    }
    Bench b(config);
    b.log_on();
    b.order("a");
    b.order("b");
    b.sent();
    b.peer("35=2|34=2|7=1|16=0|");
    CHECK(b.sent() == expected);
}

TEST_CASE("A Reject is resent, unlike the other admin messages") {
    Bench b;
    b.log_on();
    b.peer("35=4|34=2|36=1|");
    b.sent();
    b.peer("35=2|34=2|7=2|16=0|");
    CHECK(b.sent().at(0).starts_with("35=3|34=2|43=Y|45=2|"));
}

TEST_CASE("A damaged record stops the session instead of being gap-filled") {
    Bench b;
    b.log_on();
    b.store.damaged = true;
    b.peer("35=2|34=2|7=1|16=0|");
    CHECK(b.sent() == Lines{"35=5|34=2|58=A message to resend cannot be read|"});
    CHECK(b.reason == Reason::StoreFailure);
}

TEST_CASE("The queue behind a gap drains without recursion") {
    Bench b;
    b.log_on();
    for (int number = 3; number < 30'000; ++number) {
        b.peer("35=D|34=" + to_string(number) + "|11=x|");
    }
    b.peer_resends("35=D|34=2|11=x|");
    CHECK(b.delivered.size() == 29'998);
    CHECK(b.sent().size() == 1);
    CHECK(b.machine->gap_queue_bytes() == 0);
}

TEST_CASE("The queue behind a gap has a byte cap, and its overflow is asked for again") {
    auto config = acceptor();
    config.max_gap_queue = 400;
    config.closed_resend_range = true;
    Bench b(config);
    b.log_on();
    for (int number = 3; number <= 7; ++number) {
        b.peer("35=D|34=" + to_string(number) + "|11=" + to_string(number) + '|');
    }
    CHECK(b.machine->gap_queue_bytes() <= 400);
    b.peer_resends("35=D|34=2|11=2|");
    CHECK(b.sent() == Lines{"35=2|34=2|7=2|16=2|", "35=2|34=3|7=5|16=7|"});
    for (int number = 5; number <= 7; ++number) {
        b.peer_resends("35=D|34=" + to_string(number) + "|11=" + to_string(number) + '|');
    }
    CHECK(b.delivered == Lines{"2", "3", "4", "5", "6", "7"});
    CHECK_FALSE(b.machine->recovering());
}

TEST_CASE("A message that did arrive is delivered even if the peer gap-fills over it") {
    Bench b;
    b.log_on();
    b.peer("35=D|34=4|11=fill|");
    b.peer_resends("35=4|34=2|123=Y|36=7|");
    CHECK(b.delivered == Lines{"fill"});
    CHECK(b.store.next_inbound() == 7);
}

TEST_CASE("A message behind a gap that a reset makes permanent reaches on_invalid") {
    Bench b;
    b.log_on();
    const std::string fill = b.from_peer("35=8|34=4|11=fill|");
    b.feed(fill);
    b.peer("35=A|34=1|98=0|108=30|141=Y|");
    CHECK(b.invalid == Lines{fill});
}

TEST_CASE("A resend that makes no progress is retried, then ends in a Logout with a reason") {
    auto config = initiator();
    config.heartbeat_interval = 0s;
    Bench b(config);
    b.log_on();
    b.peer("35=D|34=5|11=x|");
    b.wait(29s);
    b.peer_resends("35=D|34=2|11=progress|");
    b.wait(29s);
    CHECK(b.sent() == Lines{"35=2|34=2|7=2|16=0|"});
    b.wait(61s);
    CHECK(b.sent() == Lines{"35=2|34=3|7=3|16=0|", "35=2|34=4|7=3|16=0|",
                            "35=5|34=5|58=Message 3 was asked for but not resent|"});
    CHECK(b.reason == Reason::ResendTimeout);
}

TEST_CASE("A request that waits behind our own slow replay does not time out") {
    auto config = acceptor();
    config.outbound_throttle = {1, 1s, ThrottleAction::Wait};
    config.resend_timeout = 2s;
    Bench b(config);
    for (int i = 0; i < 20; ++i) {
        b.order("old");
    }
    b.log_on();
    b.peer("35=2|34=5|7=1|16=0|");
    b.wait(19s);
    CHECK(b.machine->state() == SessionState::LoggedOn);
    CHECK(b.sent().back() == "35=2|34=22|7=2|16=0|");
}

TEST_CASE("Chunked requests go one at a time") {
    auto config = acceptor();
    config.resend_chunk_size = 2;
    Bench b(config);
    b.log_on();
    b.peer("35=D|34=7|11=x|");
    b.peer("35=D|34=8|11=x|");
    b.peer_resends("35=D|34=2|11=x|");
    CHECK(b.sent() == Lines{"35=2|34=2|7=2|16=3|"});
    b.peer_resends("35=D|34=3|11=x|");
    CHECK(b.sent() == Lines{"35=2|34=3|7=4|16=5|"});
    b.peer_resends("35=4|34=4|123=Y|36=6|");
    CHECK(b.sent() == Lines{"35=2|34=4|7=6|16=6|"});
    b.peer_resends("35=D|34=6|11=x|");
    CHECK(b.machine->next_inbound() == 9);
}

TEST_CASE("Redundant ResendRequests are sent only if the settings ask for them") {
    auto config = acceptor("FIX.4.1");
    config.send_redundant_resend_requests = true;
    Bench b(config);
    b.log_on();
    b.peer("35=0|34=4|");
    b.peer("35=0|34=5|");
    CHECK(b.sent() == Lines{"35=2|34=2|7=2|16=999999|", "35=2|34=3|7=2|16=999999|"});
}

TEST_CASE("With a venue that has no resend, a gap ends the connection and the next logon resets") {
    auto config = initiator();
    config.resend_mode = ResendMode::None;
    Bench b(config);
    b.log_on();
    b.peer("35=8|34=3|11=fill|");
    CHECK(b.sent() == Lines{"35=5|34=2|58=MsgSeqNum too high, expecting 2 but received 3|"});
    CHECK(b.reason == Reason::UnrecoverableGap);
    CHECK(b.invalid.size() == 1);
    b.connect();
    CHECK(b.sent() == Lines{"35=A|34=1|98=0|108=30|141=Y|"});
}

TEST_CASE("Messages sent while logged out are stored, and arrive by resend") {
    Bench b(initiator());
    CHECK(b.order("before") == SendOutcome::Stored);
    b.connect();
    CHECK(b.order("during") == SendOutcome::Stored);
    b.peer("35=A|34=1|98=0|108=30|");
    CHECK(b.sent() == Lines{"35=A|34=2|98=0|108=30|", "35=0|34=4|"});
    b.peer("35=2|34=2|7=1|16=3|");
    CHECK(b.order("after") == SendOutcome::Sent);
    CHECK(b.sent() == Lines{"35=D|34=1|43=Y|11=before|", "35=4|34=2|43=Y|123=Y|36=3|",
                            "35=D|34=3|43=Y|11=during|", "35=D|34=5|11=after|"});
}

TEST_CASE("A send while logged out fails where no resend could deliver it") {
    auto config = initiator();
    SUBCASE("reset at logon") {
        config.reset_on_logon = true;
    }
    SUBCASE("no replay") {
        config.resend_mode = ResendMode::GapFill;
    }
    Bench b(config);
    CHECK(b.order("lost") == SendOutcome::NotLoggedOn);
    CHECK(b.store.next_outbound() == 1);
}

TEST_CASE("A SequenceReset that would lower the number is rejected, in either mode") {
    Bench b;
    b.log_on();
    b.peer("35=4|34=9|36=1|");
    CHECK(b.machine->next_inbound() == 2);
    b.peer("35=4|34=2|123=Y|36=2|");
    CHECK(b.machine->next_inbound() == 3);
    for (const std::string& line : b.sent()) {
        CHECK(field(line, 373) == "5");
    }
    CHECK(b.invalid.size() == 2);
}

TEST_CASE("The operator's commands reach the wire and the store, or change nothing") {
    Bench b;
    Machine& machine = *b.machine;
    CHECK_FALSE(machine.request_resend(1, 0, b.now).empty());
    b.log_on();
    CHECK_FALSE(machine.set_next_inbound(0, b.now).empty());
    CHECK_FALSE(machine.send_sequence_reset(1, b.now).empty());
    CHECK(machine.send_sequence_reset(5'000'000'000, b.now).empty());
    CHECK(machine.request_resend(1, 1, b.now).empty());
    CHECK(b.sent() == Lines{"35=4|34=2|36=5000000000|", "35=2|34=5000000000|7=1|16=1|"});
    CHECK(b.store.next_outbound() == 5'000'000'001);

    b.peer("35=D|34=9|11=stuck|");
    CHECK(machine.set_next_inbound(9, b.now).empty());
    b.wait(1ms);
    CHECK(b.delivered == Lines{"stuck"});
    CHECK(b.store.next_inbound() == 10);
}
