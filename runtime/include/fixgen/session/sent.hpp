#pragma once

#include <cstdint>

namespace fixgen {

/// What became of a message that a session accepted.
enum class Delivery : std::uint8_t {
    Sent,    ///< Journalled, and on its way to the peer.
    Stored,  ///< Journalled while logged out; the peer gets it by resend after the next logon.
    Queued,  ///< Waiting in memory, in order, for a throttle or a worker. It has no number yet.
};

}  // namespace fixgen
