#pragma once

#include <mutex>
#include <string>

#include "engine/network/destination.hpp"
#include "engine/worker/worker.hpp"

namespace fixgen::detail {

/// One session's socket: it moves bytes to and from the machine, and judges a peer that reads too
/// little. All its state belongs to one connection, and goes with `close`.
class Connection {
public:
    Connection(Worker& worker, Machine& machine, const SessionSetup& setup);

    [[nodiscard]] bool is_open() const { return stream_.is_open(); }
    /// Open, and the machine is not done with it.
    [[nodiscard]] bool is_live() const { return is_open() && !state_.closing; }
    [[nodiscard]] bool is_closing() const { return state_.closing; }
    /// Input is left unread.
    [[nodiscard]] bool is_paused() const { return state_.paused; }
    /// The socket took less than it was given.
    [[nodiscard]] bool is_blocked() const { return state_.blocked; }
    /// And has taken nothing for half a second.
    [[nodiscard]] bool has_stalled() const { return state_.stalled; }
    [[nodiscard]] bool is_broken() const { return state_.loss != DisconnectReason::None; }
    [[nodiscard]] const Stream& stream() const { return stream_; }
    [[nodiscard]] const std::string& peer() const { return state_.peer; }
    /// For any thread: of this connection, or else the last.
    [[nodiscard]] std::string last_peer() const {
        const std::lock_guard lock(last_peer_mutex_);
        return last_peer_;
    }
    /// What the poller should watch for.
    [[nodiscard]] std::uint32_t interest() const;

    /// Its interest or its deadline has changed, or it has something for `check`.
    bool changed = false;

    void open(Arrival& arrival);

    /// One read into the worker's buffer.
    [[gnu::always_inline]] std::span<char> read() {
        if (state_.closing) [[unlikely]] {
            return {};
        }
        const std::span<char> buffer = worker_.read_buffer();
        const Transfer got = stream_.read(buffer);
        if (got.size == 0 && got.status != IoStatus::WantRead) [[unlikely]] {
            note_failure(got.status);
        }
        return buffer.first(got.size);
    }
    /// Gives the machine what it left last time, and then `fresh`, which is from `read` or empty.
    void offer(std::span<char> fresh, Moment now);
    void write();

    /// A send has been made. Says whether so much has built up that it should be written now.
    bool note_send(std::size_t size, SteadyTime queued_at) {
        constexpr std::size_t bytes_per_write = std::size_t{128} << 10;
        if (timed_) [[unlikely]] {
            note_first_unwritten(queued_at);
        }
        state_.sent_since_write += size + 64;
        return state_.sent_since_write > bytes_per_write;
    }

    /// Tells the machine of a failure that a read or a write has met.
    void check();
    void fail(DisconnectReason reason, std::string text);
    /// Ends the connection at `time` for this reason, unless it has ended by then.
    void end_by(SteadyTime time, DisconnectReason reason, std::string_view text);
    /// While paused: whether the peer has closed its side, behind what we have yet to handle.
    bool peer_has_hung_up();
    /// See Host::unhandled_input.
    std::string unhandled_input();
    [[nodiscard]] LastOutput last_output() const {
        const auto [bytes, overdue] = stream_.unacknowledged();
        return {bytes, overdue || state_.stalled};
    }

    [[nodiscard]] SteadyTime deadline() const;
    void tick(Moment now);

    /// The machine is done with the connection.
    void begin_closing(DisconnectReason reason);
    /// False while the last bytes, such as a Logout, wait to become durable.
    bool can_close();
    /// Stop watching the descriptor first.
    void close();

    [[nodiscard]] std::size_t memory() const { return unread_.capacity(); }
    void trim() { unread_.trim(); }

private:
    struct State {
        bool paused = false;
        bool blocked = false;
        bool stalled = false;
        bool closing = false;
        bool peer_reads = true;  // after the machine is done
        bool hung_up = false;    // seen while reading ahead
        DisconnectReason loss = DisconnectReason::None;
        DisconnectReason end_reason = DisconnectReason::None;
        std::size_t sent_since_write = 0;
        std::string_view offered{};  // during `offer`
        SteadyTime first_unwritten = never;
        SteadyTime last_progress{};
        SteadyTime probe_at = never;
        SteadyTime look_ahead_at = never;
        SteadyTime end_at = never;
        std::string_view end_text{};
        std::string loss_text{};
        std::string peer{};
    };

    void note_pause(bool paused, SteadyTime now);
    void note_short_write(Transfer put, bool blocked);
    void note_failure(IoStatus status);
    void note_first_unwritten(SteadyTime queued_at);
    void read_ahead(Buffer& into, std::size_t limit);
    [[nodiscard]] Duration probe_interval() const;
    void judge_reading(Moment now);

    Stream stream_;
    Worker& worker_;
    Machine& machine_;
    Buffer unread_;
    const bool timed_;
    State state_;
    const SessionSetup& setup_;
    mutable std::mutex last_peer_mutex_;
    std::string last_peer_;
};

}  // namespace fixgen::detail
