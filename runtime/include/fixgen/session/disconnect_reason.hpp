#pragma once

#include <cstdint>
#include <string_view>

namespace fixgen {

/// Why a connection ended. Later releases may add reasons at the end.
enum class DisconnectReason : std::uint8_t {
    None,  ///< No connection has ended yet.

    Logout,      ///< The application logged out.
    PeerLogout,  ///< The peer logged out.
    Operator,    ///< A command on the admin port.
    Shutdown,    ///< The engine is stopping.
    Schedule,    ///< The session's period ended, or has not begun.
    Disabled,    ///< A Logon came for a disabled session.

    LogonTimeout,
    LogonRefused,          ///< The peer answered our Logon with a Logout.
    InvalidLogon,          ///< The first message was not a valid Logon.
    AuthenticationFailed,  ///< We refused the peer's credentials.
    UnknownSession,
    DuplicateConnection,

    HeartbeatTimeout,
    BeginStringMismatch,
    CompIdMismatch,
    SendingTimeInaccurate,
    MsgSeqNumMissing,
    MsgSeqNumTooLow,
    NextExpectedTooHigh,  ///< NextExpectedMsgSeqNum(789) names a message that we never sent.
    UnrecoverableGap,     ///< Messages are missing, and the venue supports no resend.
    ResendTimeout,
    RateLimitExceeded,
    HandlerFailed,  ///< A handler threw. Its message is asked for again at the next logon.
    StoreFailure,

    PeerClosed,
    SocketError,
    ConnectFailed,
    TlsFailure,
    AddressNotAllowed,
    TooManyConnections,
    SlowConsumer,  ///< Too many bytes waited for the peer to read them.
    WriteStalled,  ///< The peer read nothing for too long.
    MessageTooLarge,
    Garbage,  ///< Too many bytes in a row held no message.

    Standby,  ///< The engine has handed its sessions over, or lost them to another.
    Removed,  ///< The session was removed from the engine.
};

/// The enumerator in snake case, as logs, metrics and the admin port show it: `slow_consumer`.
std::string_view to_string(DisconnectReason reason) noexcept;

}  // namespace fixgen
