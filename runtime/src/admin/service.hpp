#pragma once

#include <memory>

#include "engine/control.hpp"

namespace fixgen::detail {

/// Starts the thread that serves the admin and metrics ports. Null when neither port is set; throws
/// SetupError.
std::unique_ptr<Service> start_admin(const AdminConfig& config, Control& control, Logger& log);

}  // namespace fixgen::detail
