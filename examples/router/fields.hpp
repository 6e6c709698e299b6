#pragma once

#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>

namespace tag {
constexpr std::uint32_t cl_ord_id = 11, msg_seq_num = 34, ord_status = 39, orig_cl_ord_id = 41,
                        poss_dup = 43, ref_seq_num = 45, text = 58, poss_resend = 97,
                        ex_destination = 100, deliver_to = 128, exec_type = 150, ref_msg_type = 372,
                        reject_ref_id = 379, reject_reason = 380;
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
