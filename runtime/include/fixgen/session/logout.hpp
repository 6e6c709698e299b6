#pragma once

#include "fixgen/session/disconnect_reason.hpp"
#include "fixgen/session/outgoing_message.hpp"

namespace fixgen {

/// Our Logout, for venues that want SessionStatus(1409) or more in it. Its MsgSeqNum(34) and
/// SendingTime(52) are final.
class OutgoingLogout : public OutgoingMessage {
public:
    explicit OutgoingLogout(DisconnectReason why) noexcept : reason_(why) {}

    /// PeerLogout if it answers the peer's.
    [[nodiscard]] DisconnectReason reason() const noexcept { return reason_; }

private:
    DisconnectReason reason_;
};

}  // namespace fixgen
