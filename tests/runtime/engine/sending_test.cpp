// The check of outgoing messages, and what can be done with those that wait for a throttle.

#include <algorithm>
#include <array>
#include <fix44/NewOrderSingle.hpp>
#include <fixgen/testing.hpp>
#include <map>
#include <random>
#include <set>

#include "harness.hpp"

namespace sending_test {

using namespace harness;
using fixgen::ErrorCode;
using fixgen::TestSession;

struct Tracker {
    void on_stored(Session&, const fixgen::StoredSend& stored) {
        ends.add(std::to_string(stored.id) + " is " + std::to_string(stored.seq_num));
    }
    void on_send_failed(Session&, const fixgen::SendFailure& failure) {
        const ErrorCode code = failure.error.code;
        ends.add(std::to_string(failure.id) + (code == ErrorCode::Expired     ? " expired"
                                               : code == ErrorCode::Withdrawn ? " withdrawn"
                                               : code == ErrorCode::Vetoed    ? " vetoed"
                                                                              : " failed"));
    }
    Lines ends;
};

fixgen::Result<fixgen::Sent> send(Session& session, const char* type, const std::string& id,
                                  const std::string& original = "") {
    auto message = session.start(type);
    message.set(11, id);
    if (!original.empty()) {
        message.set(41, original);
    }
    return message.send();
}

std::string ids_sent(const TestSession& test) {
    std::string ids;
    for (const fixgen::Message& message : test.sent()) {
        ids.append(ids.empty() ? "" : " ").append(message.get(11).value_or("-"));
    }
    return ids;
}

const fixgen::Dictionary& anything() {
    static const fixgen::CustomDictionary dictionary;
    return dictionary;
}

TEST_CASE("a cancel goes ahead of other orders when asked to, but never of its own") {
    for (const bool first : {false, true}) {
        Tracker tracker;
        TestSession test(
            tracker, anything(),
            {{"OutboundThrottleLimit", "2"}, {"OutboundThrottleCancelsFirst", first ? "Y" : "N"}});
        test.logon();
        Session& session = test.session();
        for (const char* id : {"A", "B", "C", "D", "E"}) {
            CHECK(send(session, "D", id));
        }
        CHECK(send(session, "G", "D2", "D"));
        CHECK(send(session, "D", "F"));
        CHECK(send(session, "q", "all"));
        CHECK(send(session, "F", "xD", "D2"));
        CHECK(send(session, "F", "xC", "C"));
        CHECK(send(session, "F", "xA", "A"));
        CHECK(send(session, "F", "nameless"));
        test.advance(1s);
        CHECK(ids_sent(test) == (first ? "A B xA C" : "A B C D"));
        test.advance(10s);
        CHECK(ids_sent(test) == (first ? "A B xA C xC D E D2 xD F all nameless"
                                       : "A B C D E D2 F all xD xC xA nameless"));
    }
}

using Orders = std::initializer_list<std::array<const char*, 4>>;  // "type 11 41 37" each

/// The order in which `queued` leave, once A, B, C and `earlier` have left.
std::string order_of(Orders queued, Orders earlier = {}) {
    Tracker tracker;
    TestSession test(tracker, anything(),
                     {{"OutboundThrottleLimit", "1"}, {"OutboundThrottleCancelsFirst", "Y"}});
    test.logon();
    const auto given = [](std::string_view id) {
        return id.empty() ? std::nullopt : std::optional(id);
    };
    const auto send_all = [&](Orders orders) {
        for (const auto& [type, id, original, order_id] : orders) {
            auto message = test.session().start(type);
            CHECK(message.set(11, id).set(41, given(original)).set(37, given(order_id)).send());
        }
    };
    send_all({{"D", "A", "", ""}, {"D", "B", "", ""}, {"D", "C", "", ""}});
    send_all(earlier);
    test.advance(20s);
    send_all({{"D", "takes the room", "", ""}});
    const std::size_t before = ids_sent(test).size();
    send_all(queued);
    test.advance(20s);
    return ids_sent(test).substr(before + 1);
}

TEST_CASE("a cancel stays behind each replace of its order, by whichever id it names the order") {
    for (const char* named : {"A", "A2", "A3", "A4"}) {
        CHECK(order_of({{"G", "A2", "A", ""},
                        {"G", "A3", "A2", ""},
                        {"G", "A4", "A3", ""},
                        {"G", "B2", "B", ""},
                        {"F", "xA", named, ""},
                        {"F", "xC", "C", ""}}) == "xC A2 A3 A4 xA B2");
    }
    CHECK(order_of({{"G", "A2", "A", "7"},
                    {"G", "A3", "A2", ""},
                    {"D", "E", "", ""},
                    {"F", "xA", "A", "7"}}) == "A2 A3 xA E");
    CHECK(order_of({{"G", "A2", "A", ""}, {"D", "E", "", ""}, {"F", "xA", "", "7"}}) == "A2 xA E");
    CHECK(order_of({{"G", "A2", "", "7"}, {"D", "E", "", ""}, {"F", "xA", "A", ""}}) == "A2 xA E");
    // A venue may give an order a new OrderID with each replace.
    CHECK(order_of({{"G", "A3", "A2", "8"}, {"D", "E", "", ""}, {"F", "xA", "", "7"}},
                   {{"G", "A2", "A", "7"}}) == "A3 xA E");
}

TEST_CASE("a cancel that names its order by an old id stays behind that order's replaces") {
    CHECK(order_of({{"G", "A4", "A3", ""},
                    {"G", "B2", "B", ""},
                    {"F", "xA", "A", ""},
                    {"F", "xC", "C", ""}},
                   {{"G", "A2", "A", ""}, {"H", "A2", "", ""}, {"G", "A3", "A2", ""}}) ==
          "xC A4 xA B2");
    // These orders are from before a restart, so nothing says whether they are one.
    CHECK(order_of({{"G", "Z3", "Z2", ""}, {"D", "E", "", ""}, {"F", "xZ", "Z", ""}}) == "Z3 xZ E");
    CHECK(order_of({{"D", "E", "", ""}, {"F", "xZ", "Z", ""}}) == "xZ E");
}

TEST_CASE("a queued message gets its number, expires or is withdrawn, and the room can be read") {
    Tracker tracker;
    TestSession test(tracker, anything(),
                     {{"OutboundThrottleLimit", "2"}, {"OutboundThrottleExpiry", "1.5"}});
    test.logon();
    Session& session = test.session();
    CHECK(session.throttle_room() == 2);
    CHECK(send(session, "D", "A")->id == 0);
    test.advance(400ms);
    CHECK(session.throttle_room() == 1);
    CHECK(send(session, "D", "B")->seq_num == 3);
    std::map<std::string, std::uint64_t> ids;
    for (const char* id : {"C", "D", "E", "F", "G"}) {
        ids[id] = send(session, "D", id)->id;
    }
    CHECK(send(session, "F", "xA", "A")->id == 6);
    session.withdraw(ids["D"]);
    session.withdraw(999);
    session.expire_after(ids["C"], 100ms);
    test.advance(1s);
    CHECK(session.throttle_room() == 0);
    session.withdraw(ids["E"]);
    test.advance(1s);
    CHECK(ids_sent(test) == "A B E F xA");
    CHECK(tracker.ends.all() ==
          Strings{"2 withdrawn", "1 expired", "3 is 4", "4 is 5", "5 expired", "6 is 6"});
    CHECK(session.throttle_room() == 1);
    CHECK(std::ranges::count(test.log(),
                             "A queued message of type D was not sent: the message "
                             "expired while it waited") == 2);
}

TEST_CASE("session messages can use up the throttle, and never wait for it") {
    Tracker tracker;
    TestSession test(tracker, anything(),
                     {{"OutboundThrottleLimit", "2"}, {"OutboundThrottleCountsAll", "Y"}});
    test.logon();
    CHECK(test.session().throttle_room() == 1);
    test.advance(500ms);
    test.receive("35=1|112=A");
    test.receive("35=1|112=B");
    CHECK(test.sent("0").size() == 2);
    CHECK(send(test.session(), "D", "A")->delivery == fixgen::Delivery::Queued);
    test.advance(999ms);
    CHECK(ids_sent(test).empty());
    test.advance(1ms);
    CHECK(ids_sent(test) == "A");
}

TEST_CASE(
    "under random orders, cancels and withdrawals each message has one end, in a safe order") {
    Tracker tracker;
    TestSession test(tracker, anything(),
                     {{"OutboundThrottleLimit", "5"}, {"OutboundThrottleCancelsFirst", "Y"}});
    test.logon();
    Session& session = test.session();
    std::mt19937 chance(7);  // NOLINT(cert-msc51-cpp)
    const std::string padding(400, 'x');
    std::vector<std::uint64_t> queued;
    std::map<std::string, Strings> ids_of;
    for (std::size_t step = 1; step <= 4000; ++step) {
        // An order's messages are those with the same first half of their id.
        const std::string order = "O" + std::to_string(step / 8 - chance() % (step / 8 + 1) % 20);
        Strings& ids = ids_of[order];
        auto message = session.start(ids.empty() ? "D" : chance() % 2 == 0 ? "F" : "G");
        if (!ids.empty()) {
            message.set(41, ids[chance() % ids.size()]);
        }
        message.set(11, ids.emplace_back(order + '-' + std::to_string(step))).set(58, padding);
        if (const std::uint64_t id = message.send()->id; id != 0) {
            queued.push_back(id);
        }
        if (!queued.empty() && chance() % 10 != 0) {
            const std::uint64_t id = queued[queued.size() - 1 - chance() % queued.size() % 3];
            chance() % 2 == 0 ? session.withdraw(id) : session.expire_after(id, 3ms);
        }
        test.advance(1ms);
    }
    test.advance(1h);
    std::multiset<std::uint64_t> ended;
    for (const std::string& line : tracker.ends.all()) {
        ended.insert(std::stoull(line));
    }
    CHECK(std::ranges::equal(ended, queued));
    std::map<std::string, int> last_step;
    int overtaken = 0;
    int latest = 0;
    for (const fixgen::Message& message : test.sent()) {
        const std::string id(*message.get(11));
        const int step = std::stoi(id.substr(id.find('-') + 1));
        REQUIRE(std::exchange(last_step[id.substr(0, id.find('-'))], step) < step);
        overtaken += step < latest ? 1 : 0;
        latest = std::max(latest, step);
    }
    CHECK(overtaken > 100);
    CHECK(session.throttle_room() == 5);
}

TEST_CASE("should_send reads typed messages, and neither an exception nor a bad value passes it") {
    struct Risk : Recorder {
        bool should_send(Session& session, const View& message) const {
            const auto order = message.as<fix44::NewOrderSingle>();
            if (order && copies != nullptr && &session != copies) {
                CHECK(copies->forward(message));
            }
            return !order || order->order_qty().value() <= 100;
        }
        Session* copies = nullptr;
    };
    Risk risk;
    TestSession test(risk, fix44::dictionary);
    TestSession drop_copy(risk, fix44::dictionary);
    risk.copies = &drop_copy.session();
    test.logon();
    drop_copy.logon();
    const auto order = [&](const char* id, const char* quantity) {
        fix44::NewOrderSingle::Message message({.cl_ord_id = id,
                                                .side = fix44::Side::Buy,
                                                .transact_time = test.session().now(),
                                                .ord_type = fix44::OrdType::Market});
        message.symbol("X");
        if (quantity != nullptr) {
            message.set(38, quantity);
        }
        return test.session().send(message);
    };
    CHECK(order("A", "100"));
    test.receive("35=D|11=B|55=X|54=1|60=20260105-10:00:00|38=5|40=1");
    CHECK(ids_sent(drop_copy) == "A B");
    risk.copies = nullptr;
    CHECK(order("large", "101").error().code == ErrorCode::Vetoed);
    CHECK(order("throws", nullptr).error().code == ErrorCode::Vetoed);
    CHECK_FALSE(order("unreadable", "many"));
    CHECK(ids_sent(test) == "A B");
    CHECK(test.session().next_outbound() == 4);
}

struct Checker : Tracker {
    void on_logon(Session& session) {
        threads.at(session.index()) = std::this_thread::get_id();
        ends.add("logon");
    }
    bool on_message(Session&, const View& message) const {
        return static_cast<bool>(to->forward(message));
    }
    bool should_send(Session& session, const View& message) const {
        return threads.at(session.index()) == std::this_thread::get_id() &&
               message.get(11) != "BAD";
    }

