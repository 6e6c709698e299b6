#pragma once

// Messages as readable text, with | for SOH.

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "lab/all.hpp"

namespace wire {

inline constexpr std::string_view stamp = "49=A|56=B|34=1|52=20260102-03:04:05|";

inline std::string swapped(std::string_view text, char from, char to) {
    std::string result(text);
    std::ranges::replace(result, from, to);
    return result;
}

inline std::string raw(std::string_view text) {
    return swapped(text, '|', '\001');
}

inline std::string with_checksum(const std::string& text) {
    unsigned sum = 0;
    for (const char c : text) {
        sum += static_cast<unsigned char>(c);
    }
    return text + "10=" + std::to_string(1000 + sum % 256).substr(1) + '\001';
}

/// Adds BeginString, BodyLength and CheckSum.
inline std::string framed(std::string_view fields) {
    return with_checksum(raw("8=FIX.4.4|9=" + std::to_string(fields.size()) + "|") + raw(fields));
}

inline std::string message(std::string_view msg_type, std::string_view body) {
    return framed("35=" + std::string(msg_type) + "|" + std::string(stamp) + std::string(body));
}

/// "ok", "garbled", or the reason and the tag. The bytes are copied to a block of their exact
/// size, so that a sanitiser sees any read outside them.
inline std::string verdict(fixgen::Decoder& decoder, std::string_view bytes) {
    const std::vector<char> exact(bytes.begin(), bytes.end());
    const auto result = decoder.decode(exact);
    if (result) {
        return "ok";
    }
    const auto [reason, tag] = result.error();
    return reason == fixgen::RejectReason::Garbled
               ? "garbled"
               : std::to_string(static_cast<int>(reason)) + " " + std::to_string(tag);
}

template <class Msg>
fixgen::Result<std::string> encoded(const Msg& message) {
    static const fixgen::Encoder encoder({.sender_comp_id = "A", .target_comp_id = "B"});
    static std::vector<char> buffer(1 << 20);
    const auto bytes = encoder.encode(buffer, message, 1, fixgen::Timestamp());
    if (!bytes) {
        return bytes.error();
    }
    return std::string(*bytes);
}

/// The fields after the encoder's own header, or the error.
template <class Msg>
std::string body(const Msg& message) {
    const auto bytes = encoded(message);
    if (!bytes) {
        return to_string(bytes.error());
    }
    const std::size_t begin = bytes->find("56=B") + 5;
    return swapped(bytes->substr(begin, bytes->size() - 7 - begin), '\001', '|');
}

inline std::string error(fixgen::ErrorCode code, std::uint32_t tag) {
    return to_string(fixgen::Error{code, tag});
}

}  // namespace wire
