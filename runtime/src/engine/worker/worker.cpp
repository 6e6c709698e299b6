#include "engine/worker/worker.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "engine/network/network_thread.hpp"
#include "engine/session/session_runner.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;

constexpr int spins_between_clock_reads = 128;
constexpr unsigned polls_between_clock_reads = 16;
constexpr std::size_t envelopes_per_write = 256;
// A turn reads this many batches of them while a task waits behind them, and otherwise one.
constexpr int batches_before_tasks = 16;

}  // namespace

Worker::Worker(EngineContext& context, std::size_t index)
    : Mailbox(context.config.queue_size),
      context_(context),
      index_(index),
      receive_size_(context.config.receive_size),
      buffer_(new char[headroom + receive_size_]),
      polling_(context.config.busy_poll) {}

[[gnu::noinline]] Result<Sent> Worker::enqueue(SessionRunner& session, const Outbound& message,
                                               Backpressure& pressure, std::uint64_t id) {
    const std::size_t queue_size = context_.config.queue_size;
    Envelope send{.session = &session,
                  .parts = {message.msg_type, message.header, message.body},
                  .dictionary = message.dictionary,
                  .time = context_.config.latency_histograms ? steady_now() : never,
                  .number = id};
    const ThreadRole& role = this_thread_role;
    Worker* const from =
        role.worker != nullptr && &role.worker->context_ == &context_ ? role.worker : nullptr;

    if (from == nullptr && role.pool_of != &context_) {
        ++context_.sends_under_way;
        const bool closed = context_.closed.load();
        send.flag = true;
        const bool has_share = pressure.mailbox_bytes.fetch_add(send.size()) < queue_size / 2;
        const bool queued = !closed && has_share &&
                            (pressure.flags() & Backpressure::RefusesSenders) == 0 && push(send);
        pressure.mailbox_bytes -= queued ? 0 : send.size();
        --context_.sends_under_way;
        return queued ? Result<Sent>(Sent{Delivery::Queued, 0, id})
                      : Result<Sent>(Error{closed ? ErrorCode::Stopped : ErrorCode::QueueFull});
    }

    HandlerCall& call = from != nullptr ? from->call_ : *role.pool_call;
    // A message's sends count against its session's share, and others against the writer.
    const std::size_t kept = from == nullptr          ? 0
                             : call.source != nullptr ? call.queued_bytes
                                                      : from->writers_[index_].kept_bytes();
    if (kept > most_mailboxes_kept * queue_size ||
        (pressure.flags() & Backpressure::RefusesAll) != 0) {
        return Error{ErrorCode::QueueFull};
    }
    if (call.source != nullptr) {
        send.receipt = call.hold();
        call.queued_bytes += send.size();
        call.source->note_pressure(pressure, send.receipt);
    }
    from != nullptr ? from->push_to(index_, send) : push_from_pool(send);
    return Sent{Delivery::Queued, 0, id};
}

// Workers never wait for a handler thread, and outlast it, so there will be room.
void Worker::push_from_pool(const Envelope& send) {
    while (!push(send)) {
        std::this_thread::sleep_for(50us);
    }
}

void Worker::push_to(std::size_t mailbox, const Envelope& envelope) {
    writers_[mailbox].push(envelope);
    keeps_envelopes_ |= writers_[mailbox].kept_bytes() != 0;
}

[[gnu::always_inline]] inline void Worker::spin(int rounds) {
    const std::vector<SessionRunner*>& connected = polling_.connected();
    for (int round = 0; round < rounds; ++round) {
        bool worked = false;
        // By index, since a session may leave the list.
        for (std::size_t i = 0; i < connected.size(); ++i) {
            worked |= connected[i]->poll_socket();
        }
        if (worked || has_chores()) {
            return;
        }
    }
}

[[gnu::hot]] void Worker::turn(Duration limit) {
    if (in_turn_) {
        throw std::logic_error("Engine::poll() was called from one of its own callbacks");
    }
    Worker* const outer = std::exchange(this_thread_role.worker, this);
    in_turn_ = true;

    // An application that spins on poll() would spend a tenth of its loop on the exact time.
    const Moment now = polling_.spins() && limit == 0ms && ++polls_ % polls_between_clock_reads != 0
                           ? clock_.recent()
                           : clock_.read();
    if (may_have_chores(now.steady) && do_chores(now)) {
        limit = 0ms;
    } else if (keeps_envelopes_ || stopping_) {
        // Other threads do not announce that they have made room, or finished.
        limit = std::min<Duration>(limit, 1ms);
    }
    const bool busy_poll = context_.config.busy_poll;
    if (!prefaulter_.empty() &&
        prefaulter_.run(now.steady, (limit != 0ms && !busy_poll) || has_outer_loop_)) [[unlikely]] {
        limit = 0ms;
    }

    if (polling_.spins()) {
        const bool watches = polling_.has_watches();
        const bool briefly = limit == 0ms || watches || loop_.has_timer_due(now.steady + 1ms);
        spin(briefly ? 1 : spins_between_clock_reads);
        if (watches) [[unlikely]] {
            Loop::dispatch(loop_.wait(now.steady, 0ms));
            settle();
        }
    } else if (limit == 0ms || busy_poll) {
        const auto events = loop_.wait(now.steady, 0ms);
        Loop::dispatch(events);
        settle();
        if (events.empty() && busy_poll) {
            polling_.warm_up_next();
        }
    } else {
        asleep_.store(1);
        const auto events = loop_.wait(now.steady, empty() && !notified_.load() ? limit : 0ms);
        asleep_.store(0, std::memory_order_relaxed);
        Loop::dispatch(events);
        settle();
    }

    if (has_outer_loop_) [[unlikely]] {
        prepare_outer_wait();
    }
    in_turn_ = false;
    this_thread_role.worker = outer;
}

