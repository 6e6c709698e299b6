#pragma once

#include <functional>

#include "engine/calls/scheduled_call.hpp"
#include "net/loop.hpp"

namespace fixgen::detail {

/// A descriptor of the application's in a worker's loop. It is a duplicate, so the application may
/// close its own at once after cancelling, whoever gets that number next.
class DescriptorWatch final : Watcher {
public:
    DescriptorWatch(Loop& loop, Descriptor duplicate, std::uint32_t events,
                    std::function<void(DescriptorWatch&)> when_ready, SharedCall to_call)
        : Watcher(loop),
          call(std::move(to_call)),
          descriptor_(std::move(duplicate)),
          interest_(events),
          when_ready_(std::move(when_ready)) {}
    ~DescriptorWatch() override { pause(); }

    /// False if the system refuses.
    bool resume() { return watch(descriptor_.get(), interest_); }
    void pause() { watch(descriptor_.get(), 0); }

    const SharedCall call;
    bool is_queued = false;  ///< Its call has yet to return.

private:
    void on_ready(std::uint32_t /*events*/) override { when_ready_(*this); }
    void on_timer() override {}

    Descriptor descriptor_;
    std::uint32_t interest_;
    std::function<void(DescriptorWatch&)> when_ready_;
};

}  // namespace fixgen::detail
