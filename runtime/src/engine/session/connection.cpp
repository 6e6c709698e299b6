#include "engine/session/connection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/network/network_thread.hpp"

namespace fixgen::detail {
namespace {

// The kernel reports a socket writable only once much of its buffer is free, so a peer that reads
// slowly is told from one that has stalled by trying to write.
constexpr int write_probes_per_stall = 8;
constexpr Duration time_to_stall = std::chrono::milliseconds(500);
// A long pause must not leave a TestRequest unanswered, so the input is searched for those.
constexpr Duration look_ahead_interval = std::chrono::milliseconds(400);
constexpr std::size_t look_ahead_size = std::size_t{1} << 20;
// About what the kernel can hold of a peer that has gone.
constexpr std::size_t last_input_size = std::size_t{8} << 20;

}  // namespace

Connection::Connection(Worker& worker, Machine& machine, const SessionSetup& setup)
    : worker_(worker),
      machine_(machine),
      timed_(worker.context().config.latency_histograms),
      setup_(setup) {}

void Connection::open(Arrival& arrival) {
    stream_ = std::move(arrival.stream);
    state_ = {.peer = std::move(arrival.peer)};
    unread_.reserve(Worker::headroom / 2);
    unread_.append(arrival.input);
    changed = true;
    const std::lock_guard lock(last_peer_mutex_);
    last_peer_ = state_.peer;
}

std::uint32_t Connection::interest() const {
    if (state_.closing) {
        return 0;
    }
    return (state_.paused ? 0U : readable) | (state_.blocked ? writable : 0U);
}

[[gnu::hot]] void Connection::offer(std::span<char> fresh, Moment now) {
    std::string_view input(fresh.data(), fresh.size());
    bool in_place = true;
    if (!unread_.empty()) {
        in_place = !fresh.empty() && unread_.size() <= Worker::headroom;
        if (in_place) {
            char* const start = fresh.data() - unread_.size();
            input = {start, unread_.bytes().copy(start, unread_.size()) + fresh.size()};
            unread_.consume(unread_.size());
        } else {
            unread_.append(input);
            input = unread_.bytes();
            changed |= unread_.capacity() > Buffer::idle_capacity;
        }
    }
    state_.offered = input;
    const std::size_t used = machine_.receive(input, now);
    state_.offered = {};
    if (!in_place) {
        unread_.consume(used);
    } else if (used != input.size()) {
        unread_.append(input.substr(used));
    }
    if (machine_.input_paused() != state_.paused) [[unlikely]] {
        note_pause(!state_.paused, now.steady);
    }
}

void Connection::note_pause(bool paused, SteadyTime now) {
    state_.paused = paused;
    state_.look_ahead_at = paused ? now + look_ahead_interval : never;
    changed = true;
}

[[gnu::hot]] void Connection::write() {
    state_.sent_since_write = 0;
    const std::string_view output = machine_.output();
    if (is_broken()) [[unlikely]] {
        return;
    }
    const Transfer put = output.empty() ? Transfer{} : stream_.write(output);
    machine_.wrote(put.size);
    const bool blocked = put.size != output.size();
    if (blocked || state_.blocked) [[unlikely]] {
        note_short_write(put, blocked);
    }
    if (timed_ && machine_.backlog() == 0 && state_.first_unwritten != never) [[unlikely]] {
        const SteadyTime since = std::exchange(state_.first_unwritten, never);
        if (put.size != 0) {
            worker_.send_to_socket.add(steady_now() - since);
        }
    }
}

[[gnu::noinline]] void Connection::note_short_write(Transfer put, bool blocked) {
    if (put.size != 0 || !state_.blocked) {
        state_.last_progress = steady_now();
        state_.stalled = false;
    }
    if (std::exchange(state_.blocked, blocked) != blocked) {
        state_.probe_at = blocked ? state_.last_progress + probe_interval() : never;
        state_.stalled = false;
        changed = true;
        if (!blocked && is_live()) {
            machine_.note_peer_caught_up();
        }
    }
    note_failure(put.status);
}

[[gnu::noinline]] void Connection::note_first_unwritten(SteadyTime queued_at) {
    if (state_.first_unwritten == never && is_open()) {
        state_.first_unwritten = std::min(queued_at, steady_now());
    }
}

[[gnu::noinline]] void Connection::note_failure(IoStatus status) {
    if (status == IoStatus::Closed) {
        fail(DisconnectReason::PeerClosed, "the peer closed the connection");
    } else if (status == IoStatus::Failed) {
        fail(stream_.failed_in_tls() ? DisconnectReason::TlsFailure : DisconnectReason::SocketError,
             stream_.failure());
    }
}

void Connection::fail(DisconnectReason reason, std::string text) {
    state_.loss = reason;
    state_.loss_text = std::move(text);
    changed = true;
}

void Connection::check() {
    if (is_live() && is_broken()) {
        machine_.disconnect(state_.loss, state_.loss_text, worker_.now());
    }
}

void Connection::end_by(SteadyTime time, DisconnectReason reason, std::string_view text) {
    if (is_live() && time < state_.end_at) {
        state_.end_at = time;
        state_.end_reason = reason;
        state_.end_text = text;
        changed = true;
    }
}

// Not through the worker's buffer, which may hold the input of the handler that is running.
void Connection::read_ahead(Buffer& into, std::size_t limit) {
    constexpr std::size_t piece = std::size_t{16} << 10;
    while (is_open() && !is_broken() && !state_.hung_up && into.size() < limit) {
        const Transfer got = stream_.read({into.reserve(piece), piece});
        into.commit(got.size);
        if (got.size == 0) {
            state_.hung_up = got.status == IoStatus::Closed || got.status == IoStatus::Failed;
            return;
        }
    }
}

bool Connection::peer_has_hung_up() {
    read_ahead(unread_, last_input_size);
    return state_.hung_up;
}

std::string Connection::unhandled_input() {
    Buffer input;
    input.append(state_.offered.empty() ? unread_.bytes() : state_.offered);
    read_ahead(input, last_input_size);
    return std::string(input.bytes());
}

SteadyTime Connection::deadline() const {
    return is_live() ? std::min({state_.probe_at, state_.look_ahead_at, state_.end_at}) : never;
}

void Connection::tick(Moment now) {
    if (is_live() && now.steady >= state_.probe_at) {
        state_.probe_at = now.steady + probe_interval();
        write();
        if (state_.blocked) {
            machine_.note_slow_peer();
        }
        judge_reading(now);
    }
    if (is_live() && now.steady >= state_.look_ahead_at) {
        state_.look_ahead_at = now.steady + look_ahead_interval;
        read_ahead(unread_, look_ahead_size);
        machine_.look_ahead(unread_.bytes().substr(0, look_ahead_size), now);
    }
    if (is_live() && now.steady >= state_.end_at) {
        machine_.disconnect(state_.end_reason, state_.end_text, now);
    }
}

Duration Connection::probe_interval() const {
    return std::min(setup_.send_stall_timeout / write_probes_per_stall, time_to_stall / 2);
}

// A peer that reads is never dropped, however much waits for it.
void Connection::judge_reading(Moment now) {
    const Duration stalled = state_.blocked ? now.steady - state_.last_progress : Duration{};
    state_.stalled = stalled >= time_to_stall;
    const std::size_t backlog = machine_.backlog();
    if (backlog > setup_.max_send_queue && stalled >= setup_.send_stall_timeout / 2) {
        machine_.disconnect(
            DisconnectReason::SlowConsumer,
            fmt::format("{} bytes wait for the peer, which is over MaxSendQueue", backlog), now);
    } else if (stalled >= setup_.send_stall_timeout) {
        machine_.disconnect(DisconnectReason::WriteStalled,
                            "the peer read nothing within SendStallTimeout", now);
    }
}

void Connection::begin_closing(DisconnectReason reason) {
    state_.closing = true;
    state_.peer_reads = peer_may_still_read(reason);
    changed = true;
}

bool Connection::can_close() {
    if (!state_.peer_reads || is_broken()) {
        return true;
    }
    write();
    return is_broken() || machine_.output().size() == machine_.backlog();
}

void Connection::close() {
    if (state_.peer_reads && !is_broken()) {
        worker_.context().network.linger(std::move(stream_), std::string(machine_.output()));
        machine_.wrote(machine_.backlog());
    } else {
        machine_.drop_output();
    }
    stream_ = {};
    unread_.release();
    state_ = {};
    changed = true;
}

}  // namespace fixgen::detail
