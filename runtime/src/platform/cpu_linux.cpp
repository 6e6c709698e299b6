#include "platform/cpu.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef FIXGEN_HAVE_NUMA
#include <numa.h>
#include <numaif.h>
#endif

#include <cerrno>
#include <csignal>
#include <map>
#include <mutex>
#include <system_error>
#include <utility>

namespace fixgen::detail {
namespace {

std::string last_error() {
    return std::generic_category().message(errno);
}

cpu_set_t current_cores() {
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    return cores;
}

std::string run_only_on(int core) {
    cpu_set_t cores{};
    if (core >= 0 && core < CPU_SETSIZE) {
        CPU_SET(static_cast<std::size_t>(core), &cores);
    }
    if (sched_setaffinity(0, sizeof cores, &cores) != 0) {
        return "this process cannot run on core " + std::to_string(core) +
               "; the machine's cores are 0 to " +
               std::to_string(sysconf(_SC_NPROCESSORS_CONF) - 1);
    }
    return {};
}

/// The threads that are pinned, and those that keep out of their way.
class Placement {
public:
    static constexpr int any_spare_core = -1;

    /// Never destroyed, as threads may end after main() has.
    static Placement& instance() {
        static auto* const placement = new Placement;
        return *placement;
    }

    std::string place_this_thread(int core) {
        static thread_local const struct Leaver {
            ~Leaver() { instance().release_this_thread(); }
        } leaver;
        const std::lock_guard lock(mutex_);
        forget_a_parents_threads();
        const cpu_set_t before = current_cores();
        if (core != any_spare_core) {
            if (std::string problem = run_only_on(core); !problem.empty()) {
                return problem;
            }
        }
        const cpu_set_t unpinned = unpinned_of(before);
        CPU_OR(&known_, &known_, &unpinned);
        const bool inherited_a_pin = core == any_spare_core && CPU_COUNT(&unpinned) == 0;
        const Thread fresh{core, inherited_a_pin ? known_ : before};
        Thread& thread = threads_.try_emplace(gettid(), fresh).first->second;
        thread.core = core;
        if (core == any_spare_core) {
            move_aside(gettid(), thread);
        } else {
            move_all_aside();
        }
        return {};
    }

    void release_this_thread() {
        const std::lock_guard lock(mutex_);
        forget_a_parents_threads();
        const auto gone = threads_.extract(gettid());
        if (gone && gone.mapped().core != any_spare_core) {
            sched_setaffinity(0, sizeof(cpu_set_t), &gone.mapped().home);
            move_all_aside();
        }
    }

    cpu_set_t known_cores() {
        const std::lock_guard lock(mutex_);
        return known_;
    }

private:
    struct Thread {
        int core;
        cpu_set_t home;  // where it could run before
    };

    void forget_a_parents_threads() {
        if (std::exchange(process_, getpid()) != getpid()) {
            threads_.clear();
        }
    }

    cpu_set_t unpinned_of(cpu_set_t cores) const {
        for (const auto& [id, thread] : threads_) {
            if (thread.core != any_spare_core) {
                CPU_CLR(static_cast<std::size_t>(thread.core), &cores);
            }
        }
        return cores;
    }

    void move_aside(pid_t id, const Thread& thread) const {
        for (const cpu_set_t& cores : {unpinned_of(thread.home), unpinned_of(known_), known_}) {
            if (CPU_COUNT(&cores) != 0) {
                sched_setaffinity(id, sizeof cores, &cores);
                return;
            }
        }
    }

    void move_all_aside() const {
        for (const auto& [id, thread] : threads_) {
            if (thread.core == any_spare_core) {
                move_aside(id, thread);
            }
        }
    }

    std::mutex mutex_;
    pid_t process_ = getpid();
    cpu_set_t known_{};  // wherever any thread could run before
    std::map<pid_t, Thread> threads_;
};

}  // namespace

std::string check_core(int core) {
    // An isolated core is outside the inherited mask and yet usable, so only trying tells.
    const cpu_set_t before = current_cores();
    std::string problem = run_only_on(core);
    sched_setaffinity(0, sizeof before, &before);
    return problem;
}

std::string pin_thread(int core) {
    return core < 0 ? run_only_on(core) : Placement::instance().place_this_thread(core);
}

void unpin_thread() {
    Placement::instance().release_this_thread();
}

void keep_off_pinned_cores() {
    Placement::instance().place_this_thread(Placement::any_spare_core);
}

std::size_t count_cores_except(std::span<const int> taken) {
    cpu_set_t cores = current_cores();
    const cpu_set_t known = Placement::instance().known_cores();
    CPU_OR(&cores, &cores, &known);
    for (const int core : taken) {
        CPU_CLR(static_cast<std::size_t>(core), &cores);
    }
    return static_cast<std::size_t>(CPU_COUNT(&cores));
}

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
