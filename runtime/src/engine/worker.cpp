#include "engine/worker.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "engine/link.hpp"
#include "platform/cpu.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;

// Beyond two sockets, a round of recv calls takes longer than epoll's notice.
constexpr std::size_t most_sockets_to_spin_on = 2;
constexpr int spins_between_clock_reads = 128;
constexpr unsigned polls_between_clock_reads = 16;
constexpr unsigned idle_turns_between_visits = 4;
constexpr Duration quiet_time = 20us;
constexpr std::size_t parcels_per_batch = 256;
// What one handler may leave behind for another worker, in sizes of the queue.
constexpr std::size_t most_queues_kept = 4;

// One core beside the workers' is not spare: the kernel, the application's threads and every other
// process need it too.
bool lacks_spare_core(const EngineConfig& config) {
    std::vector<int> pinned = config.cpu_cores;
    std::erase(pinned, -1);
    return config.busy_poll && count_cores_except(pinned) + pinned.size() <= config.workers + 1;
}

}  // namespace

Worker::Worker(Commons& commons, std::size_t index)
    : Channel(commons.config.queue_size),
      commons_(commons),
      index_(index),
      receive_size_(commons.config.receive_size),
      buffer_(new char[headroom + receive_size_]) {
    choose_polling();
}

Result<Sent> Worker::enqueue(const Parcel& parcel, bool congested) {
    ThreadRole& role = this_thread_role;
    if (role.home != this) {
        role.reached |= worker_bit(index_);
    }
    if (role.worker != nullptr && &role.worker->commons_ == &commons_) {
        if (role.worker->outlets_[index_].kept_bytes() >
            most_queues_kept * commons_.config.queue_size) {
            return Error{ErrorCode::QueueFull};
        }
        role.worker->push_to(index_, parcel);
        return Sent{Delivery::Queued};
    }
    if (role.handler_for == &commons_) {
        // Workers never wait for a handler thread, and outlast it, so there will be room.
        while (!push(parcel)) {
            std::this_thread::sleep_for(50us);
        }
        return Sent{Delivery::Queued};
    }
    ++commons_.sends_under_way;
    const bool closed = commons_.closed.load();
    const bool queued = !closed && !congested && push(parcel);
    --commons_.sends_under_way;
    if (queued) {
        return Sent{Delivery::Queued};
    }
    return Error{closed ? ErrorCode::Stopped : ErrorCode::QueueFull};
}

void Worker::push_to(std::size_t channel, const Parcel& parcel) {
    Outlet& outlet = outlets_[channel];
    outlet.push(parcel);
    if (outlet.jammed()) [[unlikely]] {
        jammed_ = true;
        last_jam_ = &outlet;
    }
}

[[gnu::hot]] void Worker::turn(Duration limit) {
    if (in_turn_) {
        throw std::logic_error("Engine::poll() was called from one of its own callbacks");
    }
    Worker* const outer = std::exchange(this_thread_role.worker, this);
    in_turn_ = true;

    // An application that spins on poll() would spend a tenth of its loop on the exact time.
    const Instant now = spinning_ && limit == 0ms && ++polls_ % polls_between_clock_reads != 0
                            ? this->now()
                            : begin_batch();
    if (may_have_chores(now) && (do_chores(now) || hurried_)) {
        limit = 0ms;
    } else if (jammed_ || stopping_ || !revisits_.empty()) {
        // Other threads do not announce that they have made room, caught up, or finished.
        limit = std::min<Duration>(limit, 1ms);
    }
    if (!untended_.empty()) [[unlikely]] {
        const bool about_to_sleep = limit != 0ms && !commons_.config.busy_poll;
        if (lacks_spare_core_) {
            tend_in_step(now);
            limit = 0ms;
        } else {
            tend_if_quiet(about_to_sleep ? never : now);
        }
    }

    if (spinning_) {
        spin(limit == 0ms ? 1 : spins_between_clock_reads);
    } else if (limit == 0ms || commons_.config.busy_poll) {
        const auto events = loop_.wait(now, 0ms);
        Loop::dispatch(events);
        settle();
        if (events.empty() && commons_.config.busy_poll) {
            warm_up_next();
        }
    } else {
        asleep_.store(true);
        const auto events = loop_.wait(now, empty() ? limit : 0ms);
        asleep_.store(false, std::memory_order_relaxed);
        Loop::dispatch(events);
        settle();
    }

    in_turn_ = false;
    this_thread_role.worker = outer;
}

