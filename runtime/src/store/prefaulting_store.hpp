#pragma once

#include <functional>

#include "session/non_blocking_store.hpp"

namespace fixgen::detail {

/// A store with work that is best done between messages. It also works when nobody asks for that
/// work.
class PrefaultingStore : public NonBlockingStore {
public:
    [[nodiscard]] bool wants_prefault() const noexcept { return wants_prefault_; }
    /// Hands the work to a background thread.
    virtual void prefault_in_background() noexcept = 0;
    /// Does a few microseconds of the work on this thread instead, and says whether it did. Outside
    /// a pause in the traffic, it does only what is urgent.
    virtual bool prefault_step(bool in_pause) noexcept = 0;

    /// From now on an append waits only briefly for a slow disk, and then fails while
    /// `awaits_room`. `on_lateness` gets true on the caller's thread as that begins, and false on
    /// any as it ends.
    virtual void limit_waits(std::function<void(bool)> on_lateness) = 0;

    /// Brings what the next append needs into the processor's cache.
    virtual void prefetch() const noexcept = 0;

protected:
    bool wants_prefault_ = false;
};

}  // namespace fixgen::detail
