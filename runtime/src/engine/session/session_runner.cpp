#include "engine/session/session_runner.hpp"

#include "engine/calls/events.hpp"
#include "engine/network/network_thread.hpp"
#include "log/logger.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;

constexpr int reads_to_find_the_end = 32;

/// With no route, such that every send fails.
SessionConfig config_of(const SharedRoute& route, const SessionSetup& first) {
    if (route) {
        return route->setup.session;
    }
    SessionConfig closed;
    closed.id = first.session.id;
    closed.role = first.session.role;
    closed.enabled = false;
    closed.resend_mode = ResendMode::None;
    return closed;
}

}  // namespace

SessionRunner::SessionRunner(Worker& worker, std::size_t index, const SharedRoute& route,
                             OpenStore opened, const Dictionaries& dictionaries)
    : ApplicationHost(*this, worker, &dispatcher_, &queued_, !route->setup.log_folder.empty()),
      Watcher(worker.loop()),
      worker_(worker),
      dictionary_(dictionaries.main),
      time_digits_(time_digits_of(route->setup.session)),
      store_(std::move(opened)),
      next_inbound_(store_->next_inbound()),
      next_outbound_(store_->next_outbound()),
      trimmer_(worker, machine_, connection_, dispatcher_),
      index_(index),
      setup_(route->setup),
      name_(to_string(setup_.session.id)),
      route_(store_.is_stand_in() ? nullptr : route),
      other_versions_(dictionaries.other_versions),
      backpressure_(setup_),
      machine_(config_of(route_, setup_), wiring()),
      connection_(worker, machine_, setup_),
      dispatcher_({*this, *this, worker, machine_, backpressure_, store_.non_blocking(), index,
                   setup_.validation, worker.context().applications.of(setup_)}),
      connector_(*this, worker),
      scheduler_(*this, worker, dispatcher_),
      membership_(*this, worker.loop().timers(), setup_.keys, route_ != nullptr) {
    queued_.follow(machine_.throttle().passes());
    if (const Application& handler = dispatcher_.application();
        handler.callbacks().should_send != nullptr) {
        checked_sends_ = std::make_unique<CheckedSends>(*this, handler, backpressure_, queued_);
        checks_sends_ = true;
    }
    connector_.set_route(route_);
    listen_to_store();
}

Wiring SessionRunner::wiring() {
    return {*this,
            *store_,
            worker_.parser(),
            *dictionary_,
            setup_.validation,
            other_versions_,
            !setup_.log_folder.empty() || worker_.context().log.enabled(LogLevel::Debug),
            store_.non_blocking(),
            setup_.journal.secret_tags,
            setup_.max_send_queue / 2,
            store_.is_journal(),
            store_.is_journal() && setup_.journal.keep_messages};
}

void SessionRunner::listen_to_store() {
    store_.listen([&worker = worker_] { worker.notify(); },
                  [this] { dispatcher_.note_late_store(); });
}

// Changes.

void SessionRunner::restart_machine() {
    SessionConfig config = config_of(route_, setup_);
    config.enabled = !machine_.is_disabled();
    const SessionCounters counters = machine_.counters();
    std::destroy_at(&machine_);
    std::construct_at(&machine_, std::move(config), wiring());
    machine_.keep_counters(counters);
    machine_.tick(worker_.now());
}

void SessionRunner::follow_route(const SharedRoute& route) {
    route_ = route;
    connector_.set_route(route);
    if (!route) {
        return;
    }
    const SessionSetup& wanted = route->setup;
    setup_.validation = wanted.validation;
    setup_.max_send_queue = wanted.max_send_queue;
    setup_.send_stall_timeout = wanted.send_stall_timeout;
    setup_.session.outbound_throttle = wanted.session.outbound_throttle;
    setup_.session.max_throttle_queue = wanted.session.max_throttle_queue;
    time_digits_.store(time_digits_of(wanted.session));
    dispatcher_.set_validation(wanted.validation);
}

void SessionRunner::reconfigure(const SharedRoute& route) {
    begin();
    follow_route(route);
    machine_.reconfigure(route->setup.session, setup_.validation, setup_.max_send_queue / 2,
                         worker_.now());
    update_backpressure();
    on_deadline();
}

