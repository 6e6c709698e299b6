#include "engine/calls/scheduler.hpp"

#include "log/logger.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;

constexpr Duration time_for_calls_per_turn = 1ms;
constexpr std::size_t due_timers_per_step = 256;
constexpr std::size_t calls_in_pool_at_once = 32;
// What a posted function counts for in QueueSize, and in the share of the session that posts it.
constexpr std::size_t bytes_per_post = 128;
// A handler's session is held back only between messages, so its posts may pass the limit.
constexpr std::size_t post_overdraft = 65536;

}  // namespace

Scheduler::Scheduler(Session& session, Worker& worker, Dispatcher& dispatcher)
    : LoopTimer(worker.loop().timers()),
      session_(session),
      worker_(worker),
      dispatcher_(dispatcher),
      pooled_(worker.context().config.handler_threads != 0) {}

// Counted as a send is, so that the engine does not finish between the check and the post.
template <class Action>
bool Scheduler::on_worker(Action action, bool even_while_stopping) {
    EngineContext& context = worker_.context();
    ++context.sends_under_way;
    const bool open = even_while_stopping || (!context.stop_requested.load() && !stopped_.load());
    if (open && worker_.is_here() && worker_.in_turn()) {
        action();
    } else if (open) {
        worker_.loop().post(std::move(action));
    }
    --context.sends_under_way;
    return open;
}

void Scheduler::start_timer(const SharedCall& call) {
    call->due = steady_now() + call->interval;
    const auto add = [this, call] {
        if (stopped_.load()) {
            call->cancel();
        } else {
            timers_.add(call);
            set_alarm();
        }
    };
    if (!on_worker(add)) {
        call->cancel();
    }
}

Result<Sent> Scheduler::post(const SharedCall& call) {
    // Only the handler's own posts hold its message: a chain of posts might never end.
    HandlerCall* const from = this_thread_call(worker_.context());
    const bool tied = from != nullptr && from->source != nullptr && !from->posted;
    const std::size_t limit = worker_.context().config.queue_size / bytes_per_post;
    if (posts_.fetch_add(1) >= limit &&
        (!tied || from->queued_bytes / bytes_per_post > std::max(limit, post_overdraft))) {
        --posts_;
        return Error{ErrorCode::QueueFull};
    }
    Ready ready{call};
    if (tied) {
        ready.receipt = from->hold();
        from->queued_bytes += bytes_per_post;
    }
    if (!on_worker([this, ready] { enqueue(ready); }, tied)) {
        --posts_;
        return Error{ErrorCode::Stopped};
    }
    return Sent{Delivery::Queued};
}

Result<Sent> Scheduler::post_send(std::unique_ptr<SessionFunction> function) {
    HandlerCall* const from = this_thread_call(worker_.context());
    const Ready ready{
        std::make_shared<ScheduledCall>(ScheduledCall::Kind::Posted, std::move(function)),
        from != nullptr ? from->hold() : nullptr};
    ++posts_;
    if (!on_worker([this, ready] { enqueue(ready); }, from != nullptr)) {
        --posts_;
        return Error{ErrorCode::Stopped};
    }
    return Sent{Delivery::Queued};
}

void Scheduler::after_posts(std::function<void()> action) {
    ++posts_;
    const Ready ready{std::make_shared<ScheduledCall>(
        ScheduledCall::Kind::Posted,
        session_function([action = std::move(action)](Session&) { action(); }))};
    on_worker([this, ready] { enqueue(ready); }, true);
}

void Scheduler::watch(NativeDescriptor descriptor, std::uint32_t events, const SharedCall& call) {
    const auto duplicate = std::make_shared<Descriptor>(duplicate_for_polling(descriptor));
    // Always in a task, since an event of the present wait may still name the watch.
    call->on_cancel = [this, owner = worker_.context().owner, key = call.get()] {
        if (const auto engine = owner.lock()) {
            worker_.loop().post([this, key] { remove_watch(key); });
        }
    };
    if (!on_worker([=, this] { add_watch(std::move(*duplicate), events, call); })) {
        call->on_cancel = nullptr;
        call->cancel();
    }
}

void Scheduler::add_watch(Descriptor duplicate, std::uint32_t events, const SharedCall& call) {
    const auto when_ready = [this](DescriptorWatch& watch) { note_ready(watch); };
    const auto added = watches_.try_emplace(call.get(), worker_.loop(), std::move(duplicate),
                                            events, when_ready, call);
    worker_.polling().count_watches(1);
    stopped_.load() ? static_cast<void>(call->cancel()) : resume(added.first->second);
}

