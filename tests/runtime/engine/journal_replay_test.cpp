#include <fix44/NewOrderSingle.hpp>
#include <fixgen/format.hpp>
#include <fixgen/testing.hpp>

#include "harness.hpp"

using namespace harness;

namespace {

const std::string terms = "|55=X|54=1|60=20260102-03:04:05|40=1|";

/// Notes each order with its time, and sends it back with another ClOrdID.
struct Renamer {
    using Handles = fixgen::Messages<fix44::NewOrderSingle>;

    void on(Session& session, const fix44::NewOrderSingle::View& order) {
        const std::string id(order.cl_ord_id());
        seen.add(id + " at " + to_string(session.now()));
        auto echo = session.start(order, fixgen::Without({fix44::tag::ClOrdID}));
        static_cast<void>(echo.set(fix44::tag::ClOrdID, "re-" + id).send());
    }

    Lines seen;
};

}  // namespace

TEST_CASE("an engine's journal is read beside it, and replays into a handler at the same times") {
    const Folder store;
    const fixgen::Settings settings = acceptors(
        1, {{"FileStorePath", store.path}, {"UseDataDictionary", "Y"}, {"SecretTags", "20777"}});
    Rig<Renamer> rig(settings);
    Peer peer(rig.start());
    peer.log_on();
    peer.send("D", "11=A" + terms);
    CHECK(field(peer.expect("D"), 11) == "re-A");
    peer.send("D", "11=INVALID|");
    peer.expect("3");
    std::this_thread::sleep_for(20ms);
    const std::string late = peer.compose("D", "11=B" + terms);
    peer.send("D", "11=C" + terms);
    peer.expect("2");
    peer.write(late);
    peer.expect("D");
    CHECK(field(peer.expect("D"), 11) == "re-C");

    const Session& session = rig.engine.session(0);
    CHECK(eventually([&] {
        std::string orders;
        for (const fixgen::JournalEntry& entry : fixgen::read_journal(session)) {
            const auto order = entry.as<fix44::NewOrderSingle>();
            orders += order ? std::string(order->cl_ord_id()) + ' ' : "";
        }
        return orders == "A re-A B C re-B re-C ";
    }));

    Renamer again;
    fixgen::TestSession test(again, fix44::dictionary, settings);
    for (const fixgen::JournalEntry& entry : fixgen::read_journal(session, {.as_recorded = true})) {
        CHECK((entry.sent || test.replay(entry.bytes, entry.time)));
    }
    CHECK(again.seen.all() == rig.seen.all());
    CHECK(test.sent<fix44::NewOrderSingle>().size() == 3);
    CHECK(fixgen::read_journal(test.session()).next() == nullptr);

    CHECK(to_string(fixgen::Message(fix44::dictionary, "D").set(20777, "key")) ==
          "35=D|20777=***|");
}