OpenStore SessionRunner::exchange_store(OpenStore opened, const SharedRoute& route) {
    begin();
    const std::uint64_t inbound = machine_.next_inbound();
    const std::uint64_t outbound = machine_.next_outbound();
    std::destroy_at(&machine_);
    OpenStore last = store_.exchange(std::move(opened), inbound, outbound, worker_.prefaulter());
    follow_route(route);
    std::construct_at(&machine_, config_of(route, setup_), wiring());
    dispatcher_.set_store(store_.non_blocking());
    listen_to_store();
    machine_.tick(worker_.now());
    dispatcher_.release_memory();
    update_backpressure();
    on_deadline();
    return last;
}

std::uint16_t SessionRunner::port() const noexcept {
    return connector_.port.load();
}

[[gnu::hot]] Timestamp SessionRunner::now() const noexcept {
    const Instant time = worker_.is_here() ? worker_.now().wall : wall_clock();
    return Timestamp(time).with_digits(time_digits_.load(std::memory_order_relaxed));
}

void SessionRunner::log_error(std::string_view text) {
    worker_.context().log.error(name_, "{}", text);
}

void SessionRunner::begin() {
    if (!std::exchange(begun_, true)) {
        worker_.add(*this);
        machine_.tick(worker_.now());
        on_deadline();
    }
}

void SessionRunner::command(Control::Command action) {
    auto task = [this, action = std::move(action)] {
        begin();
        action(machine_, *store_, worker_.now());
        on_deadline();
    };
    if (worker_.is_here() && worker_.in_turn()) {
        task();
    } else {
        worker_.loop().post(std::move(task));
    }
}

void SessionRunner::request(Control::Command action) {
    // What this thread has sent may still be on its way to `should_send`.
    if (checks_sends_ && !checked_sends_->is_here() && scheduler_.has_posts()) {
        scheduler_.after_posts([this, action = std::move(action)] { command(action); });
    } else {
        command(std::move(action));
    }
}

void SessionRunner::reconnect() {
    command([this](Machine& machine, Store&, Moment now) {
        connector_.hurry(machine.state() != SessionState::Disconnected);
        machine.logout(DisconnectReason::Operator, "Reconnecting", now);
    });
}

// Sending.

[[gnu::hot]] Result<Sent> SessionRunner::submit(const Outbound& message) noexcept {
    if (message.dictionary != dictionary_) [[unlikely]] {
        if (const std::optional<Error> error = check_dictionary(message)) {
            return *error;
        }
    }
    return relay(message);
}

[[gnu::always_inline]] inline SendOutcome SessionRunner::send_here(const Outbound& message,
                                                                   SteadyTime queued_at) noexcept {
    if (!begun_) [[unlikely]] {
        begin();
    }
    const bool much_unwritten = connection_.note_send(message.body.size(), queued_at);
    const SendOutcome outcome = machine_.send(message, worker_.now());
    touch();
    if (outcome != SendOutcome::Sent || much_unwritten || backpressure_.flags() != 0) [[unlikely]] {
        after_unusual_send(much_unwritten);
    }
    return outcome;
}

[[gnu::hot]] Result<Sent> SessionRunner::relay(const Outbound& message) noexcept {
    if (checks_sends_) [[unlikely]] {
        return checked_sends_->send(message);
    }
    return send_unchecked(message);
}

[[gnu::noinline]] Result<Sent> SessionRunner::send_from_elsewhere(
    const Outbound& message) noexcept {
    if (membership_.is_closed()) {
        return Error{ErrorCode::NotLoggedOn};
    }
    const Result<Sent> sent = worker_.enqueue(*this, message, backpressure_, queued_.open());
    if (!sent) {
        queued_.close();
    }
    return sent;
}

[[gnu::hot]] Result<Sent> SessionRunner::send_unchecked(const Outbound& message) noexcept {
    if (!worker_.is_here()) [[unlikely]] {
        return send_from_elsewhere(message);
    }
    if ((backpressure_.flags() & Backpressure::RefusesAll) != 0) [[unlikely]] {
        return Error{ErrorCode::QueueFull};
    }
    const SendOutcome outcome = send_here(message, never);
    const std::uint64_t seq_num = machine_.next_outbound() - 1;
    if (!worker_.in_turn()) {
        if (!connection_.is_blocked() && connection_.is_live()) {
            connection_.write();
        }
        worker_.rouse();
    }
    if (outcome == SendOutcome::Sent) [[likely]] {
        return Sent{Delivery::Sent, seq_num};
    }
    return result_of(outcome, seq_num, last_queued());
}

[[gnu::noinline]] void SessionRunner::after_unusual_send(bool write_now) {
    if (write_now && connection_.is_live()) {
        connection_.write();
    }
    update_backpressure();
    if (const HandlerCall& call = worker_.current_call(); call.source != nullptr) {
        call.source->note_pressure(backpressure_, call.receipt);
    }
}

