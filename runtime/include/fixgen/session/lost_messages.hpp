#pragma once

#include <cstdint>
#include <string_view>

namespace fixgen {

/// Messages that a session has given up for good, by their MsgSeqNum(34) at the time.
struct LostMessages {
    /// The peer sent them and they were not handled; otherwise we stored them and it lacks them.
    bool inbound = false;
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::string_view reason;  ///< In words. It lives until the callback returns.
};

}  // namespace fixgen
