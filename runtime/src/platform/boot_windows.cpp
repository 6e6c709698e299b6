#include <cstring>

#include "platform/boot.hpp"
#include "platform/win32.hpp"

namespace fixgen::detail {

// Windows documents no such number. When this process began errs on the safe side.
BootId boot_id() {
    FILETIME began{};
    FILETIME unused{};
    ::GetProcessTimes(::GetCurrentProcess(), &began, &unused, &unused, &unused);
    BootId id{};
    std::memcpy(id.data(), &began, sizeof began);
    return id;
}

}  // namespace fixgen::detail
