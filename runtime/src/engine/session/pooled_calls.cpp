#include "engine/session/pooled_calls.hpp"

#include "engine/session/session_runner.hpp"
#include "engine/worker/thread_memory.hpp"

namespace fixgen::detail {

void PooledCalls::push(const Envelope& envelope) {
    if (queue_.memory() == 0) {
        queue_.reserve(Buffer::idle_capacity / 4);
    }
    queue_.push(envelope);
}

void PooledCalls::run_next(Parser& parser, HandlerCall& call) {
    const Envelope envelope = queue_.front();
    Receipt* const receipt = envelope.receipt;
    call = {.source = receipt != nullptr ? &receipt->source() : nullptr, .receipt = receipt};
    if (envelope.kind == Envelope::Kind::Message) {
        run_message(envelope, parser);
    } else if (envelope.kind == Envelope::Kind::Admin) {
        application_.deliver_admin(session_, view_of(envelope, parser));
    } else if (envelope.kind == Envelope::Kind::Validation) {
        envelope.parts[0].copy(reinterpret_cast<char*>(&validation_), sizeof validation_);
    } else if (envelope.kind == Envelope::Kind::Scheduled) {
        call.posted = true;
        if (!envelope.session->scheduler().run_in_pool(envelope.number) && receipt != nullptr) {
            receipt->set_outcome(Handling::Failed);
        }
    } else if (!application_.notify(session_, envelope) && receipt != nullptr) {
        receipt->set_outcome(Handling::Failed);
    }
    call = {};
    queue_.pop();
    if (envelope.kind == Envelope::Kind::Trim) {
        envelope.flag ? queue_.release_memory() : queue_.trim();
        trim_thread(parser, envelope.number);
    }
    if (receipt != nullptr) {
        receipt->release();
    }
    bytes_under_way -= weight_of(envelope);
    worker_.notify();
}

void PooledCalls::run_message(const Envelope& envelope, Parser& parser) {
    Receipt& receipt = *envelope.receipt;
    if (envelope.number == skipped_generation_) {
        receipt.set_outcome(Handling::Failed);
        return;
    }
    const View message = view_of(envelope, parser);
    receipt.waited = envelope.time == never ? Duration{} : steady_now() - envelope.time;
    const Handling how = application_.deliver(session_, message);
    receipt.set_outcome(how);
    if (how == Handling::Failed && envelope.flag) {
        skipped_generation_ = envelope.number;
        receipt.skips_rest = true;
    }
}

// A view does not outlast its worker's parser, so the bytes are indexed again here. The session has
// judged them, with tolerances that this thread need not know.
View PooledCalls::view_of(const Envelope& envelope, Parser& parser) const {
    return parser.parse(*envelope.dictionary, envelope.parts[0], widest(validation_)).view;
}

}  // namespace fixgen::detail
