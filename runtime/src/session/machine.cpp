// Connections, sequence numbers, timers and the operator's commands.

#include "session/machine.hpp"

#include <algorithm>
#include <exception>

#include "session/inbound.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;
namespace tag = session_tag;

constexpr std::uint64_t highest_number = 999'999'999'999'999'999;
constexpr std::size_t most_logged_text = 1000;
constexpr std::string_view bad_number = "a sequence number is from 1 to 999999999999999999";
constexpr std::string_view not_logged_on = "the session is not logged on";

int version_of(std::string_view begin_string) {
    return begin_string.size() == 7 && begin_string.starts_with("FIX.4.")
               ? 40 + (begin_string[6] - '0')
               : 50;
}

SessionConfig completed(SessionConfig config, const Dictionary& dictionary) {
    if (config.resend_mode == ResendMode::None) {
        config.reset_on_logon = true;
    }
    if (version_of(config.id.begin_string) < 42) {
        config.timestamp_precision = 0;
    }
    if (config.default_appl_ver_id.empty()) {
        config.default_appl_ver_id = dictionary.appl_ver_id();
    }
    return config;
}

bool is_orderly(DisconnectReason reason) {
    using enum DisconnectReason;
    return reason == Logout || reason == PeerLogout || reason == Operator || reason == Shutdown ||
           reason == Schedule;
}

/// The heartbeat interval, and a fifth more for the way here.
Duration patience(std::chrono::seconds heartbeat) {
    return Duration(heartbeat) + Duration(heartbeat) / 5;
}

}  // namespace

std::string_view name(SessionState state) noexcept {
    constexpr std::string_view names[] = {"disconnected", "awaiting_logon", "logged_on",
                                          "logging_out"};
    return names[static_cast<std::size_t>(state)];
}

Machine::Machine(SessionConfig config, const Wiring& wiring)
    : config_(completed(std::move(config), wiring.dictionary)),
      host_(wiring.host),
      store_(wiring.store),
      parser_(wiring.parser),
      dictionary_(wiring.dictionary),
      inbound_dictionary_(&wiring.dictionary),
      other_versions_(wiring.other_versions.begin(), wiring.other_versions.end()),
      validation_(wiring.validation),
      tap_(wiring.tap),
      version_(version_of(config_.id.begin_string)),
      composer_(config_),
      enabled_(config_.enabled),
      next_in_(store_.next_inbound()),
      next_out_(store_.next_outbound()),
      heartbeat_(config_.heartbeat_interval),
      gap_queue_(config_.max_gap_queue),
      inbound_rate_(config_.inbound_throttle),
      outbound_rate_(config_.outbound_throttle) {
    phase_.next_change = Instant{};
}

Machine::~Machine() = default;

bool Machine::wants_connection() const noexcept {
    return config_.role == Role::Initiator && state_ == SessionState::Disconnected && enabled_ &&
           phase_.may_log_on && !reset_is_due();
}

bool Machine::redelivers() const noexcept {
    return !config_.reset_on_logon && !config_.reset_on_logout && !config_.reset_on_disconnect;
}

void Machine::connected(Instant now) {
    now_ = last_sent_ = last_received_ = now;
    follow_schedule();
    output_.consume(output_.size());
    state_ = SessionState::AwaitingLogon;
    handshake_deadline_ = now + config_.logon_timeout;
    heartbeat_ = config_.heartbeat_interval;
    inbound_dictionary_ = &dictionary_;
    peer_appl_ver_id_.clear();
    host_.on_deadline();
    if (config_.refresh_on_logon && deferred_ == 0) {
        next_in_ = store_.next_inbound();
        next_out_ = store_.next_outbound();
    }
    if (config_.role == Role::Acceptor) {
        return;
    }
    // The session may have closed while the connection was being made.
    if (!enabled_) {
        close(DisconnectReason::Disabled, "The session is disabled");
    } else if (!phase_.may_log_on) {
        close(DisconnectReason::Schedule, "Outside the session's hours");
    } else if ((config_.reset_on_logon || reset_is_due()) && !reset_store()) {
        close(DisconnectReason::StoreFailure, store_.error());
    } else {
        sent_reset_ = !redelivers() && next_in_ == 1 && next_out_ == 1 && version_ > 40;
        send_logon(sent_reset_, config_.send_next_expected);
    }
}

void Machine::disconnect(DisconnectReason reason, std::string_view text, Instant now) {
    now_ = now;
    // Many peers answer a Logout by closing.
    if (state_ == SessionState::LoggingOut && reason == DisconnectReason::PeerClosed) {
        close(logout_reason_, logout_text_);
    } else {
        close(reason, text);
    }
}

void Machine::fail(DisconnectReason reason, std::string_view text) {
    const std::string kept(text);  // it may be the store's, which the Logout can overwrite
    if (state_ == SessionState::LoggedOn) {
        std::string body;
        add_text(body, kept);
        send_admin("5", body);
    }
    close(reason, kept);
}

