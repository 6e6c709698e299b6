// recode NAMESPACE: decodes one message a line with that linked dictionary, copies it field by
// field and encodes the copy. Prints "ok MESSAGE", "reject REASON TAG" or "unsent WHY".

#include <iostream>
#include <string>
#include <vector>

#include "fixgen/codec.hpp"

namespace {

void recode_lines(const fixgen::Dictionary& dictionary) {
    fixgen::Decoder decoder(dictionary);
    std::vector<char> buffer(4 << 20);
    for (std::string line; std::getline(std::cin, line);) {
        const auto view = decoder.decode(line);
        if (!view) {
            const fixgen::Defect defect = view.error();
            std::cout << "reject " << static_cast<int>(defect.reason) << ' ' << defect.tag << '\n';
            continue;
        }
        const fixgen::Encoder encoder({.begin_string = view->get(8).value_or(""),
                                       .sender_comp_id = "A",
                                       .target_comp_id = "B"});
        if (const auto wire = encoder.encode(buffer, fixgen::Message(*view), 1, {})) {
            std::cout << "ok " << *wire << '\n';
        } else {
            std::cout << "unsent " << to_string(wire.error()) << '\n';
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    for (const fixgen::Dictionary* dictionary : fixgen::detail::linked_dictionaries()) {
        if (argc == 2 && dictionary->name() == argv[1]) {
            recode_lines(*dictionary);
            return 0;
        }
    }
    std::cerr << "usage: recode NAMESPACE < MESSAGES\n";
    return 2;
}
