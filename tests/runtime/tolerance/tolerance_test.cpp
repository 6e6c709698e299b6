// Venues' quirks, each let through by a setting and by nothing else.

#include <fix44/ExecutionReport.hpp>
#include <fix44/NewOrderSingle.hpp>

#include "engine/harness.hpp"

using namespace harness;

namespace {

const std::string fill_head = "37=o|17=e|150=F|39=2|55=X|151=0|14=1|";
const std::string fill = fill_head + "54=1|6=1|";

struct FillDesk {
    using Handles = fixgen::Messages<fix44::ExecutionReport>;

    void on(Session& session, const fix44::ExecutionReport::View& report) {
        std::string line = "typed " + std::string(1, static_cast<char>(report.side()));
        line += ' ' + to_string(report.last_qty().value_or(0));
        line += ' ' + to_string(report.last_px().value_or(0));
        line += ' ' + std::string(report.get(9001).value_or("-"));
        for (const auto party : report.party_ids()) {
            line += ' ' + std::string(party.get(9002).value_or("-"));
            line += party.party_sub_ids().empty() ? "" : " sub";
        }
        seen.add(line);
        CHECK(session.forward(report));
    }

    Lines seen;
};

struct UntypedDesk : FillDesk {
    bool on_message(Session&, const View& message) {
        std::string line = "untyped";
        message.for_each_field([&](fixgen::Field each) {
            line += each.tag == 15 || each.tag == 17 ? ' ' + std::string(each.value) : "";
        });
        seen.add(line);
        return true;
    }
};

fixgen::Settings typed_acceptors(Keys first, const char* handler_threads = "0") {
    fixgen::Settings settings = acceptors(0, {{"UseDataDictionary", "Y"},
                                              {"DataDictionary", "fix44"},
                                              {"HandlerThreads", handler_threads}});
    settings.add_session(first);
    settings.add_session({{"TargetCompID", "C1"}});
    return settings;
}

std::string answer(Peer& peer, std::string_view type, const std::string& body) {
    peer.send(type, body);
    return peer.receive();
}

// Whether all that was sent has been taken in silence.
bool is_quiet(Peer& peer) {
    return field(answer(peer, "1", "112=quiet|"), 112) == "quiet";
}

}  // namespace

TEST_CASE("tolerated fills reach the typed handler, and the worker's other session stays strict") {
    for (const char* threads : {"0", "1"}) {
        Rig<FillDesk> rig(typed_acceptors({{"TargetCompID", "C0"},
                                           {"AllowExponents", "Y"},
                                           {"ExtraTags", "9002, 9001"},
                                           {"ExtraValues", "54:Z, 40:Q"}},
                                          threads));
        const std::uint16_t port = rig.start();
        Peer tolerated(port, 0);
        Peer strict(port, 1);
        tolerated.log_on();
        strict.log_on();
        std::string long_entry = "453=1|448=p|9002=in|";
        for (int i = 0; i < 20; ++i) {
            long_entry += "9002=more|";
        }
        const std::string quirks[][4] = {
            {fill + "32=3.0E6|31=2.5e-7|", "typed 1 3000000 0.00000025 -", "32", "6"},
            {fill + "9001=x|", "typed 1 0 0 x", "9001", "0"},
            {fill_head + "54=Z|6=1|40=Q|", "typed Z 0 0 -", "54", "5"},
            {fill + long_entry + "802=1|523=s|", "typed 1 0 0 - in sub", "9002", "0"}};
        for (const auto& [body, reading, tag, reason] : quirks) {
            for (std::size_t times = 1; times <= 3; ++times) {
                CHECK(field(answer(tolerated, "8", body), 35) == "8");
                CHECK(rig.seen.all().back() == reading);
                const std::string reject = answer(strict, "8", body);
                CHECK(field(reject, 371) == tag);
                CHECK(field(reject, 373) == reason);
            }
        }
        CHECK(field(answer(tolerated, "8", fill + "32=3.0E6|"), 32) == "3000000");
        CHECK(field(answer(tolerated, "8", fill + "32=3e30|"), 373) == "6");
        CHECK(field(answer(tolerated, "8", fill + "9001=x|9003=x|"), 371) == "9003");
        CHECK(field(answer(tolerated, "8", fill + "40=Z|"), 371) == "40");
    }
}

