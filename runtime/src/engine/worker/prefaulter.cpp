#include "engine/worker/prefaulter.hpp"

#include <algorithm>

#include "platform/cpu.hpp"

namespace fixgen::detail {

// One core beside the workers' is not spare: the kernel, the application's threads and every other
// process need it too.
void Prefaulter::start(const EngineConfig& config) {
    std::vector<int> pinned = config.cpu_cores;
    std::erase(pinned, -1);
    lacks_spare_core_ =
        config.busy_poll && count_cores_except(pinned) + pinned.size() <= config.workers + 1;
}

void Prefaulter::add(PrefaultingStore& store, bool& listed) {
    listed = true;
    waiting_.push_back({&store, &listed});
}

bool Prefaulter::run(SteadyTime now, bool about_to_sleep) {
    constexpr Duration quiet_time = std::chrono::microseconds(20);
    const bool in_pause = now >= busy_at_ + quiet_time;
    if (lacks_spare_core_) {
        // Only after a poll that found nothing: the peer then has our last message to read, and a
        // worker with a backlog leaves the work to the background thread.
        if (!std::exchange(was_busy_, false)) {
            step(in_pause);
        }
    } else if (in_pause || about_to_sleep) {
        for (const auto& [store, listed] : waiting_) {
            *listed = false;
            store->prefault_in_background();
        }
        waiting_.clear();
    }
    return lacks_spare_core_;
}

void Prefaulter::step(bool in_pause) {
    for (auto next = waiting_.begin(); next != waiting_.end(); ++next) {
        const bool stepped = next->store->prefault_step(in_pause);
        if (!next->store->wants_prefault()) {
            *next->listed = false;
            waiting_.erase(next);
            return;
        }
        if (stepped) {
            std::rotate(next, next + 1, waiting_.end());
            return;
        }
    }
}

}  // namespace fixgen::detail
