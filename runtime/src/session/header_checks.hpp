#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <string>

#include "session/context.hpp"
#include "session/inbound.hpp"

namespace fixgen::detail {

/// What is wrong with a header, where that ends the connection.
struct HeaderViolation {
    DisconnectReason reason;
    std::string text;
    std::optional<Fault> fault{};  ///< For a Reject before the Logout.
};

/// Judges BeginString(8), the CompIDs and SendingTime(52), and the terms of a Logon.
class HeaderChecks {
public:
    HeaderChecks(const SessionContext& session, std::string_view begin_field)
        : session_(session), begin_field_(begin_field) {}

    /// True only if `check` would find nothing, and needs no work to say so.
    [[nodiscard, gnu::always_inline]] bool is_routine(const Inbound& message) const noexcept {
        const SessionConfig& config = session_.config;
        return has_begin_string(message) && (!config.check_comp_id || has_comp_ids(message)) &&
               (!config.check_latency || was_timely(message.get(session_tag::SendingTime)));
    }

    /// Without `judge_time`, SendingTime passed when the message first arrived.
    std::optional<HeaderViolation> check(const Inbound& message, bool judge_time);
    std::optional<HeaderViolation> check_logon(const Inbound& logon);

    /// We hold input back from now on. Time spent waiting for us is not the peer's latency.
    void note_pause() noexcept {
        behind_since_ = std::min(behind_since_, session_.now.wall);
        timely_from_ = end_of_time;
    }
    void end_connection() noexcept { behind_since_ = end_of_time; }

private:
    [[nodiscard, gnu::always_inline]] bool has_begin_string(const Inbound& message) const noexcept {
        return same_text(message.bytes.substr(0, begin_field_.size()), begin_field_);
    }
    [[nodiscard, gnu::always_inline]] bool has_comp_ids(const Inbound& message) const noexcept {
        const SessionId& id = session_.config.id;
        return same_text(message.get(session_tag::SenderCompID), id.target_comp_id) &&
               same_text(message.get(session_tag::TargetCompID), id.sender_comp_id);
    }
    [[nodiscard, gnu::always_inline]] bool was_timely(std::string_view time) const noexcept {
        const Instant now = session_.now.wall;
        return time.size() >= whole_seconds_size && now >= timely_from_ && now < timely_until_ &&
               std::memcmp(time.data(), second_text_.data(), whole_seconds_size) == 0;
    }
    [[nodiscard]] std::optional<HeaderViolation> check_framing(const Inbound& message) const;
    bool is_timely(std::string_view sending_time);

    const SessionContext& session_;
    std::string_view begin_field_;
    // The last SendingTime up to its seconds, which most messages share with the one before.
    std::array<char, whole_seconds_size> second_text_{'1', '9', '7', '0', '0', '1', '0', '1', '-',
                                                      '0', '0', ':', '0', '0', ':', '0', '0'};
    // Times at which that second is known to pass.
    Instant timely_from_ = end_of_time;
    Instant timely_until_{};
    std::chrono::sys_seconds second_{};
    Instant behind_since_ = end_of_time;
};

}  // namespace fixgen::detail
