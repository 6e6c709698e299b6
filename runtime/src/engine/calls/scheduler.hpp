#pragma once

#include <atomic>
#include <list>
#include <map>
#include <vector>

#include "engine/calls/descriptor_watch.hpp"
#include "engine/calls/timer_queue.hpp"
#include "engine/session/dispatcher.hpp"

namespace fixgen::detail {

/// One session's timers, posted functions and watched descriptors. The worker finds out when each
/// is due, and the calls are made where the session's handler runs.
///
/// A handler thread is given a few calls at a time, and the next few when those have returned. So a
/// slow handler has neither a pile of one timer's calls, nor messages that wait behind many posts.
class Scheduler final : LoopTimer {
public:
    Scheduler(Session& session, Worker& worker, Dispatcher& dispatcher);

    // For any thread.
    void start_timer(const SharedCall& call);
    Result<Sent> post(const SharedCall& call);
    /// The same for a send on its way to `should_send`, which the caller has found room for.
    Result<Sent> post_send(std::unique_ptr<SessionFunction> function);
    /// Throws std::system_error.
    void watch(NativeDescriptor descriptor, std::uint32_t events, const SharedCall& call);
    /// Posted functions have yet to return.
    [[nodiscard]] bool has_posts() const { return posts_.load() != 0; }

    /// Cancels the timers and watches. From here on only a message's handler can post.
    void stop();
    /// After `stop`: calls have yet to return.
    [[nodiscard]] bool is_finishing() const {
        return stopped_.load() && (has_posts() || !in_pool_.empty());
    }
    /// For a removed session that joins again.
    void resume() { stopped_.store(false); }
    /// Runs `action` where the handler runs, after all that has been posted so far.
    void after_posts(std::function<void()> action);
    /// Once the worker has stopped.
    void release();

    /// For the handler thread: the call that an envelope names. False if it threw.
    bool run_in_pool(std::size_t index);

private:
    struct Ready {
        SharedCall call;
        Receipt* receipt = nullptr;  // a hold on the message whose handler posted it
    };

    template <class Action>
    bool on_worker(Action action, bool even_while_stopping = false);
    void add_watch(Descriptor duplicate, std::uint32_t events, const SharedCall& call);
    void remove_watch(const ScheduledCall* call);
    void note_ready(DescriptorWatch& watch);
    void resume(DescriptorWatch& watch);
    void enqueue(Ready ready);
    void on_timer() override;
    void run_here();
    void hand_to_pool();
    void take_back_from_pool();
    void finish(const SharedCall& call);
    void set_alarm();

    Session& session_;
    Worker& worker_;
    Dispatcher& dispatcher_;
    const bool pooled_;
    std::atomic<bool> stopped_{false};
    std::atomic<std::size_t> posts_{0};
    TimerQueue timers_;
    std::list<Ready> ready_;
    std::vector<SharedCall> in_pool_;  // the handler thread reads it until the last has returned
    std::map<const ScheduledCall*, DescriptorWatch> watches_;
};

}  // namespace fixgen::detail