[[gnu::noinline]] bool Worker::do_chores(Instant now) {
    bool worked = false;
    if (!started_) [[unlikely]] {
        started_ = true;
        lacks_spare_core_ = lacks_spare_core(commons_.config);
        for (Channel* channel : commons_.channels) {
            outlets_.emplace_back(*channel);
        }
    }
    settle();
    // A task, and the stop, come after all that their thread had sent.
    const bool stop = commons_.stop_requested.load(std::memory_order_acquire);
    if (loop_.has_tasks() || stop != stopping_) [[unlikely]] {
        const std::vector<Loop::Task> tasks = loop_.take_tasks();
        drain(pushed(), SIZE_MAX);
        for (const Loop::Task& task : tasks) {
            task();
            settle();
        }
        worked = true;
    }
    if (!empty()) {
        worked |= drain(pushed(), parcels_per_batch);
    }
    if (jammed_) [[unlikely]] {
        jammed_ = false;
        for (Outlet& outlet : outlets_) {
            outlet.retry();
            jammed_ |= outlet.jammed();
        }
    }
    worked |= std::exchange(hurried_, false);
    if (!revisits_.empty()) {
        revisiting_.swap(revisits_);
        for (Link* link : revisiting_) {
            link->revisit();
        }
        revisiting_.clear();
    }
    worked |= loop_.fire_timers(now);
    if (stop) [[unlikely]] {
        wind_down(now);
    }
    return worked;
}

bool Worker::drain(std::uint64_t until, std::size_t most) {
    std::size_t taken = 0;
    while (popped() < until && taken < most) {
        if (!pop([](const Parcel& parcel) { parcel.link->take(parcel); })) {
            // Its sender is still copying it in, and may have lost its core.
            std::this_thread::yield();
            if (most != SIZE_MAX) {
                break;
            }
        } else if (++taken % parcels_per_batch == 0) {
            settle();
        }
    }
    settle();
    return taken != 0;
}

[[gnu::always_inline]] inline void Worker::spin(int rounds) {
    for (int round = 0; round < rounds; ++round) {
        bool worked = false;
        // By index, since a link may leave the list.
        for (std::size_t i = 0; i < connected_.size(); ++i) {
            worked |= connected_[i]->poll_socket();
        }
        if (worked || has_chores()) {
            return;
        }
    }
}

// With many sessions, each one's state leaves the cache between its messages, which then take
// several microseconds longer. Some idle turns visit one: its own state, and one side of its
// socket's. A visit on every turn would more often be in the way of a message.
void Worker::warm_up_next() {
    if (++idle_turns_ % idle_turns_between_visits != 0) {
        return;
    }
    if (++next_to_warm_ >= connected_.size()) {
        next_to_warm_ = 0;
        warms_sending_ = !warms_sending_;
    }
    Link& link = *connected_[next_to_warm_];
    link.prefetch();
    if (warms_sending_) {
        link.warm_up_sending();
    } else {
        link.poll_socket();
    }
}

void Worker::tend_if_quiet(Instant now) {
    if (now >= busy_at_ + quiet_time) {
        for (Link* link : untended_) {
            link->tend();
        }
        untended_.clear();
    }
}

// One step, and only after a poll that found nothing: the peer then has our last message to read,
// and a worker with a backlog leaves the work to the background thread.
void Worker::tend_in_step(Instant now) {
    if (std::exchange(was_busy_, false)) {
        return;
    }
    const bool in_pause = now >= busy_at_ + quiet_time;
    for (auto link = untended_.begin(); link != untended_.end(); ++link) {
        const bool stepped = (*link)->tend_in_step(in_pause);
        if (!(*link)->awaits_tending()) {
            untended_.erase(link);
            return;
        }
        if (stepped) {
            std::rotate(link, link + 1, untended_.end());
            return;
        }
    }
}

[[gnu::hot]] void Worker::settle() {
    // By index, since settling one link may touch another.
    for (std::size_t i = 0; i < touched_.size(); ++i) {
        busy_at_ = now_;
        was_busy_ = true;
        touched_[i]->settle();
    }
    touched_.clear();
}

void Worker::wind_down(Instant now) {
    if (!std::exchange(stopping_, true)) {
        if (index_ == 0) {
            commons_.gate.close();
        }
        for (Link* link : links_) {
            link->shut_down(now);
        }
        settle();
    }
    if (!quiet_ && !jammed_ &&
        std::all_of(links_.begin(), links_.end(), [](const Link* link) { return link->quiet(); })) {
        quiet_ = true;
        --commons_.busy_workers;
    }
}

void Worker::add(Link& link) {
    links_.push_back(&link);
    if (touched_.capacity() < links_.capacity()) {
        for (auto* list : {&touched_, &connected_, &revisits_, &revisiting_, &untended_}) {
            list->reserve(links_.capacity());
        }
    }
}

void Worker::connected(Link& link) {
    connected_.push_back(&link);
    choose_polling();
}

void Worker::disconnected(Link& link) {
    std::erase(connected_, &link);
    choose_polling();
}

void Worker::choose_polling() {
    const bool spin = commons_.config.busy_poll && connected_.size() <= most_sockets_to_spin_on;
    if (std::exchange(spinning_, spin) != spin) {
        for (Link* link : connected_) {
            link->update_interest();
        }
    }
}

void Worker::describe(Control::Snapshot& into, std::vector<std::size_t>& indexes) const {
    into.workers.push_back({.stale = false,
                            .queue_bytes = (pushed() - popped()) * sizeof(std::uint64_t),
                            .socket_to_handler = socket_to_handler,
                            .send_to_socket = send_to_socket});
    for (const Link* link : links_) {
        link->describe(into.sessions.emplace_back());
        indexes.push_back(link->index());
    }
}

}  // namespace fixgen::detail
