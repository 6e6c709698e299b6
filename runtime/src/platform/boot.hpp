#pragma once

#include <array>
#include <fstream>

namespace fixgen::detail {

/// Changes each time the machine starts, and so whenever unsynced files may have lost pages.
using BootId = std::array<char, 32>;

inline BootId boot_id() {
    BootId id{};
    std::ifstream("/proc/sys/kernel/random/boot_id").read(id.data(), id.size());
    return id;
}

}  // namespace fixgen::detail
