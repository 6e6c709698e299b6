#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "codec/secret_tags.hpp"
#include "session/fields.hpp"

namespace fixgen::detail {

inline bool has_any_tag(std::string_view text, std::span<const std::uint32_t> tags) {
    RawFields fields(tags.empty() ? std::string_view() : text);
    for (RawField field; fields.next(field);) {
        if (std::ranges::count(tags, field.tag) != 0) {
            return true;
        }
    }
    return false;
}

/// Whether a store masks this application message, so that its copy must never be sent: a
/// UserRequest(BE) with any secret, or a type of several letters with a password.
inline bool is_masked_in_store(std::string_view msg_type, std::string_view text,
                               std::span<const std::uint32_t> extra_tags) {
    static constexpr std::uint32_t passwords[] = {session_tag::Password, session_tag::NewPassword};
    if (msg_type == "BE") {
        return has_any_tag(text, standard_secret_tags) || has_any_tag(text, extra_tags);
    }
    return msg_type.size() > 1 && has_any_tag(text, passwords);
}

}  // namespace fixgen::detail
