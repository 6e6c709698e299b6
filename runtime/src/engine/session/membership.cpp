#include "engine/session/membership.hpp"

#include "engine/network/network_thread.hpp"
#include "engine/session/session_runner.hpp"
#include "log/logger.hpp"

namespace fixgen::detail {
namespace {

constexpr Duration time_between_looks = std::chrono::milliseconds(2);

}  // namespace

// Always in a task: the caller may be a callback, in the middle of this session's work.
template <class Action>
void Membership::on_worker(const std::string& note, Action action) {
    session_.worker().loop().post([this, note, action] {
        action();
        session_.command([&](Machine&, Store& store, Moment now) {
            if (!note.empty()) {
                store.note(note, now.unix_nanoseconds());
            }
        });
    });
}

void Membership::join(const SharedRoute& route, OpenStore store, const std::string& note) {
    if (!store.store) {
        return on_worker(note, [] {});
    }
    in_transit_ = std::move(store);
    keys_.replace(route->setup.keys);
    state_.store(State::Member);
    on_worker(note, [this, route] {
        session_.scheduler().resume();
        session_.exchange_store(std::exchange(in_transit_, {}), route);
    });
}

void Membership::change(const SharedRoute& route, const std::string& note) {
    keys_.replace(route->setup.keys);
    on_worker(note, [this, route] { session_.reconfigure(route); });
}

void Membership::leave(const std::string& note) {
    state_.store(State::Leaving);
    on_worker(note, [this] {
        unsent_is_settled_ = false;
        session_.log_out_for_good(session_.worker().now());
        set_timer(session_.worker().now().steady + time_between_looks);
    });
}

// What waits for a full disk or a slow destination is waited for, however long that takes.
void Membership::on_timer() {
    Worker& worker = session_.worker();
    bool done = false;
    session_.command([&](Machine& machine, Store&, Moment now) {
        machine.commit();
        done = session_.is_quiet() && !session_.has_open_calls() &&
               machine.waiting_sends().empty() && settle_unsent(machine, now);
    });
    if (!done) {
        set_timer(worker.now().steady + time_between_looks);
    } else {
        in_transit_ = session_.exchange_store({}, nullptr);
        // Closing a journal can wait for the disk.
        worker.context().network.loop().post([this, &log = worker.context().log] {
            in_transit_ = {};
            state_.store(State::Closed);
            log.info(session_.name(), "removed, and its store is closed");
        });
    }
    worker.settle();
}

// False if that has left more to wait for.
bool Membership::settle_unsent(Machine& machine, Moment now) {
    if (machine.unsent_messages() == 0 || std::exchange(unsent_is_settled_, true)) {
        return true;
    }
    machine.leave_unsent(session_.store_outlasts_it(), now);
    return false;
}

}  // namespace fixgen::detail
