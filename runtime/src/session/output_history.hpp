#pragma once

#include <cstddef>
#include <cstdint>

#include "session/unsent_messages.hpp"

namespace fixgen::detail {

/// Tells which messages were in the last bytes of a connection's output. It notes only the few
/// places where the numbers jump, and takes the sizes from the store, so a send costs it nothing.
class OutputHistory {
public:
    OutputHistory(SessionContext& session, NonBlockingStore* store)
        : session_(session), store_(store) {}

    /// `next` is the first number that the connection, or its new numbering, will use.
    void begin(std::uint64_t next) noexcept { state_ = {.first_new = next}; }
    /// That message has just been put in the output again.
    void note_resent(std::uint64_t number) noexcept;
    /// The messages below `next` are in the output, or among the `held` bytes that will follow it.
    /// Later ones may stay in the store. Only the first call counts.
    void note_end(std::uint64_t next, std::size_t held) noexcept;

    /// The first new application message with any of the last `bytes`, which end before `next`; or
    /// else `next`.
    [[nodiscard]] std::uint64_t first_of_last(std::size_t bytes, std::uint64_t next) const {
        return first_within(bytes, state_.first_new, next);
    }

    /// After `note_end`: puts in doubt the application messages that have any of the last `bytes`.
    void doubt_last(std::size_t bytes, std::uint64_t last_application, UnsentMessages& unsent);

private:
    /// Positions count bytes as SessionCounters::bytes_out does.
    struct State {
        std::uint64_t first_new = 1;
        std::uint64_t end_of_new = 0;
        std::uint64_t end_position = 0;
        std::uint64_t first_resent = UINT64_MAX;
        std::uint64_t end_of_resent = 0;
        std::uint64_t resent_position = 0;
    };

    /// The first application message, from `floor` on, with any of the `bytes` before message
    /// `end`; or else `end`.
    [[nodiscard]] std::uint64_t first_within(std::uint64_t bytes, std::uint64_t floor,
                                             std::uint64_t end) const;

    SessionContext& session_;
    NonBlockingStore* const store_;
    State state_;
};

}  // namespace fixgen::detail
