#pragma once

#include <cstdint>
#include <fix44/dictionary.hpp>
#include <fixgen/codec.hpp>
#include <numeric>
#include <string>
#include <string_view>

namespace tag = fix44::tag;

inline bool is_request(std::string_view msg_type) {
    return msg_type == "D" || msg_type == "F" || msg_type == "G" || msg_type == "H";
}

inline bool may_be_repeat(const fixgen::View& message) {
    return message.get(tag::PossDupFlag) == "Y" || message.get(tag::PossResend) == "Y";
}

/// What may be a repeat gets a new number here, so it has to say so in another way.
inline std::optional<bool> poss_resend_for(const fixgen::View& message) {
    return may_be_repeat(message) ? std::optional(true) : std::nullopt;
}

inline std::string field(std::uint32_t tag, std::string_view value) {
    return value.empty() ? "" : std::to_string(tag) + '=' + std::string(value) + '\x01';
}

/// The engine hands a queued message back as a bare body, which has no View. Each field
/// must end in SOH.
inline std::string_view cl_ord_id_in(std::string_view body) {
    for (std::size_t at = 0; at < body.size(); at = body.find('\x01', at) + 1) {
        if (body.substr(at).starts_with("11=")) {
            return body.substr(at + 3, body.find('\x01', at) - at - 3);
        }
    }
    return {};
}

/// A whole message that a Decoder takes. Forwarding replaces its header.
inline std::string framed(std::string_view msg_type, std::string_view body) {
    const std::string rest = field(35, msg_type) + field(34, "1") + field(49, "-") +
                             field(52, "20000101-00:00:00") + field(56, "-") + std::string(body);
    const std::string message = field(8, "FIX.4.4") + field(9, std::to_string(rest.size())) + rest;
    const unsigned sum = std::accumulate(message.begin(), message.end(), 0U) % 256;
    return message + field(10, std::to_string(1000 + sum).substr(1));
}

/// The same for a Writer or a Message that was made from `original`. If it cannot be encoded, the
/// original is still better than nothing.
template <class Msg>
std::string framed(const Msg& edited, const fixgen::View& original) {
    static const fixgen::Encoder encoder(
        {.begin_string = "FIX.4.4", .sender_comp_id = "-", .target_comp_id = "-"});
    for (std::size_t room = original.bytes().size() + 256;; room *= 2) {
        std::string buffer(room, '\0');
        const auto bytes = encoder.encode(buffer, edited, 1, fixgen::Timestamp());
        if (bytes || bytes.error().code != fixgen::ErrorCode::BufferFull || room > 1 << 28) {
            return std::string(bytes ? *bytes : original.bytes());
        }
    }
}
