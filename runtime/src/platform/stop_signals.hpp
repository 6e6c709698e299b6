#pragma once

namespace fixgen::detail {

/// Something that SIGINT and SIGTERM can stop.
class Stoppable {
public:
    /// Called in the signal handler.
    virtual void request_stop() noexcept = 0;

protected:
    ~Stoppable() = default;
};

/// The signals' earlier handlers return when the last target is removed. Throws std::length_error
/// beyond 64 targets.
void stop_on_signals(Stoppable& target);

/// Once this returns, no handler uses the target. It need not have been added.
void forget_stop_target(Stoppable& target);

}  // namespace fixgen::detail