NativeDescriptor Worker::descriptor() {
    const NativeDescriptor descriptor = loop_.descriptor();
    if (!has_outer_loop_) {
        has_outer_loop_ = true;
        polling_.stop_spinning();
        loop_.wake();
    }
    return descriptor;
}

// The worker counts as asleep between its turns, so that other threads wake the outer loop.
[[gnu::noinline]] void Worker::prepare_outer_wait() {
    asleep_.store(1);
    if (!empty() || notified_.load() || loop_.has_tasks() || !tasks_.empty() ||
        context_.stop_requested.load() != stop_seen_) {
        loop_.wake();
    }
    loop_.wait_outside(keeps_envelopes_ || stopping_ ? clock_.last() + 1ms : never);
}

[[gnu::noinline]] bool Worker::do_chores(Moment now) {
    if (!std::exchange(started_, true)) [[unlikely]] {
        prefaulter_.start(context_.config);
    }
    settle();
    // A task, and the stop, come after all that their thread had sent.
    const bool stop = context_.stop_requested.load(std::memory_order_acquire);
    if (tasks_.empty() && (loop_.has_tasks() || stop != stop_seen_)) [[unlikely]] {
        tasks_ = loop_.take_tasks();
        tasks_after_ = pushed();
        stop_seen_ = stop;
    }
    bool worked = read_mailbox();
    for (int batch = 1; batch < batches_before_tasks && popped() < tasks_after_; ++batch) {
        read_mailbox();
    }
    const bool caught_up = popped() >= tasks_after_;
    worked |= caught_up && run_tasks();
    retry_writers();
    worked |= revisit_sessions();
    worked |= loop_.timers().fire(now.steady);
    if (stop_seen_ && caught_up) [[unlikely]] {
        wind_down(now);
    }
    return worked;
}

bool Worker::read_mailbox() {
    std::size_t taken = 0;
    for (; taken < envelopes_per_write && !empty(); ++taken) {
        if (!pop([](const Envelope& send) { send.session->take(send); })) {
            // Its sender is still copying it in, and may have lost its core.
            std::this_thread::yield();
            break;
        }
    }
    settle();
    return taken != 0;
}

bool Worker::run_tasks() {
    const std::vector<Loop::Task> tasks = std::exchange(tasks_, {});
    for (const Loop::Task& task : tasks) {
        task();
        settle();
    }
    return !tasks.empty();
}

void Worker::retry_writers() {
    if (std::exchange(keeps_envelopes_, false)) [[unlikely]] {
        for (MailboxWriter& writer : writers_) {
            writer.retry();
            keeps_envelopes_ |= writer.kept_bytes() != 0;
        }
    }
}

bool Worker::revisit_sessions() {
    if (!notified_.load(std::memory_order_relaxed) || !notified_.exchange(false)) {
        return false;
    }
    revisiting_.swap(revisits_);
    // Whoever is first can fill a destination that has room again, so they take turns at that.
    if (!revisiting_.empty()) {
        std::rotate(revisiting_.begin(), revisiting_.begin() + 1, revisiting_.end());
    }
    for (SessionRunner* session : revisiting_) {
        session->revisit();
    }
    revisiting_.clear();
    return true;
}

[[gnu::hot]] void Worker::settle() {
    // By index, since settling one session may touch another.
    for (std::size_t i = 0; i < touched_.size(); ++i) {
        prefaulter_.note_traffic(clock_.last());
        touched_[i]->settle();
    }
    touched_.clear();
}

void Worker::wind_down(Moment now) {
    if (!std::exchange(stopping_, true)) {
        if (index_ == 0) {
            context_.network.close();
        }
        for (SessionRunner* session : sessions_) {
            session->log_out_for_good(now);
        }
        settle();
    }
    if (!quiet_ && !keeps_envelopes_ && sessions_are_quiet()) {
        quiet_ = true;
        --context_.busy_workers;
    }
}

bool Worker::sessions_are_quiet() const {
    return std::ranges::all_of(sessions_, &SessionRunner::is_quiet);
}

bool Worker::idle() const {
    return !has_chores() && !keeps_envelopes_ && tasks_.empty() && touched_.empty() &&
           sessions_are_quiet();
}

void Worker::add(SessionRunner& session) {
    for (std::size_t index = writers_.size(); index < context_.mailboxes.size(); ++index) {
        writers_.emplace_back(*context_.mailboxes[index]);
    }
    sessions_.push_back(&session);
    for (auto* list : {&touched_, &revisits_, &revisiting_}) {
        list->reserve(sessions_.capacity());
    }
    prefaulter_.reserve(sessions_.capacity());
}

void Worker::describe(Control::Snapshot& into, std::vector<std::size_t>& indexes) const {
    into.workers.push_back({.stale = false,
                            .queue_bytes = (pushed() - popped()) * sizeof(std::uint64_t),
                            .socket_to_handler = socket_to_handler,
                            .send_to_socket = send_to_socket});
    for (const SessionRunner* session : sessions_) {
        if (!session->removed()) {
            session->describe(into.sessions.emplace_back());
            indexes.push_back(session->index());
        }
    }
}

}  // namespace fixgen::detail
