// The delivery contract across sessions and threads.

#include <fixgen/store.hpp>
#include <optional>

#include "../session/faulty_store.hpp"
#include "harness.hpp"

using namespace harness;

namespace {

using Threading = std::pair<const char*, const char*>;
constexpr Threading threadings[] = {{"1", "0"}, {"2", "0"}, {"1", "1"}, {"2", "2"}};

fixgen::Settings sessions(int count, Threading threading, Keys keys = {}) {
    return acceptors(count, keys)
        .set("Workers", threading.first)
        .set("HandlerThreads", threading.second);
}

/// Sends all that other sessions get to session 1, and throws if it cannot.
struct Forwarder {
    bool on_message(Session& session, const View& message) {
        if (!(session.index() == 1 || message.get(1) == "ECHO" ? session : *destination)
                 .forward(message)) {
            throw std::runtime_error("cannot forward");
        }
        ++handled;
        return true;
    }
    void on_logout(Session& session, DisconnectReason reason, std::string_view) {
        events.add(std::to_string(session.index()) + " logout " + std::string(to_string(reason)));
    }
    void on_lost(Session&, const fixgen::LostMessages& lost) {
        events.add((lost.inbound ? "lost in " : "lost out ") + std::to_string(lost.first) + '-' +
                   std::to_string(lost.last));
    }

    Session* destination = nullptr;
    std::atomic<int> handled{0};
    Lines events;
};

template <class Handler = Forwarder>
struct Gateway : Rig<Handler> {
    explicit Gateway(const fixgen::Settings& settings) : Rig<Handler>(settings) {
        this->destination = &this->engine.session(1);
        port = this->start();
    }
    std::uint16_t port;
};

void send_orders(Peer& peer, int count, std::size_t size = 1) {
    for (int i = 0; i < count; ++i) {
        peer.send("D", "11=" + std::to_string(i) + "|58=" + std::string(size, 'x') + '|');
    }
}

void expect_orders(Peer& peer, int count) {
    for (int i = 0; i < count; ++i) {
        const std::string order = peer.expect("D");
        REQUIRE(field(order, 11) == std::to_string(i));
        REQUIRE(field(order, 43).empty());
    }
}

}  // namespace

TEST_CASE("an order that waits for a throttle does not count as received until it is stored") {
    struct Watched : Forwarder {
        std::unique_ptr<fixgen::Store> make_store(const fixgen::SessionId& id) {
            auto store = std::make_unique<session_test::FaultyStore>();
            if (id.target_comp_id == "C0") {
                store->on_inbound_number = [this](std::uint64_t number) { received_to = number; };
            }
            return store;
        }
        std::atomic<std::uint64_t> received_to{0};
    };
    for (const Threading& threading : threadings) {
        Gateway<Watched> rig(sessions(2, threading)
                                 .set(1, "OutboundThrottleLimit", "3")
                                 .set(1, "OutboundThrottleWindow", "600"));
        Peer client(rig.port, 0);
        Peer venue(rig.port, 1);
        client.log_on();
        venue.log_on();
        send_orders(client, 10);
        expect_orders(venue, 3);
        REQUIRE(eventually([&] { return rig.handled == 10 && rig.received_to >= 5; }));
        client.send("1", "112=STILL-THERE|");
        CHECK(field(client.expect("0"), 112) == "STILL-THERE");
        CHECK(rig.received_to == 5);
        venue.hang_up();  // which has the rest stored
        CHECK(eventually([&] { return rig.received_to == 13; }));
    }
}

TEST_CASE("a full store holds the source back, and loses and rejects nothing") {
    struct Filling : Forwarder {
        std::unique_ptr<fixgen::Store> make_store(const fixgen::SessionId&) {
            auto store = std::make_unique<session_test::FaultyStore>();
            last = store.get();
            return store;
        }
        session_test::FaultyStore* last = nullptr;
    };
    for (const Threading& threading : threadings) {
        Gateway<Filling> rig(sessions(2, threading, {{"QueueSize", "65536"}}));
        Peer client(rig.port, 0);
        Peer venue(rig.port, 1);
        client.log_on();
        venue.log_on();
        rig.last->full = true;
        const std::jthread writer([&] { send_orders(client, 2000, 100); });
        REQUIRE(rig.log->gets("The store failed"));
        std::this_thread::sleep_for(100ms);
        CHECK(rig.handled < 200);
        rig.last->full = false;
        expect_orders(venue, 2000);
        CHECK(rig.events.all().empty());
    }
}

