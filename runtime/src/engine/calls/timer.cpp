#include <fixgen/engine/timer.hpp>

#include "engine/calls/scheduled_call.hpp"

namespace fixgen {

bool Timer::cancel() const noexcept {
    // Destroying the function may destroy this object.
    const detail::SharedCall call = call_;
    return call && call->cancel();
}

bool Timer::active() const noexcept {
    return call_ && call_->is_active();
}

}  // namespace fixgen
