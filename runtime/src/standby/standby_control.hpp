#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace fixgen::detail::standby {

/// What an operator may see of an engine's role, and do about it. For any thread.
class StandbyControl {
public:
    struct Status {
        bool is_owner = false;
        std::string group;
        std::uint64_t epoch = 0;
        /// Since the journals and the database last agreed.
        std::chrono::nanoseconds lag{};
        /// Those that are ready to take over, as the owner sees them.
        std::uint64_t standbys = 0;
        /// Why it is cut off from the database or cannot take over; empty when all is well.
        std::string problem;
    };

    virtual ~StandbyControl() = default;

    [[nodiscard]] virtual Status status() const = 0;
    /// An owner logs out and steps down. With `stays_out` the engine then takes over only after
    /// `take_over`, and otherwise again if no other does.
    virtual void hand_over(bool stays_out) = 0;
    /// A standby asks the owner to hand over.
    virtual void take_over() = 0;
};

}  // namespace fixgen::detail::standby
