// Rejects that a handler makes, and handlers that are combined.

#include <algorithm>
#include <fix44/BusinessMessageReject.hpp>
#include <fix44/NewOrderSingle.hpp>
#include <fixgen/handlers.hpp>
#include <fixgen/testing.hpp>

#include "harness.hpp"

namespace rejecting_test {

using namespace harness;
using fixgen::BusinessReason;
using fixgen::Rejected;
using fixgen::RejectReason;
using fixgen::TestSession;

/// What answers an order of that version, as "35 45 371 372 373 379 380 58".
std::string answer_to_order(const char* version,
                            const std::function<void(Session&, const View&)>& how) {
    Recorder handler;
    handler.handle = [&](Session& session, const View& order) {
        how(session, order);
        return true;
    };
    const fixgen::CustomDictionary anything;
    TestSession test(handler, anything, {{"BeginString", version}});
    test.logon();
    test.receive("35=D|50=DESK|115=FUND|11=A1|55=X");
    CHECK(test.session().next_inbound() == 3);
    std::vector<fixgen::Message> answers = test.sent("3");
    std::ranges::copy(test.sent("j"), std::back_inserter(answers));
    REQUIRE(answers.size() == 1);
    CHECK(answers[0].get(57) == "DESK");
    CHECK(answers[0].get(128) == "FUND");
    std::string text(answers[0].msg_type());
    for (const std::uint32_t tag : {45U, 371U, 372U, 373U, 379U, 380U, 58U}) {
        text.append(" ").append(answers[0].get(tag).value_or("-"));
    }
    return text;
}

TEST_CASE("a reject has the fields and the values that its version defines") {
    const auto reject = [](const char* version, RejectReason reason, const char* text) {
        std::string called = answer_to_order(version, [&](Session& session, const View& order) {
            CHECK(session.reject(order, reason, 55, text));
        });
        CHECK(called == answer_to_order(version, [&](Session&, const View&) {
                  throw Rejected(reason, 55, text);
              }));
        return called;
    };
    const auto incorrect = RejectReason::ValueIsIncorrect;
    const auto twice = RejectReason::TagAppearsMoreThanOnce;
    CHECK(reject("FIX.4.0", RejectReason::RequiredTagMissing, "no") ==
          "3 2 - - - - - Required tag missing (55): no");
    CHECK(reject("FIX.4.2", incorrect, "a\x01z") == "3 2 55 D 5 - - a z");
    CHECK(reject("FIX.4.2", twice, "no") == "3 2 55 D - - - Tag appears more than once (55): no");
    CHECK(reject("FIX.4.3", twice, "") == "3 2 55 D 13 - - Tag appears more than once (55)");
    CHECK(reject("FIX.4.3", RejectReason::Other, "no") == "3 2 55 D - - - no");
    CHECK(reject("FIX.4.4", RejectReason::Other, "no") == "3 2 55 D 99 - - no");
    CHECK(reject("FIXT.1.1", RejectReason::UnsupportedApplicationVersion, "no") ==
          "3 2 55 D 18 - - no");
}

TEST_CASE("a business reject names the order, and before FIX 4.2 is a Reject") {
    const auto reject = [](const char* version, auto reason, const char* text) {
        std::string called = answer_to_order(version, [&](Session& session, const View& order) {
            CHECK(session.business_reject(order, reason, text));
        });
        CHECK(called == answer_to_order(
                            version, [&](Session&, const View&) { throw Rejected(reason, text); }));
        return called;
    };
    CHECK(reject("FIX.4.1", BusinessReason::UnknownSecurity, "no") ==
          "3 2 - - - - - Unknown security (A1): no");
    CHECK(reject("FIX.4.2", 2, "") == "j 2 - D - A1 2 Unknown security");
    CHECK(reject("FIX.4.2", BusinessReason::NotAuthorized, "no") ==
          "j 2 - D - A1 0 Not authorized: no");
    CHECK(reject("FIX.4.4", fix44::BusinessRejectReason::NotAuthorized, "no") ==
          "j 2 - D - A1 6 no");
    CHECK(reject("FIX.4.4", 104, "no") == "j 2 - D - A1 104 no");
    CHECK(reject("FIXT.1.1", BusinessReason::InvalidPriceIncrement, "no") == "j 2 - D - A1 18 no");
}

TEST_CASE("a business reject is not answered with another") {
    Recorder handler;
    handler.handle = [](Session& session, const View& message) -> bool {
        CHECK(session.business_reject(message, 0).error().code == fixgen::ErrorCode::BadValue);
        throw Rejected(BusinessReason::Other);
    };
    TestSession test(handler, fix44::dictionary);
    test.logon();
    test.receive("35=j|372=D|380=0");
    CHECK(test.sent().empty());
    CHECK(test.session().logged_on());
    CHECK(handler.events.count("invalid") == 1);
}

TEST_CASE("a reject from a handler thread reaches a peer that had left meanwhile") {
    for (const std::string type : {"3", "j"}) {
        Lines steps;
        Rig rig(acceptors(1, {{"HandlerThreads", "1"}}));
        rig.handle = [&](Session& session, const View&) -> bool {
            steps.add("handling");
            CHECK(eventually([&] { return !session.logged_on(); }));
            throw type == "3" ? Rejected(RejectReason::ValueIsIncorrect, 11)
                              : Rejected(BusinessReason::UnknownId);
        };
        const std::uint16_t port = rig.start();
        Peer peer(port);
        peer.log_on();
        peer.send("D", "11=A|");
        REQUIRE(steps.gets("handling"));
        peer.hang_up();
        REQUIRE(rig.log->gets("The application rejected message 2"));
        Peer again(port);
        again.next_number = 3;
        again.log_on();
        again.send("2", "7=2|16=0|");
        CHECK(field(again.expect(type), 45) == "2");
    }
}

struct Counter {
    using Handles = fixgen::Messages<fix44::NewOrderSingle>;
    void on(Session&, const fix44::NewOrderSingle::View&) { ++orders; }
    void on_admin(Session&, const View&) { ++admin; }
    static void on_logon(Session&) { throw std::runtime_error("not ready"); }
    static bool should_send(Session&, const View& message) { return message.get(11) != "BIG"; }

