#include "session/context.hpp"

#include <algorithm>
#include <exception>
#include <utility>

namespace fixgen::detail {
namespace {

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
    std::ranges::sort(config.tolerance.extra_tags);
    return config;
}

}  // namespace

std::string_view name(SessionState state) noexcept {
    constexpr std::string_view names[] = {"disconnected", "awaiting_logon", "logged_on",
                                          "logging_out"};
    return names[static_cast<std::size_t>(state)];
}

int version_of(std::string_view begin_string) noexcept {
    return begin_string.size() == 7 && begin_string.starts_with("FIX.4.")
               ? 40 + (begin_string[6] - '0')
               : 50;
}

[[gnu::noinline]] Result<Sent> result_of(SendOutcome outcome, std::uint64_t seq_num,
                                         std::uint64_t id) noexcept {
    if (outcome == SendOutcome::Sent || outcome == SendOutcome::Stored) {
        return Sent{outcome == SendOutcome::Sent ? Delivery::Sent : Delivery::Stored, seq_num};
    }
    return outcome == SendOutcome::Queued ? Result<Sent>(Sent{Delivery::Queued, 0, id})
                                          : Result<Sent>(error_of(outcome));
}

Error error_of(SendOutcome outcome) noexcept {
    switch (outcome) {
    case SendOutcome::NotLoggedOn:
        return {ErrorCode::NotLoggedOn};
    case SendOutcome::Throttled:
        return {ErrorCode::Throttled};
    case SendOutcome::QueueFull:
        return {ErrorCode::QueueFull};
    case SendOutcome::TooLarge:
        return {ErrorCode::BufferFull};
    case SendOutcome::AdminMessage:
        return {ErrorCode::ReservedTag, 35};
    case SendOutcome::Vetoed:
        return {ErrorCode::Vetoed};
    case SendOutcome::Expired:
        return {ErrorCode::Expired};
    case SendOutcome::Withdrawn:
        return {ErrorCode::Withdrawn};
    default:
        return {ErrorCode::StoreFailed};
    }
}

SessionContext::SessionContext(SessionConfig settings, const Wiring& wiring, Lifecycle& machine)
    : host(wiring.host),
      store(wiring.store),
      lifecycle(machine),
      tap(wiring.tap),
      version(version_of(settings.id.begin_string)),
      config(completed(std::move(settings), wiring.dictionary)),
      dictionary(wiring.dictionary),
      validation(wiring.validation),
      secret_tags(wiring.secret_tags),
      wire_notes(*this, wiring.notes_wire) {}

// effect_of() tells operators the same of each key.
void SessionContext::take_config(SessionConfig wanted, bool in_full) {
    wanted = completed(std::move(wanted), dictionary);
    if (in_full) {
        config = std::move(wanted);
        return;
    }
    const auto take = [&](auto... members) { ((config.*members = wanted.*members), ...); };
    using C = SessionConfig;
    take(&C::enabled, &C::schedule);
    take(&C::tolerance, &C::reject_invalid, &C::requires_orig_sending_time, &C::check_comp_id,
         &C::check_latency, &C::max_latency);
    take(&C::outbound_throttle, &C::inbound_throttle, &C::throttle_reject_text,
         &C::max_throttle_queue, &C::cancels_first, &C::max_throttle_wait, &C::throttle_counts_all);
}

void SessionContext::report_store_failure() {
    if (!std::exchange(store_is_failing, true)) {
        host.on_event(Severity::Error, "The store failed: " + std::string(store.error()));
    }
}

void SessionContext::report_exception(std::string_view where) {
    std::string text = std::string(where) + " threw";
    try {
        throw;
    } catch (const std::exception& error) {
        text.append(": ").append(error.what());
    } catch (...) {
        text.append(" something that is not a std::exception");
    }
    host.on_event(Severity::Error, text);
}

void SessionContext::report_loss(const LostMessages& lost) {
    (lost.inbound ? counters.lost_in : counters.lost_out) += lost.last - lost.first + 1;
    report_error(std::string(lost.inbound ? "Lost inbound" : "Lost outbound") + " messages " +
                 std::to_string(lost.first) + " to " + std::to_string(lost.last) + ": " +
                 std::string(lost.reason));
    host.on_lost(lost);
}

void SessionContext::report_unsent(const Unsent& message) {
    const std::string text = "A queued message of type " + std::string(message.msg_type) +
                             " was not sent: " + std::string(to_string(error_of(message.why).code));
    ++counters.sends_failed;
    host.on_event(message.why == SendOutcome::Withdrawn ? Severity::Info : Severity::Loss, text);
    store.note(text, now.unix_nanoseconds());
    host.on_unsent(message);
}

void SessionContext::report_error(std::string_view text) {
    host.on_event(Severity::Loss, text);
    store.note(text, now.unix_nanoseconds());
}

}  // namespace fixgen::detail
