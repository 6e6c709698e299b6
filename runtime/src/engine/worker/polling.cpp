#include "engine/worker/polling.hpp"

#include "engine/session/session_runner.hpp"

namespace fixgen::detail {
namespace {

// Beyond two sockets, a round of reads takes longer than the poller's notice.
constexpr std::size_t most_sockets_to_spin_on = 2;
constexpr unsigned idle_turns_between_visits = 4;

}  // namespace

void Polling::add(SessionRunner& session) {
    connected_.push_back(&session);
    choose();
}

void Polling::remove(SessionRunner& session) {
    std::erase(connected_, &session);
    choose();
}

void Polling::stop_spinning() {
    may_spin_ = false;
    choose();
}

void Polling::choose() {
    const bool spin = may_spin_ && connected_.size() <= most_sockets_to_spin_on;
    if (std::exchange(spins_, spin) != spin) {
        for (SessionRunner* session : connected_) {
            session->update_interest();
        }
    }
}

// With many sessions, each one's state leaves the cache between its messages, which then take
// several microseconds longer. Some idle turns visit one: its own state, and one side of its
// socket's. A visit on every turn would more often be in the way of a message.
void Polling::warm_up_next() {
    if (++idle_turns_ % idle_turns_between_visits != 0 || connected_.empty()) {
        return;
    }
    if (++next_to_warm_ >= connected_.size()) {
        next_to_warm_ = 0;
        warms_sending_ = !warms_sending_;
    }
    SessionRunner& session = *connected_[next_to_warm_];
    session.prefetch();
    if (warms_sending_) {
        session.warm_up_sending();
    } else {
        session.poll_socket();
    }
}

}  // namespace fixgen::detail
