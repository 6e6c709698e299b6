// Takes a byte of validation switches and then a message's fields, with | for SOH. Every path
// on every kernel must give the walker's verdict and view, and a strictly valid message
// must still be valid once it has been copied and sent on.

#include <algorithm>
#include <cstdlib>
#include <fixgen/codec.hpp>
#include <lab/dictionary.hpp>

#include "codec/paths.hpp"

namespace {

using namespace fixgen::detail;

std::vector<char> framed(std::string fields) {
    std::ranges::replace(fields, '|', soh);
    const std::string text = "8=FIX.4.4\0019=" + std::to_string(fields.size()) + soh + fields;
    const std::string whole = text + "10=" + std::to_string(1000 + checksum(text)).substr(1) + soh;
    return {whole.begin(), whole.end()};
}

// Reads all that may be read, for the sanitizers to watch.
std::string read_out(const ParseResult& result) {
    std::string text = result.defect ? to_string(*result.defect) : "";
    if (!result.defect) {
        result.view.for_each_field([&](fixgen::Field field) {
            text.append(std::to_string(field.tag)).append(field.value);
            text.append(result.view.get(field.tag).value_or("-"));
            text.append(std::to_string(result.view.group(field.tag).size()));
        });
    } else if (!result.garbled()) {
        text.append(result.view.msg_type()).append(result.view.get(34).value_or(""));
    }
    return text;
}

template <class Msg>
void send_on(const Msg& message, bool must_be_valid) {
    static const fixgen::Encoder encoder({.sender_comp_id = "A", .target_comp_id = "B"});
    static fixgen::Decoder decoder(lab::dictionary);
    static std::vector<char> buffer(1 << 16);
    const auto bytes = encoder.encode(buffer, message, 1, fixgen::Timestamp());
    const bool valid = bytes && decoder.decode(*bytes);
    if (must_be_valid && !valid) {
        std::abort();
    }
}

// A tolerance may only add to what is valid, and its exponents must leave as standard FIX.
void check_tolerance(paths::Comparison& paths, std::string_view message, bool valid) {
    static const fixgen::Tolerance exponents{.allow_exponents = true};
    static const fixgen::Tolerance all{true, {369, 9001}, {{54, "Z"}, {552, "3"}, {7010, "q"}}};
    const std::string reading = read_out(paths.walker.parse(lab::dictionary, message, {}, all));
    const ParseResult tolerated = paths.cache.parse(lab::dictionary, message, {}, all);
    if (read_out(tolerated) != reading || (valid && tolerated.defect)) {
        std::abort();
    }
    if (const auto plain = paths.cache.parse(lab::dictionary, message, {}, exponents);
        !plain.defect) {
        send_on(plain.view, true);
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 1 || size > 4096) {
        return 0;
    }
    static paths::Comparison paths;
    const fixgen::Validation validation = paths::validation_of(data[0]);
    const std::vector<char> bytes = framed({data + 1, data + size});
    const std::string_view message(bytes.data(), bytes.size());
    for (const Kernel* kernel : available_kernels()) {
        active_kernel = kernel;
        if (!paths.differs(lab::dictionary, message, validation).empty()) {
            std::abort();
        }
    }
    const ParseResult expected = paths.walker.parse(lab::dictionary, message, validation);
    if (read_out(paths.cache.parse(lab::dictionary, message, validation)) != read_out(expected)) {
        std::abort();
    }
    if (!expected.defect) {
        const bool strict = validation == fixgen::Validation::strict();
        send_on(expected.view, strict);
        send_on(fixgen::Writer(expected.view), strict);
        send_on(fixgen::Message(expected.view), strict);
    }
    check_tolerance(paths, message, !expected.defect && validation == fixgen::Validation::strict());
    return 0;
}
