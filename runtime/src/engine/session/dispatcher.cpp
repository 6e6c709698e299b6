#include "engine/session/dispatcher.hpp"

#include <string>

#include "engine/calls/events.hpp"

namespace fixgen::detail {
namespace {

constexpr std::size_t receipts_per_step = 1024;
constexpr std::size_t calls_per_step = 256;
// So that a quiet session is not stopped by a queue that a busy one has filled.
constexpr std::uint32_t sends_before_holding = 32;
constexpr std::size_t usual_envelope_size = 256;

void lower_to(std::atomic<std::uint32_t>& least, std::uint32_t share) {
    std::uint32_t now = least.load(std::memory_order_relaxed);
    while (share != 0 && share < now && !least.compare_exchange_weak(now, share)) {
    }
}

Envelope envelope_of(Envelope::Kind kind, const View& message) {
    return {
        .kind = kind, .parts = {message.bytes()}, .dictionary = Access::table(message).dictionary};
}

}  // namespace

Dispatcher::Dispatcher(const Parts& parts)
    : worker_(parts.worker),
      application_(parts.application),
      session_(parts.session),
      pooled_(parts.worker.context().config.handler_threads != 0),
      timed_(parts.worker.context().config.latency_histograms),
      always_careful_(pooled_ || timed_ ||
                      (parts.store != nullptr && parts.store->background_commit() != nullptr)),
      careful_(always_careful_),
      parts_(parts),
      share_(parts.worker.context().config.queue_size / 4),
      receipts_(*this, parts.worker),
      pooled_calls_(session_, application_, parts.validation, parts.worker) {
    lower_to(worker_.context().least_throttle_share, parts.backpressure.throttle_share());
}

[[gnu::noinline]] Handling Dispatcher::deliver_carefully(const View& message) {
    if (is_held() || (delivering_ && slice_is_over())) {
        return Handling::NotNow;
    }
    if (pooled_) {
        return deliver_in_pool(Envelope::Kind::Message, message);
    }
    if (timed_) {
        worker_.socket_to_handler.add(steady_now() - batch_began_);
    }
    return deliver_here(message);
}

Handling Dispatcher::deliver_in_pool(Envelope::Kind kind, const View& message) {
    delivering_ = true;
    Envelope envelope = envelope_of(kind, message);
    envelope.flag = parts_.machine.redelivers(parts_.machine.next_inbound());
    envelope.time = timed_ ? batch_began_ : never;
    envelope.number = generation_;
    envelope.receipt = &receipts_.open();
    receipts_.attach(*envelope.receipt, message.bytes(), 0);
    push_to_pool(envelope);
    return Handling::Deferred;
}

Receipt& Dispatcher::open_receipt() {
    careful_ = true;
    return receipts_.open();
}

[[gnu::noinline]] Handling Dispatcher::defer(const View& message, Handling how) {
    const HandlerCall call = std::exchange(worker_.call(), {});
    // A failure takes effect at once, so that no later message is handled first.
    if (how != Handling::Failed) {
        receipts_.attach(*call.receipt, message.bytes(), call.queued_bytes);
        call.receipt->set_outcome(how);
    }
    call.receipt->release();
    return how == Handling::Failed ? how : Handling::Deferred;
}

Handling Dispatcher::deliver_reject(const View& reject) {
    if (!application_.wants_admin()) {
        return Handling::Done;
    }
    if (is_held()) {
        return Handling::NotNow;
    }
    if (pooled_) {
        return deliver_in_pool(Envelope::Kind::Admin, reject);
    }
    make_later_calls(SIZE_MAX);
    HandlerCall& call = worker_.call();
    call.source = this;
    application_.deliver_admin(session_, reject);
    call.source = nullptr;
    return call.receipt == nullptr ? Handling::Done : defer(reject, Handling::Done);
}

void Dispatcher::deliver_admin(const View& message) {
    if (application_.wants_admin()) {
        pooled_ ? push_to_pool(envelope_of(Envelope::Kind::Admin, message))
                : application_.deliver_admin(session_, message);
    }
}

void Dispatcher::tell(const Envelope& event) {
    if (pooled_) {
        push_to_pool(event);
        return;
    }
    // An invalid message can be reported in the middle of a reset.
    if (event.kind != Envelope::Kind::Invalid) {
        make_later_calls(SIZE_MAX);
    }
    application_.notify(session_, event);
}

void Dispatcher::report_stored(const Numbered& message) {
    if (application_.callbacks().on_stored != nullptr) {
        tell_later(event_of(message));
    }
}

void Dispatcher::report_unsent(const Unsent& message) {
    auto* const receipt = static_cast<Receipt*>(message.cause);
    if (application_.callbacks().on_send_failed != nullptr) {
        Envelope event = event_of(message);
        event.receipt = receipt;
        tell_later(event);
    } else if (receipt != nullptr) {
        // An application that withdraws a message knows of it.
        receipt->set_outcome(message.why == SendOutcome::Withdrawn ? Handling::Done
                                                                   : Handling::Failed);
        receipt->release();
    }
}

void Dispatcher::report_lost(const LostMessages& lost) {
    if (application_.callbacks().on_lost != nullptr) {
        tell_later(event_of(lost));
    }
}

void Dispatcher::tell_later(const Envelope& event) {
    if (pooled_) {
        push_to_pool(event);
    } else {
        later_.push(event);
        worker_.notify();
    }
}

void Dispatcher::push_to_pool(Envelope envelope) {
    envelope.session = &parts_.runner;
    pooled_calls_.bytes_under_way += PooledCalls::weight_of(envelope);
    worker_.push_to(worker_.context().pool_mailbox_of(parts_.index), envelope);
}

void Dispatcher::make_later_calls(std::size_t most) {
    std::string text;
    for (; most != 0 && !later_.empty(); --most) {
        const Envelope event = later_.take(text);
        Receipt* const receipt = event.receipt;
        const HandlerCall outer = std::exchange(
            worker_.call(),
            {.source = receipt != nullptr ? &receipt->source() : nullptr, .receipt = receipt});
        const bool returned = application_.notify(session_, event);
        worker_.call() = outer;
        if (receipt != nullptr) {
            receipt->set_outcome(returned ? Handling::Done : Handling::Failed);
            receipt->release();
        }
    }
}

bool Dispatcher::is_held() {
    if (const Backpressure* destination = waits_for_.load()) {
        if ((destination->flags() & destination->flag_for(parts_.backpressure)) != 0) {
            return true;
        }
        waits_for_.store(nullptr);
        sends_under_pressure_.store(0, std::memory_order_relaxed);
    }
    // What a handler thread has been given cannot be held back, and may all end at a throttle.
    const std::size_t pool_share = std::min(
        share_ / 4, usual_envelope_size *
                        worker_.context().least_throttle_share.load(std::memory_order_relaxed));
    return receipts_.weight() > share_ || pooled_calls_.bytes_under_way > pool_share ||
           throttled_messages_.load(std::memory_order_relaxed) >=
               throttle_share_.load(std::memory_order_relaxed) ||
           (parts_.store != nullptr && parts_.store->awaits_room());
}

void Dispatcher::note_pressure(const Backpressure& destination, Receipt* receipt) {
    const std::uint8_t flags = destination.flags();
    const Backpressure::Flag flag = destination.flag_for(parts_.backpressure);
    // Sends keep their order, as a cancel may follow another session's order. So the queue is
    // shared by admitting only so much from each source.
    if (const std::uint32_t share = destination.throttle_share();
        share != 0 && flag == Backpressure::HoldsOthers && receipt != nullptr &&
        receipt->mark_throttled()) {
        lower_to(worker_.context().least_throttle_share, share);
        throttle_share_.store(share, std::memory_order_relaxed);
        throttled_messages_.fetch_add(1, std::memory_order_relaxed);
    }
    if ((flags & flag) != 0 &&
        (flags != Backpressure::HoldsOthers ||
         sends_under_pressure_.fetch_add(1, std::memory_order_relaxed) >= sends_before_holding)) {
        waits_for_.store(&destination);
    }
}

void Dispatcher::catch_up() {
    make_later_calls(calls_per_step);
    for (std::size_t step = 0; step < receipts_per_step && receipts_.ready() != nullptr; ++step) {
        const Receipt& receipt = *receipts_.ready();
        if (const std::string_view message = receipts_.message(); !message.empty()) {
            if (timed_ && pooled_) {
                worker_.socket_to_handler.add(receipt.waited);
            }
            const bool comes_again =
                parts_.machine.finish(message, receipt.outcome(), worker_.now());
            if (comes_again) {
                receipts_.void_all();
            }
            generation_ += comes_again || receipt.skips_rest ? 1 : 0;
        }
        receipts_.pop();
    }
    careful_ = always_careful_ || !receipts_.empty();
    if (!later_.empty() || receipts_.ready() != nullptr) {
        worker_.notify();
    }
}

void Dispatcher::abandon() {
    receipts_.abandon([&](std::string_view message) { parts_.machine.abandon_deferred(message); });
}

void Dispatcher::set_validation(const Validation& validation) {
    if (pooled_) {
        const std::string_view bytes(reinterpret_cast<const char*>(&validation), sizeof validation);
        push_to_pool({.kind = Envelope::Kind::Validation, .parts = {bytes}});
    }
}

void Dispatcher::trim() {
    receipts_.trim();
    later_.trim();
}

void Dispatcher::release_memory() {
    receipts_.release_memory();
    later_.release_memory();
    if (pooled_) {
        push_to_pool({.kind = Envelope::Kind::Trim, .flag = true});
    }
}

void Dispatcher::trim_pool(std::size_t freed) {
    if (pooled_) {
        push_to_pool({.kind = Envelope::Kind::Trim, .number = freed});
    }
}

}  // namespace fixgen::detail
