#include <algorithm>
#include <deque>
#include <fixgen/store.hpp>
#include <optional>
#include <set>

#include "harness.hpp"

using namespace harness;
using fixgen::Delivery;
using fixgen::ErrorCode;

namespace {

/// Counts the messages of each stream, named by Account(1), that arrive in the order of ClOrdID.
struct Tally {
    bool add(const View& message) {
        auto& next = streams.at(message.get<std::size_t>(1).value());
        next += message.get<std::size_t>(11) == next ? 1 : 0;
        ++total;
        return true;
    }

    bool reaches(std::size_t count, std::size_t each) const {
        eventually([&] { return total >= count * each; });
        return total == count * each &&
               std::all_of(streams.begin(), streams.begin() + static_cast<int>(count),
                           [&](auto& next) { return next == each; });
    }

    std::array<std::atomic<std::size_t>, 8> streams{};
    std::atomic<std::size_t> total{0};
};

void send_stream(const fixgen::Sender& sender, std::size_t stream, std::size_t count) {
    for (std::size_t number = 0; number < count;) {
        const auto sent =
            sender.start("D").set(1, stream).set(11, number).set(58, std::string(200, 'x')).send();
        if (sent) {
            ++number;
        } else if (sent.error().code == ErrorCode::QueueFull) {
            std::this_thread::sleep_for(100us);
        } else {
            return;
        }
    }
}

/// Shows the first session's store to a test that polls its worker.
struct Watched : Recorder {
    std::unique_ptr<fixgen::Store> make_store(const fixgen::SessionId&) {
        auto made = fixgen::make_memory_store();
        store = store != nullptr ? store : made.get();
        return made;
    }
    fixgen::Store* store = nullptr;
};

}  // namespace

TEST_CASE("many threads send through small queues, and every message comes back in order") {
    for (const auto& [workers, pool] : {std::pair{"1", "0"}, {"2", "0"}, {"1", "1"}, {"2", "3"}}) {
        CAPTURE(workers);
        CAPTURE(pool);
        const Keys keys{{"Workers", workers}, {"HandlerThreads", pool}, {"QueueSize", "65536"}};
        Tally tally;
        Rig<> venue(acceptors(3, keys));
        Rig<> client(initiators(3, venue.start(), keys));
        client.handle = [&](Session&, const View& message) { return tally.add(message); };
        client.start();
        REQUIRE(client.events.gets("logon", 3));
        std::vector<std::jthread> threads;
        for (std::size_t stream = 0; stream < 6; ++stream) {
            threads.emplace_back(send_stream, client.engine.session(stream % 3).sender(), stream,
                                 2000);
        }
        CHECK(tally.reaches(6, 2000));
        CHECK(client.events.all().size() == 3);
    }
}

TEST_CASE("sessions that share a port are owned by the workers in turn, or as Worker says") {
    Rig<> rig(acceptors(3, {{"Workers", "2"}}).set(2, "Worker", "1"));
    std::array<std::atomic<std::thread::id>, 3> threads;
    rig.handle = [&](Session& session, const View& message) {
        threads.at(session.index()) = std::this_thread::get_id();
        return static_cast<bool>(session.forward(message));
    };
    const std::uint16_t port = rig.start();
    for (int index = 0; index < 3; ++index) {
        Peer peer(port, index);
        peer.log_on();
        REQUIRE(peer.trades("A"));
    }
    CHECK(threads[0].load() != threads[1].load());
    CHECK(threads[1].load() == threads[2].load());
}

TEST_CASE("a worker runs on its CpuCore alone") {
    const int core = *cores_of_this_thread().rbegin();
    Rig<> rig(acceptors(1, {{"CpuCore", std::to_string(core)}}));
    rig.handle = [&](Session& session, const View& message) {
        return cores_of_this_thread() == Cores{core} && session.forward(message);
    };
    Peer peer(rig.start());
    peer.log_on();
    peer.send("D", "11=A|");
    CHECK(field(peer.receive(), 35) == "D");
}

TEST_CASE("a busy-polling worker keeps its sessions as their number rises and falls") {
    Rig<> rig(acceptors(4, {{"BusyPoll", "Y"}}));
    const std::uint16_t port = rig.start();
    std::deque<Peer> peers;
    const auto all_trade = [&] {
        return std::all_of(peers.begin(), peers.end(), [](Peer& peer) { return peer.trades("A"); });
    };
    for (int index = 0; index < 4; ++index) {
        peers.emplace_back(port, index).log_on();
        CHECK(all_trade());
    }
    for (std::size_t gone = 1; gone < 4; ++gone) {
        peers.pop_front();
        REQUIRE(rig.events.gets("logout", gone));
        CHECK(all_trade());
    }
}