TEST_CASE("with RejectInvalidMessage=N an invalid fill arrives untyped, and draws no Reject") {
    for (const char* threads : {"0", "1"}) {
        Rig<UntypedDesk> rig(
            typed_acceptors({{"TargetCompID", "C0"}, {"RejectInvalidMessage", "N"}}, threads));
        Peer peer(rig.start());
        peer.log_on();
        peer.send("8", fill + "9300=2|9301=a|15=USD|9301=b|15=EUR|");
        peer.send("8", fill_head + "54=1|");
        peer.send("8", fill + "32=|31=x|");
        peer.send("ZZ", "17=new|");
        peer.send("0", "9999=x|");
        CHECK(field(answer(peer, "8", fill), 35) == "8");
        CHECK(rig.seen.all() == Strings{"untyped e USD EUR", "untyped e", "untyped e",
                                        "untyped new", "typed 1 0 0 -"});
        CHECK(rig.log->gets("untyped, as RejectInvalidMessage=N: Required tag missing (6)"));
        CHECK(field(answer(peer, "8", "34=99|" + fill), 373) == "13");
    }
}

TEST_CASE("each entry of an undefined group may have the same data field in an untyped message") {
    const std::string entries = "9300=2|9301=a|354=1|355=x|9301=b|354=6|355=|15=no|15=EUR|";
    for (const char* key : {"RejectInvalidMessage", "UseDataDictionary"}) {
        Rig<UntypedDesk> rig(typed_acceptors({{"TargetCompID", "C0"}, {key, "N"}}));
        Peer peer(rig.start());
        peer.log_on();
        peer.send("8", fill + entries);
        CHECK(is_quiet(peer));
        CHECK(rig.seen.all() == Strings{"untyped e EUR"});
        CHECK(field(answer(peer, "8", fill + "354=1|355=x|354=9|355=y|"), 35) == "3");
        CHECK(field(answer(peer, "8", fill + "354=1|355=x|355=y|"), 35) == "3");
    }
}

TEST_CASE("an invalid message that no handler takes untyped is logged whole, and not answered") {
    Rig<FillDesk> rig(typed_acceptors({{"TargetCompID", "C0"}, {"RejectInvalidMessage", "N"}}));
    Peer peer(rig.start());
    peer.log_on();
    peer.send("8", fill_head + "54=1|");
    CHECK(is_quiet(peer));
    CHECK(rig.log->gets("not handled (Required tag missing (6))"));
}

TEST_CASE("a rejection's log line names what would admit the message") {
    Rig<FillDesk> rig(typed_acceptors({{"TargetCompID", "C0"}, {"SecretTags", "59"}}));
    Peer peer(rig.start());
    peer.log_on();
    const std::pair<std::string, const char*> cases[] = {
        {fill + "32=3.0E6|", "set AllowExponents=Y"},
        {fill + "32=lots|", "put type = \"String\" under [field.32] in an overlay"},
        {fill + "9001=x|", "set ExtraTags=9001, or"},
        {fill + "112=x|", "add = [\"112\"] under [message.ExecutionReport]"},
        {fill + "40=Q|", "set ExtraValues=40:Q, or put open = true under [field.40]"},
        {fill + "18=1 ~|", "set ExtraValues=18:~,"},
        {fill + "453=2|448=a|452=1|448=b|452=99|", "set ExtraValues=452:99,"},
        {fill + "59=~|", "To admit it, put open = true under [field.59]"},
        {fill_head + "54=1|", "put relax = [\"6\"] under [message.ExecutionReport]"},
        {fill + "58=|", "set ValidateFieldsHaveValues=N"},
        {fill + "50=desk|", "set ValidateFieldsOutOfOrder=N"},
        {fill + "453=1|448=a|452=1|447=D|", "set ValidateUnorderedGroupFields=N"},
        {fill + "6=1|", "RejectInvalidMessage=N"},
        {fill + "453=1|448=a|9003=x|447=D|", "ExtraTags=9003, or have `fixgen learn` write"},
        {"9004=x|57=desk|" + fill, "add = [\"9004\"] under [header]"},
        {fill + "453=1|452=1|", "out of order (452). RejectInvalidMessage=N"},
        {fill + "49=C0|", "required order (49). RejectInvalidMessage=N"},
        {fill_head + "54=1|6=|", "without a value (6). RejectInvalidMessage=N"},
        {"43=Y|" + fill, "set RequiresOrigSendingTime=N"}};
    for (const auto& [body, advice] : cases) {
        const std::string reject = answer(peer, "8", body);
        CHECK(field(reject, 35) == "3");
        CHECK(field(reject, 58).find("admit") == std::string::npos);
        REQUIRE_MESSAGE(rig.log->gets(advice), std::string(advice));
    }
}