TEST_CASE("a send that fails late fails its handler, unless on_send_failed settles it") {
    struct Rejecting : Forwarder {
        void on_send_failed(Session&, const fixgen::SendFailure&) {
            CHECK(source->start("j").set(58, "no venue").send());
        }
        Session* source = nullptr;
    };
    for (const Threading& threading : threadings) {
        const auto settings = sessions(2, threading)
                                  .set(1, "ResetOnLogon", "Y")
                                  .set(1, "OutboundThrottleLimit", "1")
                                  .set(1, "OutboundThrottleWindow", "600");
        const auto lose_the_second_order = [](auto& rig, Peer& client) {
            Peer venue(rig.port, 1);
            venue.log_on();
            send_orders(client, 2);
            expect_orders(venue, 1);
            REQUIRE(eventually([&] { return rig.handled == 2; }));
        };
        {
            Gateway<> rig(settings);
            Peer client(rig.port, 0);
            client.log_on();
            lose_the_second_order(rig, client);
            CHECK(rig.events.gets("0 logout handler_failed"));
            Peer again(rig.port, 0);
            again.next_number = client.next_number;
            again.log_on();
            CHECK(field(again.expect("2"), 7) == "3");
        }
        Gateway<Rejecting> rig(settings);
        rig.source = &rig.engine.session(0);
        Peer client(rig.port, 0);
        client.log_on();
        lose_the_second_order(rig, client);
        CHECK(field(client.expect("j"), 58) == "no venue");
        CHECK(rig.log->gets("A queued message of type D was not sent"));
        CHECK(rig.events.count("0 logout") == 0);
    }
}

TEST_CASE("a handler that always throws stalls its session for MaxRedeliveries, and no longer") {
    for (const char* pool : {"0", "1"}) {
        Rig<> venue(acceptors(1, {{"HandlerThreads", pool}, {"MaxRedeliveries", "2"}}));
        venue.handle = [&](Session& session, const View& message) {
            if (message.get(11) == "POISON") {
                throw std::runtime_error("boom");
            }
            venue.note(session, "got " + std::string(*message.get(11)));
            return true;
        };
        Rig<> client(initiators(1, venue.start()));
        client.handle = [&](Session& session, const View& message) {
            client.note(session, "rejected " + std::string(*message.get(45)));
            return true;
        };
        for (const char* id : {"POISON", "NEXT"}) {
            CHECK(client.engine.session(0).start("D").set(11, id).send());
        }
        client.start();
        CHECK(client.events.gets("rejected 1"));
        CHECK(venue.events.gets("got NEXT"));
        CHECK(venue.events.count("got NEXT") == 1);
        CHECK(venue.events.count("threw boom") == 3);
        CHECK(venue.log->gets("Lost inbound messages 1 to 1"));
    }
}

TEST_CASE("a reset reports what an earlier process stored and never sent") {
    for (const char* sync : {"N", "Y"}) {
        const Folder folder;
        const auto settings =
            acceptors(2, {{"FileStorePath", folder.path}, {"FileStoreSync", sync}});
        {
            Gateway<> rig(settings);
            Peer client(rig.port, 0);
            client.log_on();
            send_orders(client, 5);
            REQUIRE(eventually([&] { return rig.handled == 5; }));
        }
        Gateway<> rig(settings);
        Peer venue(rig.port, 1);
        venue.log_on("98=0|108=30|141=Y|");
        CHECK(rig.events.gets("lost out 1-5"));
        CHECK(rig.log->gets("Lost outbound messages 1 to 5: a Logon reset the numbers"));
    }
}

TEST_CASE("a reset reports what a dead connection held, and hands back only what never left") {
    const Folder folder;
    const auto settings = acceptors(2, {{"FileStorePath", folder.path}});
    {
        Gateway<> rig(settings);
        Peer client(rig.port, 0);
        Peer deaf(rig.port, 1, 4096);
        client.log_on();
        deaf.log_on();
        send_orders(client, 30, 1000);
        client.send("1", "112=WRITTEN|");
        client.expect("0");
        deaf.hang_up();
        REQUIRE(rig.events.gets("1 logout"));
        send_orders(client, 1);
        REQUIRE(eventually([&] { return rig.handled == 31; }));
    }
    Rig<> rig(settings);
    Peer again(rig.start(), 1);
    again.log_on("98=0|108=30|141=Y|");
    REQUIRE(rig.log->gets(" to 32: a Logon reset the numbers"));
    CHECK(rig.log->count("messages 32 to 32") == 0);
    CHECK(rig.events.gets("unsent"));
    CHECK(rig.events.count("unsent") == 1);
}

TEST_CASE("a client that floods a throttled venue takes only its share of the queue") {
    for (const Threading& threading : threadings) {
        Gateway<> rig(sessions(3, threading)
                          .set(1, "OutboundThrottleLimit", "1")
                          .set(1, "OutboundThrottleWindow", "600"));
        Peer flooder(rig.port, 0);
        Peer venue(rig.port, 1);
        Peer neighbour(rig.port, 2);
        for (Peer* peer : {&flooder, &venue, &neighbour}) {
            peer->log_on();
        }
        send_orders(flooder, 500);
        flooder.send("1", "112=HELD|");
        flooder.expect("0");
        const int ahead = rig.handled;
        CHECK(ahead < 45);
        send_orders(neighbour, 1);
        CHECK(eventually([&] { return rig.handled > ahead; }));
        venue.hang_up();  // which has the rest stored
        CHECK(eventually([&] { return rig.handled == 501; }));
    }
}

