#include <fixgen/engine/settings.hpp>

#include "engine/control.hpp"

namespace fixgen::detail {

std::unique_ptr<Service> start_admin(const AdminConfig& config, Control& /*control*/,
                                     Logger& /*log*/) {
    if (config.port != 0 || config.metrics_port != 0) {
        throw SetupError("this build has no admin port: remove AdminPort and MetricsPort");
    }
    return nullptr;
}

}  // namespace fixgen::detail
