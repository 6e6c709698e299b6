#pragma once

#include <cstdint>
#include <string_view>

namespace fixgen {

/// What one session remembers across connections: its two sequence numbers, and the messages that
/// a resend can ask for. Implement it to keep them somewhere of your own.
///
/// One thread calls a store at a time. Times are nanoseconds since 1970, UTC. A call that reports
/// a failure leaves the cause in error(), and the store stays usable.
class Store {
public:
    enum class Kind : std::uint8_t { Admin, Application };
    enum class Lookup : std::uint8_t { Found, None, Failed };

    /// An outbound message. `bytes` lives until the next call of a non-const member.
    struct Entry {
        std::uint64_t number = 0;
        Kind kind = Kind::Admin;
        std::string_view bytes;
    };

    Store() = default;
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    virtual ~Store() = default;

    /// Both are 1 in a new store.
    [[nodiscard]] virtual std::uint64_t next_inbound() const noexcept = 0;
    [[nodiscard]] virtual std::uint64_t next_outbound() const noexcept = 0;

    /// What the last reset() was given; 0 in a store that was never reset.
    [[nodiscard]] virtual std::int64_t period_start() const noexcept = 0;

    /// Keeps a whole message under the number next_outbound(), and uses that number up.
    /// On failure no number is used, and the message must not be sent.
    [[nodiscard]] virtual bool append_outbound(Kind kind, std::string_view message,
                                               std::int64_t time) noexcept = 0;

    /// Keeps a received message for people to read. It moves no number, and is dropped when there
    /// is no room. `number` is the message's MsgSeqNum(34).
    virtual void record_inbound(Kind kind, std::uint64_t number, std::string_view message,
                                std::int64_t time) noexcept = 0;

    /// Called once every message below `number` has been handled, and to set the number outright.
    /// It always takes effect. False says that it is not kept yet, so that a crash would have
    /// more messages resent; the store then keeps it as soon as it can.
    virtual bool set_next_inbound(std::uint64_t number, std::int64_t time) noexcept = 0;

    /// Messages kept under `number` or above are never found again. On failure nothing changes.
    [[nodiscard]] virtual bool set_next_outbound(std::uint64_t number,
                                                 std::int64_t time) noexcept = 0;

    /// Sets both numbers to 1, and no earlier message is found again. On failure nothing changes.
    [[nodiscard]] virtual bool reset(std::int64_t period_start, std::int64_t time) noexcept = 0;

    /// Called once for a batch of appended messages, before any of them is sent: the place to sync
    /// or to wait for a replica. On failure they must not be sent; their numbers stay used.
    [[nodiscard]] virtual bool flush() noexcept = 0;

    /// Finds the outbound message with the lowest number that is at least `from`. Numbers that it
    /// passes over are to be gap-filled. Logons are never found. A replay calls this with rising
    /// numbers, with any other calls in between. Failed means damage: stop, and do not gap-fill.
    [[nodiscard]] virtual Lookup find_outbound(std::uint64_t from, Entry& entry) noexcept = 0;

    /// Keeps a line for people to read, such as an admin command; dropped when there is no room.
    virtual void note(std::string_view /*text*/, std::int64_t /*time*/) noexcept {}

    /// The space in use, for metrics.
    [[nodiscard]] virtual std::uint64_t size_bytes() const noexcept { return 0; }

    /// What opening the store repaired or missed, for the log; empty when all was well.
    [[nodiscard]] virtual std::string_view recovery_report() const noexcept { return {}; }

    /// The cause of the last failure, with file and offset where there are any.
    [[nodiscard]] virtual std::string_view error() const noexcept = 0;
};

}  // namespace fixgen
