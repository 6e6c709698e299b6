// A link's dealings with its state machine and the application. Its socket is in connection.cpp.

#include "engine/link.hpp"

#include "log/logger.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;

// After this long with one session's input, its replies leave and other sessions get a turn.
constexpr Duration time_slice = 10ms;
// A handler that sends more than this does not wait for the end of its batch.
constexpr std::size_t bytes_per_write = std::size_t{128} << 10;

[[gnu::noinline]] Result<Sent> result_of(SendOutcome outcome, std::uint64_t seq_num) {
    switch (outcome) {
    case SendOutcome::Sent:
        return Sent{Delivery::Sent, seq_num};
    case SendOutcome::Stored:
        return Sent{Delivery::Stored, seq_num};
    case SendOutcome::Queued:
        return Sent{Delivery::Queued};
    case SendOutcome::NotLoggedOn:
        return Error{ErrorCode::NotLoggedOn};
    case SendOutcome::Throttled:
        return Error{ErrorCode::Throttled};
    case SendOutcome::QueueFull:
        return Error{ErrorCode::QueueFull};
    case SendOutcome::TooLarge:
        return Error{ErrorCode::BufferFull};
    case SendOutcome::AdminMessage:
        return Error{ErrorCode::ReservedTag, 35};
    case SendOutcome::StoreFailed:
        break;
    }
    return Error{ErrorCode::StoreFailed};
}

Parcel parcel_of(Parcel::Kind kind, const View& message) {
    return {
        .kind = kind, .parts = {message.bytes()}, .dictionary = Access::table(message).dictionary};
}

}  // namespace

Link::Link(Worker& worker, std::size_t index, SessionSetup setup, OpenStore opened,
           const Dictionaries& dictionaries)
    : Watcher(worker.loop()),
      worker_(worker),
      application_(worker.commons().application),
      dictionary_(dictionaries.main),
      tended_(opened.tended),
      time_digits_(setup.session.id.begin_string == "FIX.4.0" ||
                           setup.session.id.begin_string == "FIX.4.1"
                       ? 0
                       : (setup.session.timestamp_precision + 2) / 3 * 3),
      timed_(worker.commons().config.latency_histograms),
      pooled_(worker.commons().config.handler_threads != 0),
      next_inbound_(opened.store->next_inbound()),
      next_outbound_(opened.store->next_outbound()),
      index_(index),
      setup_(std::move(setup)),
      name_(to_string(setup_.session.id)),
      store_(std::move(opened.store)),
      redial_(setup_.connect) {
    machine_.emplace(setup_.session, Wiring{*this, *store_, worker.parser(), *dictionary_,
                                            setup_.validation, dictionaries.other_versions,
                                            !setup_.log_folder.empty() ||
                                                worker.commons().log.enabled(LogLevel::Debug)});
}

void Link::begin() {
    if (!std::exchange(begun_, true)) {
        worker_.add(*this);
        machine_->tick(worker_.now());
        on_deadline();
    }
}

void Link::tend() {
    awaits_tending_ = false;
    tended_->tend();
}

bool Link::tend_in_step(bool in_pause) {
    const bool stepped = tended_->tend_in_step(in_pause);
    awaits_tending_ = tended_->wants_tending();
    return stepped;
}

void Link::release() {
    machine_.reset();
    tended_ = nullptr;
    store_.reset();
    parked_.reset();
}

void Link::command(Control::Command action) {
    auto task = [this, action = std::move(action)] {
        begin();
        action(*machine_, *store_, worker_.now());
        on_deadline();
    };
    if (worker_.is_here() && worker_.in_turn()) {
        task();
    } else {
        worker_.loop().post(std::move(task));
    }
}

void Link::reconnect() {
    command([this](Machine& machine, Store&, Instant now) {
        redial_.start_over(now);
        if (machine.state() != SessionState::Disconnected) {
            hasty_ = true;
            machine.logout(DisconnectReason::Operator, "Reconnecting", now);
        }
    });
}

void Link::shut_down(Instant now) {
    parked_.reset();
    if (machine_->state() != SessionState::Disconnected) {
        stop_by_ = now + setup_.session.logout_timeout + 1s;
        machine_->disable(DisconnectReason::Shutdown, {}, now);
        on_deadline();
    }
}

[[gnu::hot]] Result<Sent> Link::submit(const Outbound& message) noexcept {
    if (message.dictionary != dictionary_ && message.dictionary != nullptr) [[unlikely]] {
        const std::string_view theirs = message.dictionary->begin_string();
        if (!theirs.empty() && theirs != dictionary_->begin_string() &&
            theirs != setup_.session.id.begin_string) {
            return Error{ErrorCode::WrongDictionary};
        }
    }
    return relay(message);
}

