#include <cstdlib>
#include <fix44/ExecutionReport.hpp>
#include <fix44/NewOrderSingle.hpp>
#include <fixgen/store.hpp>
#include <fstream>
#include <new>

#include "harness.hpp"

using namespace harness;
using fixgen::Delivery;
using fixgen::Engine;
using fixgen::ErrorCode;

namespace {

std::atomic<std::size_t> allocations{0};
thread_local bool counts_allocations = false;

struct Venue {
    using Handles = fixgen::Messages<fix44::NewOrderSingle>;

    void on(Session& session, const fix44::NewOrderSingle::View& order) {
        counts_allocations = watched;
        auto report = session.start<fix44::ExecutionReport>({.order_id = "O1",
                                                             .exec_id = "E1",
                                                             .exec_type = fix44::ExecType::New,
                                                             .ord_status = fix44::OrdStatus::New,
                                                             .side = order.side(),
                                                             .leaves_qty = 10,
                                                             .cum_qty = 0,
                                                             .avg_px = 0});
        report.cl_ord_id(order.cl_ord_id()).symbol("NOKIA.HE");
        failures += report.send() ? 0 : 1;
    }

    // This one runs on the worker even where the rest run in the pool.
    fixgen::LogonVerdict authenticate(Session&, const fixgen::LogonRequest&) const {
        counts_allocations = watched;
        return fixgen::LogonVerdict::accept();
    }

    bool watched = false;
    std::atomic<int> failures{0};
};

struct Trader final {
    using Handles = fixgen::Messages<fix44::ExecutionReport>;

    void on(Session&, const fix44::ExecutionReport::View& report) {
        reports += report.cl_ord_id() == "A1" && report.leaves_qty() == 10 ? 1 : 0;
    }

    int reports = 0;
};

fixgen::Result<fixgen::Sent> send_order(Session& session) {
    auto order = session.start<fix44::NewOrderSingle>({.cl_ord_id = "A1",
                                                       .side = fix44::Side::Buy,
                                                       .transact_time = session.now(),
                                                       .ord_type = fix44::OrdType::Market});
    order.symbol("NOKIA.HE").order_qty(10);
    return order.send();
}

std::string setup_error(const fixgen::Settings& settings) {
    try {
        const Rig<> rig(settings);
    } catch (const fixgen::SetupError& error) {
        return error.what();
    }
    return "no error";
}

#define CHECK_HOLDS(text, part) CHECK_MESSAGE((text).find(part) != std::string::npos, text)

}  // namespace

// Clang's ThreadSanitizer defines these itself, so allocations are counted only without it.
#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define KEEPS_OPERATOR_NEW
#endif
#endif

#ifndef KEEPS_OPERATOR_NEW
TEST_CASE("the tests see allocations") {
    allocations = 0;
    counts_allocations = true;
    const std::string text(100, 'x');
    counts_allocations = false;
    CHECK(allocations == 1);
}

