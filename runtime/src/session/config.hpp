#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "fixgen/codec/tolerance.hpp"
#include "fixgen/session/id.hpp"
#include "session/schedule.hpp"
#include "session/time.hpp"

namespace fixgen::detail {

enum class Role : std::uint8_t { Initiator, Acceptor };

enum class ThrottleAction : std::uint8_t {
    Wait,        ///< Outbound: queue the message. Inbound: stop reading until there is room.
    Reject,      ///< Outbound: the send fails. Inbound: BusinessMessageReject.
    Disconnect,  ///< Log out with RateLimitExceeded; outbound, the send fails too.
};

/// At most `limit` application messages in any `window`. Inbound, all else has an allowance of its
/// own.
struct ThrottleConfig {
    std::uint32_t limit = 0;  ///< 0 turns it off.
    Duration window = std::chrono::seconds(1);
    ThrottleAction action = ThrottleAction::Wait;

    bool operator==(const ThrottleConfig&) const = default;
};

/// How a ResendRequest is answered, and whether we may send one.
enum class ResendMode : std::uint8_t {
    Replay,   ///< Application messages come from the store.
    GapFill,  ///< Everything is gap-filled; we still ask for what we miss.
    None,     ///< As GapFill, but every logon resets, and a gap ends it with UnrecoverableGap.
};

/// Every setting that the state machine reads. No text here may hold SOH.
/// The dictionary and the Validation flags reach the machine in its Wiring.
struct SessionConfig {
    SessionId id;
    Role role = Role::Initiator;
    /// FIXT only: the wire value ("9") for DefaultApplVerID(1137). Empty takes the dictionary's.
    std::string default_appl_ver_id;
    /// Null means always in session, with no reset.
    std::shared_ptr<const Schedule> schedule;
    bool enabled = true;

    /// An initiator's HeartBtInt(108); an acceptor takes the peer's. 0 means no heartbeats.
    std::chrono::seconds heartbeat_interval{30};
    Duration logon_timeout = std::chrono::seconds(10);
    Duration logout_timeout = std::chrono::seconds(2);
    /// An initiator sends these as 553, 554 and 925. An acceptor demands the first two, if set.
    std::string username;
    std::string password;
    std::string new_password;
    /// More fields for the body of our Logon.
    std::vector<std::pair<std::uint32_t, std::string>> logon_tags;

    bool reset_on_logon = false;
    bool reset_on_logout = false;
    bool reset_on_disconnect = false;
    bool refresh_on_logon = false;
    bool send_next_expected = false;    ///< NextExpectedMsgSeqNum(789) in our Logon.
    bool ignore_next_expected = false;  ///< The same in the peer's.
    bool send_last_processed = false;   ///< LastMsgSeqNumProcessed(369) in every header.

    /// Fractional digits of SendingTime(52): 0 to 9. FIX 4.0 and 4.1 always get 0.
    int timestamp_precision = 3;
    /// Fields for every outgoing header, after those of the session's identity.
    std::vector<std::pair<std::uint32_t, std::string>> header_tags;

    Tolerance tolerance;
    /// If not, an invalid message whose header is sound is passed on untyped.
    bool reject_invalid = true;
    bool check_comp_id = true;
    bool check_latency = true;
    Duration max_latency = std::chrono::seconds(120);
    std::size_t max_message_size = std::size_t{4} << 20;
    /// Bytes dropped in a row, without one well-formed message among them.
    std::size_t max_garbage = std::size_t{1} << 20;
    /// Reject a possible duplicate that lacks OrigSendingTime(122).
    bool requires_orig_sending_time = true;

    ResendMode resend_mode = ResendMode::Replay;
    std::uint64_t resend_chunk_size = 0;  ///< Messages asked for at a time; 0 means all.
    bool closed_resend_range = false;     ///< Name the gap's last number, not infinity.
    bool send_redundant_resend_requests = false;
    /// An initiator serves a ResendRequest that comes before the answer to its Logon.
    bool resend_before_logon = false;
    /// A resend that makes no progress for this long is asked for again, `resend_retries` times.
    Duration resend_timeout = std::chrono::seconds(30);
    std::uint32_t resend_retries = 2;
    /// Of a larger request only the last so many are replayed, and the rest gap-filled. 0: no cap.
    std::uint64_t max_resend_range = 0;
    bool poss_resend_on_replay = false;  ///< Also set PossResend(97) on replayed messages.
    /// Bytes of messages kept behind a gap. What does not fit is asked for again.
    std::size_t max_gap_queue = std::size_t{16} << 20;

    ThrottleConfig outbound_throttle;
    ThrottleConfig inbound_throttle;
    std::string throttle_reject_text = "Message rate limit exceeded";
    /// Bytes of messages waiting for the outbound throttle. Beyond it a send fails.
    std::size_t max_throttle_queue = std::size_t{16} << 20;
    /// A cancel goes ahead of waiting messages that are not about its order.
    bool cancels_first = false;
    /// How long a message other than a cancel may wait before it is given up. 0: without end.
    Duration max_throttle_wait{};
    /// The session's own messages use up the outbound throttle too, though they never wait.
    bool throttle_counts_all = false;
    /// How often a message whose handler fails is asked for again, before it is rejected.
    std::uint32_t max_redeliveries = 3;

    [[nodiscard]] bool resets_numbers() const noexcept {
        return reset_on_logon || reset_on_logout || reset_on_disconnect;
    }
};

}  // namespace fixgen::detail