TEST_CASE("with FileStoreSync, forwarded orders pass through many segments and a restart") {
    for (const Threading& threading : threadings) {
        const Folder folder;
        const auto settings = sessions(2, threading,
                                       {{"FileStorePath", folder.path},
                                        {"FileStoreSync", "Y"},
                                        {"FileStoreSegmentSize", "65536"}});
        {
            Gateway<> rig(settings);
            Peer client(rig.port, 0);
            Peer venue(rig.port, 1);
            client.log_on();
            venue.log_on();
            const std::jthread writer([&] { send_orders(client, 1000, 300); });
            expect_orders(venue, 1000);
            CHECK(rig.log->count("The store failed") == 0);
        }
        const Rig<Forwarder> again(settings);
        CHECK(again.engine.session(0).next_inbound() == 1002);
        CHECK(again.engine.session(1).next_outbound() >= 1002);
    }
}

TEST_CASE("a peer that reads slowly holds its source back, and keeps its connection") {
    for (const char* resend_mode : {"Replay", "GapFill"}) {
        for (const Threading& threading : threadings) {
            Gateway<> rig(sessions(3, threading,
                                   {{"MaxSendQueue", "100000"},
                                    {"QueueSize", "65536"},
                                    {"SocketSendBufferSize", "16384"},
                                    {"SendStallTimeout", "60"},
                                    {"ResendMode", resend_mode}}));
            Peer client(rig.port, 0);
            Peer venue(rig.port, 1, 16384);
            Peer neighbour(rig.port, 2);
            for (Peer* peer : {&client, &venue, &neighbour}) {
                peer->log_on();
            }
            const std::jthread writer([&] { send_orders(client, 2000, 1000); });
            neighbour.send("D", "1=ECHO|11=N|");
            CHECK(field(neighbour.expect("D"), 11) == "N");
            // A client that can have its messages stored stops holding others after half a second.
            if (resend_mode == std::string("GapFill")) {
                std::this_thread::sleep_for(100ms);
                CHECK(rig.handled < 500);
            }
            expect_orders(venue, 2000);
            CHECK(rig.events.all().empty());
        }
    }
}

TEST_CASE("a client that has stopped reading holds back no other, and gets all once it reads") {
    Gateway<> rig(acceptors(2, {{"MaxSendQueue", "100000"},
                                {"SocketSendBufferSize", "16384"},
                                {"SendStallTimeout", "600"}}));
    Peer client(rig.port, 0);
    Peer deaf(rig.port, 1, 16384);
    client.log_on();
    deaf.log_on();
    send_orders(client, 2000, 1000);
    CHECK(eventually([&] { return rig.handled == 2000; }));
    expect_orders(deaf, 2000);
}

TEST_CASE("a session that is held back answers a TestRequest, and notices a new connection") {
    Rig<> rig(acceptors(1, {{"InboundThrottleLimit", "1"}, {"InboundThrottleWindow", "600"}}));
    const std::uint16_t port = rig.start();
    Peer peer(port);
    peer.log_on();
    send_orders(peer, 5);
    peer.send("1", "112=THERE|");
    CHECK(field(peer.expect("0"), 112) == "THERE");
    peer.hang_up();
    Peer again(port);
    again.next_number = peer.next_number;
    again.log_on();
    CHECK(field(again.expect("2"), 7) == "3");
}

TEST_CASE("the sessions of a handler thread take turns") {
    Rig<> rig(acceptors(2, {{"HandlerThreads", "1"}}));
    std::atomic<bool> released{false};
    std::atomic<int> calls{0};
    std::atomic<int> neighbours_place{0};
    rig.handle = [&](Session& session, const View&) {
        ++calls;
        if (session.index() == 1) {
            neighbours_place = calls.load();
        }
        return eventually([&] { return released.load(); });
    };
    const std::uint16_t port = rig.start();
    Peer flooder(port, 0);
    Peer neighbour(port, 1);
    flooder.log_on();
    neighbour.log_on();
    for (auto [peer, count] : {std::pair{&flooder, 500}, {&neighbour, 1}}) {
        send_orders(*peer, count);
        peer->send("1", "112=QUEUED|");
        peer->expect("0");
    }
    released = true;
    REQUIRE(eventually([&] { return calls == 501; }));
    CHECK(neighbours_place <= 3);
}

TEST_CASE("a queued send's number reaches on_stored, and a lookalike member is ignored") {
    struct Numbering : Recorder {
        void on_stored(Session& session, const fixgen::StoredSend& stored) {
            note(session,
                 "stored " + std::string(stored.msg_type) + std::to_string(stored.seq_num));
        }
        void should_send(Session&, const View&) { FAIL("so is this"); }
        void on_lost(int /*goals*/) { FAIL("this is the application's own"); }
    };
    for (const char* pool : {"0", "1"}) {
        Rig<Numbering> rig(acceptors(1, {{"HandlerThreads", pool}}));
        rig.start();
        for (const char* type : {"D", "F"}) {
            CHECK(rig.engine.session(0).sender().start(type).set(11, "A").send());
        }
        REQUIRE(rig.events.gets("stored", 2));
        CHECK(rig.events.all() == Strings{"0 stored D1", "0 stored F2"});
    }
}