void* operator new(std::size_t size) {
    allocations += counts_allocations ? 1 : 0;
    if (void* memory = std::malloc(size)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}
#endif

TEST_CASE("typed orders and reports flow with the journal on, and allocate nothing once warm") {
    for (const auto& [busy, pool] : {std::pair{"N", "0"}, {"Y", "0"}, {"N", "1"}}) {
        CAPTURE(busy);
        CAPTURE(pool);
        const Folder folder;
        Rig<Venue> venue(acceptors(1, {{"UseDataDictionary", "Y"},
                                       {"FileStorePath", folder.path},
                                       {"HandlerThreads", pool}}));
        venue.watched = true;
        Trader trader;
        Engine engine(
            initiators(
                1, venue.start(),
                {{"UseDataDictionary", "Y"}, {"FileStorePath", folder.path}, {"BusyPoll", busy}}),
            trader, venue.log);
        Session& session = engine.session(0);
        REQUIRE(eventually([&] { return engine.poll() && session.logged_on(); }));

        int sent = 0;
        const auto trade = [&](int rounds) {
            const auto deadline = std::chrono::steady_clock::now() + 60s;
            for (int round = 0; round < rounds; ++round) {
                for (int burst = 0; burst < 8; ++burst) {
                    sent += send_order(session) ? 1 : 0;
                }
                while (trader.reports < sent && std::chrono::steady_clock::now() < deadline) {
                    engine.poll(1ms);
                    std::this_thread::yield();
                }
            }
        };
        trade(100);
        allocations = 0;
        counts_allocations = true;
        trade(250);
        counts_allocations = false;
        CHECK(allocations == 0);
        CHECK(trader.reports == 350 * 8);
        CHECK(venue.failures == 0);
        CHECK(session.next_outbound() == 350 * 8 + 2);
    }
}

TEST_CASE("a message that the handler does not list is rejected as unsupported") {
    Rig<Venue> venue(acceptors(1, {{"UseDataDictionary", "Y"}}));
    Peer peer(venue.start());
    peer.log_on();
    peer.send("H", "11=A|55=X|54=1|");
    CHECK(field(peer.expect("j"), 380) == "3");
    CHECK(venue.log->gets("not handled"));
}

TEST_CASE("an invalid message reaches on_invalid with its bytes and its defect") {
    for (const char* pool : {"0", "1"}) {
        Rig<> rig(acceptors(1, {{"UseDataDictionary", "Y"}, {"HandlerThreads", pool}}));
        Peer peer(rig.start());
        peer.log_on();
        peer.send("H", "11=LOST|55=X|54=?|");
        CHECK(field(peer.expect("3"), 371) == "54");
        CHECK(rig.events.gets("0 invalid 5 8=FIX.4.4|"));
        CHECK(rig.events.count("|11=LOST|") == 1);
    }
}

TEST_CASE("a send outside a handler leaves without another poll") {
    Rig<> rig(acceptors(1));
    Session& session = rig.engine.session(0);
    Peer peer(session.port());
    peer.send("A", "98=0|108=30|");
    REQUIRE(eventually([&] { return rig.engine.poll() && session.logged_on(); }));
    const auto sent = session.start("D").set(11, "NOW").send();
    REQUIRE(sent);
    CHECK(sent->delivery == Delivery::Sent);
    CHECK(sent->seq_num == 2);
    CHECK(field(peer.expect("D"), 11) == "NOW");
    peer.hang_up();
}

TEST_CASE("a send while logged out says that it was stored, and arrives by resend") {
    Rig<> venue(acceptors(1));
    Rig<> client(initiators(1, venue.engine.session(0).port()));
    client.handle = [&](Session& session, const View& message) {
        client.note(session, "got " + std::string(*message.get(11)));
        return true;
    };
    venue.engine.poll();
    const auto sent = venue.engine.session(0).start("D").set(11, "EARLY").send();
    REQUIRE(sent);
    CHECK(sent->delivery == Delivery::Stored);
    client.start();
    CHECK(eventually([&] { return venue.engine.poll() && client.events.count("got EARLY") == 1; }));
    venue.engine.stop();
}

TEST_CASE("on_recovered follows each logon, and all that was missed") {
    struct Recovering : Recorder {
        void on_recovered(Session& session) { note(session, "recovered"); }
    };
    for (const char* threads : {"0", "1"}) {
        Rig<Recovering> venue(acceptors(1));
        Rig<Recovering> client(
            initiators(1, venue.engine.session(0).port(), {{"HandlerThreads", threads}}));
        client.handle = [&](Session& session, const View&) {
            client.note(session, "missed");
            return true;
        };
        venue.engine.poll();
        REQUIRE(venue.engine.session(0).start("D").set(11, "EARLY").send());
        client.start();
        CHECK(eventually(
            [&] { return venue.engine.poll() && client.events.count("recovered") == 1; }));
        CHECK(client.events.all() == Strings{"0 logon", "0 missed", "0 recovered"});
        CHECK(venue.events.all() == Strings{"0 logon", "0 recovered"});
        venue.engine.stop();
    }
}

TEST_CASE("a typed message of another FIX version is refused") {
    Rig<> rig(acceptors(1, {{"BeginString", "FIX.4.2"}, {"UseDataDictionary", "Y"}}));
    CHECK(rig.engine.session(0).dictionary().name() == "fix42");
    CHECK(send_order(rig.engine.session(0)).error().code == ErrorCode::WrongDictionary);
}

TEST_CASE("a session tells its name, index, settings and user data") {
    Rig<> rig(acceptors(2, {{"Desk", "rates"}}).set(1, "Desk", "fx").declare({"Desk"}));
    Session& second = rig.engine.session(1);
    CHECK(second.name() == "FIX.4.4:VENUE->C1");
    CHECK(rig.engine.find("FIX.4.4:VENUE->C1") == &second);
    CHECK(rig.engine.find("FIX.4.4:VENUE->C2") == nullptr);
    CHECK(second.index() == 1);
    CHECK(second.setting("desk") == "fx");
    CHECK(rig.engine.session(0).setting("Desk") == "rates");
    CHECK_FALSE(second.setting("Floor"));
    second.set_user_data(&rig);
    CHECK(second.user_data() == &rig);
    CHECK_THROWS_AS(static_cast<void>(rig.engine.session(2)), std::out_of_range);
}

TEST_CASE("dictionaries are chosen by namespace, by stem or by version") {
    const auto chosen = [](const char* name) {
        const Rig<> rig(acceptors(1, {{"UseDataDictionary", "Y"}, {"DataDictionary", name}}));
        return std::string(rig.engine.session(0).dictionary().name());
    };
    CHECK(chosen("fix44") == "fix44");
    CHECK(chosen("../spec/FIX44.xml") == "fix44");
    CHECK(chosen("C:\\spec\\fix44.XML") == "fix44");

    for (const auto& [key, value] :
         {std::pair{"DataDictionary", "Venue.xml"}, {"BeginString", "FIX.4.3"}}) {
        const std::string error =
            setup_error(acceptors(1, {{"UseDataDictionary", "Y"}, {key, value}}));
        CHECK_HOLDS(error, std::string("no dictionary for ") + value);
        CHECK_HOLDS(error, "fix42 (from FIX42, FIX.4.2), fix44 (from FIX44, FIX.4.4)");
    }
}

TEST_CASE("a DataDictionary file that is not what was compiled draws a warning") {
    const Folder folder;
    const std::string path = folder.path + "/FIX44.xml";
    std::ofstream(path) << "<fix major='4' minor='4'/>";
    const Rig<> rig(acceptors(2, {{"UseDataDictionary", "Y"}, {"DataDictionary", path}}));
    REQUIRE(rig.log->gets("listening on"));
    CHECK(rig.log->count(path + " is not the file") == 1);
}

TEST_CASE("a DataDictionary file that is what was compiled draws none, however it was saved") {
    const Folder folder;
    const std::string path = folder.path + "/FIX44.xml";
    {
        std::ifstream original(FIXGEN_DICTIONARIES "/FIX44.xml");
        std::ofstream copy(path);
        copy << "\xEF\xBB\xBF";
        for (std::string line; std::getline(original, line);) {
            copy << line << "\r\n";
        }
        copy << "<!-- checked by operations -->";
    }
    const Rig<> rig(acceptors(1, {{"UseDataDictionary", "Y"}, {"DataDictionary", path}}));
    REQUIRE(rig.log->gets("listening on"));
    CHECK(rig.log->count("is not the file") == 0);
}

TEST_CASE("the handler may supply a session's store and dictionary") {
    struct Supplier : Recorder {
        std::unique_ptr<fixgen::Store> make_store(const fixgen::SessionId&) {
            auto store = fixgen::make_memory_store();
            CHECK(store->set_next_outbound(500, 0));
            return store;
        }
        const fixgen::Dictionary* choose_dictionary(const fixgen::SessionId&) {
            return &static_cast<const fixgen::Dictionary&>(dictionary);
        }
        fixgen::CustomDictionary dictionary{{{9000, {9001, 9002}}}, {{9100, 9101}}};
    };
    Rig<Supplier> rig(acceptors(1));
    rig.handle = [](Session& session, const View& message) {
        return static_cast<bool>(session.start("U2")
                                     .set(1, message.group(9000)[1].get(9002).value_or("none"))
                                     .set(2, message.get(9101)->size())
                                     .send());
    };
    Peer peer(rig.start());
    peer.log_on();
    peer.send("U1", "9000=2|9001=a|9002=b|9001=c|9002=d|9100=3|9101=x|y|");
    const std::string reply = peer.expect("U2");
    CHECK(field(reply, 34) == "501");
    CHECK(field(reply, 1) == "d");
    CHECK(field(reply, 2) == "3");
}

TEST_CASE("hooks sign a Logon, judge it, and veto a resend") {
    struct Hooks : Recorder {
        void on_outgoing_logon(Session&, fixgen::OutgoingLogon& logon) {
            logon.set(553, ++attempts == 1 ? "mallory" : "alice");
        }
        fixgen::LogonVerdict authenticate(Session&, const fixgen::LogonRequest& request) {
            return request.username == "alice" ? fixgen::LogonVerdict::accept()
                                               : fixgen::LogonVerdict::refuse("Who?");
        }
        bool should_resend(Session&, const View& message) { return message.get(11) != "STALE"; }
        void on_admin(Session& session, const View& message) {
            note(session, "admin " + std::string(message.msg_type()));
        }
        int attempts = 0;
    };
    Rig<Hooks> venue(acceptors(1));
    venue.handle = [&](Session& session, const View& message) {
        venue.note(session, "got " + std::string(*message.get(11)));
        return true;
    };
    Rig<Hooks> client(initiators(1, venue.start()));
    for (const char* id : {"STALE", "FRESH"}) {
        CHECK(client.engine.session(0).start("D").set(11, id).send());
    }
    client.start();
    CHECK(venue.events.gets("got FRESH"));
    CHECK(venue.events.count("got STALE") == 0);
    CHECK(venue.events.count("failed authentication_failed") == 1);
    CHECK(client.events.count("failed logon_refused Who?") == 1);
    CHECK(client.events.count("admin 2") == 1);
}

TEST_CASE("a setting that this machine cannot honour is an error that names it") {
    const SilentServer taken;
    const std::string port = std::to_string(taken.port);
    const auto error = [](Keys keys) { return setup_error(acceptors(1, keys)); };
    CHECK_HOLDS(error({{"CpuCore", "1000"}}), "CpuCore: this process cannot run on core 1000");
    CHECK_HOLDS(error({{"NumaNode", "63"}}), "NumaNode: ");
    CHECK_HOLDS(error({{"SocketAcceptPort", port}}), "cannot listen on 127.0.0.1:" + port);
    CHECK_HOLDS(error({{"AllowedRemoteAddresses", "10.0.0.0/33"}}), "10.0.0.0/33");
    CHECK_HOLDS(error({{"SocketUseSSL", "Y"}}), "CertificateFile");
    CHECK_HOLDS(error({{"CertificateFile", "/no/such.pem"}}), "/no/such.pem");
}

TEST_CASE("sessions are added while the engine runs, all or none") {
    Rig<> rig(acceptors(1, {{"Workers", "2"}}));
    const std::uint16_t port = rig.start();
    Peer first(port);
    first.log_on();

    CHECK_THROWS_WITH(rig.engine.add_sessions(acceptors(3)),
                      doctest::Contains("already a session FIX.4.4:VENUE->C0"));
    CHECK(rig.engine.session_count() == 1);

    // An acceptor on the running port, and in the same engine the initiator that logs on to it.
    CHECK(rig.engine.add_sessions(acceptors(1, {{"SocketAcceptPort", std::to_string(port)}})
                                      .set(0, "TargetCompID", "LATE")) == 1);
    CHECK(rig.engine.add_sessions(initiators(1, port).set(0, "SenderCompID", "LATE")) == 2);
    CHECK(rig.events.gets("1 logon"));
    CHECK(rig.events.gets("2 logon"));
    CHECK(first.trades("A"));
}

TEST_CASE("stopping logs every session out, however the engine is driven") {
    Rig<> venue(acceptors(3, {{"Workers", "2"}, {"HandlerThreads", "2"}}));
    Rig<> client(initiators(3, venue.start(), {{"Workers", "2"}, {"LogoutTimeout", "60"}}));
    const auto all_on = [&] { return client.events.count("logon") == 3; };
    SUBCASE("start") {
        client.start();
        REQUIRE(eventually(all_on));
        CHECK_THROWS_AS(client.engine.run(), std::logic_error);
        client.engine.stop();
    }
    SUBCASE("run") {
        const std::jthread stopper([&] {
            eventually(all_on);
            client.engine.request_stop();
        });
        client.engine.run();
    }
    SUBCASE("poll") {
        REQUIRE(eventually([&] { return client.engine.poll() && all_on(); }));
        client.engine.stop();
    }
    CHECK_FALSE(client.engine.poll());
    CHECK(client.events.count("logout shutdown") == 3);
    CHECK(venue.events.gets("logout peer_logout", 3));
    CHECK_THROWS_AS(client.engine.add_sessions(acceptors(1)), fixgen::SetupError);
}

TEST_CASE("an initiator comes back after logout, but after disable only when enabled") {
    Rig<> venue(acceptors(1));
    Rig<> client(initiators(1, venue.start()));
    Session& session = client.engine.session(0);
    client.start();
    REQUIRE(client.events.gets("logon"));
    session.logout("Lunch");
    CHECK(venue.events.gets("logout peer_logout Lunch"));
    REQUIRE(client.events.gets("logon", 2));
    session.disable("Closed");
    CHECK(venue.events.gets("logout peer_logout Closed"));
    std::this_thread::sleep_for(200ms);
    CHECK(client.events.count("logon") == 2);
    session.enable();
    CHECK(client.events.gets("logon", 3));
}
