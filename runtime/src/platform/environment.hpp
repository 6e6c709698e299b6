#pragma once

#include <optional>
#include <string>

namespace fixgen::detail {

/// The name and the value are UTF-8. Nothing if it is not set.
std::optional<std::string> environment_variable(const std::string& name);

}  // namespace fixgen::detail
