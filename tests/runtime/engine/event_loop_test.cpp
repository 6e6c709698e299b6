// Timers, posted functions and descriptors, on a worker that sleeps or spins and in a pool.

#include <future>
#include <optional>
#include <system_error>

#include "harness.hpp"

namespace event_loop_test {

using namespace harness;
using Clock = std::chrono::steady_clock;
using fixgen::ErrorCode;

fixgen::Settings in_each_mode(int sessions = 1, Keys keys = {}) {
    fixgen::Settings settings = acceptors(sessions, keys);
    SUBCASE("on a sleeping worker") {}
    SUBCASE("on a spinning worker") {
        settings.set("BusyPoll", "Y");
    }
    SUBCASE("in a pool") {
        settings.set("HandlerThreads", "2");
    }
    return settings;
}

bool send_order(Session& session, const std::string& id) {
    auto order = session.start("D");
    return static_cast<bool>(order.set(11, id).send());
}

TEST_CASE("timers, posts and watches run on the handler's thread, and can send") {
    const Pipe pipe;
    std::thread::id handler;
    Rig rig(in_each_mode());
    const auto order = [&](Session& session, const std::string& id) {
        send_order(session, std::this_thread::get_id() == handler ? id : "another thread");
    };
    rig.handle = [&](Session& session, const View&) {
        handler = std::this_thread::get_id();
        session.after(20ms, [&, set = Clock::now()](Session& mine) {
            order(mine, Clock::now() - set >= 20ms ? "timer" : "early");
        });
        return true;
    };
    Peer peer(rig.start());
    peer.log_on();
    peer.send("D", "11=A|");
    CHECK(field(peer.expect("D"), 11) == "timer");

    Session& session = rig.engine.session(0);
    CHECK(session.post(
        [&, id = std::make_unique<std::string>("post")](Session& mine) { order(mine, *id); }));
    CHECK(field(peer.expect("D"), 11) == "post");

    session.watch_readable(pipe.reading_end, [&](Session& mine) { order(mine, pipe.take()); });
    for (const char byte : {'x', 'y', 'z'}) {
        pipe.put(byte);
        CHECK(field(peer.expect("D"), 11) == std::string(1, byte));
    }
}

TEST_CASE("timers fire in order of time, a cancelled one never, and a periodic one until it ends") {
    Lines calls;
    fixgen::Timer periodic;
    Rig rig(in_each_mode());
    Session& session = rig.engine.session(0);
    const auto captured = std::make_shared<int>();
    const fixgen::Timer cancelled =
        session.after(1ms, [&, captured](Session&) { calls.add("no"); });
    const fixgen::Timer first = session.after(-1s, [&](Session&) { calls.add("first"); });
    session.after(2ms, [&](Session&) { calls.add("second"); });
    const fixgen::Timer far = session.after(std::chrono::nanoseconds::max(), [](Session&) {});
    periodic = session.every(3ms, [&, left = 3](Session& mine) mutable {
        calls.add("tick");
        if (--left == 0) {
            periodic.cancel();
            mine.after(20ms, [&](Session&) { calls.add("end"); });
        }
    });
    CHECK(cancelled.cancel());
    CHECK(captured.use_count() == 1);
    rig.start();
    REQUIRE(calls.gets("end"));
    CHECK(calls.all() == Strings{"first", "second", "tick", "tick", "tick", "end"});
    CHECK_FALSE(first.cancel());
    CHECK_FALSE(periodic.active());
    CHECK(far.active());
    CHECK_THROWS_AS(session.every(0s, [](Session&) {}), std::invalid_argument);
    rig.engine.stop();
    CHECK_FALSE(far.active());
}

TEST_CASE("an exception from a timer or a post is reported, and the session goes on") {
    Rig rig(in_each_mode());
    Peer peer(rig.start());
    peer.log_on();
    Session& session = rig.engine.session(0);
    session.every(1ms, [](Session&) { throw std::runtime_error("from a timer"); });
    CHECK(session.post([](Session&) { throw std::runtime_error("from a post"); }));
    CHECK(rig.events.gets("from a post"));
    CHECK(eventually([&] { return rig.events.count("from a timer") >= 2; }));
    CHECK(peer.trades("A"));
}

TEST_CASE("calls that never end keep neither the session nor its neighbour from trading") {
    struct Again {
        void operator()(Session& session) const { static_cast<void>(session.post(*this)); }
    };
    const Pipe pipe;
    Rig rig(in_each_mode(2));
    Session& session = rig.engine.session(0);
    pipe.put('x');
    session.watch_readable(pipe.reading_end, [](Session&) {});
    session.every(1ns, [](Session&) { std::this_thread::sleep_for(1ms); });
    CHECK(session.post(Again{}));
    const std::uint16_t port = rig.start();
    for (const int index : {0, 1}) {
        Peer peer(port, index);
        peer.log_on();
        CHECK(peer.trades("A"));
    }
}

TEST_CASE("posts are bounded, keep their order behind sends, and all run before the last Logout") {
    std::optional<fixgen::Sender> sender;
    {
        Rig rig(in_each_mode(1, {{"QueueSize", "65536"}}));
        Peer peer(rig.start());
        peer.log_on();
        REQUIRE(rig.events.gets("logon"));
        Session& session = rig.engine.session(0);
        sender = session.sender();
        std::promise<void> gate;
        CHECK(session.post([wait = gate.get_future()](Session&) { wait.wait(); }));
        CHECK(send_order(session, "0"));
        int posts = 0;
        for (;; ++posts) {
            const auto posted = sender->post(
                [posts](Session& mine) { send_order(mine, std::to_string(posts + 1)); });
            if (!posted) {
                CHECK(posted.error().code == ErrorCode::QueueFull);
                break;
            }
        }
        CHECK(posts == 511);
        rig.engine.request_stop();
        gate.set_value();
        for (int number = 0; number <= posts; ++number) {
            REQUIRE(field(peer.receive(), 11) == std::to_string(number));
        }
        CHECK(field(peer.receive(), 35) == "5");
    }
    CHECK(sender->post([](Session&) {}).error().code == ErrorCode::Stopped);
}

TEST_CASE("a message whose posted function throws comes again") {
    fixgen::Settings settings = in_each_mode(2, {{"Workers", "2"}});
    Rig rig(settings);
    rig.handle = [&](Session&, const View&) {
        return static_cast<bool>(
            rig.engine.session(1).post([](Session&) { throw std::runtime_error("not done"); }));
    };
    Peer peer(rig.start());
    peer.log_on();
    peer.send("D", "11=A|");
    CHECK(rig.events.gets("0 logout handler_failed"));
    CHECK(eventually([&] { return rig.engine.session(0).next_inbound() == 2; }));
}

TEST_CASE("a cancelled watch lets go of its descriptor, and a file cannot be watched") {
    Lines calls;
    Pipe pipe;
    Rig rig(in_each_mode());
    rig.start();
    Session& session = rig.engine.session(0);
    const fixgen::Watch watch =
        session.watch_writable(pipe.writing_end, [&](Session&) { calls.add("writable"); });
    CHECK(eventually([&] { return calls.count("writable") >= 2; }));
    CHECK(watch.cancel());
    close_descriptor(std::exchange(pipe.writing_end, no_descriptor));
    CHECK(eventually([&] { return pipe.take() == "the end"; }));

    const Folder folder;
    const OpenFile file(folder.path + "/file");
    CHECK_THROWS_AS(session.watch_readable(file.descriptor, [](Session&) {}), std::system_error);
    CHECK_THROWS_AS(session.watch_readable(no_descriptor, [](Session&) {}), std::system_error);
}

TEST_CASE("an engine runs in a loop that waits only for its descriptor") {
    Rig rig(in_each_mode(1, {{"OutboundThrottleLimit", "1"}, {"OutboundThrottleWindow", "0.02"}}));
    Session& session = rig.engine.session(0);
    std::atomic<int> turns = 0;
    std::atomic<bool> send_between_turns = false;
    std::thread loop([&] {
        const NativeDescriptor descriptor = rig.engine.descriptor();
        while (wait_until_readable(descriptor) && rig.engine.poll()) {
            ++turns;
            if (send_between_turns.exchange(false)) {
                send_order(session, "at once");
                send_order(session, "throttled");
            }
        }
    });
    Peer peer(session.port());
    peer.log_on();
    CHECK(peer.trades("A"));
    send_order(session, "thread");
    CHECK(field(peer.expect("D"), 11) == "thread");
    const int before = turns;
    session.after(100ms, [&](Session&) { send_between_turns = true; });
    std::this_thread::sleep_for(100ms);
    CHECK(turns - before < 50);
    CHECK(session.post([&](Session&) { send_between_turns = true; }));
    CHECK(field(peer.expect("D"), 11) == "at once");
    CHECK(field(peer.expect("D"), 11) == "throttled");
    rig.engine.request_stop();
    CHECK_FALSE(peer.expect("5").empty());
    peer.hang_up();
    loop.join();
}

TEST_CASE("a session knows its peer's address, and its numbers can be changed from code") {
    Rig rig(in_each_mode());
    Session& session = rig.engine.session(0);
    CHECK(session.peer_address().empty());
    session.set_next_inbound(7);
    session.set_next_outbound(9);
    session.set_next_outbound(0);
    Peer peer(rig.start());
    peer.next_number = 7;
    peer.send("A", "98=0|108=30|");
    CHECK(field(peer.expect("A"), 34) == "9");
    CHECK(rig.log->gets("cannot set the next outbound number to 0"));
    CHECK(session.peer_address().starts_with("127.0.0.1:"));

    session.reset_numbers();
    const std::string logon = peer.expect("A");
    CHECK(field(logon, 34) + field(logon, 141) == "1Y");
    peer.next_number = 1;
    peer.send("A", "98=0|108=30|141=Y|");
    CHECK(peer.trades("A"));
}

}  // namespace event_loop_test
