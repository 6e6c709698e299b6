#pragma once

#include <vector>

#include "settings/config.hpp"
#include "store/prefaulting_store.hpp"

namespace fixgen::detail {

/// Does the work that a worker's stores put off, which takes time, in pauses of the traffic.
class Prefaulter {
public:
    /// On the worker's own thread, once that has been pinned.
    void start(const EngineConfig& config);
    void reserve(std::size_t stores) { waiting_.reserve(stores); }

    /// `listed` stays true until the store has done that work.
    void add(PrefaultingStore& store, bool& listed);
    /// The store that was added with this flag, if it still waits.
    void remove(bool& listed) {
        std::erase_if(waiting_, [&](const Waiting& one) { return one.listed == &listed; });
        listed = false;
    }
    [[nodiscard]] bool empty() const { return waiting_.empty(); }
    void note_traffic(SteadyTime now) {
        busy_at_ = now;
        was_busy_ = true;
    }

    /// Once for each turn. True if the worker should poll only once before it calls again.
    bool run(SteadyTime now, bool about_to_sleep);

private:
    struct Waiting {
        PrefaultingStore* store;
        bool* listed;
    };

    void step(bool in_pause);

    std::vector<Waiting> waiting_;
    SteadyTime busy_at_{};
    bool was_busy_ = false;          // since the last turn that could have taken a step
    bool lacks_spare_core_ = false;  // so that a background thread would displace a spinning one
};

}  // namespace fixgen::detail
