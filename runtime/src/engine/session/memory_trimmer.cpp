#include "engine/session/memory_trimmer.hpp"

#include "engine/network/network_thread.hpp"
#include "engine/worker/thread_memory.hpp"

namespace fixgen::detail {
namespace {

constexpr Duration time_until_trim = std::chrono::seconds(2);
constexpr std::size_t memory_worth_returning = std::size_t{512} << 10;

}  // namespace

std::size_t MemoryTrimmer::memory() const {
    return std::max({machine_.memory(), connection_.memory(), dispatcher_.memory()});
}

bool MemoryTrimmer::plan() {
    if (!should_plan(peak_)) {
        return false;
    }
    due_ = worker_.now().steady + time_until_trim;
    return true;
}

void MemoryTrimmer::trim() {
    machine_.trim();
    connection_.trim();
    dispatcher_.trim();
    const std::size_t freed = peak_ - std::min(peak_, memory());
    peak_ = 0;
    trim_thread(worker_.parser(), freed);
    worker_.trim();
    dispatcher_.trim_pool(freed);
    if (freed >= memory_worth_returning) {
        worker_.context().network.return_free_memory();
    }
    due_ = never;
}

}  // namespace fixgen::detail
