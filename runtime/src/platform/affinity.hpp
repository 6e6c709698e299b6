#pragma once

#include <bitset>
#include <cstdint>

// What each system tells of threads and cores. The rest of the runtime uses cpu.hpp.

namespace fixgen::detail {

using CoreSet = std::bitset<1024>;
using ThreadId = std::int64_t;

ThreadId this_thread_id();
std::int64_t this_process_id();

/// Those that the machine has, whether or not this process may use them.
std::size_t count_cores();

CoreSet cores_of_this_thread();

/// False if the thread may run on none of them.
bool set_cores(ThreadId thread, const CoreSet& cores);

}  // namespace fixgen::detail
