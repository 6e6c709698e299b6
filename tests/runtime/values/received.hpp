#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <fixgen/codec.hpp>
#include <numeric>
#include <string>

/// A decoded message, from its MsgType and a body with | for SOH.
class Received {
public:
    Received(const fixgen::Dictionary& dictionary, const std::string& type, const std::string& body)
        : decoder_(dictionary, fixgen::Validation::lenient()) {
        const std::string rest = "35=" + type + "|49=A|56=B|34=1|52=20260102-03:04:05|" + body;
        bytes_ = "8=" + std::string(dictionary.begin_string()) +
                 "|9=" + std::to_string(rest.size()) + "|" + rest;
        std::ranges::replace(bytes_, '|', '\001');
        const unsigned sum = std::accumulate(bytes_.begin(), bytes_.end(), 0U) % 256;
        bytes_ += "10=" + std::to_string(1000 + sum).substr(1) + '\001';
    }

    fixgen::View view() {
        const auto view = decoder_.decode(bytes_);
        REQUIRE_MESSAGE(static_cast<bool>(view), to_string(view.error()));
        return *view;
    }

private:
    fixgen::Decoder decoder_;
    std::string bytes_;
};

/// The body as it is encoded, which a strict decoder must accept; or else the error.
template <class Msg>
std::string strict_body(const Msg& message, const fixgen::Dictionary& dictionary) {
    const fixgen::Encoder encoder({.sender_comp_id = "A", .target_comp_id = "B"});
    char buffer[2048];
    const auto bytes = encoder.encode(buffer, message, 1, fixgen::Timestamp());
    if (!bytes) {
        return to_string(bytes.error());
    }
    fixgen::Decoder decoder(dictionary);
    if (const auto view = decoder.decode(*bytes); !view) {
        return to_string(view.error());
    }
    const std::size_t begin = bytes->find("56=B") + 5;
    std::string body(bytes->substr(begin, bytes->size() - 7 - begin));
    std::ranges::replace(body, '\001', '|');
    return body;
}
