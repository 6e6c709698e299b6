#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "engine/calls/checked_sends.hpp"
#include "engine/calls/scheduler.hpp"
#include "engine/dictionaries.hpp"
#include "engine/session/application_host.hpp"
#include "engine/session/connection.hpp"
#include "engine/session/connector.hpp"
#include "engine/session/dispatcher.hpp"
#include "engine/session/membership.hpp"
#include "engine/session/memory_trimmer.hpp"
#include "engine/session/session_backend.hpp"
#include "engine/session/session_store.hpp"

namespace fixgen::detail {

/// A session in the engine. It only joins the state machine to a store, a connection, a connector,
/// a dispatcher and a scheduler. It belongs to its worker, apart from what is marked otherwise.
///
/// The machine calls back in the middle of its work, so callbacks only take notes and `touch` the
/// session. The worker then calls `settle`, once for each batch, and that acts on them.
class SessionRunner final : public SessionBackend, ApplicationHost, Watcher {
public:
    /// With no store it counts as removed, until it joins.
    SessionRunner(Worker& worker, std::size_t index, const SharedRoute& route, OpenStore opened,
                  const Dictionaries& dictionaries);

    // For any thread.
    /// As it was made. A reload changes what only the worker reads of it, and nothing else.
    const SessionSetup& setup() const override { return setup_; }
    std::optional<std::string_view> setting(std::string_view key) const noexcept override {
        return membership_.keys().find(key);
    }
    bool removed() const noexcept override { return membership_.is_removed(); }
    Membership& membership() { return membership_; }
    void set_index(std::size_t index) { index_.store(index); }
    std::span<const Dictionary* const> other_versions() const { return other_versions_; }
    std::string_view name() const noexcept override { return name_; }
    std::size_t index() const noexcept override { return index_.load(std::memory_order_relaxed); }
    const Dictionary& dictionary() const noexcept override { return *dictionary_; }
    std::uint16_t port() const noexcept override;
    std::string peer_address() const override { return connection_.last_peer(); }
    Timestamp now() const noexcept override;
    bool logged_on() const noexcept override { return logged_on_.load(std::memory_order_acquire); }
    std::uint64_t next_inbound() const noexcept override {
        return worker_.is_here() ? machine_.next_inbound() : next_inbound_.load();
    }
    std::uint64_t next_outbound() const noexcept override {
        return worker_.is_here() ? machine_.next_outbound() : next_outbound_.load();
    }
    Scheduler& scheduler() { return scheduler_; }
    Worker& worker() const { return worker_; }
    Connector& connector() { return connector_; }
    PooledCalls& pooled_calls() { return dispatcher_.pooled_calls(); }
    /// Runs at once on the worker, and from elsewhere after all that the thread has sent.
    void command(Control::Command action);
    /// A send that `should_send` need not see, or has seen.
    Result<Sent> send_unchecked(const Outbound& message) noexcept;
    void reconnect();

    void begin();
    void attach(const std::shared_ptr<Arrival>& arrival);
    void note_disconnect(DisconnectReason reason, std::string_view text, bool was_logged_on);
    /// A send from another thread.
    void take(const Envelope& send);
    /// For a spinning worker. Returns whether anything was read.
    [[gnu::always_inline]] bool poll_socket() {
        if (connection_.is_blocked()) [[unlikely]] {
            write_more();
        }
        const bool got_input = !connection_.is_paused() && read();
        if (touched_) {
            worker_.settle();
        }
        return got_input;
    }
    void settle();
    /// Goes on with what waited for another thread, another session or a new time slice.
    void revisit();
    void update_interest();

    /// Brings what its next message needs into the processor's cache.
    void prefetch() const;
    void warm_up_sending() const { connection_.stream().warm_up_sending(); }
    void describe(SessionSnapshot& into) const;

    /// Takes all from the store again, as a restart would. Only while it is quiet.
    void restart_machine();
    void report_loss(const LostMessages& lost) { machine_.report_loss(lost); }

