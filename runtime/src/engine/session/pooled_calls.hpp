#pragma once

#include <atomic>

#include "engine/application.hpp"
#include "engine/session/receipt.hpp"
#include "engine/worker/envelope_queue.hpp"

namespace fixgen::detail {

/// The calls that one session has waiting on its handler thread, which owns this.
class PooledCalls {
public:
    PooledCalls(Session& session, const Application& application, Validation validation,
                Worker& worker)
        : session_(session), application_(application), validation_(validation), worker_(worker) {}

    [[nodiscard]] bool empty() const { return queue_.empty(); }
    void push(const Envelope& envelope);
    /// Makes the oldest call, with `call` telling its sends whose they are.
    void run_next(Parser& parser, HandlerCall& call);

    /// The Scheduler bounds its own calls. They may never pause, so neither input nor a new
    /// connection waits for them.
    static std::size_t weight_of(const Envelope& envelope) {
        return envelope.kind == Envelope::Kind::Scheduled ? 0 : envelope.size();
    }

    /// From the worker's push to the end of the call. Both threads use it.
    std::atomic<std::size_t> bytes_under_way{0};
    /// The next session in the thread's round.
    PooledCalls* next = nullptr;

private:
    void run_message(const Envelope& envelope, Parser& parser);
    [[nodiscard]] View view_of(const Envelope& envelope, Parser& parser) const;

    Session& session_;
    const Application& application_;
    Validation validation_;
    Worker& worker_;
    EnvelopeQueue queue_;
    /// A handler has failed, and the messages of this generation will come again.
    std::uint64_t skipped_generation_ = UINT64_MAX;
};

}  // namespace fixgen::detail
