// Reads one FIX message a line, with SOH or | between fields, and prints a verdict for each:
// "ok", "garbled" or "reject REASON TAG".

#include <algorithm>
#include <iostream>
#include <string>

#include <fixgen/codec.hpp>
#include <validated/dictionary.hpp>

int main(int argc, char** argv) {
    const bool lenient = argc == 2 && std::string_view(argv[1]) == "--lenient";
    if (argc > 1 && !lenient) {
        std::cerr << "usage: validator [--lenient] < MESSAGES\n";
        return 2;
    }
    std::ios::sync_with_stdio(false);
    fixgen::Decoder decoder(validated::dictionary,
                            lenient ? fixgen::Validation::lenient() : fixgen::Validation::strict());

    for (std::string line; std::getline(std::cin, line);) {
        if (line.starts_with("\xef\xbb\xbf")) {
            line.erase(0, 3);
        }
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (line.empty()) {
            continue;
        }
        if (line.find('\x01') == std::string::npos) {
            std::ranges::replace(line, '|', '\x01');
        }

        const auto message = decoder.decode(line);
        if (message) {
            std::cout << "ok\n";
        } else if (const auto [reason, tag] = message.error();
                   reason == fixgen::RejectReason::Garbled) {
            std::cout << "garbled\n";
        } else {
            std::cout << "reject " << static_cast<int>(reason) << ' ' << tag << '\n';
        }
    }
}