    int orders = 0;
    int admin = 0;
};

TEST_CASE("combined handlers each get what they would get alone, and any can veto") {
    Counter counter;
    Recorder recorder;
    recorder.handle = [](Session& session, const View& message) {
        return message.msg_type() == "D" && (session.forward(message) || true);
    };
    fixgen::Handlers inner;
    fixgen::Handlers all;
    all.add(counter).add("FIX.4.4:US->PEER", counter).add(inner.add(recorder));
    TestSession test(all, fix44::dictionary);
    test.logon();
    for (const std::string id : {"A", "BIG"}) {
        test.receive("35=D|11=" + id + "|55=X|54=1|60=20260105-10:00:00|40=1");
    }
    test.receive("35=H|11=A|55=X|54=1");
    CHECK(counter.orders == 2);
    CHECK(counter.admin == 1);
    CHECK(recorder.events.count("0 logon") == 1);
    CHECK(recorder.events.count("not ready") == 1);
    CHECK(test.sent("D").size() == 1);
    CHECK(test.sent<fix44::BusinessMessageReject>().size() == 1);
}

TEST_CASE("each session can have a handler of its own, and none can have none") {
    Recorder first;
    Recorder second;
    fixgen::Handlers handlers;
    handlers.add("FIX.4.4:VENUE->C0", first)
        .add_if([](const fixgen::SessionId& id) { return id.target_comp_id == "C1"; }, second);
    const auto log = std::make_shared<Lines>();
    CHECK_THROWS_WITH(
        fixgen::Engine(acceptors(3), handlers, log),
        doctest::Contains("none of the Handlers is for the session FIX.4.4:VENUE->C2"));
    fixgen::Engine engine(acceptors(2, {{"HandlerThreads", "1"}}), handlers, log);
    engine.start();
    for (const int index : {0, 1}) {
        Peer peer(engine.session(0).port(), index);
        peer.log_on();
        CHECK(peer.trades("A"));
    }
    CHECK(first.events.count("0 logon") + second.events.count("1 logon") == 2);
    CHECK(first.events.count("1 logon") + second.events.count("0 logon") == 0);
}

TEST_CASE("a misspelt session or callback among the handlers does not go unnoticed") {
    struct Misspelt {
        static bool should_sent(Session&, const View&) { return false; }
    } misspelt;
    Recorder recorder;
    fixgen::Handlers inner;
    fixgen::Handlers all;
    CHECK_THROWS_WITH(all.add(misspelt), doctest::Contains("has no callback"));
    all.add("FIX.4.4:VENUE->C0", recorder).add(inner.add("FIX.4.4:VENUE->CO", recorder));
    const auto log = std::make_shared<Lines>();
    { const fixgen::Engine engine(acceptors(1), all, log); }
    CHECK(log->count("a handler was added for the session") == 1);
    CHECK(log->count("'FIX.4.4:VENUE->CO'") == 1);
}

}  // namespace rejecting_test