TEST_CASE("a session's field that the dictionary lacks admits no other tag") {
    Rig<> rig(acceptors(1, {{"UseDataDictionary", "Y"}, {"DataDictionary", "quirks"}}));
    const std::uint16_t port = rig.start();
    Peer refused(port);
    CHECK(field(answer(refused, "A", "98=0|108=30|553=me|9999=x|"), 58) ==
          "Invalid Logon: Invalid tag number (9999)");
    CHECK(rig.log->gets("Refused a Logon: Invalid tag number (9999). To admit it, set ExtraTags"));
    CHECK(refused.is_dropped());

    Peer peer(port);
    peer.log_on("369=1|98=0|108=30|553=me|554=word|789=1|");
    CHECK(field(answer(peer, "U1", "369=1|97=N|11=a|"), 11) == "a");
    for (const char* lead : {"369=1|", "97=N|", "43=N|", "122=20260101-00:00:00|"}) {
        CHECK(field(answer(peer, "U1", lead + std::string("11=a|9999=x|")), 371) == "9999");
    }
    CHECK(field(answer(peer, "0", "112=a|9999=x|"), 371) == "9999");
    CHECK(field(answer(peer, "U1", "43=N|43=Y|11=a|"), 373) == "13");
    CHECK(field(answer(peer, "U1", "11=a|369=1|"), 373) == "14");
    CHECK(field(answer(peer, "U1", "369=x|11=a|"), 373) == "6");
}

TEST_CASE("AllowUnknownMsgFields leaves users' tags to an explicit ValidateUserDefinedFields") {
    Rig<FillDesk> rig(typed_acceptors({{"TargetCompID", "C0"},
                                       {"AllowUnknownMsgFields", "Y"},
                                       {"ValidateUserDefinedFields", "Y"}}));
    Peer peer(rig.start());
    peer.log_on();
    CHECK(field(answer(peer, "8", fill + "4999=x|"), 35) == "8");
    CHECK(field(answer(peer, "8", fill + "5000=x|"), 371) == "5000");
}

TEST_CASE("a LogonTag goes in the header if the dictionary has it there") {
    Rig<> rig(acceptors(1, {{"UseDataDictionary", "Y"},
                            {"DataDictionary", "quirks"},
                            {"LogonTag", "25001=body"},
                            {"LogonTag1", "25000=5000"}}));
    Peer peer(rig.start());
    CHECK(answer(peer, "A", "98=0|108=30|").find("|25000=5000|98=0|108=30|25001=body|") !=
          std::string::npos);
}

TEST_CASE("a typed message that the session's dictionary lacks is not sent") {
    Rig<> rig(acceptors(1, {{"UseDataDictionary", "Y"}, {"DataDictionary", "quirks"}}));
    Peer peer(rig.start());
    peer.log_on();
    Session& session = rig.engine.session(0);
    const fix44::NewOrderSingle::Required order{.cl_ord_id = "a",
                                                .side = fix44::Side::Buy,
                                                .transact_time = session.now(),
                                                .ord_type = fix44::OrdType::Market};
    const fixgen::Error unknown{fixgen::ErrorCode::UnknownMsgType, 35};
    CHECK(session.start<fix44::NewOrderSingle>(order).send().error() == unknown);
    CHECK(session.send(fix44::NewOrderSingle::Message(order)).error() == unknown);
    CHECK(is_quiet(peer));
}

TEST_CASE("an acceptor with no authenticate says that the password was not changed") {
    Rig<> rig(acceptors(1));
    Peer peer(rig.start());
    const std::string logon = answer(peer, "A", "98=0|108=30|554=old|925=fresh|");
    CHECK(field(logon, 1409) == "3");
    CHECK(field(logon, 58) == "The password was not changed");
    CHECK(rig.log->gets("password was not changed"));
    CHECK(rig.log->count("fresh") == 0);
}

TEST_CASE("the application adds fields to each kind of Logout") {
    struct Gate {
        static fixgen::LogonVerdict authenticate(Session&, const fixgen::LogonRequest& request) {
            return {request.password == "right"};
        }
        void on_outgoing_logout(Session& session, fixgen::OutgoingLogout& logout) {
            logout.set(1409, logout.reason() == DisconnectReason::AuthenticationFailed ? "5" : "4");
            logout.set(57, logout.get(34));
            sent += session.start("U1").send() ? 1 : 0;
            session.logout("again");
        }
        std::atomic<int> sent{0};
    };
    Rig<Gate> rig(acceptors(2));
    const std::uint16_t port = rig.start();
    Peer stranger(port, 0);
    CHECK(field(answer(stranger, "A", "98=0|108=30|554=wrong|"), 1409) == "5");
    CHECK(stranger.is_dropped());

    Peer leaving(port, 0);
    CHECK(field(answer(leaving, "A", "98=0|108=30|554=right|925=new|"), 1409).empty());
    CHECK(answer(leaving, "5", "").find("|57=2|1409=4|") != std::string::npos);

    Peer dismissed(port, 1);
    dismissed.log_on("98=0|108=30|554=right|");
    rig.engine.session(1).logout("bye");
    CHECK(dismissed.receive().find("|57=2|58=bye|1409=4|") != std::string::npos);
    CHECK(rig.sent == 0);
}
