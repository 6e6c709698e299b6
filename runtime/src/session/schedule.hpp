#pragma once

#include "session/time.hpp"

namespace fixgen::detail {

/// When a session runs. Sequence numbers start again once in each period.
class Schedule {
public:
    struct Phase {
        bool in_session = true;  ///< Between StartTime and EndTime.
        bool may_log_on = true;  ///< Between LogonTime and LogoutTime; implies `in_session`.
        /// The start of the period that holds the instant, or between periods of the last one.
        Instant period_start{};
        /// The first later instant at which any of the above differs.
        Instant next_change = end_of_time;
    };

    virtual ~Schedule() = default;

    /// Called at start and at each change, never per message.
    [[nodiscard]] virtual Phase at(Instant now) const = 0;
};

}  // namespace fixgen::detail
