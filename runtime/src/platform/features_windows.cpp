#include "platform/features.hpp"

namespace fixgen::detail {

std::string_view why_missing(Feature feature) {
    switch (feature) {
    case Feature::IgnoringHangup:
        return "Windows has no SIGHUP; to outlive a console, start the program without one";
    case Feature::ReloadOnHangup:
        return "Windows has no SIGHUP; use the admin command reload";
    case Feature::Numa:
        return "fixgen cannot bind to a NUMA node on Windows; use CpuCore, or start /node";
    case Feature::LockedPages:
        return "Windows cannot lock all the pages of a process; remove the key";
    case Feature::Standby:
        return "the standby is for Linux only";
    }
    return {};
}

}  // namespace fixgen::detail
