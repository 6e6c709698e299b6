// Quotes one symbol on exchange_simulator. Kill it at any time: it reads its open orders and its
// position back from the journal.

#include <fixgen/engine.hpp>
#include <iostream>

#include "market_maker.hpp"

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: market_maker SETTINGS.cfg\n";
        return 2;
    }
    try {
        auto settings = fixgen::Settings::from_file(argv[1]);
        MarketMaker maker(Parameters::from(settings), std::cout);
        fixgen::Engine engine(settings, maker);
        engine.stop_on_signals();
        engine.run();
    } catch (const fixgen::SetupError& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
