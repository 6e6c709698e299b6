// From a message to journalled bytes in the output.

#include <array>

#include "session/inbound.hpp"

namespace fixgen::detail {
namespace {

/// Ahead of each message in the throttle's queue: the sizes of its type, header and body.
using Sizes = std::array<std::uint32_t, 3>;

}  // namespace

[[gnu::always_inline]] inline SendOutcome Machine::put_inline(const Outbound& message,
                                                              Store::Kind kind, Buffer* buffer,
                                                              StaticFields statics) {
    // The output's spare room serves as well for a message that is only stored.
    const std::string_view bytes = composer_.compose(buffer != nullptr ? *buffer : output_, message,
                                                     next_out_, next_in_ - 1, now_, statics);
    if (bytes.size() > config_.max_message_size) [[unlikely]] {
        return SendOutcome::TooLarge;
    }
    if (!store_.append_outbound(kind, bytes, nanoseconds(now_))) [[unlikely]] {
        store_failed();
        return SendOutcome::StoreFailed;
    }
    ++next_out_;
    unflushed_ = true;
    store_is_failing_ = false;
    counters_.application_out += kind == Store::Kind::Application ? 1 : 0;
    if (buffer == nullptr) [[unlikely]] {
        return SendOutcome::Stored;
    }
    commit(*buffer, bytes);
    return SendOutcome::Sent;
}

[[gnu::hot]] SendOutcome Machine::send(const Outbound& message, Instant now) {
    now_ = now;
    if (state_ == SessionState::LoggedOn && message.dictionary == &dictionary_ &&
        kind_of(message.msg_type) == MessageKind::Application && !outbound_rate_.is_on() &&
        !composing_logon_) [[likely]] {
        return put_inline(message, Store::Kind::Application, &queue_for_new_messages(),
                          StaticFields::With);
    }
    return send_slowly(message);
}

[[gnu::noinline]] SendOutcome Machine::send_slowly(Outbound message) {
    if (composing_logon_) {
        return SendOutcome::NotLoggedOn;
    }
    switch (kind_of(message.msg_type)) {
    case MessageKind::Application:
        break;
    case MessageKind::Heartbeat:
    case MessageKind::TestRequest:
    case MessageKind::Reject:
        return logged_on() ? put(message, Store::Kind::Admin, &queue_for_new_messages())
                           : SendOutcome::NotLoggedOn;
    default:
        return SendOutcome::AdminMessage;
    }

    if (version_ == 50 && message.dictionary != nullptr && message.dictionary != &dictionary_) {
        const std::string_view version = message.dictionary->appl_ver_id();
        if (!version.empty() && version != config_.default_appl_ver_id &&
            find_raw(message.header, session_tag::ApplVerID).empty()) {
            versioned_header_.clear();
            add_field(versioned_header_, session_tag::ApplVerID, version);
            message.header = versioned_header_.append(message.header);
        }
    }

    if (state_ != SessionState::LoggedOn) {
        release_throttled();
        return store_for_later(message);
    }
    if (!outbound_rate_.is_on() || (throttled_.empty() && may_send_now())) {
        return send_counted(message);
    }
    return over_outbound_limit(message);
}

bool Machine::may_send_now() const noexcept {
    // Behind a replay, messages would pile up and then leave in one burst.
    return outbound_rate_.has_room(now_) &&
           (replays_.empty() || config_.outbound_throttle.action != ThrottleAction::Wait);
}

SendOutcome Machine::send_counted(const Outbound& message) {
    const SendOutcome outcome = put(message, Store::Kind::Application, &queue_for_new_messages());
    if (outcome == SendOutcome::Sent) {
        outbound_rate_.pass(now_);
    }
    return outcome;
}

SendOutcome Machine::over_outbound_limit(const Outbound& message) {
    ++counters_.throttled_out;
    if (config_.outbound_throttle.action == ThrottleAction::Disconnect) {
        logout(DisconnectReason::RateLimitExceeded, "The outbound rate limit was exceeded", now_);
    }
    if (config_.outbound_throttle.action != ThrottleAction::Wait) {
        return SendOutcome::Throttled;
    }
    const std::size_t size = message.msg_type.size() + message.header.size() + message.body.size();
    if (size > config_.max_message_size) {
        return SendOutcome::TooLarge;
    }
    if (throttled_.size() + sizeof(Sizes) + size > config_.max_throttle_queue) {
        return SendOutcome::QueueFull;
    }
    const bool first = throttled_.empty();
    const Sizes sizes{static_cast<std::uint32_t>(message.msg_type.size()),
                      static_cast<std::uint32_t>(message.header.size()),
                      static_cast<std::uint32_t>(message.body.size())};
    throttled_.append({reinterpret_cast<const char*>(sizes.data()), sizeof sizes});
    throttled_.append(message.msg_type);
    throttled_.append(message.header);
    throttled_.append(message.body);
    if (first) {
        host_.on_deadline();
    }
    return SendOutcome::Queued;
}

void Machine::release_throttled() {
    while (!throttled_.empty() && (state_ != SessionState::LoggedOn || may_send_now())) {
        Sizes sizes{};
        std::memcpy(sizes.data(), throttled_.bytes().data(), sizeof sizes);
        const std::string_view parts = throttled_.bytes().substr(sizeof sizes);
        const Outbound message{nullptr, parts.substr(0, sizes[0]), parts.substr(sizes[0], sizes[1]),
                               parts.substr(sizes[0] + sizes[1], sizes[2])};
        const SendOutcome outcome =
            state_ == SessionState::LoggedOn ? send_counted(message) : store_for_later(message);
        const bool lost = outcome != SendOutcome::Sent && outcome != SendOutcome::Stored;
        // The callback may send, which moves the queue's bytes.
        const std::string msg_type(lost ? message.msg_type : "");
        const std::string body(lost ? message.body : "");
        throttled_.consume(sizeof sizes + sizes[0] + sizes[1] + sizes[2]);
        if (lost) {
            host_.on_unsent(msg_type, body,
                            outcome == SendOutcome::StoreFailed ? store_.error()
                            : outcome == SendOutcome::TooLarge  ? "The message is too large"
                                                                : "The session logged out");
        }
    }
}

bool Machine::can_store() const noexcept {
    const bool reset_ahead = config_.reset_on_logon || !phase_.in_session || reset_is_due() ||
                             (logged_on() && !redelivers());
    return config_.resend_mode == ResendMode::Replay && !reset_ahead;
}

SendOutcome Machine::store_for_later(const Outbound& message) {
    if (!can_store()) {
        return SendOutcome::NotLoggedOn;
    }
    const SendOutcome outcome = put(message, Store::Kind::Application, nullptr);
    if (outcome == SendOutcome::Stored && !store_.flush()) {
        store_failed();
    }
    return outcome;
}

bool Machine::send_admin(std::string_view msg_type, std::string_view body,
                         std::string_view header) {
    const auto kind = msg_type == "j" ? Store::Kind::Application : Store::Kind::Admin;
    const SendOutcome outcome = put({nullptr, msg_type, header, body}, kind,
                                    logged_on() ? &queue_for_new_messages() : nullptr);
    return outcome == SendOutcome::Sent || outcome == SendOutcome::Stored;
}

Buffer& Machine::queue_for_new_messages() {
    if (replays_.empty()) [[likely]] {
        return output_;
    }
    if (held_.empty()) {
        first_held_ = next_out_;
        held_since_ = now_;
    }
    return held_;
}

SendOutcome Machine::put(const Outbound& message, Store::Kind kind, Buffer* buffer,
                         StaticFields statics) {
    return put_inline(message, kind, buffer, statics);
}

[[gnu::hot]] void Machine::commit(Buffer& buffer, std::string_view message) {
    const bool was_empty = buffer.empty();
    buffer.commit(message.size());
    last_sent_ = now_;
    if (&buffer != &output_) [[unlikely]] {
        return;
    }
    ++counters_.messages_out;
    counters_.bytes_out += message.size();
    if (tap_) [[unlikely]] {
        host_.on_traffic(true, message);
    }
    if (was_empty) {
        host_.on_output();
    }
}

[[gnu::hot]] std::string_view Machine::output() {
    if (unflushed_ && !output_.empty()) {
        unflushed_ = !store_.flush();
        if (unflushed_) [[unlikely]] {
            store_failed();
            held_.release();
            output_.release();
            close(DisconnectReason::StoreFailure, store_.error());
        }
    }
    return output_.bytes();
}

}  // namespace fixgen::detail
