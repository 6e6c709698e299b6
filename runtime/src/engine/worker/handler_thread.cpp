#include "engine/worker/handler_thread.hpp"

#include <thread>

#include "engine/session/session_runner.hpp"

namespace fixgen::detail {

void HandlerThread::run(bool spin) {
    while (!finishing_.load() || !empty()) {
        if (drain() || spin) {
            continue;
        }
        asleep_.store(1);
        if (empty() && !finishing_.load()) {
            wait_while_equal(asleep_, 1, std::nullopt);
        } else {
            std::this_thread::yield();
        }
        asleep_.store(0);
    }
    finished_.store(true);
}

void HandlerThread::finish() {
    finishing_.store(true);
    rouse();
}

bool HandlerThread::drain() {
    const ThreadRole outer = std::exchange(
        this_thread_role, {.pool_of = &context_, .pool_call = &call_, .pool_mailbox = this});
    bool worked = false;
    for (sort_mail(); first_ != nullptr; sort_mail()) {
        PooledCalls& calls = *std::exchange(first_, first_->next);
        calls.run_next(parser_, call_);
        if (!calls.empty()) {
            join_round(calls);
        }
        worked = true;
    }
    this_thread_role = outer;
    return worked;
}

// The sessions' shares bound what can come before a call has been made.
void HandlerThread::sort_mail() {
    bool trims = false;
    while (pop([&](const Envelope& envelope) {
        trims |= envelope.kind == Envelope::Kind::Trim;
        PooledCalls& calls = envelope.session->pooled_calls();
        if (calls.empty()) {
            join_round(calls);
        }
        calls.push(envelope);
    })) {
    }
    if (trims) [[unlikely]] {
        trim();
    }
}

void HandlerThread::join_round(PooledCalls& calls) {
    calls.next = nullptr;
    (first_ == nullptr ? first_ : last_->next) = &calls;
    last_ = &calls;
}

}  // namespace fixgen::detail