    std::array<std::thread::id, 2> threads;
    Session* to = nullptr;
};

TEST_CASE(
    "should_send runs on the handler's thread for sends from anywhere, which keep their order") {
    for (const char* pool : {"0", "2"}) {
        Rig<Checker> rig(acceptors(2, {{"Workers", "2"}, {"HandlerThreads", pool}}));
        Session& session = rig.engine.session(0);
        rig.to = &session;
        const std::uint16_t port = rig.start();
        Peer peer(port);
        Peer source(port, 1);
        peer.log_on();
        source.log_on();
        REQUIRE(rig.ends.gets("logon", 2));
        source.send("D", "11=BAD|");
        source.send("D", "11=routed|");
        CHECK(field(peer.receive(), 11) == "routed");
        CHECK(rig.ends.gets("1 vetoed"));
        CHECK(rig.ends.gets("2 is 2"));
        CHECK(eventually([&] { return rig.engine.session(1).next_inbound() == 4; }));

        CHECK(send(session, "D", "BAD")->id == 3);
        for (int number = 0; number < 300; ++number) {
            REQUIRE(send(session, "D", std::to_string(number)));
        }
        session.logout();
        for (int number = 0; number < 300; ++number) {
            REQUIRE(field(peer.receive(), 11) == std::to_string(number));
        }
        CHECK(field(peer.receive(), 35) == "5");
        CHECK(rig.ends.gets("3 vetoed"));
    }
}

TEST_CASE("another thread can read the throttle's room, and withdraw what it has queued") {
    for (const char* pool : {"0", "1"}) {
        Rig<Tracker> rig(acceptors(1, {{"HandlerThreads", pool},
                                       {"OutboundThrottleLimit", "2"},
                                       {"OutboundThrottleWindow", "3600"}}));
        Peer peer(rig.start());
        peer.log_on();
        Session& session = rig.engine.session(0);
        CHECK(send(session, "D", "A")->id == 1);
        CHECK(session.throttle_room() <= 1);
        CHECK(rig.ends.gets("1 is 2"));
        CHECK(session.throttle_room() == 1);
        CHECK(send(session, "D", "B"));
        session.withdraw(send(session, "D", "C")->id);
        session.expire_after(send(session, "D", "D")->id, 10ms);
        CHECK(rig.ends.gets("4 expired"));
        CHECK(rig.ends.all() == Strings{"1 is 2", "2 is 3", "3 withdrawn", "4 expired"});
    }
}

TEST_CASE("an order whose queued send expires unheard comes again") {
    struct Echo {
        static bool on_message(Session& session, const View& message) {
            return static_cast<bool>(session.forward(message));
        }
    };
    Rig<Echo> rig(acceptors(1, {{"OutboundThrottleLimit", "1"},
                                {"OutboundThrottleWindow", "3600"},
                                {"OutboundThrottleExpiry", "0.01"}}));
    Peer peer(rig.start());
    peer.log_on();
    CHECK(peer.trades("A"));
    peer.send("D", "11=B|");
    CHECK(rig.log->gets("handler_failed"));
    CHECK(eventually([&] { return rig.engine.session(0).next_inbound() == 3; }));
}

}  // namespace sending_test