TEST_CASE("a worker that forwards to a stuck worker pushes back on its source, and drops nothing") {
    Rig<> rig(acceptors(3, {{"Workers", "2"}, {"QueueSize", "65536"}}));
    std::atomic<bool> stuck{false};
    std::atomic<bool> released{false};
    std::atomic<std::size_t> forwarded{0};
    rig.handle = [&](Session& session, const View& message) {
        if (session.index() == 1) {
            stuck = true;
            return eventually([&] { return released.load(); });
        }
        forwarded += session.index() == 0 ? 1 : 0;
        return static_cast<bool>(rig.engine.session(session.index() == 0 ? 1 : 2).forward(message));
    };
    const std::uint16_t port = rig.start();
    Peer source(port, 0);
    Peer target(port, 1);
    Peer neighbour(port, 2);
    for (Peer* peer : {&source, &target, &neighbour}) {
        peer->log_on();
    }
    target.send("D", "11=STICK|");
    REQUIRE(eventually([&] { return stuck.load(); }));
    const std::jthread writer([&] {
        for (int i = 0; i < 1000; ++i) {
            source.send("D", "11=" + std::to_string(i) + "|58=" + std::string(1000, 'x') + "|");
        }
    });
    CHECK(eventually([&] { return forwarded >= 5; }));
    for (int i = 0; i < 20; ++i) {
        CHECK(neighbour.trades("A"));
    }
    CHECK(forwarded < 20);  // its share is a quarter of the queue
    released = true;
    for (int i = 0; i < 1000; ++i) {
        REQUIRE(field(target.expect("D"), 11) == std::to_string(i));
    }
}

TEST_CASE("in the pool a message counts as received only once it has been handled") {
    Rig<Watched> rig(acceptors(1, {{"HandlerThreads", "1"}}));
    std::atomic<bool> released{false};
    rig.handle = [&](Session&, const View&) { return eventually([&] { return released.load(); }); };
    Session& session = rig.engine.session(0);
    Peer peer(session.port());
    peer.send("A", "98=0|108=30|");
    peer.send("D", "11=A|");
    peer.send("1", "112=STILL-THERE|");
    REQUIRE(eventually([&] { return rig.engine.poll() && session.next_outbound() == 3; }));
    CHECK(field(peer.expect("0"), 112) == "STILL-THERE");
    CHECK(rig.store->next_inbound() == 2);
    released = true;
    CHECK(eventually([&] { return rig.engine.poll() && rig.store->next_inbound() == 4; }));
}

TEST_CASE("a message forwarded to another worker counts as received only once journalled there") {
    struct Sticky : Watched {
        fixgen::LogonVerdict authenticate(Session& session, const fixgen::LogonRequest&) {
            if (session.index() == 1) {
                stuck = true;
                eventually([&] { return !stuck; });
            }
            return fixgen::LogonVerdict::accept();
        }
        std::atomic<bool> stuck{false};
    };
    for (const char* pool : {"0", "1"}) {
        CAPTURE(pool);
        Rig<Sticky> rig(acceptors(2, {{"Workers", "2"}, {"HandlerThreads", pool}}));
        rig.handle = [&](Session& session, const View& message) {
            Session& to = message.get(11) == "HOME" ? session : rig.engine.session(1);
            return static_cast<bool>(to.forward(message));
        };
        Session& session = rig.engine.session(0);
        Peer source(session.port(), 0);
        Peer target(session.port(), 1);
        target.send("A", "98=0|108=30|");
        REQUIRE(eventually([&] { return rig.engine.poll() && rig.stuck; }));
        source.send("A", "98=0|108=30|");
        for (const std::string id : {"AWAY", "AWAY", "HOME"}) {
            source.send("D", "11=" + id + "|");
        }
        REQUIRE(eventually([&] { return rig.engine.poll() && session.next_outbound() == 3; }));
        for (int turn = 0; turn < 10; ++turn) {
            rig.engine.poll(1ms);
        }
        CHECK(rig.store->next_inbound() == 2);
        rig.stuck = false;
        CHECK(eventually([&] { return rig.engine.poll() && rig.store->next_inbound() == 5; }));
        CHECK(field(target.expect("D"), 11) == "AWAY");
    }
}

