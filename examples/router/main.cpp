// Forwards orders from clients (acceptor sessions) to venues (initiator sessions), and their
// reports back. Bodies pass unchanged, unless ReplaceClOrdID or TranslateVersions is set.
//
// An order goes to the venue whose TargetCompID is in its DeliverToCompID(128) or
// ExDestination(100), or else to its client's DefaultVenue. Clients without that key share the
// venues out in turn. A cancel or replace follows its order. Reports find their client by
// ClOrdID(11) or OrderID(37), through a table that is read back from the journals at start-up,
// and when a standby takes over.
// Sessions may be added while it runs. Its own keys are read when it first sees a session.

#include <cstdio>
#include <fixgen/engine.hpp>

#include "router.hpp"

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: router SETTINGS.cfg\n", stderr);
        return 2;
    }
    try {
        Router router;
        auto settings = fixgen::Settings::from_file(argv[1]);
        settings.declare({"DefaultVenue", "ReplaceClOrdID", "TranslateVersions"});
        settings.set("ExpectNewSessions", "Y");
        fixgen::Engine engine(settings, router);
        router.learn_routes(engine);
        engine.stop_on_signals();
        engine.run();
    } catch (const fixgen::SetupError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
