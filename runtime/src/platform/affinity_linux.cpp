#include <sched.h>
#include <unistd.h>

#include "platform/affinity.hpp"

namespace fixgen::detail {

static_assert(CoreSet{}.size() <= CPU_SETSIZE);

ThreadId this_thread_id() {
    return ::gettid();
}

std::int64_t this_process_id() {
    return ::getpid();
}

std::size_t count_cores() {
    return static_cast<std::size_t>(::sysconf(_SC_NPROCESSORS_CONF));
}

CoreSet cores_of_this_thread() {
    cpu_set_t mask{};
    ::sched_getaffinity(0, sizeof mask, &mask);
    CoreSet cores;
    for (std::size_t core = 0; core < cores.size(); ++core) {
        cores[core] = CPU_ISSET(core, &mask);
    }
    return cores;
}

bool set_cores(ThreadId thread, const CoreSet& cores) {
    cpu_set_t mask{};
    for (std::size_t core = 0; core < cores.size(); ++core) {
        if (cores[core]) {
            CPU_SET(core, &mask);
        }
    }
    return ::sched_setaffinity(static_cast<pid_t>(thread), sizeof mask, &mask) == 0;
}

}  // namespace fixgen::detail