void SessionRunner::update_backpressure() {
    if (backpressure_.update(machine_, connection_.has_stalled())) {
        for (Worker* worker : worker_.context().workers) {
            worker->notify();
        }
    }
}

void SessionRunner::take(const Envelope& send) {
    const auto [msg_type, header, body] = send.parts;
    const Outbound message{send.dictionary, msg_type, header, body};
    Receipt* const receipt = send.receipt;
    if (send.flag) {
        backpressure_.mailbox_bytes -= send.size();
    }
    worker_.call() = {.source = receipt != nullptr ? &receipt->source() : nullptr,
                      .receipt = receipt,
                      .promised = true,
                      .send_id = send.number};
    const SendOutcome outcome =
        send.kind == Envelope::Kind::Vetoed ? SendOutcome::Vetoed : send_here(message, send.time);
    worker_.call() = {};
    if (outcome == SendOutcome::Sent || outcome == SendOutcome::Stored) {
        on_numbered({msg_type, body, send.number, machine_.next_outbound() - 1});
    } else if (outcome != SendOutcome::Queued) {
        machine_.report_unsent({msg_type, body, outcome, receipt, send.number});
        return;
    }
    if (receipt != nullptr) {
        receipt->release();
    }
}

// The connection.

void SessionRunner::attach(const std::shared_ptr<Arrival>& arrival) {
    EngineContext& context = worker_.context();
    if (context.stop_requested.load() || removed() || !route_) {
        connector_.note_connected();
        return;
    }
    if (connector_.keeps_back(arrival)) {
        return;
    }
    begin();
    // A peer that reconnects at once may be ahead of the news that it hung up.
    for (int reads = 0; reads < reads_to_find_the_end && connection_.is_live() &&
                        !connection_.is_paused() && read();) {
        ++reads;
    }
    dispatcher_.catch_up();
    touch();
    worker_.settle();
    if (connection_.is_live() && !(connection_.is_paused() && connection_.peer_has_hung_up())) {
        context.network.count_refusal(DisconnectReason::DuplicateConnection);
        context.log.warning(name_, "refused a second connection, from {} ({})", arrival->peer,
                            to_string(DisconnectReason::DuplicateConnection));
        const std::string_view input = arrival->input;
        machine_.note_refused_logon(input.substr(0, frame(input, input.size()).size),
                                    DisconnectReason::DuplicateConnection, arrival->peer,
                                    worker_.now());
        return;
    }
    if (connection_.is_open() || dispatcher_.has_calls_in_pool()) {
        connection_.end_by(worker_.now().steady + 1s, DisconnectReason::PeerClosed,
                           "the peer closed the connection");
        connector_.parked = arrival;
        on_deadline();
        return;
    }
    connector_.note_connected();
    on_deadline();
    const bool initiator = setup_.session.role == Role::Initiator;
    if (initiator && !machine_.wants_connection()) {
        return;
    }
    connection_.open(*arrival);
    logon_is_authenticated_ = arrival->authenticated;
    worker_.polling().add(*this);
    context.log.info(name_, "connected {} {}{}", initiator ? "to" : "from", connection_.peer(),
                     connection_.stream().is_secure() ? " over TLS" : "");
    const Moment now = worker_.begin_batch();
    machine_.connected(now);
    if (connection_.is_live()) {
        consume({}, now);
    }
}

[[gnu::hot]] void SessionRunner::on_ready(std::uint32_t events) {
    if (connection_.is_blocked() && (events & ~readable) != 0) {
        write_more();
    }
    if (connection_.is_open() && !connection_.is_paused() && (events & ~writable) != 0) [[likely]] {
        read();
    }
    worker_.settle_if_crowded();
}

[[gnu::hot]] void SessionRunner::consume(std::span<char> fresh, Moment now) {
    dispatcher_.begin_batch(now.steady);
    connection_.offer(fresh, now);
    touch();
    if (connection_.stream().has_buffered_input() && !connection_.is_paused()) [[unlikely]] {
        on_input_wanted();
    }
}

void SessionRunner::write_more() {
    connection_.write();
    touch();
}

[[gnu::hot]] void SessionRunner::settle() {
    // Cleared first: a callback from here on that sends again puts the session back on the list.
    touched_ = false;
    if (connection_.is_live() && !connection_.is_blocked()) [[likely]] {
        connection_.write();
    }
    if (connection_.changed || !machine_.is_idle() || backpressure_.flags() != 0 ||
        trimmer_.should_plan(machine_.memory())) [[unlikely]] {
        settle_the_rest();
    }
    store_.prefault_if_wanted(worker_.prefaulter());
    next_inbound_.store(machine_.next_inbound(), std::memory_order_relaxed);
    next_outbound_.store(machine_.next_outbound(), std::memory_order_relaxed);
}

