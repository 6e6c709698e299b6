#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "fixgen/session/outgoing_message.hpp"

namespace fixgen {

class View;

/// A client's TLS certificate, which has been verified.
struct PeerCertificate {
    std::string subject;  ///< As in `CN=desk,O=Firm`.
    /// Its common name, and its alternative DNS names, email addresses and URIs.
    std::vector<std::string> names;
    std::string fingerprint;  ///< SHA-256, as OpenSSL prints it: `3F:A0:...`.
};

/// A peer's valid Logon, before it has changed anything. It lives until the callback returns.
struct LogonRequest {
    const View& message;
    std::string_view username;                     ///< Username(553), or empty.
    std::string_view password;                     ///< Password(554), or empty.
    std::string_view new_password;                 ///< NewPassword(925), or empty.
    const PeerCertificate* certificate = nullptr;  ///< Null if the client has shown none.
};

/// The answer to a LogonRequest.
struct LogonVerdict {
    bool accepted = false;
    std::string text{};  ///< Text(58) of the Logout that refuses.

    static LogonVerdict accept() { return {true, {}}; }
    static LogonVerdict refuse(std::string why) { return {false, std::move(why)}; }
};

/// Our Logon just before it is journalled and sent, for venues that want it signed or extended.
/// Its MsgSeqNum(34) and SendingTime(52) are final.
class OutgoingLogon : public OutgoingMessage {};

}  // namespace fixgen