Result<Sent> Link::relay(const Outbound& message) noexcept {
    if (worker_.is_here()) [[likely]] {
        return send_here(message, never);
    }
    return queue(message);
}

[[gnu::noinline]] Result<Sent> Link::queue(const Outbound& message) noexcept {
    return worker_.enqueue({.link = this,
                            .kind = Parcel::Kind::Send,
                            .parts = {message.msg_type, message.header, message.body},
                            .dictionary = message.dictionary,
                            .time = timed_ ? wall_clock() : never},
                           congested_.load(std::memory_order_relaxed));
}

[[gnu::hot]] Result<Sent> Link::send_here(const Outbound& message, Instant queued_at) noexcept {
    if (!begun_) [[unlikely]] {
        begin();
    }
    if (timed_ && first_unwritten_ == never && stream_.is_open()) [[unlikely]] {
        first_unwritten_ = std::min(queued_at, wall_clock());
    }
    const SendOutcome outcome = machine_->send(message, worker_.now());
    const std::uint64_t seq_num = machine_->next_outbound() - 1;
    touch();
    sent_since_write_ += message.body.size() + 64;
    if (((!worker_.in_turn() && !blocked_) || sent_since_write_ > bytes_per_write) &&
        stream_.is_open() && !closing_) {
        write();
    }
    if (outcome == SendOutcome::Sent) [[likely]] {
        return Sent{Delivery::Sent, seq_num};
    }
    return result_of(outcome, seq_num);
}

void Link::take(const Parcel& parcel) {
    if (parcel.kind == Parcel::Kind::Finished) {
        return take_finished(parcel);
    }
    const auto [msg_type, header, body] = parcel.parts;
    if (const auto sent = send_here({parcel.dictionary, msg_type, header, body}, parcel.time);
        !sent) {
        worker_.commons().log.error(name_, "a queued message of type {} was not sent: {}", msg_type,
                                    to_string(sent.error().code));
        tell({.kind = Parcel::Kind::SendFailed,
              .code = static_cast<int>(sent.error().code),
              .parts = {msg_type, body}});
    }
}

void Link::take_finished(const Parcel& parcel) {
    if (timed_) {
        worker_.socket_to_handler.add(Duration(parcel.number));
    }
    const auto how = static_cast<Handling>(parcel.code);
    if (parcel.reached == 0 && escrow_.empty()) {
        return finish(parcel.parts[0], how);
    }
    escrow_.add(parcel.parts[0], how, parcel.reached);
    revisit_later();
}

void Link::finish(std::string_view message, Handling how) {
    --deferred_;
    if (how == Handling::Failed && redelivers()) {
        deferred_ = 0;
        tell({.kind = Parcel::Kind::Resume});
    }
    machine_->finish(message, how, worker_.now());
    touch();
    if (deferred_ == 0 && parked_) {
        worker_.loop().post([this, arrival = std::move(parked_)] { attach(arrival); });
    }
}

void Link::tell(Parcel event) {
    if (!pooled_) {
        return application_.notify(*this, event);
    }
    const EngineConfig& config = worker_.commons().config;
    event.link = this;
    worker_.push_to(config.workers + index_ % config.handler_threads, event);
    if (const Outlet* jam = worker_.take_jam()) {
        jam_ = jam;
    }
}

[[gnu::hot]] Handling Link::on_message(const View& message) {
    if (held_up() || (delivering_ && coarse_clock() > batch_began_ + time_slice)) [[unlikely]] {
        on_input_wanted();
        return Handling::NotNow;
    }
    delivering_ = true;
    if (pooled_) {
        Parcel parcel = parcel_of(Parcel::Kind::Message, message);
        parcel.time = timed_ ? batch_began_ : never;
        ++deferred_;
        tell(parcel);
        return Handling::Deferred;
    }
    if (timed_) [[unlikely]] {
        worker_.socket_to_handler.add(wall_clock() - batch_began_);
    }
    WorkerSet& reached = this_thread_role.reached;
    reached = 0;
    const Handling how = application_.deliver(*this, message);
    jam_ = worker_.take_jam();
    if (reached != 0 && how == Handling::Done) {
        ++deferred_;
        escrow_.add(message.bytes(), how, reached);
        revisit_later();
        return Handling::Deferred;
    }
    return how;
}

void Link::on_admin(const View& message) {
    if (application_.wants_admin()) {
        pooled_ ? tell(parcel_of(Parcel::Kind::Admin, message))
                : application_.deliver_admin(*this, message);
    }
}