[[gnu::noinline]] void SessionRunner::settle_the_rest() {
    connection_.check();
    machine_.commit();
    trimmer_.note_peak();
    if (connection_.is_closing() && connection_.can_close()) {
        watch(connection_.stream().descriptor(), 0);
        connection_.close();
        input_wanted_ = false;
        worker_.polling().remove(*this);
    }
    update_backpressure();
    // A commit may have finished since the write, and left more to write or to put in the output.
    const bool has_work = connection_.is_live() && !connection_.is_blocked() &&
                          (machine_.can_pump() || !machine_.output().empty());
    if (has_work || machine_.committing() || connector_.parked || dispatcher_.has_later_calls()) {
        revisit_later();
    }
    if (has_work || dispatcher_.has_later_calls() ||
        (connector_.parked && !connection_.is_open() && !dispatcher_.has_calls_in_pool())) {
        worker_.notify();
    }
    connection_.changed |= trimmer_.plan();
    if (std::exchange(connection_.changed, false)) {
        update_interest();
        schedule();
    }
}

void SessionRunner::revisit() {
    revisiting_ = false;
    dispatcher_.catch_up();
    if (input_wanted_ && !dispatcher_.is_held()) {
        input_wanted_ = false;
        // Even with a silent socket, what waited behind a gap may now be in sequence.
        if (connection_.is_live() && (connection_.is_paused() || !read())) {
            consume({}, worker_.begin_batch());
        }
    }
    if (connection_.is_live() && machine_.can_pump()) {
        machine_.pump(worker_.now());
    }
    if (input_wanted_ || dispatcher_.is_waiting() || connector_.parked) {
        revisit_later();
    }
    connection_.changed |= trimmer_.should_plan(dispatcher_.memory());
    touch();
    worker_.settle();
    if (connector_.parked && !connection_.is_open() && !dispatcher_.has_calls_in_pool()) {
        attach(std::exchange(connector_.parked, nullptr));
        worker_.settle();
    }
}

void SessionRunner::update_interest() {
    const std::uint32_t events = worker_.polling().spins() ? 0 : connection_.interest();
    if (connection_.is_open() && !watch(connection_.stream().descriptor(), events)) {
        connection_.fail(DisconnectReason::SocketError,
                         "cannot watch the socket: " + last_error_text());
        touch();
    }
}

void SessionRunner::schedule() {
    queued_.follow(machine_.throttle().passes());
    SteadyTime due = std::min({machine_.deadline(), connection_.deadline(), trimmer_.deadline()});
    if (machine_.wants_connection()) {
        due = std::min(due, connector_.dial_if_due(worker_.now().steady));
    }
    // What is due already waits for the next turn, behind the other sessions.
    if (due < timer()) {
        set_timer(std::max(due, worker_.now().steady + 1ns));
    }
}

void SessionRunner::on_timer() {
    // The peer is judged as of a time before its waiting input was read, however long any
    // callback takes meanwhile.
    const Moment now = worker_.begin_batch();
    if (connection_.is_open() && !connection_.is_paused()) {
        read();
    }
    connection_.tick(now);
    if (now.steady >= trimmer_.deadline()) {
        trimmer_.trim();
    }
    if (now.steady >= machine_.deadline() && !connection_.is_broken()) {
        machine_.tick(now);
    }
    on_deadline();
    worker_.settle();
}

void SessionRunner::prefetch() const {
    // The bases, and the few members that this class uses for each message.
    prefetch_bytes(this, sizeof(SessionBackend) + sizeof(ApplicationHost) + sizeof(Watcher) + 96);
    prefetch_bytes(&backpressure_, sizeof backpressure_);
    prefetch_bytes(&connection_, sizeof connection_);
    prefetch_bytes(&dispatcher_, 64);
    machine_.prefetch();
    store_.prefetch();
}

// Stopping.

void SessionRunner::log_out_for_good(Moment now) {
    connector_.parked.reset();
    scheduler_.stop();
    if (!scheduler_.has_posts()) {
        return begin_last_logout(now);
    }
    // What was posted before the stop, such as a last cancel, goes ahead of the Logout.
    scheduler_.after_posts(
        [this] { command([this](Machine&, Store&, Moment then) { begin_last_logout(then); }); });
}

