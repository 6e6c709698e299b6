#pragma once

#include "platform/clock.hpp"
#include "platform/descriptor.hpp"

namespace fixgen::detail {

/// A descriptor that is readable from a time on the monotonic clock.
class Alarm {
public:
    /// Throws SetupError when there are no descriptors to spare.
    Alarm();

    [[nodiscard]] int descriptor() const { return timer_.get(); }
    /// SteadyTime::max() turns it off.
    void set(SteadyTime due);

private:
    Descriptor timer_;
    SteadyTime due_ = SteadyTime::max();
};

}  // namespace fixgen::detail
