// Takes a byte of validation switches and then a message's fields, with | for SOH. Every kernel
// and the remembered layouts must give the general path's verdict, and a strictly valid message
// must still be valid once it has been copied and sent on.

#include <algorithm>
#include <cstdlib>
#include <fixgen/codec.hpp>
#include <lab/dictionary.hpp>

#include "codec/kernels.hpp"
#include "codec/read/parser.hpp"

namespace {

using namespace fixgen::detail;

std::vector<char> framed(std::string fields) {
    std::ranges::replace(fields, '|', soh);
    const std::string text = "8=FIX.4.4\0019=" + std::to_string(fields.size()) + soh + fields;
    const std::string whole = text + "10=" + std::to_string(1000 + checksum(text)).substr(1) + soh;
    return {whole.begin(), whole.end()};
}

std::string described(const ParseResult& result) {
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

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 1 || size > 4096) {
        return 0;
    }
    static Parser general(false);
    static Parser remembering;
    const auto bit = [&](int number) { return (data[0] >> number & 1) != 0; };
    const fixgen::Validation validation{bit(0), false, bit(1), bit(2), bit(3), bit(6), bit(7)};
    const std::vector<char> bytes = framed({data + 1, data + size});
    const std::string_view message(bytes.data(), bytes.size());

    active_kernel = &scalar_kernel;
    const ParseResult expected = general.parse(lab::dictionary, message, validation);
    const std::string description = described(expected);
    for (const Kernel* kernel : available_kernels()) {
        active_kernel = kernel;
        if (described(remembering.parse(lab::dictionary, message, validation)) != description) {
            std::abort();
        }
    }
    if (!expected.defect) {
        const bool strict = validation == fixgen::Validation::strict();
        send_on(expected.view, strict);
        send_on(fixgen::Writer(expected.view), strict);
        send_on(fixgen::Message(expected.view), strict);
    }
    return 0;
}
