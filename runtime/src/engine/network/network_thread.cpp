#include "engine/network/network_thread.hpp"

#include <algorithm>

#include "engine/accept/listener.hpp"
#include "engine/network/dial.hpp"
#include "engine/network/lingering_close.hpp"
#include "log/logger.hpp"
#include "platform/heap.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t refusals_logged_per_second = 20;

}  // namespace

void NetworkThread::serve(const std::shared_ptr<Listener>& listener,
                          std::vector<Reachable> reachable) {
    loop_.post([this, listener, reachable = std::move(reachable)]() mutable {
        std::erase(listeners_, listener);
        if (closed_ || reachable.empty()) {
            listener->close();
            closed_listeners_.push_back(listener);
        } else {
            listener->serve(std::move(reachable));
            listeners_.push_back(listener);
        }
    });
}

void NetworkThread::dial(const Reachable& session, const Endpoint& host) {
    loop_.post([this, session, host] {
        if (!closed_) {
            SocketTask::start(dials_, std::make_shared<Dial>(*this, session, host));
        }
    });
}

void NetworkThread::return_free_memory() {
    // The delay gathers the requests of many sessions, and lets handler threads free theirs.
    loop_.post([this] { return_memory_at_ = std::min(return_memory_at_, steady_now() + 250ms); });
}

void NetworkThread::linger(Stream stream, std::string unwritten) {
    auto parting = std::make_shared<Arrival>(Arrival{std::move(stream), {}, std::move(unwritten)});
    loop_.post([this, parting] {
        if (lingering_.size() >= config_.max_pending_connections) {
            lingering_.front()->abandon();
        }
        SocketTask::start(lingering_,
                          std::make_shared<LingeringClose>(*this, std::move(parting->stream),
                                                           std::move(parting->input)));
    });
}

void NetworkThread::set_listening(bool listening) {
    loop_.post([this, listening] {
        if (std::exchange(listening_, listening) != listening) {
            std::ranges::for_each(listeners_, &Listener::follow_role);
        }
        while (!listening && !pending_.empty()) {
            pending_.front()->abandon();
        }
    });
}

void NetworkThread::close() {
    loop_.post([this] {
        closed_ = true;
        for (const auto& listener : listeners_) {
            listener->close();
        }
        for (SocketTask::List* list : {&pending_, &dials_}) {
            while (!list->empty()) {
                list->front()->abandon();
            }
        }
    });
}

void NetworkThread::finish() {
    close();
    loop_.post([this] {
        finishing_ = true;
        for (const auto& task : SocketTask::List(lingering_)) {
            task->abandon();
        }
    });
}

void NetworkThread::run() {
    while (!finishing_ || !lingering_.empty()) {
        const SteadyTime now = steady_now();
        const auto events = loop_.wait(now, return_memory_at_ - now);
        // Tasks come first, so that a Logon finds the session that was added just before it.
        for (const Loop::Task& task : loop_.take_tasks()) {
            task();
        }
        Loop::dispatch(events);
        loop_.timers().fire(steady_now());
        ended_.clear();
        closed_listeners_.clear();
        pending_count_.store(pending_.size());
        if (steady_now() >= return_memory_at_) {
            return_memory_at_ = never;
            detail::return_free_memory();
        }
    }
}

void NetworkThread::retire(SocketTask::List& list, SocketTask::List::iterator task) {
    ended_.splice(ended_.end(), list, task);
}

bool NetworkThread::make_room() {
    if (!lingering_.empty()) {
        lingering_.front()->abandon();
    }
    if (pending_.empty() || steady_now() - pending_.front()->began() < time_to_log_on) {
        return false;
    }
    // Its Logon may be waiting unread.
    const std::shared_ptr<SocketTask> oldest = pending_.front();
    oldest->poll();
    if (!oldest->ended()) {
        oldest->abandon();
    }
    return true;
}

void NetworkThread::count_refusal(DisconnectReason reason) {
    ++refusals_.at(static_cast<std::size_t>(reason));
}

std::array<std::uint64_t, 64> NetworkThread::refusals() const {
    std::array<std::uint64_t, 64> counts{};
    std::copy(refusals_.begin(), refusals_.end(), counts.begin());
    return counts;
}

void NetworkThread::refuse(DisconnectReason reason, const std::string& peer, std::string_view why) {
    count_refusal(reason);
    if (const SteadyTime now = steady_now(); now - log_window_ >= 1s) {
        log_window_ = now;
        lines_in_window_ = 0;
    }
    if (++lines_in_window_ <= refusals_logged_per_second) {
        log_.warning({}, "refused a connection from {} ({}): {}{}", peer, to_string(reason), why,
                     lines_in_window_ == refusals_logged_per_second
                         ? "; more within this second are counted, not logged"
                         : "");
    }
}

}  // namespace fixgen::detail
