#include "session/gap_recovery.hpp"

#include <algorithm>

namespace fixgen::detail {

void GapRecovery::add(const Inbound& message, bool acted_on) {
    const SessionConfig& config = session_.config;
    const std::uint64_t number = *message.number;
    numbers_.note_arrival(message.kind == MessageKind::Application ? number : number - 1);
    if (config.resend_mode == ResendMode::None || numbers_.awaits_reset()) {
        const std::string text = wrong_number("high", numbers_.inbound(), number);
        report_invalid(session_.host, message, text);
        session_.lifecycle.fail(DisconnectReason::UnrecoverableGap, text);
        return;
    }
    if (!is_open()) {
        session_.host.on_event(Severity::Warning, wrong_number("high", numbers_.inbound(), number));
        gap_.progress = numbers_.inbound();
    }
    gap_.highest_seen = std::max(gap_.highest_seen, number);
    queue_.push(number, acted_on ? std::string_view() : message.bytes);
    if (config.send_redundant_resend_requests && config.resend_chunk_size == 0 && !acted_on) {
        gap_.asked_to = 0;
    }
}

std::optional<std::string> GapRecovery::take_next() {
    while (!queue_.empty() && queue_.lowest() <= std::max(numbers_.inbound(), gap_.skip_to)) {
        const std::uint64_t number = queue_.lowest();
        std::string bytes = queue_.pop();
        if (number < numbers_.inbound()) {
            continue;
        }
        if (bytes.empty()) {
            numbers_.move_inbound(number + 1);
            continue;
        }
        if (number > numbers_.inbound()) {
            numbers_.move_inbound(number);
        }
        return bytes;
    }
    return std::nullopt;
}

void GapRecovery::put_back(std::string_view message) {
    if (is_open()) {
        queue_.push(numbers_.inbound(), message);
    }
}

void GapRecovery::review() {
    if (gap_.skip_to > numbers_.inbound()) {
        numbers_.move_inbound(gap_.skip_to);
    }
    const bool has_skipped = note_progress() && numbers_.inbound() == gap_.skip_to;
    if (numbers_.inbound() > gap_.highest_seen) {
        forget(false);
        session_.host.on_event(Severity::Info, "The gap is filled");
    } else if (numbers_.inbound() > gap_.asked_to) {
        ask();
    } else if (has_skipped && gap_.named_last) {
        // Some peers take EndSeqNo(16) for the NewSeqNo(36) to give, and send no more. The wait,
        // however short, lets the input that has come show whether this one does.
        gap_.ends_short = true;
        gap_.deadline = numbers_.inbound() == gap_.asked_to
                            ? session_.now.steady
                            : std::min(gap_.deadline, session_.now.steady + wait_after_short_fill);
        session_.host.on_deadline();
    }
}

bool GapRecovery::note_progress() noexcept {
    if (std::exchange(gap_.progress, numbers_.inbound()) == numbers_.inbound()) {
        return false;
    }
    gap_.tries = 0;
    gap_.ends_short = false;
    gap_.deadline = session_.now.steady + session_.config.resend_timeout;
    return true;
}

void GapRecovery::ask() {
    const SessionConfig& config = session_.config;
    const std::uint64_t first = numbers_.inbound();
    std::uint64_t last = queue_.empty() ? gap_.highest_seen : queue_.lowest() - 1;
    if (config.resend_chunk_size != 0 && last - first >= config.resend_chunk_size) {
        last = first + config.resend_chunk_size - 1;
    }
    const bool closed = config.closed_resend_range || config.resend_chunk_size != 0 ||
                        (session_.version < 42 && last >= old_infinity);
    gap_.named_last = closed;
    gap_.request_number = numbers_.outbound();
    admin_.resend_request(first, closed ? last : 0);
    expect_resend(last);
}

void GapRecovery::expect_resend(std::uint64_t last) {
    gap_.asked_to = last;
    if (gap_.deadline == never) {
        gap_.deadline = session_.now.steady + session_.config.resend_timeout;
    }
    session_.host.on_deadline();
}

void GapRecovery::tick(bool input_paused) {
    if (session_.now.steady < gap_.deadline) {
        return;
    }
    gap_.deadline = session_.now.steady + session_.config.resend_timeout;
    // The peer is not at fault if we do not read, or if our request has yet to leave.
    if (note_progress() || input_paused ||
        (gap_.request_number >= outbox_.first_waiting() &&
         gap_.request_number < numbers_.outbound())) {
        return;
    }
    if (std::exchange(gap_.ends_short, false) || gap_.tries++ < session_.config.resend_retries) {
        gap_.asked_to = 0;
        session_.host.on_input_wanted();
    } else {
        session_.lifecycle.fail(
            DisconnectReason::ResendTimeout,
            "Message " + std::to_string(numbers_.inbound()) + " was asked for but not resent");
    }
}

void GapRecovery::forget(bool for_good) {
    gap_ = {};
    while (!queue_.empty()) {
        const std::string bytes = queue_.pop();
        if (for_good && !bytes.empty() &&
            kind_of(find_raw(bytes, session_tag::MsgType)) == MessageKind::Application) {
            session_.host.on_invalid(
                {.bytes = bytes, .text = "The message was behind a gap that will never be filled"});
        }
    }
}

}  // namespace fixgen::detail
