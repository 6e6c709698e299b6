#pragma once

#include <cstdint>
#include <string_view>

#include "fixgen/codec/error.hpp"

namespace fixgen {

class Dictionary;

/// What became of a message that was accepted for sending.
enum class Delivery : std::uint8_t {
    Sent,    ///< Stored, and on its way to the peer.
    Stored,  ///< Stored while logged out. The peer gets it by resend after the next logon.
    Queued,  ///< Waiting for a throttle, for room in the store, or for the session's thread.
};

struct Sent {
    Delivery delivery = Delivery::Sent;
    std::uint64_t seq_num = 0;  ///< Its MsgSeqNum(34), or 0 while it has none.
    std::uint64_t id = 0;       ///< Names a queued message within its session; otherwise 0.
};

namespace detail {

/// A message that lacks only its standard header and CheckSum. Each part is whole fields.
struct Outbound {
    const Dictionary* dictionary = nullptr;
    std::string_view msg_type;
    std::string_view header;  // what the application set; never 8, 9, 34, 35, 43, 49, 52, 56, 122
    std::string_view body;    // with any trailer fields but 10
};

/// Where finished messages go. The bytes live only for the call.
class Sink {
public:
    virtual Result<Sent> submit(const Outbound& message) noexcept = 0;

protected:
    ~Sink() = default;
};

/// The library's way in to the private parts of its own public types.
struct Access;

}  // namespace detail
}  // namespace fixgen
