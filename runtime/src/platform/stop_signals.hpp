#pragma once

namespace fixgen::detail {

/// Something that SIGINT and SIGTERM can stop; on Windows, Ctrl-C, Ctrl-Break and a console that
/// closes.
class Stoppable {
public:
    /// Called in the signal handler.
    virtual void request_stop() noexcept = 0;

protected:
    ~Stoppable() = default;
};

/// The signals' earlier handlers return when the last target is removed. May throw
/// std::length_error beyond 64 targets.
void stop_on_signals(Stoppable& target);

/// Once this returns, no handler uses the target. It need not have been added.
void forget_stop_target(Stoppable& target);

/// Something that SIGHUP can reload.
class Reloadable {
public:
    /// Called in the signal handler.
    virtual void request_reload() noexcept = 0;

protected:
    ~Reloadable() = default;
};

// As the two above.
void reload_on_hangup(Reloadable& target);
void forget_reload_target(Reloadable& target);

}  // namespace fixgen::detail
