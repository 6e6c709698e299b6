#include "platform/cpu.hpp"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>

#ifdef FIXGEN_HAVE_NUMA
#include <numa.h>
#include <numaif.h>
#endif

#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

namespace fixgen::detail {
namespace {

std::string last_error() {
    return std::generic_category().message(errno);
}

}  // namespace

std::thread background_thread(const char* name, std::function<void()> work) {
    // A new thread inherits the mask, and so is never open to a signal.
    struct Blocked {
        Blocked() {
            sigset_t all;
            sigfillset(&all);
            pthread_sigmask(SIG_BLOCK, &all, &before);
        }
        ~Blocked() { pthread_sigmask(SIG_SETMASK, &before, nullptr); }
        sigset_t before{};
    } const blocked;
    return std::thread([name, work = std::move(work)] {
        name_thread(name);
        keep_off_pinned_cores();
        work();
    });
}

void name_thread(const std::string& name) {
    pthread_setname_np(pthread_self(), name.substr(0, 15).c_str());
}

#ifdef FIXGEN_HAVE_NUMA

std::string bind_to_numa_node(int node, bool memory) {
    if (numa_available() < 0) {
        return "this machine's kernel offers no NUMA control";
    }
    if (node < 0 || node > numa_max_node()) {
        return "there is no NUMA node " + std::to_string(node) + "; the nodes are 0 to " +
               std::to_string(numa_max_node());
    }
    std::string problem;
    if (numa_run_on_node(node) != 0) {
        problem = "cannot run on NUMA node " + std::to_string(node) + ": " + last_error();
    } else if (memory) {
        // numa_set_membind() would only print a failure.
        bitmask* nodes = numa_bitmask_setbit(numa_allocate_nodemask(), static_cast<unsigned>(node));
        if (set_mempolicy(MPOL_BIND, nodes->maskp, nodes->size + 1) != 0) {
            problem = "cannot allocate on NUMA node " + std::to_string(node) + ": " + last_error();
        }
        numa_bitmask_free(nodes);
    }
    return problem;
}

#else

std::string bind_to_numa_node(int, bool) {
    return "fixgen was built without libnuma; install it (libnuma-dev) and build again";
}

#endif

std::string lock_pages() {
    if (mlockall(MCL_CURRENT | MCL_FUTURE | MCL_ONFAULT) != 0) {
        return "cannot lock pages: " + last_error() + "; raise the limit (ulimit -l unlimited)";
    }
    // Under a finite limit the call can succeed, and a journal's next segment then fails to map.
    rlimit limit{};
    if (getrlimit(RLIMIT_MEMLOCK, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        const std::size_t size = limit.rlim_cur + 1;
        void* probe = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (probe == MAP_FAILED) {
            munlockall();
            return "only " + std::to_string(limit.rlim_cur / 1024) +
                   " KiB may be locked; lift the limit (ulimit -l unlimited)";
        }
        munmap(probe, size);
    }
    return {};
}

}  // namespace fixgen::detail
