#include <fstream>

#include "platform/boot.hpp"

namespace fixgen::detail {

BootId boot_id() {
    BootId id{};
    std::ifstream("/proc/sys/kernel/random/boot_id").read(id.data(), id.size());
    return id;
}

}  // namespace fixgen::detail
