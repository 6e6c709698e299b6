#pragma once

#include <string>
#include <string_view>

#include "fixgen/codec/sent.hpp"

namespace fixgen::detail {

/// A message from `tag=value` text, less the fields that a session writes itself.
struct MessageText {
    /// The fields are parted by SOH, or if there is none by `|`. Throws std::invalid_argument.
    explicit MessageText(std::string_view fields);

    [[nodiscard]] Outbound outbound() const { return {nullptr, msg_type, header, body}; }

    std::string msg_type;
    std::string header;
    std::string body;
};

}  // namespace fixgen::detail
