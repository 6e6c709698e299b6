#pragma once

#include "codec/read/parser.hpp"

namespace fixgen::detail {

/// Reads a message of the application's own, to show it to the application. It has a defect only if
/// a typed view of it would be unsafe.
inline ParseResult read_own_message(Parser& parser, const Dictionary& dictionary,
                                    std::string_view bytes) {
    ParseResult parsed =
        parser.parse(dictionary, bytes, widest(Validation::lenient()), {.allow_exponents = true});
    if (parsed.rule != nullptr) {
        parsed.defect.reset();
    }
    return parsed;
}

}  // namespace fixgen::detail
