#pragma once

#include <atomic>
#include <fixgen/engine/session.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/dictionaries.hpp"
#include "engine/escrow.hpp"
#include "engine/gate.hpp"
#include "engine/redial.hpp"
#include "engine/worker.hpp"
#include "session/machine.hpp"
#include "store/tended.hpp"

namespace fixgen::detail {

struct OpenStore {
    std::unique_ptr<Store> store;
    TendedStore* tended = nullptr;  ///< The same, if it is of that kind.
};

/// A session in the engine: it joins the state machine to a connection, a store and the handler.
/// It belongs to its worker, apart from what is marked otherwise.
///
/// The machine calls back in the middle of its work, so callbacks only take notes and `touch` the
/// link. The worker then calls `settle`, once for each batch, and that acts on them.
class Link final : public Session, public Destination, Host, Watcher {
public:
    Link(Worker& worker, std::size_t index, SessionSetup setup, OpenStore opened,
         const Dictionaries& dictionaries);

    // For any thread.
    const SessionSetup& setup() const override { return setup_; }
    Worker& worker() const { return worker_; }
    bool offer(std::shared_ptr<Arrival> arrival) override;
    void dial_failed(DisconnectReason reason, std::string why) override;
    /// Runs at once on the worker, and from elsewhere after all that the thread has sent.
    void command(Control::Command action);
    void reconnect();
    /// Whether a message whose handler fails is asked for again, with all that came after it.
    bool redelivers() const { return machine_->redelivers(); }

    std::shared_ptr<Listener> listener;  ///< Null for an initiator.
    /// The handler thread's own: a handler has failed, and the worker has yet to learn of it.
    bool skipping = false;

    void begin();
    void take(const Parcel& parcel);
    /// For a spinning worker. Returns whether anything was read.
    [[gnu::always_inline]] bool poll_socket() {
        if (blocked_) [[unlikely]] {
            write();
            touch();
        }
        const bool got_input = !paused_ && read();
        if (touched_) {
            worker_.settle();
        }
        return got_input;
    }
    /// Brings what its next message needs into the processor's cache.
    void prefetch() const;
    void warm_up_sending() const { stream_.warm_up_sending(); }
    void tend();
    /// Says whether it took a step. See TendedStore.
    bool tend_in_step(bool in_pause);
    bool awaits_tending() const { return awaits_tending_; }
    void revisit();
    void settle();
    void update_interest();
    void shut_down(Instant now);
    bool quiet() const { return !stream_.is_open() && deferred_ == 0; }
    void describe(SessionSnapshot& into) const;
    /// Closes the store. What a Sender needs remains.
    void release();

private:
    friend Session;

    /// Takes a body from any dictionary, where the link itself takes only its own version's.
    struct Forwarder final : detail::Sink {
        explicit Forwarder(Link& owner) : link(owner) {}
        Result<Sent> submit(const Outbound& message) noexcept override {
            return link.relay(message);
        }
        Link& link;
    };

    Result<Sent> submit(const Outbound& message) noexcept override;
    Result<Sent> relay(const Outbound& message) noexcept;
    Result<Sent> queue(const Outbound& message) noexcept;
    Result<Sent> send_here(const Outbound& message, Instant queued_at) noexcept;
    void take_finished(const Parcel& parcel);
    void finish(std::string_view message, Handling how);
    /// Whether input must wait for another thread to catch up.
    bool held_up() const {
        return (jam_ != nullptr && jam_->jammed()) ||
               escrow_.bytes() > worker_.commons().config.queue_size;
    }
    void tell(Parcel event);
    void touch() {
        if (!std::exchange(touched_, true)) {
            worker_.touch(*this);
        }
    }
    void revisit_later() {
        if (!std::exchange(revisiting_, true)) {
            worker_.revisit(*this);
        }
    }
    void revisit_soon();