void Machine::close(DisconnectReason reason, std::string_view text) {
    if (state_ == SessionState::Disconnected) {
        return;
    }
    const std::string kept(text);
    const bool was_logged_on = logged_on();
    const bool logged_out =
        state_ == SessionState::LoggingOut || reason == DisconnectReason::PeerLogout;
    const bool resets =
        was_logged_on && (config_.reset_on_disconnect || (config_.reset_on_logout && logged_out));
    end_replay();
    state_ = SessionState::Disconnected;
    last_disconnect_ = reason;
    host_.on_event(is_orderly(reason) ? Severity::Info : Severity::Warning,
                   std::string("Disconnected (").append(to_string(reason)) +
                       (kept.empty() ? ")" : "): ") + kept.substr(0, most_logged_text));
    if (sent_reset_) {
        renumber_inbound(store_.next_inbound());
    }
    handshake_deadline_ = silence_deadline_ = input_at_ = behind_since_ = never;
    last_chance_ = sent_reset_ = paused_ = offered_before_ = false;
    garbage_ = 0;
    forget_gap(resets || config_.reset_on_logon);
    if (resets) {
        reset_store();
    }
    follow_schedule();
    release_throttled();
    host_.on_disconnect(reason, kept, was_logged_on);
}

bool Machine::reset_is_due() const noexcept {
    const Instant start =
        std::max(Instant(Duration(store_.period_start())), adopted_at_.value_or(Instant{}));
    return config_.schedule && phase_.in_session && start < phase_.period_start;
}

void Machine::follow_schedule() {
    if (now_ >= phase_.next_change) {
        phase_ = config_.schedule ? config_.schedule->at(now_) : Schedule::Phase{};
        host_.on_deadline();
    }
    // A first reset dates a new store. One that is in use without a date is taken as current.
    if (store_.period_start() == 0 && !adopted_at_) {
        adopted_at_ = now_;
        if (next_in_ == 1 && next_out_ == 1) {
            reset_store();
        }
    }
    if (state_ != SessionState::Disconnected) {
        if (!phase_.may_log_on || reset_is_due()) {
            logout(DisconnectReason::Schedule, "End of the session's hours", now_);
        }
    } else if (reset_is_due()) {
        if (reset_store()) {
            host_.on_event(Severity::Info, "A new period: sequence numbers start again at 1");
        } else {
            phase_.next_change = std::min(phase_.next_change, now_ + 1s);
            host_.on_deadline();
        }
    }
}

bool Machine::reset_store() {
    if (!store_.reset(nanoseconds(now_), nanoseconds(now_))) {
        store_failed();
        return false;
    }
    end_replay();
    next_out_ = 1;
    renumber_inbound(1);
    forget_gap(true);
    return true;
}

void Machine::renumber_inbound(std::uint64_t next) {
    next_in_ = next;
    ++numbering_;
    deferred_before_ += std::exchange(deferred_, 0);
}

void Machine::store_failed() {
    if (!std::exchange(store_is_failing_, true)) {
        host_.on_event(Severity::Error, "The store failed: " + std::string(store_.error()));
    }
}

void Machine::report_exception(std::string_view where) {
    std::string text = std::string(where) + " threw";
    try {
        throw;
    } catch (const std::exception& error) {
        text.append(": ").append(error.what());
    } catch (...) {
        text.append(" something that is not a std::exception");
    }
    host_.on_event(Severity::Error, text);
}

Instant Machine::deadline() const noexcept {
    Instant next = std::min(
        {phase_.next_change, handshake_deadline_, input_at_, replay_at_, resend_deadline_});
    if (state_ != SessionState::LoggedOn) {
        return next;
    }
    if (!throttled_.empty() && replays_.empty()) {
        next = std::min(next, outbound_rate_.opens_at());
    }
    if (silence_deadline_ != never) {
        return std::min(next, silence_deadline_);
    }
    if (heartbeat_ != 0s) {
        next = std::min({next, last_sent_ + heartbeat_, last_received_ + patience(heartbeat_)});
    }
    return next;
}

void Machine::tick(Instant now) {
    now_ = now;
    if (now >= phase_.next_change) {
        follow_schedule();
    }
    if (now >= handshake_deadline_) {
        if (state_ == SessionState::LoggingOut) {
            host_.on_event(Severity::Warning, "No Logout came in answer to ours");
            close(logout_reason_, logout_text_);
        } else {
            fail(DisconnectReason::LogonTimeout, "No Logon came in time");
        }
    }
    if (now >= resend_deadline_) {
        resend_timed_out();
    }
    if (now >= replay_at_) {
        replay_at_ = never;
        pump(now);
    }
    release_throttled();
    if (state_ == SessionState::LoggedOn && heartbeat_ != 0s) {
        keep_alive();
    }
    if (now >= input_at_) {
        input_at_ = never;
        host_.on_input_wanted();
    }
}