void Link::on_invalid(const Rejection& rejection) {
    if (application_.callbacks().on_invalid != nullptr) {
        tell({.kind = Parcel::Kind::Invalid,
              .garbled = rejection.garbled,
              .code = rejection.reason,
              .parts = {rejection.bytes, rejection.text},
              .number = rejection.tag});
    } else if (!rejection.garbled) {
        // A fill must not vanish for want of a callback.
        worker_.commons().log.warning(name_, "not handled ({}): {}", rejection.text,
                                      rejection.bytes.substr(0, 2000));
    }
}

LogonVerdict Link::authenticate(const LogonRequest& request) {
    const Callbacks& user = application_.callbacks();
    return user.authenticate != nullptr ? user.authenticate(user.handler, *this, request)
                                        : LogonVerdict::accept();
}

void Link::on_outgoing_logon(OutgoingLogon& logon) {
    if (const Callbacks& user = application_.callbacks(); user.on_outgoing_logon != nullptr) {
        user.on_outgoing_logon(user.handler, *this, logon);
    }
}

bool Link::should_resend(const View& message) {
    const Callbacks& user = application_.callbacks();
    return user.should_resend == nullptr || user.should_resend(user.handler, *this, message);
}

void Link::on_logon() {
    logged_on_.store(true, std::memory_order_release);
    tell({.kind = Parcel::Kind::Logon});
}

void Link::on_disconnect(DisconnectReason reason, std::string_view text, bool was_logged_on) {
    closing_ = true;
    note_disconnect(reason, text, was_logged_on);
}

void Link::note_disconnect(DisconnectReason reason, std::string_view text, bool was_logged_on) {
    logged_on_.store(false, std::memory_order_release);
    last_disconnect_ = reason;
    last_disconnect_text_ = text.substr(0, 1000);
    ++disconnects_.at(static_cast<std::size_t>(reason));
    const Instant now = worker_.now();
    if (std::exchange(hasty_, false)) {
        redial_.start_over(now);
    } else if (was_logged_on) {
        redial_.start_over(now + setup_.connect.reconnect_interval);
    } else {
        redial_.failed(now);
    }
    on_deadline();
    tell({.kind = was_logged_on ? Parcel::Kind::Logout : Parcel::Kind::LogonFailed,
          .code = static_cast<int>(reason),
          .parts = {text}});
}

void Link::on_unsent(std::string_view msg_type, std::string_view body, std::string_view why) {
    worker_.commons().log.error(name_, "a throttled message of type {} was not sent: {}", msg_type,
                                why);
    const ErrorCode code = machine_->state() == SessionState::LoggedOn ? ErrorCode::StoreFailed
                                                                       : ErrorCode::NotLoggedOn;
    tell({.kind = Parcel::Kind::SendFailed,
          .code = static_cast<int>(code),
          .parts = {msg_type, body}});
}

void Link::on_deadline() {
    unsettled_ = true;
    touch();
}

void Link::on_input_wanted() {
    input_wanted_ = true;
    revisit_soon();
}

void Link::on_event(Severity severity, std::string_view text) {
    const LogLevel level = severity == Severity::Info      ? LogLevel::Info
                           : severity == Severity::Warning ? LogLevel::Warning
                                                           : LogLevel::Error;
    worker_.commons().log.log(level, name_, "{}", text);
}

void Link::on_traffic(bool outbound, std::string_view bytes) {
    Logger& log = worker_.commons().log;
    log.debug(name_, "{} {}", outbound ? "sent" : "received", bytes);
    if (!setup_.log_folder.empty()) {
        log.message(name_, bytes);
    }
}

void Link::describe(SessionSnapshot& into) const {
    const Machine& machine = *machine_;
    into = {.stale = false,
            .state = machine.state(),
            .enabled = machine.enabled(),
            .in_session = machine.in_session(),
            .recovering = machine.recovering(),
            .next_inbound = machine.next_inbound(),
            .next_outbound = machine.next_outbound(),
            .heartbeat_interval = machine.heartbeat_interval(),
            .peer = peer_,
            .last_disconnect = last_disconnect_,
            .last_disconnect_text = last_disconnect_text_,
            .disconnects = disconnects_,
            .counters = machine.counters(),
            .send_queue_bytes = machine.backlog(),
            .gap_queue_bytes = machine.gap_queue_bytes(),
            .throttle_queue_bytes = machine.throttle_queue_bytes(),
            .handler_queue_messages = deferred_,
            .store_bytes = store_->size_bytes()};
}

}  // namespace fixgen::detail
