#include "session/header_checks.hpp"

#include <algorithm>

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;
namespace tag = session_tag;

HeaderViolation rejected(DisconnectReason reason, const Fault& fault) {
    return {reason, fault.text(), fault};
}

}  // namespace

std::optional<HeaderViolation> HeaderChecks::check_framing(const Inbound& message) const {
    if (!has_begin_string(message)) {
        return HeaderViolation{DisconnectReason::BeginStringMismatch, "Incorrect BeginString"};
    }
    if (!message.number) {
        return HeaderViolation{DisconnectReason::MsgSeqNumMissing,
                               "MsgSeqNum(34) is missing or not a number"};
    }
    return std::nullopt;
}

std::optional<HeaderViolation> HeaderChecks::check(const Inbound& message, bool judge_time) {
    if (auto violation = check_framing(message)) {
        return violation;
    }
    // A field that is absent or malformed is the message's fault, for which a Reject is enough.
    const SessionConfig& config = session_.config;
    const std::string_view sender = message.get(tag::SenderCompID);
    if (config.check_comp_id && !has_comp_ids(message) &&
        !(message.fault && (sender.empty() || message.get(tag::TargetCompID).empty()))) {
        return rejected(
            DisconnectReason::CompIdMismatch,
            {RejectReason::CompIdProblem,
             sender != config.id.target_comp_id ? tag::SenderCompID : tag::TargetCompID});
    }
    const std::string_view sent = message.get(tag::SendingTime);
    const bool untimely = config.check_latency && judge_time && !is_timely(sent) &&
                          !(message.fault && !fixgen::parse<Timestamp>(sent));
    if (untimely || message.is_older_than_original()) {
        return rejected(DisconnectReason::SendingTimeInaccurate,
                        {RejectReason::SendingTimeAccuracyProblem});
    }
    return std::nullopt;
}

std::optional<HeaderViolation> HeaderChecks::check_logon(const Inbound& logon) {
    const auto invalid = [](std::string text) {
        return HeaderViolation{DisconnectReason::InvalidLogon, std::move(text)};
    };
    if (auto violation = check_framing(logon)) {
        return violation;
    }
    const SessionConfig& config = session_.config;
    const std::string_view interval = logon.get(tag::HeartBtInt);
    const std::string_view encryption = logon.get(tag::EncryptMethod);
    if (interval.starts_with('-')) {
        return invalid("HeartBtInt(108) must not be negative");
    }
    if (logon.fault) {
        return HeaderViolation{DisconnectReason::InvalidLogon,
                               "Invalid Logon: " + logon.fault->text(), logon.fault};
    }
    if (config.check_comp_id && !has_comp_ids(logon)) {
        return HeaderViolation{DisconnectReason::CompIdMismatch, "CompID problem",
                               Fault{RejectReason::CompIdProblem}};
    }
    if (config.check_latency && !is_timely(logon.get(tag::SendingTime))) {
        return HeaderViolation{DisconnectReason::SendingTimeInaccurate,
                               "SendingTime accuracy problem",
                               Fault{RejectReason::SendingTimeAccuracyProblem}};
    }
    if (!encryption.empty() && to_number(encryption) != 0) {
        return invalid("EncryptMethod(98) must be 0");
    }
    // An initiator keeps its own interval and version, so it needs neither from the answer.
    if (config.role == Role::Acceptor) {
        if (to_number(interval).value_or(UINT64_MAX) > 1'000'000) {
            return invalid("HeartBtInt(108) must be from 0 to 1000000");
        }
        if (session_.version == 50 && logon.get(tag::DefaultApplVerID).empty()) {
            return invalid("DefaultApplVerID(1137) is missing");
        }
    }
    return std::nullopt;
}

bool HeaderChecks::is_timely(std::string_view sending_time) {
    using std::chrono::floor;
    using std::chrono::milliseconds;
    if (sending_time.size() < whole_seconds_size) {
        return false;
    }
    if (std::memcmp(sending_time.data(), second_text_.data(), whole_seconds_size) != 0) {
        const auto time = fixgen::parse<Timestamp>(sending_time.substr(0, whole_seconds_size));
        if (!time) {
            return false;
        }
        sending_time.copy(second_text_.data(), whole_seconds_size);
        timely_from_ = end_of_time;
        second_ = time->to_sys<std::chrono::seconds>();
    }
    // The middle of that second is within half a second of the truth, and spares the fraction.
    const auto sent = second_ + 500ms;
    const auto now = floor<milliseconds>(session_.now.wall);
    const auto allowed = floor<milliseconds>(session_.config.max_latency);
    if (behind_since_ != end_of_time) {
        const auto since = std::min(floor<milliseconds>(behind_since_), now);
        if (sent + 1s >= now) {
            behind_since_ = end_of_time;
        }
        return sent >= since - allowed && sent <= now + allowed;
    }
    if (sent < now - allowed || sent > now + allowed) {
        return false;
    }
    timely_from_ = now;
    timely_until_ = std::min(sent + allowed, now + 2s);  // which an Instant can hold
    return true;
}

}  // namespace fixgen::detail
