#include "session/message_sender.hpp"

#include "session/secrets.hpp"

namespace fixgen::detail {
namespace {

constexpr int releases_per_step = 1024;
// A handler's session is held back only between messages, so its sends may pass the queue's limit.
constexpr std::size_t handler_overdraft = std::size_t{4} << 20;

bool is_accepted(SendOutcome outcome) {
    return outcome == SendOutcome::Sent || outcome == SendOutcome::Stored;
}

}  // namespace

MessageSender::MessageSender(SessionContext& session, const SessionHours& hours, Outbox& outbox,
                             const Wiring& wiring)
    : session_(session),
      outbox_(outbox),
      routine_(&wiring.dictionary),
      may_be_routine_(session.config.outbound_throttle.limit == 0 && !outbox.mark().lags()),
      hours_(hours),
      rate_(session.config.outbound_throttle),
      secret_tags_(wiring.secret_tags) {
    outbox.throttle = &rate_;
}

[[gnu::noinline]] SendOutcome MessageSender::send_any(Outbound message) {
    if (outbox_.composing_logon) {
        return SendOutcome::NotLoggedOn;
    }
    if (outbox_.mark().is_broken()) {
        return SendOutcome::StoreFailed;
    }
    if (kind_of(message.msg_type) != MessageKind::Application) {
        return send_admin(message);
    }
    add_version(message);
    if (session_.config.cancels_first) {
        waiting_.note_send(message);
    }

    const SendOrigin origin = session_.host.send_origin();
    const ThrottleAction action = session_.config.outbound_throttle.action;
    if (!goes_to_wire(origin.answer)) {
        if (!may_be_stored(message)) {
            return SendOutcome::NotLoggedOn;
        }
        release_waiting();
    } else if (rate_.is_on() && action == ThrottleAction::Wait) {
        const bool waits = !waiting_.empty() || wire_opens_at() > session_.now.steady;
        session_.counters.throttled_out += waits ? 1 : 0;
    } else if (!rate_.has_room(session_.now.steady)) {
        ++session_.counters.throttled_out;
        if (action == ThrottleAction::Disconnect) {
            session_.lifecycle.begin_logout(DisconnectReason::RateLimitExceeded,
                                            "The outbound rate limit was exceeded");
        }
        return SendOutcome::Throttled;
    }

    const SendOutcome outcome =
        waiting_.empty() ? attempt(message, origin.answer) : SendOutcome::Queued;
    if (is_accepted(outcome) && outbox_.mark().lags()) {
        outbox_.mark().release_when_durable(session_.host.hold_cause());
    }
    if (outcome == SendOutcome::Stored) {
        outbox_.commit();
    }
    if (outcome == SendOutcome::StoreFailed) {
        return wait_for_store(message);
    }
    return outcome == SendOutcome::Queued ? wait(message, origin) : outcome;
}

SendOutcome MessageSender::send_admin(const Outbound& message) {
    const MessageKind kind = kind_of(message.msg_type);
    if (kind != MessageKind::Heartbeat && kind != MessageKind::TestRequest &&
        kind != MessageKind::Reject) {
        return SendOutcome::AdminMessage;
    }
    // A handler's Reject may be the only answer that an order gets, so it is kept as one would be.
    const SendOrigin origin = session_.host.send_origin();
    const bool is_answer = kind == MessageKind::Reject && origin.handler;
    if (!is_answer && !session_.logged_on()) {
        return SendOutcome::NotLoggedOn;
    }
    const SendOutcome outcome = is_answer
                                    ? put_reject(message)
                                    : outbox_.put(message, Store::Kind::Admin, Outbox::Route::Wire);
    if (is_accepted(outcome) && outbox_.mark().lags()) {
        outbox_.mark().release_when_durable(session_.host.hold_cause());
    }
    if (outcome == SendOutcome::Stored) {
        outbox_.commit();
    }
    return is_answer && outcome == SendOutcome::StoreFailed ? wait_for_store(message) : outcome;
}

SendOutcome MessageSender::put_reject(const Outbound& message) {
    if (!session_.logged_on() && !hours_.can_store_for_later()) {
        return SendOutcome::NotLoggedOn;
    }
    return outbox_.put(message, Store::Kind::Admin,
                       session_.logged_on() ? Outbox::Route::Wire : Outbox::Route::StoreOnly);
}

void MessageSender::add_version(Outbound& message) {
    if (session_.version != 50 || message.dictionary == nullptr || message.dictionary == routine_) {
        return;
    }
    const std::string_view version = message.dictionary->appl_ver_id();
    if (!version.empty() && version != session_.config.default_appl_ver_id &&
        find_raw(message.header, session_tag::ApplVerID).empty()) {
        versioned_header_.clear();
        add_field(versioned_header_, session_tag::ApplVerID, version);
        message.header = versioned_header_.append(message.header);
    }
}

// A peer reads on until it has answered our Logout. So what it had in flight is answered at once
// where no resend could do that later.
bool MessageSender::goes_to_wire(bool answer) const noexcept {
    return session_.state == SessionState::LoggedOn ||
           (session_.state == SessionState::LoggingOut && answer && !hours_.can_store_for_later());
}

bool MessageSender::may_be_stored(const Outbound& message) const noexcept {
    return hours_.can_store_for_later() &&
           !is_masked_in_store(message.msg_type, message.body, secret_tags_);
}

SteadyTime MessageSender::wire_opens_at() const noexcept {
    // Behind a replay, messages would pile up and then leave in one burst.
    const bool paced =
        rate_.is_on() && session_.config.outbound_throttle.action == ThrottleAction::Wait;
    return paced && outbox_.is_holding() ? never : rate_.opens_at();
}

// Queued means "not now".
SendOutcome MessageSender::attempt(const Outbound& message, bool answer) {
    if (kind_of(message.msg_type) != MessageKind::Application) {
        return put_reject(message);
    }
    if (!goes_to_wire(answer)) {
        return may_be_stored(message)
                   ? outbox_.put(message, Store::Kind::Application, Outbox::Route::StoreOnly)
                   : SendOutcome::NotLoggedOn;
    }
    if (wire_opens_at() > session_.now.steady) {
        return SendOutcome::Queued;
    }
    if (outbox_.would_spill() && is_masked_in_store(message.msg_type, message.body, secret_tags_)) {
        retry_later();
        return SendOutcome::Queued;
    }
    const SendOutcome outcome = outbox_.put(message, Store::Kind::Application, Outbox::Route::Wire);
    if (outcome == SendOutcome::Sent) {
        rate_.pass(session_.now.steady);
    }
    return outcome;
}

[[gnu::noinline]] SendOutcome MessageSender::wait_for_store(const Outbound& message) {
    retry_later();
    return wait(message, session_.host.send_origin());
}

SendOutcome MessageSender::wait(const Outbound& message, SendOrigin origin) {
    const SessionConfig& config = session_.config;
    const std::size_t size = WaitingSends::bytes_of(message);
    // A caller that cannot be held back is told at once that the store has failed.
    if (!origin.handler && !origin.promised && session_.store_is_failing &&
        retry_at_ > session_.now.steady) {
        return SendOutcome::StoreFailed;
    }
    if (size > config.max_message_size) {
        return SendOutcome::TooLarge;
    }
    if (!origin.promised &&
        waiting_.bytes() + size >
            config.max_throttle_queue + (origin.handler ? handler_overdraft : 0)) {
        return SendOutcome::QueueFull;
    }
    if (waiting_.empty()) {
        session_.host.on_deadline();
    }
    const std::uint64_t id = session_.host.name_queued_send();
    waiting_.push({message, session_.host.hold_cause(), origin.answer, id}, config.cancels_first);
    if (config.max_throttle_wait != Duration{} && !is_cancel(message.msg_type) &&
        kind_of(message.msg_type) == MessageKind::Application) {
        expire_at(id, session_.now.steady + config.max_throttle_wait);
    }
    may_be_routine_ = false;
    return SendOutcome::Queued;
}

void MessageSender::change_throttle() {
    rate_.change(session_.config.outbound_throttle);
    release_waiting();
}

void MessageSender::retry_later() {
    retry_at_ = session_.now.steady + (outbox_.mark().store_is_catching_up()
                                           ? Duration(std::chrono::milliseconds(1))
                                           : store_retry_interval);
}

SteadyTime MessageSender::next_release() const noexcept {
    if (waiting_.empty()) {
        return never;
    }
    return std::max(retry_at_, goes_to_wire(waiting_.oldest().answer) ? wire_opens_at() : at_once);
}

void MessageSender::release_waiting() {
    for (int step = 0; step < releases_per_step && deadline() <= session_.now.steady; ++step) {
        if (waiting_.next_expiry() <= session_.now.steady) {
            if (const auto expired = waiting_.take_expired()) {
                give_up(*expired, SendOutcome::Expired);
            }
            continue;
        }
        const WaitingSends::Entry entry = waiting_.next();
        const SendOutcome outcome = outbox_.mark().is_broken()
                                        ? SendOutcome::StoreFailed
                                        : attempt(entry.message, entry.answer);
        if (is_accepted(outcome)) {
            session_.host.on_numbered({entry.message.msg_type, entry.message.body, entry.id,
                                       session_.store.next_outbound() - 1});
            outbox_.mark().release_when_durable(entry.cause);
            waiting_.remove(entry);
        } else if (outcome == SendOutcome::StoreFailed && !outbox_.mark().is_broken()) {
            retry_later();
        } else if (outcome != SendOutcome::Queued) {
            give_up(entry, outcome);
        }
    }
    choose_path();
}

void MessageSender::choose_path() noexcept {
    may_be_routine_ = waiting_.empty() && !rate_.is_on() && !outbox_.mark().lags();
}

void MessageSender::withdraw(std::uint64_t id) {
    if (const auto entry = waiting_.find(id)) {
        give_up(*entry, SendOutcome::Withdrawn);
        choose_path();
    }
}

void MessageSender::expire_at(std::uint64_t id, SteadyTime time) {
    if (waiting_.empty()) {
        return;
    }
    if (time < deadline()) {
        session_.host.on_deadline();
    }
    waiting_.expire_at(id, time);
}

void MessageSender::abandon_waiting() {
    retry_at_ = at_once;
    while (deadline() <= session_.now.steady) {
        release_waiting();
    }
    while (!waiting_.empty()) {
        const WaitingSends::Entry entry = waiting_.oldest();
        entry.cause != nullptr ? waiting_.remove(entry) : give_up(entry, SendOutcome::StoreFailed);
    }
}

void MessageSender::give_up(const WaitingSends::Entry& entry, SendOutcome why) {
    session_.report_unsent(
        {entry.message.msg_type, entry.message.body, why, entry.cause, entry.id});
    waiting_.remove(entry);
}

}  // namespace fixgen::detail