void SessionRunner::begin_last_logout(Moment now) {
    if (machine_.state() != SessionState::Disconnected) {
        const auto reason = removed() ? DisconnectReason::Removed : DisconnectReason::Shutdown;
        connection_.end_by(now.steady + machine_.config().logout_timeout + 1s, reason,
                           "the peer did not log out in time");
        machine_.disable(reason, removed() ? "The session has been removed" : "", now);
        on_deadline();
    }
}

bool SessionRunner::is_quiet() const {
    return !connection_.is_open() && !dispatcher_.has_calls_in_pool() && !machine_.committing() &&
           !scheduler_.is_finishing();
}

void SessionRunner::abandon_sends() {
    machine_.abandon_waiting(worker_.now());
    on_deadline();
}

void SessionRunner::abandon_receipts() {
    dispatcher_.abandon();
    on_deadline();
}

void SessionRunner::release() {
    scheduler_.release();
    store_.close();
    membership_.release();
    connector_.parked.reset();
}

// The machine's host.

[[gnu::hot]] Handling SessionRunner::on_message(const View& message) {
    const Handling how = dispatcher_.deliver(message);
    return how == Handling::Done ? how : note_handling(how);
}

Handling SessionRunner::on_reject(const View& message) {
    return note_handling(dispatcher_.deliver_reject(message));
}

[[gnu::noinline]] Handling SessionRunner::note_handling(Handling how) {
    if (how == Handling::NotNow) {
        on_input_wanted();
    } else if (dispatcher_.is_waiting()) {
        revisit_later();
    }
    return how;
}

bool SessionRunner::takes_more_input() {
    const bool takes = !dispatcher_.is_held() && !dispatcher_.slice_is_over();
    if (!takes) {
        on_input_wanted();
    }
    return takes;
}

void SessionRunner::on_input_wanted() {
    input_wanted_ = true;
    revisit_later();
    if (!dispatcher_.is_held()) {
        worker_.notify();
    }
}

void SessionRunner::on_deadline() {
    connection_.changed = true;
    touch();
}

LogonVerdict SessionRunner::authenticate(const LogonRequest& request) {
    return std::exchange(logon_is_authenticated_, false)
               ? LogonVerdict::accept()
               : ask_application(request, connection_.stream());
}

LogonVerdict SessionRunner::ask_application(const LogonRequest& request, const Stream& stream) {
    const std::optional<PeerCertificate> certificate = certificate_of(stream);
    LogonRequest with_certificate = request;
    with_certificate.certificate = certificate ? &*certificate : nullptr;
    return dispatcher_.application().authenticate(*this, with_certificate);
}

void SessionRunner::on_logon() {
    logged_on_.store(true, std::memory_order_release);
    dispatcher_.tell({.kind = Envelope::Kind::Logon});
}

void SessionRunner::on_disconnect(DisconnectReason reason, std::string_view text,
                                  bool was_logged_on) {
    connection_.begin_closing(reason);
    note_disconnect(reason, text, was_logged_on);
}

void SessionRunner::note_disconnect(DisconnectReason reason, std::string_view text,
                                    bool was_logged_on) {
    logged_on_.store(false, std::memory_order_release);
    disconnects_.add(reason, text, worker_.now().wall);
    connector_.note_disconnect(was_logged_on, worker_.now().steady);
    on_deadline();
    dispatcher_.tell(event_of(reason, text, was_logged_on));
}

void SessionRunner::describe(SessionSnapshot& into) const {
    into = {
        .stale = false,
        .state = machine_.state(),
        .enabled = machine_.enabled(),
        .suspension = machine_.suspension(),
        .in_session = machine_.in_session(),
        .recovering = machine_.recovering(),
        .next_inbound = connector_.stands_by() ? store_->next_inbound() : machine_.next_inbound(),
        .next_outbound =
            connector_.stands_by() ? store_->next_outbound() : machine_.next_outbound(),
        .heartbeat_interval = machine_.heartbeat_interval(),
        .peer = connection_.peer(),
        .disconnects = disconnects_,
        .counters = machine_.counters(),
        .send_queue_bytes = machine_.backlog(),
        .gap_queue_bytes = machine_.gap_queue_bytes(),
        .throttle_queue_bytes = machine_.waiting_sends().bytes(),
        .handler_queue_messages = dispatcher_.open_receipts(),
        .unsent_messages = machine_.unsent_messages(),
        .store_bytes = store_->size_bytes()};
}

}  // namespace fixgen::detail
