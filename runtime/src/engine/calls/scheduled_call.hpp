#pragma once

#include <atomic>
#include <cstdint>
#include <fixgen/engine/timer.hpp>
#include <functional>
#include <memory>

#include "session/time.hpp"

namespace fixgen::detail {

/// The function of a timer, a post or a watched descriptor. One thread runs it and any may cancel
/// it. The function is destroyed as soon as it is over, since it may own its own Timer.
class ScheduledCall {
public:
    enum class Kind : std::uint8_t { Posted, Once, Periodic, Watch };

    ScheduledCall(Kind of_kind, std::unique_ptr<SessionFunction> function, Duration time = {})
        : kind(of_kind), interval(time), function_(std::move(function)) {}

    /// Does nothing once it is over. Lets the function's exceptions out.
    void run(Session& session);
    // See Timer.
    bool cancel() noexcept;
    [[nodiscard]] bool is_active() const noexcept;

    const Kind kind;
    const Duration interval;  ///< Of a timer: the time until its first call, and between calls.
    SteadyTime due = never;
    /// Set before the call is shared. It runs at most once, on the thread that cancels.
    std::function<void()> on_cancel;

private:
    enum class State : std::uint8_t { Waiting, Running, Over };

    [[nodiscard]] bool repeats() const noexcept { return kind >= Kind::Periodic; }
    void end_run() noexcept;

    std::atomic<State> state_{State::Waiting};
    std::unique_ptr<SessionFunction> function_;
};

using SharedCall = std::shared_ptr<ScheduledCall>;

}  // namespace fixgen::detail