TEST_CASE("an exception in a handler is reported, loses no message and harms no other session") {
    for (const char* pool : {"0", "1"}) {
        CAPTURE(pool);
        Tally tally;
        std::set<std::size_t> thrown;
        Rig<> venue(acceptors(2, {{"HandlerThreads", pool}}));
        venue.handle = [&](Session& session, const View& message) {
            const std::size_t number = message.get<std::size_t>(11).value();
            if (session.index() == 0 && number % 100 == 50 && thrown.insert(number).second) {
                if (number == 50) {
                    throw 7;
                }
                throw std::runtime_error("boom");
            }
            return tally.add(message);
        };
        Rig<> client(initiators(2, venue.start()));
        client.start();
        REQUIRE(client.events.gets("logon", 2));
        for (std::size_t stream = 0; stream < 2; ++stream) {
            send_stream(client.engine.session(stream).sender(), stream, 300);
        }
        CHECK(tally.reaches(2, 300));
        CHECK(venue.events.count("0 threw boom 8=FIX.4.4|") == 2);
        CHECK(venue.events.count("0 threw something") == 1);
        CHECK(venue.events.gets("0 logout handler_failed", 3));
        CHECK(venue.events.count("1 logout") == 0);
        CHECK(venue.log->gets("the handler threw: boom", 2));
    }
}

TEST_CASE("a full queue refuses a Sender, and all that it took is sent") {
    Rig<> rig(acceptors(1, {{"QueueSize", "65536"}}));
    const fixgen::Sender sender = rig.engine.session(0).sender();
    std::uint64_t queued = 0;
    for (;; ++queued) {
        const auto sent = sender.start("D").set(11, queued).send();
        if (!sent) {
            CHECK(sent.error().code == ErrorCode::QueueFull);
            break;
        }
        REQUIRE(sent->delivery == Delivery::Queued);
    }
    rig.engine.poll();
    CHECK(queued > 100);
    CHECK(rig.engine.session(0).next_outbound() == queued + 1);
}

TEST_CASE("a Sender is pushed back before its peer would be dropped as slow") {
    Rig<> rig(acceptors(1, {{"QueueSize", "65536"},
                            {"MaxSendQueue", "500000"},
                            {"SocketSendBufferSize", "16384"},
                            {"SendStallTimeout", "60"}}));
    Peer peer(rig.start());
    peer.log_on();
    const std::jthread sender(send_stream, rig.engine.session(0).sender(), 0, 6000);
    std::this_thread::sleep_for(300ms);
    for (int i = 0; i < 6000; ++i) {
        REQUIRE(field(peer.receive(), 11) == std::to_string(i));
    }
}

TEST_CASE("a queued message that cannot be sent comes to on_send_failed") {
    for (const char* pool : {"0", "1"}) {
        Rig<> rig(acceptors(1, {{"ResetOnLogon", "Y"}, {"HandlerThreads", pool}}));
        rig.start();
        CHECK(rig.engine.session(0).sender().start("D").set(11, "LATE").send());
        CHECK(rig.events.gets("0 unsent " +
                              std::to_string(static_cast<int>(ErrorCode::NotLoggedOn)) +
                              " D 11=LATE|"));
    }
}

TEST_CASE("what a Sender queues as the engine stops is journalled, and it outlives the engine") {
    const Folder folder;
    const auto settings = acceptors(1, {{"FileStorePath", folder.path}, {"HandlerThreads", "1"}});
    std::optional<Rig<>> rig(settings);
    const fixgen::Sender sender = rig->engine.session(0).sender();
    rig->start();
    std::atomic<std::uint64_t> queued{0};
    std::jthread thread([&] {
        for (;;) {
            const auto sent = sender.start("D").set(11, "A").send();
            if (!sent && sent.error().code == ErrorCode::Stopped) {
                return;
            }
            queued += sent ? 1 : 0;
        }
    });
    CHECK(eventually([&] { return queued > 1000; }));
    rig.reset();
    thread.join();
    CHECK(sender.start("D").set(11, "A").send().error().code == ErrorCode::Stopped);
    CHECK_FALSE(sender.logged_on());
    CHECK(Rig<>(settings).engine.session(0).next_outbound() == queued + 1);
}

TEST_CASE("a handler may stop its own engine") {
    for (const char* pool : {"0", "1"}) {
        Rig<> rig(acceptors(1, {{"HandlerThreads", pool}}));
        rig.handle = [&](Session& session, const View& message) {
            CHECK(session.forward(message));
            rig.engine.stop();
            return true;
        };
        const std::jthread runner([&] { rig.engine.run(); });
        Peer peer(rig.engine.session(0).port());
        peer.log_on();
        CHECK(peer.trades("LAST"));
        CHECK_FALSE(peer.expect("5").empty());
        peer.send("5", "");
        CHECK(peer.is_dropped());
    }
}