void Machine::keep_alive() {
    if (paused_) {
        last_received_ = now_;
        silence_deadline_ = never;
    }
    if (silence_deadline_ != never) {
        if (now_ < silence_deadline_) {
            return;
        }
        // The time may have gone in a slow callback, with the answer waiting to be read.
        if (!std::exchange(last_chance_, true)) {
            silence_deadline_ = now_ + 50ms;
        } else {
            fail(DisconnectReason::HeartbeatTimeout, "No answer to a TestRequest");
        }
    } else if (now_ >= last_received_ + patience(heartbeat_)) {
        silence_deadline_ = now_ + patience(heartbeat_);
        last_chance_ = false;
        std::string body;
        add_field(body, tag::TestReqID, "TEST-" + std::to_string(next_out_));
        send_admin("1", body);
    } else if (now_ >= last_sent_ + heartbeat_) {
        // If the store has no room for it, try again soon.
        last_sent_ = send_admin("0", {}) ? now_ : now_ - heartbeat_ + 1s;
    }
}

void Machine::logout(DisconnectReason reason, std::string_view text, Instant now) {
    now_ = now;
    if (state_ == SessionState::LoggingOut) {
        return;
    }
    logout_reason_ = reason;
    logout_text_ = text;
    std::string body;
    add_text(body, text);
    if (state_ != SessionState::LoggedOn || !send_admin("5", body)) {
        close(reason, logout_text_);
        return;
    }
    state_ = SessionState::LoggingOut;
    handshake_deadline_ = now + config_.logout_timeout;
    host_.on_deadline();
}

void Machine::enable() {
    enabled_ = true;
}

void Machine::disable(DisconnectReason reason, std::string_view text, Instant now) {
    enabled_ = false;
    logout(reason, text, now);
}

std::string_view Machine::set_next_inbound(std::uint64_t number, Instant now) {
    now_ = now;
    if (number == 0 || number > highest_number) {
        return bad_number;
    }
    renumber_inbound(number);
    if (!store_.set_next_inbound(number, nanoseconds(now))) {
        store_failed();
    }
    // What waited behind a gap may be in sequence now, but this may be inside a callback.
    if (recovering()) {
        asked_to_ = skip_to_ = 0;
        input_at_ = now;
        host_.on_deadline();
    }
    return {};
}

std::string_view Machine::set_next_outbound(std::uint64_t number, Instant now) {
    now_ = now;
    if (number == 0 || number > highest_number) {
        return bad_number;
    }
    if (!store_.set_next_outbound(number, nanoseconds(now))) {
        return store_.error();
    }
    if (number < next_out_) {
        end_replay();
    }
    next_out_ = number;
    return {};
}

std::string_view Machine::send_sequence_reset(std::uint64_t new_seq_no, Instant now) {
    now_ = now;
    if (state_ != SessionState::LoggedOn) {
        return not_logged_on;
    }
    if (new_seq_no < next_out_ || new_seq_no > highest_number) {
        return "a SequenceReset cannot lower the outbound number, nor pass 18 digits";
    }
    // The peer ignores this message's own number, so it uses none.
    const std::uint64_t number = next_out_;
    if (!store_.set_next_outbound(new_seq_no, nanoseconds(now))) {
        return store_.error();
    }
    std::string body;
    add_field(body, tag::NewSeqNo, new_seq_no);
    Buffer& buffer = queue_for_new_messages();
    commit(buffer, composer_.compose(buffer, {nullptr, "4", {}, body}, number, next_in_ - 1, now));
    next_out_ = new_seq_no;
    unflushed_ = true;
    return {};
}

std::string_view Machine::request_resend(std::uint64_t first, std::uint64_t last, Instant now) {
    now_ = now;
    if (state_ != SessionState::LoggedOn) {
        return not_logged_on;
    }
    if (first == 0 || (last != 0 && last < first) || std::max(first, last) > highest_number) {
        return "the range must start at 1 or above, and end at its start, above it, or at 0";
    }
    return send_resend_request(first, last) ? std::string_view() : store_.error();
}

std::string_view Machine::reset(Instant now) {
    now_ = now;
    if (state_ == SessionState::Disconnected) {
        return reset_store() ? std::string_view() : store_.error();
    }
    if (state_ != SessionState::LoggedOn || sent_reset_ || recovering() || !replays_.empty()) {
        return "a logon, logout or resend is under way";
    }
    if (version_ == 40) {
        return "FIX 4.0 has no ResetSeqNumFlag(141): log out first";
    }
    // Until the peer answers, what it sends still has the old numbers.
    const std::uint64_t expected = next_in_;
    const std::uint64_t numbering = numbering_;
    if (!reset_store()) {
        return store_.error();
    }
    next_in_ = expected;
    numbering_ = numbering;
    sent_reset_ = true;
    handshake_deadline_ = now + config_.logon_timeout;
    host_.on_deadline();
    return send_logon(true, false) ? std::string_view() : "the Logon could not be sent";
}

}  // namespace fixgen::detail
