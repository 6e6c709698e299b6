#pragma once

#include "engine/worker/envelope_queue.hpp"
#include "engine/worker/mailbox.hpp"

namespace fixgen::detail {

/// A worker's way into another thread's mailbox. A worker can neither wait nor drop, so what finds
/// no room is kept here, in order. Each session's share bounds how much that can be.
class MailboxWriter {
public:
    explicit MailboxWriter(Mailbox& mailbox) : mailbox_(&mailbox) {}

    void push(const Envelope& envelope) {
        if (!kept_.empty() || !mailbox_->push(envelope)) [[unlikely]] {
            kept_.push(envelope);
        }
    }

    void retry() {
        while (!kept_.empty() && mailbox_->push(kept_.front())) {
            kept_.pop();
        }
        kept_.trim();
    }

    [[nodiscard]] std::size_t kept_bytes() const { return kept_.bytes(); }

private:
    Mailbox* mailbox_;
    EnvelopeQueue kept_;
};

}  // namespace fixgen::detail
