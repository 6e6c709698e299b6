#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace fixgen {

class Session;

namespace detail {

class ScheduledCall;

/// A function of the application's that takes a session. Unlike std::function it need not copy.
class SessionFunction {
public:
    SessionFunction() = default;
    SessionFunction(const SessionFunction&) = delete;
    SessionFunction& operator=(const SessionFunction&) = delete;
    virtual ~SessionFunction() = default;

    virtual void operator()(Session& session) = 0;
};

template <class F>
concept TakesSession = std::is_invocable_v<F&, Session&>;

template <TakesSession F>
std::unique_ptr<SessionFunction> session_function(F function) {
    struct Holder final : SessionFunction {
        explicit Holder(F&& given) : held(std::move(given)) {}
        void operator()(Session& session) override { static_cast<void>(held(session)); }
        F held;
    };
    return std::make_unique<Holder>(std::move(function));
}

}  // namespace detail

/// Refers to a timer of Session::after or Session::every. Dropping it leaves the timer running.
/// Any thread may use it, also after the engine has gone.
class Timer {
public:
    /// Refers to none.
    Timer() noexcept = default;

    /// No call begins after this returns, but one that has begun on another thread is not waited
    /// for. Returns whether there was a call still to come.
    bool cancel() const noexcept;  // NOLINT(modernize-use-nodiscard)

    /// Whether there is a call still to come.
    [[nodiscard]] bool active() const noexcept;

private:
    friend Session;

    explicit Timer(std::shared_ptr<detail::ScheduledCall> call) noexcept : call_(std::move(call)) {}

    std::shared_ptr<detail::ScheduledCall> call_;
};

/// Refers in the same way to a descriptor that a session watches.
using Watch = Timer;

}  // namespace fixgen
