#include "testing/tested_session.hpp"

#include <algorithm>

#include "engine/calls/events.hpp"
#include "fixgen/codec/detail/printing.hpp"
#include "platform/poller.hpp"
#include "store/memory.hpp"

namespace fixgen::detail {

TestedSession::TestedSession(const Callbacks& callbacks, const Dictionary& dictionary,
                             SessionSetup setup, std::size_t index, Moment start)
    : time(start),
      setup_(std::move(setup)),
      name_(to_string(setup_.session.id)),
      index_(index),
      dictionary_(dictionary),
      application_(callbacks_for(callbacks, setup_)),
      store_(make_non_blocking_memory_store(setup_.session.resend_mode == ResendMode::Replay)),
      machine_(setup_.session, {.host = *this,
                                .store = *store_,
                                .parser = parser_,
                                .dictionary = dictionary,
                                .validation = setup_.validation,
                                .non_blocking = store_.get(),
                                .secret_tags = setup_.journal.secret_tags}) {
    if (application_.callbacks().should_send != nullptr) {
        check_.emplace(*this, application_);
    }
    std::ranges::for_each(setup_.journal.secret_tags, add_secret_tag);
    queued_.follow(machine_.throttle().passes());
    machine_.tick(time);
}

bool TestedSession::run_due_calls() {
    bool called = !later_events_.empty() || !posts_.empty() || next_timer() <= time.steady;
    tell_later_events();
    for (const SharedCall& call : std::exchange(posts_, {})) {
        application_.run(*this, *call);
    }
    if (next_timer() <= time.steady) {
        const SharedCall call = timers_.pop();
        application_.run(*this, *call);
        timers_.add_again(call, time.steady);
    }
    std::erase_if(watches_, [](const auto& watch) { return !watch.call->is_active(); });
    // By index, since a call may add a watch.
    for (std::size_t i = 0; i < watches_.size(); ++i) {
        if (is_ready(watches_[i].descriptor, watches_[i].events)) {
            application_.run(*this, *watches_[i].call);
            called = true;
        }
    }
    return called;
}

void TestedSession::stop() {
    stopped_ = true;
    logged_on_ = false;
    timers_.cancel_all();
    posts_.clear();
    for (const WatchedDescriptor& watch : std::exchange(watches_, {})) {
        watch.call->cancel();
    }
}

std::string TestedSession::peer_address() const {
    return machine_.state() != SessionState::Disconnected || machine_.counters().logons != 0
               ? "192.0.2.1:9878"
               : "";
}

Timestamp TestedSession::now() const noexcept {
    return Timestamp(time.wall).with_digits(time_digits_of(setup_.session));
}

std::shared_ptr<void> TestedSession::owner() const {
    return std::const_pointer_cast<TestedSession>(shared_from_this());
}

void TestedSession::request(Control::Command action) {
    action(machine_, *store_, time);
}

void TestedSession::start_timer(const SharedCall& call) {
    call->due = time.steady + call->interval;
    stopped_ ? static_cast<void>(call->cancel()) : timers_.add(call);
}

Result<Sent> TestedSession::post_call(const SharedCall& call) {
    if (stopped_) {
        return Error{ErrorCode::Stopped};
    }
    posts_.push_back(call);
    return Sent{Delivery::Queued};
}

void TestedSession::watch_descriptor(NativeDescriptor descriptor, std::uint32_t events,
                                     const SharedCall& call) {
    watches_.push_back({duplicate_for_polling(descriptor), events, call});
}

Result<Sent> TestedSession::submit(const Outbound& message) noexcept {
    const std::optional<Error> error =
        message.dictionary != &dictionary_ ? check_dictionary(message) : std::nullopt;
    return error ? *error : relay(message);
}

Result<Sent> TestedSession::relay(const Outbound& message) noexcept {
    if (stopped_) {
        return Error{ErrorCode::Stopped};
    }
    const auto send = [this](const Outbound& passed) { return send_unchecked(passed); };
    return check_ ? check_->pass(message, send) : send(message);
}

Result<Sent> TestedSession::send_unchecked(const Outbound& message) {
    const SendOutcome outcome = machine_.send(message, time);
    return result_of(outcome, machine_.next_outbound() - 1, last_queued_);
}

void TestedSession::tell(const Envelope& event) {
    tell_later_events();
    application_.notify(*this, event);
}

void TestedSession::tell_later_events() {
    for (std::string text; !later_events_.empty();) {
        application_.notify(*this, later_events_.take(text));
    }
}

Handling TestedSession::on_message(const View& message) {
    handling_ = true;
    const Handling how = application_.deliver(*this, message);
    handling_ = false;
    return how;
}

Handling TestedSession::on_reject(const View& message) {
    tell_later_events();
    application_.deliver_admin(*this, message);
    return Handling::Done;
}

void TestedSession::on_invalid(const Rejection& rejection) {
    if (application_.callbacks().on_invalid == nullptr) {
        log.push_back("not handled (" + std::string(rejection.text) + ')');
    }
    application_.notify(*this, event_of(rejection));
}

LogonVerdict TestedSession::authenticate(const LogonRequest& request) {
    return application_.authenticate(*this, request);
}

void TestedSession::on_outgoing_logout(OutgoingLogout& logout) {
    application_.edit_logout(*this, logout);
}

void TestedSession::on_logon() {
    logged_on_ = true;
    tell({.kind = Envelope::Kind::Logon});
}

void TestedSession::on_disconnect(DisconnectReason reason, std::string_view text,
                                  bool was_logged_on) {
    logged_on_ = false;
    tell(event_of(reason, text, was_logged_on));
}

bool TestedSession::should_resend(const View& message) {
    return application_.should_resend(*this, message);
}

void TestedSession::on_numbered(const Numbered& message) {
    queued_.close();
    later_events_.push(event_of(message));
}

void TestedSession::on_unsent(const Unsent& message) {
    if (message.id != 0) {
        queued_.close();
    }
    later_events_.push(event_of(message));
}

void TestedSession::on_lost(const LostMessages& lost) {
    later_events_.push(event_of(lost));
}

}  // namespace fixgen::detail
