#include "fixgen/session/disconnect_reason.hpp"

namespace fixgen {

std::string_view to_string(DisconnectReason reason) noexcept {
    switch (reason) {
    case DisconnectReason::None:
        return "none";
    case DisconnectReason::Logout:
        return "logout";
    case DisconnectReason::PeerLogout:
        return "peer_logout";
    case DisconnectReason::Operator:
        return "operator";
    case DisconnectReason::Shutdown:
        return "shutdown";
    case DisconnectReason::Schedule:
        return "schedule";
    case DisconnectReason::Disabled:
        return "disabled";
    case DisconnectReason::LogonTimeout:
        return "logon_timeout";
    case DisconnectReason::LogonRefused:
        return "logon_refused";
    case DisconnectReason::InvalidLogon:
        return "invalid_logon";
    case DisconnectReason::AuthenticationFailed:
        return "authentication_failed";
    case DisconnectReason::UnknownSession:
        return "unknown_session";
    case DisconnectReason::DuplicateConnection:
        return "duplicate_connection";
    case DisconnectReason::HeartbeatTimeout:
        return "heartbeat_timeout";
    case DisconnectReason::BeginStringMismatch:
        return "begin_string_mismatch";
    case DisconnectReason::CompIdMismatch:
        return "comp_id_mismatch";
    case DisconnectReason::SendingTimeInaccurate:
        return "sending_time_inaccurate";
    case DisconnectReason::MsgSeqNumMissing:
        return "msg_seq_num_missing";
    case DisconnectReason::MsgSeqNumTooLow:
        return "msg_seq_num_too_low";
    case DisconnectReason::NextExpectedTooHigh:
        return "next_expected_too_high";
    case DisconnectReason::UnrecoverableGap:
        return "unrecoverable_gap";
    case DisconnectReason::ResendTimeout:
        return "resend_timeout";
    case DisconnectReason::RateLimitExceeded:
        return "rate_limit_exceeded";
    case DisconnectReason::HandlerFailed:
        return "handler_failed";
    case DisconnectReason::StoreFailure:
        return "store_failure";
    case DisconnectReason::PeerClosed:
        return "peer_closed";
    case DisconnectReason::SocketError:
        return "socket_error";
    case DisconnectReason::ConnectFailed:
        return "connect_failed";
    case DisconnectReason::TlsFailure:
        return "tls_failure";
    case DisconnectReason::AddressNotAllowed:
        return "address_not_allowed";
    case DisconnectReason::TooManyConnections:
        return "too_many_connections";
    case DisconnectReason::SlowConsumer:
        return "slow_consumer";
    case DisconnectReason::WriteStalled:
        return "write_stalled";
    case DisconnectReason::MessageTooLarge:
        return "message_too_large";
    case DisconnectReason::Garbage:
        return "garbage";
    case DisconnectReason::Standby:
        return "standby";
    case DisconnectReason::Removed:
        return "removed";
    }
    return "unknown";
}

}  // namespace fixgen
