#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>

namespace fixgen::detail {

/// The value of a whole message's third field, if that is MsgType(35); otherwise empty.
inline std::string_view stored_msg_type(std::string_view message) noexcept {
    constexpr std::string_view opening = "\00135=";
    constexpr std::size_t earliest = std::string_view{"8=FIX.4.4|9=5"}.size();
    constexpr std::size_t latest = 64;
    for (std::size_t at = earliest; at < latest && at + opening.size() < message.size(); ++at) {
        if (std::memcmp(message.data() + at, opening.data(), opening.size()) == 0) {
            message.remove_prefix(at + opening.size());
            // A loop is quicker than memchr for a value of one or two characters.
            return {message.begin(), std::ranges::find(message, '\x01')};
        }
    }
    return {};
}

inline bool is_logon(std::string_view message) noexcept {
    return stored_msg_type(message) == "A";
}

}  // namespace fixgen::detail
