// which_path NAMESPACE: decodes one message a line with that linked dictionary and no cache of
// layouts. Prints "vector" or "walker" for a valid one, or else "reject".

#include <iostream>
#include <string>

#include "codec/read/parser.hpp"

int main(int argc, char** argv) {
    using fixgen::detail::Parser;
    for (const fixgen::Dictionary* dictionary : fixgen::detail::linked_dictionaries()) {
        if (argc == 2 && dictionary->name() == argv[1]) {
            Parser parser(Parser::Path::Columns);
            for (std::string line; std::getline(std::cin, line);) {
                const std::uint64_t walked = parser.judged(Parser::Path::Walker);
                const bool valid = !parser.parse(*dictionary, line, {}).defect;
                const bool vector = parser.judged(Parser::Path::Walker) == walked;
                std::cout << (!valid ? "reject" : vector ? "vector" : "walker") << '\n';
            }
            return 0;
        }
    }
    std::cerr << "usage: which_path NAMESPACE < MESSAGES\n";
    return 2;
}
