#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "store/logon.hpp"

namespace fixgen::detail {

/// The session's SecretTags.
using SecretTags = std::span<const std::uint32_t>;

/// False if the text has neither "554=" nor "925=". A few other tags give true as well.
bool may_hold_password(std::string_view text) noexcept;

/// Whether a message has a password or one of `tags`, or is a Logon or UserRequest with any of
/// the standard's secrets. RawData(96) and Signature(89) are ordinary data elsewhere.
bool holds_secret(std::string_view message, SecretTags tags) noexcept;

inline bool is_masked_when_received(std::string_view message, SecretTags tags) noexcept {
    const std::string_view type = stored_msg_type(message);
    return (type == "A" || type == "BE" || !tags.empty() || may_hold_password(message)) &&
           holds_secret(message, tags);
}

/// A masked message cannot be resent. So no type of one character is masked, as orders and reports
/// have those, and `tags` alone mask only a UserRequest, as they may be in every header.
inline bool is_masked_when_sent(std::string_view application_message, SecretTags tags) noexcept {
    const std::string_view type = stored_msg_type(application_message);
    if (type == "BE") {
        return holds_secret(application_message, tags);
    }
    return type.size() > 1 && may_hold_password(application_message) &&
           holds_secret(application_message, {});
}

/// Of the session's own messages, only a Reject is ever resent.
inline bool is_admin_masked_when_sent(std::string_view message, SecretTags tags) noexcept {
    return stored_msg_type(message) != "3" && holds_secret(message, tags);
}

/// A copy with asterisks for the standard's secrets and those in `tags`, and CheckSum(10)
/// corrected: the message stays well-formed, and the old sum would say something of them.
std::string with_secrets_masked(std::string_view message, SecretTags tags);

}  // namespace fixgen::detail
