#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <string_view>

#include "admin/json.hpp"

namespace fixgen::detail::admin {

inline std::string success(const Json& result) {
    return Json::object().set("ok", Json::flag(true)).set("result", result).line();
}

inline std::string failure(std::string_view code, std::string_view message) {
    return Json::object()
        .set("ok", Json::flag(false))
        .set("code", Json::string(code))
        .set("error", Json::string(message))
        .line();
}

/// A request and its reply, shared with the worker that runs it. Either the worker starts it or
/// the port withdraws it, so a command that was reported as failed never runs late.
class Job {
public:
    [[nodiscard]] bool start() noexcept { return leave_queue(State::Running); }
    bool withdraw() noexcept { return leave_queue(State::Withdrawn); }

    void finish(std::string reply) noexcept {
        reply_ = std::move(reply);
        state_.store(State::Done);
    }

    [[nodiscard]] bool done() const noexcept { return state_.load() == State::Done; }
    /// Only once it is done.
    [[nodiscard]] const std::string& reply() const noexcept { return reply_; }

    /// If set, the port calls this again and again until the job is done.
    std::function<void()> nudge;

private:
    enum class State : std::uint8_t { Queued, Running, Done, Withdrawn };

    bool leave_queue(State next) noexcept {
        State expected = State::Queued;
        return state_.compare_exchange_strong(expected, next);
    }

    std::atomic<State> state_{State::Queued};
    std::string reply_;
};

}  // namespace fixgen::detail::admin
