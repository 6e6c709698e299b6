#include <cstdlib>

#include "platform/environment.hpp"

namespace fixgen::detail {

std::optional<std::string> environment_variable(const std::string& name) {
    const char* const value = std::getenv(name.c_str());
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

}  // namespace fixgen::detail