    // For its Membership, and between two turns of the machine.
    void reconfigure(const SharedRoute& route);
    /// Starts again on another store, or with none and no route. Only while it is quiet.
    OpenStore exchange_store(OpenStore opened, const SharedRoute& route);
    [[nodiscard]] bool store_outlasts_it() const { return store_.outlasts_session(); }
    [[nodiscard]] bool has_open_calls() const { return dispatcher_.is_waiting(); }
    /// The worker or the application may hold on to it.
    [[nodiscard]] bool has_been_used() const { return begun_ || is_shared_.load(); }
    LogonVerdict ask_application(const LogonRequest& request, const Stream& stream);

    // The steps of stopping, in order.
    void log_out_for_good(Moment now);
    [[nodiscard]] bool is_quiet() const;
    void abandon_sends();
    void abandon_receipts();
    /// Closes the store. What a Sender needs remains.
    void release();

private:
    std::shared_ptr<void> owner() const override {
        is_shared_.store(true, std::memory_order_relaxed);
        return worker_.context().owner.lock();
    }
    void request(Control::Command action) override;
    std::size_t throttle_room() const override { return queued_.throttle_room(steady_now()); }
    void log_error(std::string_view text) override;
    void start_timer(const SharedCall& call) override { shared_scheduler().start_timer(call); }
    Result<Sent> post_call(const SharedCall& call) override {
        return shared_scheduler().post(call);
    }
    void watch_descriptor(NativeDescriptor descriptor, std::uint32_t events,
                          const SharedCall& call) override {
        shared_scheduler().watch(descriptor, events, call);
    }
    Scheduler& shared_scheduler() {
        is_shared_.store(true, std::memory_order_relaxed);
        return scheduler_;
    }

    Result<Sent> submit(const Outbound& message) noexcept override;
    Result<Sent> relay(const Outbound& message) noexcept override;
    SendOutcome send_here(const Outbound& message, SteadyTime queued_at) noexcept;
    Wiring wiring();
    Result<Sent> send_from_elsewhere(const Outbound& message) noexcept;
    void listen_to_store();
    void follow_route(const SharedRoute& route);
    void after_unusual_send(bool write_now);
    void update_backpressure();

    [[gnu::always_inline]] bool read() {
        const std::span<char> fresh = connection_.read();
        if (!fresh.empty()) {
            consume(fresh, worker_.begin_batch());
        } else if (connection_.changed) [[unlikely]] {
            touch();
        }
        return !fresh.empty();
    }
    void consume(std::span<char> fresh, Moment now);
    void write_more();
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
    Handling note_handling(Handling how);
    void settle_the_rest();
    void begin_last_logout(Moment now);
    void schedule();

    void on_ready(std::uint32_t events) override;
    void on_timer() override;

    // The machine's host.
    Handling on_message(const View& message) override;
    Handling on_reject(const View& message) override;
    bool takes_more_input() override;
    std::string unhandled_input() override { return connection_.unhandled_input(); }
    LastOutput last_output() override { return connection_.last_output(); }
    LogonVerdict authenticate(const LogonRequest& request) override;
    void on_logon() override;
    void on_disconnect(DisconnectReason reason, std::string_view text, bool was_logged_on) override;
    [[gnu::hot]] void on_output() override { touch(); }
    void on_deadline() override;
    void on_input_wanted() override;

    Worker& worker_;
    const Dictionary* const dictionary_;
    std::atomic<int> time_digits_;
    bool begun_ = false;
    bool checks_sends_ = false;
    bool touched_ = false;
    bool revisiting_ = false;
    bool input_wanted_ = false;
    std::atomic<bool> logged_on_{false};
    SessionStore store_;
    std::atomic<std::uint64_t> next_inbound_;
    std::atomic<std::uint64_t> next_outbound_;
    MemoryTrimmer trimmer_;

    std::atomic<std::size_t> index_;
    SessionSetup setup_;
    const std::string name_;
    SharedRoute route_;  // null while it has no store
    const std::vector<const Dictionary*> other_versions_;
    Backpressure backpressure_;
    Machine machine_;
    Connection connection_;
    Dispatcher dispatcher_;
    Connector connector_;
    Scheduler scheduler_;
    QueuedSends queued_;
    std::unique_ptr<CheckedSends> checked_sends_;  // null without `should_send`
    Membership membership_;
    mutable std::atomic<bool> is_shared_{false};
    bool logon_is_authenticated_ = false;
    DisconnectHistory disconnects_;
};

}  // namespace fixgen::detail