void Scheduler::remove_watch(const ScheduledCall* call) {
    const auto found = watches_.find(call);
    if (found != watches_.end() && !found->second.call->is_active()) {
        watches_.erase(found);
        worker_.polling().count_watches(-1);
    }
}

void Scheduler::resume(DescriptorWatch& watch) {
    watch.is_queued = false;
    if (watch.call->is_active() && !watch.resume()) {
        worker_.context().log.error(session_.name(), "cannot watch a descriptor: {}",
                                    last_error_text());
        watch.call->cancel();
    }
}

void Scheduler::note_ready(DescriptorWatch& watch) {
    // It stays ready until its call has read it.
    if (pooled_ || watch.is_queued) {
        watch.pause();
    }
    if (!std::exchange(watch.is_queued, true)) {
        ready_.push_back({watch.call});
        on_timer();
    }
}

void Scheduler::enqueue(Ready ready) {
    ready_.push_back(std::move(ready));
    set_alarm();
}

void Scheduler::on_timer() {
    const SteadyTime now = worker_.begin_batch().steady;
    // Timers take their turn behind what is ready, and neither can keep the other out.
    for (std::size_t step = 0; step < due_timers_per_step && timers_.next_due() <= now; ++step) {
        ready_.push_back({timers_.pop()});
    }
    pooled_ ? hand_to_pool() : run_here();
    set_alarm();
}

void Scheduler::run_here() {
    const SteadyTime until = worker_.now().steady + time_for_calls_per_turn;
    for (std::size_t left = ready_.size(); left != 0; --left) {
        const auto [call, receipt] = std::move(ready_.front());
        ready_.pop_front();
        worker_.call() = {.source = receipt != nullptr ? &receipt->source() : nullptr,
                          .receipt = receipt,
                          .posted = true};
        const bool returned = dispatcher_.application().run(session_, *call);
        worker_.call() = {};
        if (receipt != nullptr) {
            receipt->set_outcome(returned ? Handling::Done : Handling::Failed);
            receipt->release();
        }
        const SteadyTime now = worker_.begin_batch().steady;
        finish(call);
        if (now >= until) {
            break;
        }
    }
    worker_.settle();
}

void Scheduler::hand_to_pool() {
    if (!in_pool_.empty()) {
        return;
    }
    for (auto next = ready_.begin();
         next != ready_.end() && in_pool_.size() < calls_in_pool_at_once; ++next) {
        in_pool_.push_back(next->call);
    }
    for (std::size_t index = 0; index < in_pool_.size(); ++index) {
        dispatcher_.tell({.kind = Envelope::Kind::Scheduled,
                          .number = index,
                          .receipt = ready_.front().receipt});
        ready_.pop_front();
    }
}

bool Scheduler::run_in_pool(std::size_t index) {
    const bool returned = dispatcher_.application().run(session_, *in_pool_[index]);
    if (index + 1 == in_pool_.size()) {
        worker_.loop().post([this] { take_back_from_pool(); });
    }
    return returned;
}

void Scheduler::take_back_from_pool() {
    worker_.begin_batch();
    for (const SharedCall& call : in_pool_) {
        finish(call);
    }
    in_pool_.clear();
    on_timer();
}

void Scheduler::finish(const SharedCall& call) {
    if (call->kind == ScheduledCall::Kind::Posted) {
        --posts_;
    } else if (const auto watch = watches_.find(call.get()); watch != watches_.end()) {
        resume(watch->second);
    } else {
        timers_.add_again(call, worker_.now().steady);
    }
}

// What is due already waits for the next turn, behind the worker's other sessions.
void Scheduler::set_alarm() {
    const SteadyTime due = ready_.empty() ? timers_.next_due() : at_once;
    set_timer(in_pool_.empty() ? std::max(due, worker_.now().steady + 1ns) : never);
}

void Scheduler::stop() {
    stopped_.store(true);
    timers_.cancel_all();
    for (const auto& [key, watch] : watches_) {
        watch.call->cancel();
    }
    const auto cancel_unless_posted = [](const SharedCall& call) {
        if (call->kind != ScheduledCall::Kind::Posted) {
            call->cancel();
        }
    };
    std::ranges::for_each(in_pool_, cancel_unless_posted);
    std::ranges::for_each(ready_, cancel_unless_posted, &Ready::call);
}

void Scheduler::release() {
    stop();
    watches_.clear();
}

}  // namespace fixgen::detail