    // The connection.
    void on_ready(std::uint32_t events) override;
    void on_timer() override;
    void attach(const std::shared_ptr<Arrival>& arrival);
    [[gnu::always_inline]] bool read() {
        if (closing_) [[unlikely]] {
            return false;
        }
        const std::span<char> buffer = worker_.read_buffer();
        const Transfer got = stream_.read(buffer);
        if (got.size != 0) {
            consume(buffer.first(got.size), worker_.begin_batch());
        } else if (got.status != IoStatus::WantRead) [[unlikely]] {
            note_loss(got.status);
        }
        return got.size != 0;
    }
    void consume(std::span<char> fresh, Instant now);
    void write();
    void note_loss(IoStatus status);
    void check_connection();
    void close_connection();
    void note_disconnect(DisconnectReason reason, std::string_view text, bool was_logged_on);
    void schedule();
    void trim_if_idle(Instant now);

    // The machine's host.
    Handling on_message(const View& message) override;
    void on_admin(const View& message) override;
    void on_invalid(const Rejection& rejection) override;
    LogonVerdict authenticate(const LogonRequest& request) override;
    void on_outgoing_logon(OutgoingLogon& logon) override;
    void on_logon() override;
    void on_recovered() override { tell({.kind = Parcel::Kind::Recovered}); }
    void on_disconnect(DisconnectReason reason, std::string_view text, bool was_logged_on) override;
    bool should_resend(const View& message) override;
    void on_unsent(std::string_view msg_type, std::string_view body, std::string_view why) override;
    [[gnu::hot]] void on_output() override { touch(); }
    void on_deadline() override;
    void on_input_wanted() override;
    void on_event(Severity severity, std::string_view text) override;
    void on_traffic(bool outbound, std::string_view bytes) override;

    // What every message needs comes first, to share cache lines.
    Worker& worker_;
    const Application& application_;
    const Dictionary* const dictionary_;
    TendedStore* tended_;
    const int time_digits_;
    const bool timed_;
    const bool pooled_;
    bool touched_ = false;
    bool awaits_tending_ = false;
    bool paused_ = false;      // input is left unread
    bool blocked_ = false;     // the socket took less than it was given
    bool closing_ = false;     // the machine is done with the connection
    bool unsettled_ = false;   // there is more to settle than output
    bool delivering_ = false;  // this batch has reached the handler
    std::atomic<bool> logged_on_{false};
    std::atomic<bool> congested_{false};
    Stream stream_;
    std::string unread_;
    const Outlet* jam_ = nullptr;  // a full queue that this session's input waits for
    Escrow escrow_;
    Instant batch_began_{};
    std::size_t sent_since_write_ = 0;
    std::atomic<std::uint64_t> next_inbound_{0};
    std::atomic<std::uint64_t> next_outbound_{0};
    Forwarder forwarder_{*this};
    std::optional<Machine> machine_;

    const std::size_t index_;
    const SessionSetup setup_;
    const std::string name_;
    std::unique_ptr<Store> store_;
    std::size_t deferred_ = 0;  // messages with the handler thread, or in escrow
    bool begun_ = false;
    bool revisiting_ = false;
    bool input_wanted_ = false;
    bool dialing_ = false;
    bool hasty_ = false;  // an operator wants the next connection at once
    Instant first_unwritten_ = never;
    Instant last_progress_{};
    Instant stop_by_ = never;
    Instant quiet_since_{};
    std::uint64_t traffic_then_ = 0;
    DisconnectReason loss_ = DisconnectReason::None;
    std::string loss_text_;
    std::string peer_;
    Redial redial_;
    std::shared_ptr<Arrival> parked_;  // until the handler thread is done with the last connection
    std::atomic<int> arrivals_{0};
    DisconnectReason last_disconnect_ = DisconnectReason::None;
    std::string last_disconnect_text_;
    std::array<std::uint64_t, 64> disconnects_{};
};

}  // namespace fixgen::detail
