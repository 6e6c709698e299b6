// Peers that count or order things in their own way.

#include "bench.hpp"

using namespace session_test;

TEST_CASE("a ResendRequest before the answer to our Logon is named, and by default refused") {
    Bench b(initiator());
    b.connect();
    b.peer("35=2|34=1|7=1|16=0|");
    CHECK(b.reason == Reason::InvalidLogon);
    CHECK(b.text ==
          "The first message is not a Logon, but a ResendRequest(2) for 1 to 0. To serve it, set "
          "AllowResendBeforeLogon=Y");
}

TEST_CASE("with AllowResendBeforeLogon an initiator serves it, and waits on") {
    SessionConfig config = initiator();
    config.resend_before_logon = true;
    Bench b(config);
    REQUIRE(b.order("A") == SendOutcome::Stored);
    b.connect();
    b.sent();
    const Lines replay{"35=D|34=1|43=Y|11=A|", "35=4|34=2|43=Y|123=Y|36=3|"};

    SUBCASE("in sequence") {
        b.peer("35=2|34=1|7=1|16=0|");
        CHECK(b.sent() == replay);
        CHECK(b.machine->state() == SessionState::AwaitingLogon);
        b.peer("35=A|34=2|98=0|108=30|");
        CHECK(b.logons == 1);
        CHECK(b.sent().empty());
        CHECK(b.lost.empty());
    }
    SUBCASE("behind a gap of our own") {
        b.peer("35=2|34=3|7=1|16=0|");
        CHECK(b.sent() == replay);
        b.peer("35=A|34=4|98=0|108=30|");
        CHECK(b.sent() == Lines{"35=2|34=3|7=1|16=0|"});
    }
    SUBCASE("but no longer than LogonTimeout") {
        b.peer("35=2|34=1|7=1|16=0|");
        b.wait(11s);
        CHECK(b.reason == Reason::LogonTimeout);
    }
    SUBCASE("but not for a stranger") {
        b.feed(framed("35=2|49=OTHER|56=US|34=1|52=" + stamp(b.now) + "|7=1|16=0|"));
        CHECK(b.reason == Reason::InvalidLogon);
        CHECK(b.sent().empty());
    }
    SUBCASE("but not beyond what we sent") {
        b.peer("35=2|34=1|7=9|16=0|");
        CHECK(b.reason == Reason::InvalidLogon);
        CHECK(b.machine->next_outbound() == 3);
    }
}

TEST_CASE("an acceptor resends nothing before a Logon, whatever its settings") {
    SessionConfig config = acceptor();
    config.resend_before_logon = true;
    Bench b(config);
    b.order("A");
    b.connect();
    b.peer("35=2|34=1|7=1|16=0|");
    CHECK(b.reason == Reason::InvalidLogon);
    CHECK(b.sent().empty());
}

TEST_CASE("IgnoreNextExpectedMsgSeqNum takes any 789, and asks for a gap itself") {
    for (SessionConfig config : {acceptor(), initiator()}) {
        config.ignore_next_expected = config.send_next_expected = true;
        Bench b(config);
        b.connect();
        b.peer("35=A|34=3|98=0|108=30|789=3|");
        CHECK(b.logons == 1);
        CHECK(b.sent().back() == "35=2|34=2|7=1|16=0|");
    }
}

TEST_CASE("an answer that resets may have counted our Logon, and nothing more") {
    for (const int expects : {2, 3, 4}) {
        Bench b(initiator());
        b.connect();
        b.peer("35=A|34=1|98=0|108=30|");
        b.cut();
        b.connect();
        b.peer("35=A|34=1|98=0|108=30|141=Y|789=" + std::to_string(expects) + '|');
        CHECK((b.reason == Reason::NextExpectedTooHigh) == (expects == 4));
    }
}

TEST_CASE("what a GapFill leaves of a chunk is asked for without ResendTimeout's wait") {
    SessionConfig config = acceptor();
    config.resend_chunk_size = 5;
    config.resend_retries = 0;
    Bench b(config);
    b.log_on();
    b.peer("35=D|34=20|11=late|");
    REQUIRE(b.sent() == Lines{"35=2|34=2|7=2|16=6|"});

    SUBCASE("at once if it is one short") {
        b.peer_resends("35=4|34=2|123=Y|36=6|");
        b.wait(0s);
        CHECK(b.sent() == Lines{"35=2|34=3|7=6|16=10|"});
    }
    SUBCASE("after a second if it is shorter") {
        b.peer_resends("35=4|34=2|123=Y|36=4|");
        b.wait(900ms);
        CHECK(b.sent().empty());
        b.wait(10s);
        CHECK(b.sent() == Lines{"35=2|34=3|7=4|16=8|"});
    }
    SUBCASE("and not twice if the chunk's last message follows") {
        b.peer_resends("35=4|34=2|123=Y|36=6|");
        b.peer_resends("35=D|34=6|11=last|");
        b.wait(10s);
        CHECK(b.sent() == Lines{"35=2|34=3|7=7|16=11|"});
    }
}

TEST_CASE("a business reject names the ID by which its message goes") {
    Bench b;
    b.handle = [](const View&) { return Handling::Unsupported; };
    b.log_on();
    const std::string ids = "11=order|17=exec|66=list|117=quote|131=request|262=data|571=trade|";
    const std::pair<std::string, std::string> cases[] = {
        {"D", "order"}, {"F", "order"},   {"8", "exec"}, {"E", "list"},   {"S", "quote"},
        {"a", "quote"}, {"R", "request"}, {"V", "data"}, {"AE", "trade"}, {"U7", "order"}};
    int number = 2;
    for (const auto& [type, id] : cases) {
        b.peer(("35=" + type + "|34=" + std::to_string(number++) + '|').append(ids));
        CHECK(field(b.sent().at(0), 379) == id);
    }
    b.peer("35=B|34=" + std::to_string(number) + '|');
    CHECK(field(b.sent().at(0), 379) == "absent");
}
