// Forwards orders from clients (acceptor sessions) to venues (initiator sessions), and their
// reports back, with every body unchanged.
//
// An order goes to the venue whose TargetCompID is in its DeliverToCompID(128) or
// ExDestination(100), or else to its client's DefaultVenue. Clients without that key share the
// venues out in turn. A cancel or replace follows its order. Reports find their client by
// ClOrdID(11), through a table in memory: after a restart, a report on an earlier order needs a
// DeliverToCompID.

#include <chrono>
#include <cstdio>
#include <fixgen/engine.hpp>
#include <thread>

#include "router.hpp"

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: router SETTINGS.cfg\n", stderr);
        return 2;
    }
    try {
        Router router;
        fixgen::Engine engine(fixgen::Settings::from_file(argv[1]).declare({"DefaultVenue"}),
                              router);
        router.learn_routes(engine);
        engine.stop_on_signals();
        const std::jthread retries([&](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(50));
                router.send_held();
            }
        });
        engine.run();
    } catch (const fixgen::SetupError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
