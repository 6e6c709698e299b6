#pragma once

#include <atomic>
#include <cstdint>
#include <string>

#include "engine/network/route.hpp"
#include "engine/session/current_keys.hpp"
#include "engine/session/open_store.hpp"
#include "net/timers.hpp"

namespace fixgen::detail {

class Machine;
class SessionRunner;

/// Carries the roster's changes to one session, on its worker. A removed session logs out, finishes
/// its calls and closes its store. It stays in memory without one, since the application, receipts
/// and envelopes point to it, and it can join again.
class Membership final : LoopTimer {
public:
    Membership(SessionRunner& session, Timers& timers, const KeyValues& keys, bool has_store)
        : LoopTimer(timers),
          session_(session),
          state_(has_store ? State::Member : State::Closed),
          keys_(keys) {}

    // For any thread.
    [[nodiscard]] bool is_removed() const noexcept { return state_.load() != State::Member; }
    /// Removed, and its store is still open.
    [[nodiscard]] bool is_leaving() const noexcept { return state_.load() == State::Leaving; }
    [[nodiscard]] bool is_closed() const noexcept { return state_.load() == State::Closed; }
    [[nodiscard]] const CurrentKeys& keys() const { return keys_; }

    // For the roster. Each `note` is for the journal.
    /// `store` is empty for a session that was made with its own.
    void join(const SharedRoute& route, OpenStore store, const std::string& note);
    void change(const SharedRoute& route, const std::string& note);
    void leave(const std::string& note);

    /// Once every thread has stopped.
    void release() { in_transit_ = {}; }

private:
    enum class State : std::uint8_t { Member, Leaving, Closed };

    template <class Action>
    void on_worker(const std::string& note, Action action);
    void on_timer() override;
    bool settle_unsent(Machine& machine, Moment now);

    SessionRunner& session_;
    std::atomic<State> state_;
    bool unsent_is_settled_ = false;
    CurrentKeys keys_;
    OpenStore in_transit_;  // to or from the worker, so that the engine's end closes it
};

}  // namespace fixgen::detail
