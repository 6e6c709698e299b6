// Recovery of the messages that we miss.

#include <algorithm>

#include "session/inbound.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

/// Before FIX 4.2 this EndSeqNo(16) means "all".
constexpr std::uint64_t old_infinity = 999'999;

}  // namespace

void Machine::too_high(const Inbound& message, bool acted_on) {
    const std::uint64_t number = *message.number;
    if (config_.resend_mode == ResendMode::None || sent_reset_) {
        const std::string text = wrong_number("high", next_in_, number);
        host_.on_invalid({.bytes = message.bytes, .text = text});
        fail(DisconnectReason::UnrecoverableGap, text);
        return;
    }
    if (!recovering()) {
        host_.on_event(Severity::Warning, wrong_number("high", next_in_, number));
    }
    highest_seen_ = std::max(highest_seen_, number);
    gap_queue_.push(number, acted_on ? std::string_view() : message.bytes);
    if (config_.send_redundant_resend_requests && config_.resend_chunk_size == 0 && !acted_on) {
        asked_to_ = 0;
    }
}

void Machine::drain_gap_queue() {
    while (recovering() && !paused_) {
        if (gap_queue_.empty() || gap_queue_.lowest() > std::max(next_in_, skip_to_)) {
            break;
        }
        const std::uint64_t number = gap_queue_.lowest();
        const std::string bytes = gap_queue_.pop();
        if (number < next_in_) {
            continue;
        }
        if (number > next_in_) {
            move_inbound(number);
        }
        if (bytes.empty()) {
            move_inbound(number + 1);
        } else if (!in_sequence(inspect(bytes, *inbound_dictionary_)) && recovering()) {
            gap_queue_.push(number, bytes);
        }
    }
    if (!recovering() || paused_) {
        return;
    }
    if (skip_to_ > next_in_) {
        move_inbound(skip_to_);
    }
    if (next_in_ > highest_seen_) {
        forget_gap(false);
        host_.on_event(Severity::Info, "The gap is filled");
    } else if (next_in_ > asked_to_) {
        ask_for_gap();
    }
}

void Machine::ask_for_gap() {
    asked_to_ = gap_queue_.empty() ? highest_seen_ : gap_queue_.lowest() - 1;
    if (config_.resend_chunk_size != 0 && asked_to_ - next_in_ >= config_.resend_chunk_size) {
        asked_to_ = next_in_ + config_.resend_chunk_size - 1;
    }
    const bool closed = config_.closed_resend_range || config_.resend_chunk_size != 0 ||
                        (version_ < 42 && asked_to_ >= old_infinity);
    send_resend_request(next_in_, closed ? asked_to_ : 0);
    await_resend();
}

void Machine::await_resend() {
    if (resend_deadline_ == never) {
        resend_deadline_ = now_ + config_.resend_timeout;
        host_.on_deadline();
    }
}

bool Machine::send_resend_request(std::uint64_t first, std::uint64_t last) {
    std::string body;
    add_field(body, tag::BeginSeqNo, first);
    add_field(body, tag::EndSeqNo, last == 0 && version_ < 42 ? old_infinity : last);
    ++counters_.resend_requests_sent;
    request_number_ = next_out_;
    return send_admin("2", body);
}

void Machine::resend_timed_out() {
    resend_deadline_ = now_ + config_.resend_timeout;
    // The peer is not at fault if we do not read, or if our request waits behind a replay.
    if (paused_ || (!held_.empty() && first_held_ <= request_number_)) {
        return;
    }
    if (resend_tries_++ < config_.resend_retries) {
        asked_to_ = 0;
        drain_gap_queue();
    } else {
        fail(DisconnectReason::ResendTimeout,
             "Message " + std::to_string(next_in_) + " was asked for but not resent");
    }
}

void Machine::forget_gap(bool for_good) {
    highest_seen_ = asked_to_ = skip_to_ = 0;
    resend_tries_ = 0;
    resend_deadline_ = never;
    while (!gap_queue_.empty()) {
        const std::string bytes = gap_queue_.pop();
        if (for_good && !bytes.empty() &&
            kind_of(find_raw(bytes, tag::MsgType)) == MessageKind::Application) {
            host_.on_invalid(
                {.bytes = bytes, .text = "The message was behind a gap that will never be filled"});
        }
    }
}

}  // namespace fixgen::detail
