#pragma once

#include <string>

#include "admin/dialogue.hpp"

namespace fixgen::detail::admin {

/// The engine's figures in Prometheus's text format, version 0.0.4.
std::string metrics(const Context& context);

}  // namespace fixgen::detail::admin
