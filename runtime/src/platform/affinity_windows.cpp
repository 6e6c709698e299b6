#include "platform/affinity.hpp"
#include "platform/win32.hpp"

// Windows keeps its cores in groups of up to 64. They are numbered here one group after another.

namespace fixgen::detail {
namespace {

std::size_t first_core_of(WORD group) {
    std::size_t first = 0;
    for (WORD earlier = 0; earlier < group; ++earlier) {
        first += ::GetActiveProcessorCount(earlier);
    }
    return first;
}

/// A thread's mask lies within one group.
bool set_cores_in_group(HANDLE thread, WORD group, const CoreSet& cores) {
    const CoreSet members = ~(~CoreSet{} << ::GetActiveProcessorCount(group));
    GROUP_AFFINITY affinity{};
    affinity.Group = group;
    affinity.Mask = (cores >> first_core_of(group) & members).to_ullong();
    return affinity.Mask != 0 && ::SetThreadGroupAffinity(thread, &affinity, nullptr) != 0;
}

}  // namespace

ThreadId this_thread_id() {
    return ::GetCurrentThreadId();
}

std::int64_t this_process_id() {
    return ::GetCurrentProcessId();
}

std::size_t count_cores() {
    return first_core_of(::GetActiveProcessorGroupCount());
}

CoreSet cores_of_this_thread() {
    GROUP_AFFINITY affinity{};
    ::GetThreadGroupAffinity(::GetCurrentThread(), &affinity);
    return CoreSet{affinity.Mask} << first_core_of(affinity.Group);
}

bool set_cores(ThreadId thread, const CoreSet& cores) {
    const Win32Handle handle{::OpenThread(THREAD_SET_INFORMATION | THREAD_QUERY_INFORMATION, FALSE,
                                          static_cast<DWORD>(thread))};
    for (WORD group = 0; handle && group < ::GetActiveProcessorGroupCount(); ++group) {
        if (set_cores_in_group(handle.get(), group, cores)) {
            return true;
        }
    }
    return false;
}

}  // namespace fixgen::detail
