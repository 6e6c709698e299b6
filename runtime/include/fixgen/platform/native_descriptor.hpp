#pragma once

#include <cstdint>

namespace fixgen {

/// What the system's event loops wait for: a file descriptor on Linux, and a SOCKET on Windows.
#ifdef _WIN32
using NativeDescriptor = std::uintptr_t;
#else
using NativeDescriptor = int;
#endif

}  // namespace fixgen
