#pragma once

#include <cstddef>
#include <vector>

namespace fixgen::detail {

class SessionRunner;

/// A worker's connected sessions, and how their sockets are polled.
class Polling {
public:
    explicit Polling(bool busy_poll) : may_spin_(busy_poll), spins_(busy_poll) {}

    /// Whether sockets are read in a spin, and kept out of the poller.
    [[nodiscard]] bool spins() const { return spins_; }
    /// A session may leave the list while it is polled, so go through it by index.
    [[nodiscard]] const std::vector<SessionRunner*>& connected() const { return connected_; }

    void add(SessionRunner& session);
    void remove(SessionRunner& session);

    /// The application's descriptors, for which a spinning worker asks the poller as well.
    [[nodiscard]] bool has_watches() const { return watches_ != 0; }
    void count_watches(int change) { watches_ += change; }
    /// From now on every socket is in the poller.
    void stop_spinning();

    /// For an idle turn of a busy-polling worker that does not spin.
    void warm_up_next();

private:
    void choose();

    std::vector<SessionRunner*> connected_;
    bool may_spin_;
    bool spins_;
    bool warms_sending_ = false;
    int watches_ = 0;
    unsigned idle_turns_ = 0;
    std::size_t next_to_warm_ = 0;
};

}  // namespace fixgen::detail
