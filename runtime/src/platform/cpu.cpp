#include "platform/cpu.hpp"

#include <map>
#include <mutex>
#include <utility>

#include "platform/affinity.hpp"

namespace fixgen::detail {
namespace {

/// Empty if there can be no such core.
CoreSet only(int core) {
    return core < 0 ? CoreSet{} : CoreSet{1} << static_cast<std::size_t>(core);
}

std::string run_only_on(int core) {
    if (!set_cores(this_thread_id(), only(core))) {
        return "this process cannot run on core " + std::to_string(core) +
               "; the machine's cores are 0 to " + std::to_string(count_cores() - 1);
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
        const CoreSet before = cores_of_this_thread();
        if (core != any_spare_core) {
            if (std::string problem = run_only_on(core); !problem.empty()) {
                return problem;
            }
        }
        const CoreSet unpinned = unpinned_of(before);
        known_ |= unpinned;
        const bool inherited_a_pin = core == any_spare_core && unpinned.none();
        const Thread fresh{core, inherited_a_pin ? known_ : before};
        Thread& thread = threads_.try_emplace(this_thread_id(), fresh).first->second;
        thread.core = core;
        if (core == any_spare_core) {
            move_aside(this_thread_id(), thread);
        } else {
            move_all_aside();
        }
        return {};
    }

    void release_this_thread() {
        const std::lock_guard lock(mutex_);
        forget_a_parents_threads();
        const auto gone = threads_.extract(this_thread_id());
        if (gone && gone.mapped().core != any_spare_core) {
            set_cores(this_thread_id(), gone.mapped().home);
            move_all_aside();
        }
    }

    CoreSet known_cores() {
        const std::lock_guard lock(mutex_);
        return known_;
    }

private:
    struct Thread {
        int core;
        CoreSet home;  // where it could run before
    };

    void forget_a_parents_threads() {
        if (std::exchange(process_, this_process_id()) != this_process_id()) {
            threads_.clear();
        }
    }

    CoreSet unpinned_of(CoreSet cores) const {
        for (const auto& [id, thread] : threads_) {
            if (thread.core != any_spare_core) {
                cores &= ~only(thread.core);
            }
        }
        return cores;
    }

    void move_aside(ThreadId id, const Thread& thread) const {
        for (const CoreSet& cores : {unpinned_of(thread.home), unpinned_of(known_), known_}) {
            if (cores.any()) {
                set_cores(id, cores);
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
    std::int64_t process_ = this_process_id();
    CoreSet known_;  // wherever any thread could run before
    std::map<ThreadId, Thread> threads_;
};

}  // namespace

std::string check_core(int core) {
    // An isolated core is outside the inherited mask and yet usable, so only trying tells.
    const CoreSet before = cores_of_this_thread();
    std::string problem = run_only_on(core);
    set_cores(this_thread_id(), before);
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
    CoreSet cores = cores_of_this_thread() | Placement::instance().known_cores();
    for (const int core : taken) {
        cores &= ~only(core);
    }
    return cores.count();
}

}  // namespace fixgen::detail
