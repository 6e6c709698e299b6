// Takes a byte of validation switches, a dictionary, a message, two bytes of seed, a number of
// seeded changes, and then edits of three bytes each. Every path on every kernel must give the
// walker's verdict and view.

#include <cstdlib>
#include <fix42/dictionary.hpp>
#include <fix44/dictionary.hpp>
#include <fix50sp2/dictionary.hpp>

#include "codec/instances.hpp"
#include "codec/paths.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fixgen::detail;
    if (size < 6 || size > 60) {
        return 0;
    }
    const fixgen::Dictionary* dictionaries[] = {&fix42::dictionary, &fix44::dictionary,
                                                &fix50sp2::dictionary};
    const fixgen::Dictionary& dictionary = *dictionaries[data[1] % 3];
    const auto messages = tables_of(dictionary).messages;
    const MessageTable& table = *messages[data[2] % messages.size()].table;
    instances::Maker maker(dictionary, data[3] * 256U + data[4]);
    instances::Fields fields = maker.valid(table);
    for (int changes = data[5] % 4; changes > 0; --changes) {
        maker.change(fields);
    }
    for (std::size_t at = 6; at + 3 <= size && !fields.empty(); at += 3) {
        std::string& field = fields[data[at] % fields.size()];
        field.replace(data[at + 1] / 4 % (field.size() + 1), data[at + 1] % 2, data[at + 1] / 2 % 2,
                      static_cast<char>(data[at + 2]));
    }
    const std::string text = maker.framed(table, fields);
    const std::vector<char> exact(text.begin(), text.end());

    static paths::Comparison paths;
    for (const Kernel* kernel : available_kernels()) {
        active_kernel = kernel;
        if (!paths.differs(dictionary, {exact.data(), exact.size()}, paths::validation_of(data[0]))
                 .empty()) {
            std::abort();
        }
    }
    return 0;
}
