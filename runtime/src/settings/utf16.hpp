#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fixgen::detail::cfg {

/// As UTF-8, without the byte order mark that `text` must begin with. Nothing if it is malformed.
std::optional<std::string> from_utf16(std::string_view text);

}  // namespace fixgen::detail::cfg
