#pragma once

#include <atomic>

#include "engine/session/pooled_calls.hpp"
#include "engine/worker/worker.hpp"
#include "platform/futex.hpp"

namespace fixgen::detail {

/// One thread of the pool. Each session has one, which keeps its callbacks in order. The sessions
/// of a thread take turns, one call each, so none waits for another's whole burst.
class HandlerThread final : public Mailbox {
public:
    explicit HandlerThread(EngineContext& context)
        : Mailbox(context.config.queue_size), context_(context) {}

    /// Returns once `finish` has been called and no call is left.
    void run(bool spin);
    void finish();
    bool finished() const { return finished_.load(); }

    /// Makes all the calls that there are, on the calling thread. Returns whether there were any.
    bool drain();

private:
    void wake() override { wake_one(asleep_); }
    void sort_mail();
    void join_round(PooledCalls& calls);

    EngineContext& context_;
    Parser parser_;
    HandlerCall call_;
    PooledCalls* first_ = nullptr;  // of the sessions that have calls waiting
    PooledCalls* last_ = nullptr;
    std::atomic<bool> finishing_{false};
    std::atomic<bool> finished_{false};
};

}  // namespace fixgen::detail
