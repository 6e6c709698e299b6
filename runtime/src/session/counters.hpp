#pragma once

#include <array>
#include <cstdint>

namespace fixgen::detail {

/// Totals since the machine was made. Plain numbers: read them on the session's own thread.
struct SessionCounters {
    std::uint64_t messages_in = 0;      ///< Well-formed, admin messages and duplicates included.
    std::uint64_t messages_out = 0;     ///< Put in the output, replays and gap fills included.
    std::uint64_t application_in = 0;   ///< Taken by the application.
    std::uint64_t application_out = 0;  ///< Given a number.
    std::uint64_t bytes_in = 0;
    std::uint64_t bytes_out = 0;
    std::uint64_t garbled = 0;
    std::uint64_t duplicates = 0;
    std::uint64_t logons = 0;
    /// By SessionRejectReason(373); the last counts every higher reason, such as 99.
    std::array<std::uint64_t, 20> rejects_sent{};
    std::uint64_t business_rejects_sent = 0;
    std::uint64_t rejects_received = 0;
    std::uint64_t resend_requests_sent = 0;
    std::uint64_t resend_requests_received = 0;
    std::uint64_t messages_resent = 0;
    std::uint64_t gap_fills_sent = 0;
    std::uint64_t throttled_in = 0;
    std::uint64_t throttled_out = 0;
    std::uint64_t application_stored = 0;  ///< Of `application_out`, those stored while logged out.
    std::uint64_t lost_in = 0;
    std::uint64_t lost_out = 0;
    std::uint64_t sends_failed = 0;  ///< Queued, and then given up without a number.
};

}  // namespace fixgen::detail
