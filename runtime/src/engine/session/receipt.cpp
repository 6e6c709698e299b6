#include "engine/session/receipt.hpp"

#include "engine/session/dispatcher.hpp"

namespace fixgen::detail {

void Receipt::release() noexcept {
    Worker& worker = *worker_;
    Dispatcher& source = *source_;
    const std::uint32_t before = holds_.fetch_sub(1, std::memory_order_acq_rel);
    if (before == (throttled | 1)) {
        source.note_throttle_passed();
    }
    if ((before & ~throttled) == 1) {
        worker.notify();
    }
}

Receipt* HandlerCall::hold() {
    if (receipt == nullptr && source != nullptr) {
        receipt = &source->open_receipt();
    }
    if (receipt != nullptr) {
        receipt->hold();
    }
    return receipt;
}

}  // namespace fixgen::detail
