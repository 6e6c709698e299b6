// A link's dealings with its socket.

#include <algorithm>
#include <cerrno>

#include "engine/link.hpp"
#include "log/logger.hpp"

namespace fixgen::detail {
namespace {

constexpr int most_waiting_arrivals = 8;
constexpr int reads_to_find_the_end = 32;
// A buffer that a burst has grown past this is given back once the session has been idle a while.
constexpr std::size_t most_idle_bytes = std::size_t{64} << 10;
constexpr Duration time_to_turn_idle = std::chrono::seconds(10);
// The kernel reports a socket writable only once much of its buffer is free, so a peer that reads
// slowly is told from one that has stalled by trying to write.
constexpr int write_probes_per_stall = 8;

bool peer_may_still_read(DisconnectReason reason) {
    return reason != DisconnectReason::PeerClosed && reason != DisconnectReason::SocketError &&
           reason != DisconnectReason::TlsFailure && reason != DisconnectReason::SlowConsumer &&
           reason != DisconnectReason::WriteStalled;
}

}  // namespace

bool Link::offer(std::shared_ptr<Arrival> arrival) {
    if (arrivals_.load() >= most_waiting_arrivals) {
        return false;
    }
    ++arrivals_;
    worker_.loop().post([this, arrival = std::move(arrival)] {
        --arrivals_;
        attach(arrival);
    });
    return true;
}

void Link::dial_failed(DisconnectReason reason, std::string why) {
    worker_.loop().post([this, reason, why = std::move(why)] {
        dialing_ = false;
        worker_.commons().log.warning(name_, "cannot connect to {}", why);
        note_disconnect(reason, why, false);
    });
}

void Link::attach(const std::shared_ptr<Arrival>& arrival) {
    Commons& commons = worker_.commons();
    if (commons.stop_requested.load()) {
        return;
    }
    begin();
    // A peer that reconnects at once may be ahead of the news that it hung up.
    for (int reads = 0; reads < reads_to_find_the_end && stream_.is_open() && !paused_ && read();) {
        ++reads;
    }
    worker_.settle();
    if (stream_.is_open()) {
        commons.gate.count_refusal(DisconnectReason::DuplicateConnection);
        commons.log.warning(name_, "refused a second connection, from {} ({})", arrival->peer,
                            to_string(DisconnectReason::DuplicateConnection));
        return;
    }
    if (deferred_ != 0) {
        parked_ = arrival;
        return;
    }
    dialing_ = false;
    on_deadline();
    const bool initiator = setup_.session.role == Role::Initiator;
    if (initiator && !machine_->wants_connection()) {
        return;
    }
    stream_ = std::move(arrival->stream);
    peer_ = std::move(arrival->peer);
    unread_.reserve(Worker::headroom);
    unread_.assign(arrival->input);
    worker_.connected(*this);
    commons.log.info(name_, "connected {} {}{}", initiator ? "to" : "from", peer_,
                     stream_.is_secure() ? " over TLS" : "");
    const Instant now = worker_.begin_batch();
    machine_->connected(now);
    if (!closing_) {
        consume({}, now);
    }
}

[[gnu::hot]] void Link::on_ready(std::uint32_t events) {
    if (blocked_ && (events & ~EPOLLIN) != 0) {
        write();
        touch();
    }
    if (stream_.is_open() && !paused_ && (events & ~EPOLLOUT) != 0) [[likely]] {
        read();
    }
    worker_.settle_if_crowded();
}

void Link::prefetch() const {
    const auto between = [](const void* begin, const void* end) {
        prefetch_bytes(begin, static_cast<std::size_t>(static_cast<const char*>(end) -
                                                       static_cast<const char*>(begin)));
    };
    between(this, &setup_.session + 1);
    between(&store_, &peer_);
    machine_->prefetch();
    if (tended_ != nullptr) {
        tended_->prefetch();
    }
}

[[gnu::hot]] void Link::consume(std::span<char> fresh, Instant now) {
    std::string_view input(fresh.data(), fresh.size());
    bool in_place = true;
    if (!unread_.empty()) {
        in_place = !fresh.empty() && unread_.size() <= Worker::headroom;
        if (in_place) {
            char* const start = fresh.data() - unread_.size();
            input = {start, unread_.copy(start, unread_.size()) + fresh.size()};
            unread_.clear();
        } else {
            input = unread_.append(input);
        }
    }
    batch_began_ = now;
    delivering_ = false;
    const std::size_t used = machine_->receive(input, now);
    if (!in_place) {
        unread_.erase(0, used);
    } else if (used != input.size()) {
        unread_.assign(input.substr(used));
    }
    touch();

    // Events other than messages cannot be put off, so a flood of them is stopped at the socket.
    const bool flooded =
        jam_ != nullptr && jam_->kept_bytes() > worker_.commons().config.queue_size;
    const bool paused = flooded || machine_->input_paused();
    unsettled_ |= std::exchange(paused_, paused) != paused;
    if (flooded || (!paused && stream_.has_buffered_input())) [[unlikely]] {
        on_input_wanted();
    }
}

void Link::revisit_soon() {
    revisit_later();
    if (!held_up() || (machine_->replaying() && !blocked_)) {
        worker_.hurry();
    }
}

void Link::revisit() {
    revisiting_ = false;
    if (!escrow_.empty()) {
        escrow_.release(worker_, [this](auto message, Handling how) { finish(message, how); });
        worker_.settle();
    }
    if (!escrow_.empty()) {
        revisit_later();
    }
    const bool input_wanted = std::exchange(input_wanted_, false);
    if (!stream_.is_open()) {
        return;
    }
    if (input_wanted && held_up()) {
        on_input_wanted();
    } else if (input_wanted && (paused_ || (!read() && !closing_))) {
        // Even with a silent socket, what waited behind a gap may now be in sequence.
        consume({}, worker_.begin_batch());
    }
    if (machine_->replaying() && !blocked_) {
        machine_->pump(worker_.now());
        touch();
    }
    worker_.settle();
}

[[gnu::hot]] void Link::write() {
    sent_since_write_ = 0;
    const std::string_view output = machine_->output();
    if (loss_ != DisconnectReason::None) [[unlikely]] {
        return;
    }
    const Transfer put = output.empty() ? Transfer{} : stream_.write(output);
    machine_->wrote(put.size);
    const bool blocked = put.size != output.size();
    if (blocked || blocked_) [[unlikely]] {
        if (put.size != 0 || !blocked_) {
            last_progress_ = wall_clock();
        }
        unsettled_ |= std::exchange(blocked_, blocked) != blocked;
        note_loss(put.status);
    }
    if (timed_ && !blocked && first_unwritten_ != never) [[unlikely]] {
        const Instant since = std::exchange(first_unwritten_, never);
        if (put.size != 0) {
            worker_.send_to_socket.add(wall_clock() - since);
        }
    }
}

void Link::note_loss(IoStatus status) {
    if (status == IoStatus::Closed) {
        loss_ = DisconnectReason::PeerClosed;
        loss_text_ = "the peer closed the connection";
    } else if (status == IoStatus::Failed) {
        loss_ =
            stream_.failed_in_tls() ? DisconnectReason::TlsFailure : DisconnectReason::SocketError;
        loss_text_ = stream_.failure();
    } else {
        return;
    }
    on_deadline();
}

[[gnu::hot]] void Link::settle() {
    // Cleared first: a callback from here on that sends again puts the link back on the list.
    touched_ = false;
    if (stream_.is_open() && !closing_ && !blocked_) [[likely]] {
        write();
    }
    const std::size_t backlog = machine_->backlog();
    const bool replaying = machine_->replaying();
    if (unsettled_ || backlog != 0 || replaying) [[unlikely]] {
        check_connection();
        if (std::exchange(unsettled_, false)) {
            update_interest();
            schedule();
        }
    }
    if (tended_ != nullptr && tended_->wants_tending() && !std::exchange(awaits_tending_, true))
        [[unlikely]] {
        worker_.tend_later(*this);
    }
    const std::size_t throttled = machine_->throttle_queue_bytes();
    congested_.store((backlog > setup_.max_send_queue / 2 && stream_.is_open()) ||
                         (throttled != 0 && throttled > setup_.session.max_throttle_queue / 2),
                     std::memory_order_relaxed);
    next_inbound_.store(machine_->next_inbound(), std::memory_order_relaxed);
    next_outbound_.store(machine_->next_outbound(), std::memory_order_relaxed);
}

void Link::check_connection() {
    if (stream_.is_open() && !closing_) {
        if (loss_ != DisconnectReason::None) {
            machine_->disconnect(loss_, loss_text_, worker_.now());
        } else if (const std::size_t backlog = machine_->backlog();
                   backlog > setup_.max_send_queue) {
            machine_->disconnect(
                DisconnectReason::SlowConsumer,
                fmt::format("{} bytes wait for the peer, which is over MaxSendQueue", backlog),
                worker_.now());
        } else if (machine_->replaying() && !blocked_) {
            revisit_soon();
        }
    }
    if (closing_) {
        close_connection();
    }
}

void Link::close_connection() {
    const bool graceful = loss_ == DisconnectReason::None && peer_may_still_read(last_disconnect_);
    if (graceful) {
        write();
    }
    const std::string_view unwritten = machine_->output();
    watch(stream_.descriptor(), 0);
    if (graceful) {
        worker_.commons().gate.linger(std::move(stream_), std::string(unwritten));
    }
    machine_->wrote(unwritten.size());
    machine_->trim(most_idle_bytes);

    stream_ = {};
    std::string().swap(unread_);
    peer_.clear();
    closing_ = paused_ = blocked_ = input_wanted_ = false;
    jam_ = nullptr;
    loss_ = DisconnectReason::None;
    first_unwritten_ = stop_by_ = never;
    unsettled_ = true;
    worker_.disconnected(*this);
}

void Link::update_interest() {
    const std::uint32_t events = (paused_ ? 0U : EPOLLIN) | (blocked_ ? EPOLLOUT : 0U);
    if (stream_.is_open() &&
        !watch(stream_.descriptor(), worker_.spins_on_sockets() ? 0 : events)) {
        loss_ = DisconnectReason::SocketError;
        loss_text_ = "cannot watch the socket: " + error_text(errno);
        on_deadline();
    }
}

void Link::schedule() {
    Instant due = std::min(machine_->deadline(), stop_by_);
    if (blocked_) {
        due = std::min(due, worker_.now() + setup_.send_stall_timeout / write_probes_per_stall);
    }
    if (setup_.session.role == Role::Initiator && !dialing_ && machine_->wants_connection() &&
        !worker_.commons().stop_requested.load()) {
        if (redial_.due() <= worker_.now()) {
            dialing_ = true;
            worker_.commons().gate.dial(*this, redial_.host());
        } else {
            due = std::min(due, redial_.due());
        }
    }
    if (due < timer()) {
        set_timer(due);
    }
}

void Link::on_timer() {
    // The peer is judged as of a time before its waiting input was read, however long any
    // callback takes meanwhile.
    const Instant now = worker_.begin_batch();
    if (stream_.is_open() && !paused_) {
        read();
    }
    if (blocked_ && !closing_) {
        write();
        if (blocked_ && now - last_progress_ >= setup_.send_stall_timeout) {
            machine_->disconnect(DisconnectReason::WriteStalled,
                                 "the peer read nothing within SendStallTimeout", now);
        }
    }
    trim_if_idle(now);  // before a Heartbeat is put in the output
    if (now >= machine_->deadline() && loss_ == DisconnectReason::None) {
        machine_->tick(now);
    }
    if (now >= stop_by_) {
        machine_->disconnect(DisconnectReason::Shutdown, "the peer did not log out in time", now);
    }
    on_deadline();
    worker_.settle();
}

void Link::trim_if_idle(Instant now) {
    const SessionCounters& counters = machine_->counters();
    const std::uint64_t traffic = counters.application_in + counters.application_out;
    if (std::exchange(traffic_then_, traffic) != traffic) {
        quiet_since_ = now;
    } else if (now - quiet_since_ >= time_to_turn_idle) {
        machine_->trim(most_idle_bytes);
        if (unread_.empty() && unread_.capacity() > most_idle_bytes) {
            unread_.shrink_to_fit();
            unread_.reserve(Worker::headroom);
        }
    }
}

}  // namespace fixgen::detail
