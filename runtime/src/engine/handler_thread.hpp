#pragma once

#include <atomic>

#include "engine/worker.hpp"

namespace fixgen::detail {

/// One thread of the pool. Each session has one, which keeps its callbacks in order.
class HandlerThread final : public Channel {
public:
    explicit HandlerThread(Commons& commons)
        : Channel(commons.config.queue_size), commons_(commons) {}

    /// Returns once `finish` has been called and the queue is empty.
    void run(bool spin);
    void finish();
    bool finished() const { return finished_.load(); }

    /// Handles what is queued, on the calling thread. Returns whether there was anything.
    bool drain();

private:
    void wake() override { asleep_.notify_one(); }
    void handle(const Parcel& parcel);

    Commons& commons_;
    Parser parser_;
    std::atomic<bool> finishing_{false};
    std::atomic<bool> finished_{false};
};

}  // namespace fixgen::detail
