#pragma once

#include <array>

namespace fixgen::detail {

/// Changes at least each time the machine starts, and so whenever unsynced files may have lost
/// pages.
using BootId = std::array<char, 32>;

BootId boot_id();

}  // namespace fixgen::detail
