#include "engine/session/receipts.hpp"

#include <utility>

namespace fixgen::detail {

Receipt& Receipts::open() {
    if (free_ == nullptr) {
        for (Receipt& receipt : *blocks_.emplace_back(std::make_unique<Block>())) {
            receipt.source_ = &source_;
            receipt.worker_ = &worker_;
            receipt.next_ = std::exchange(free_, &receipt);
        }
        messages_.reserve(Buffer::idle_capacity / 4);
    }
    Receipt& receipt = *std::exchange(free_, free_->next_);
    receipt.holds_.store(1, std::memory_order_relaxed);
    receipt.outcome_.store(Handling::Done, std::memory_order_relaxed);
    receipt.is_void_ = true;
    receipt.skips_rest = false;
    receipt.waited = {};
    receipt.next_ = nullptr;
    receipt.message_size_ = receipt.weight_ = 0;
    (first_ == nullptr ? first_ : last_->next_) = &receipt;
    last_ = &receipt;
    ++count_;
    return receipt;
}

void Receipts::attach(Receipt& last, std::string_view message, std::size_t queued_bytes) {
    messages_.append(message);
    last.is_void_ = false;
    last.message_size_ = message.size();
    last.weight_ = message.size() + queued_bytes;
    weight_ += last.weight_;
}

void Receipts::pop() noexcept {
    Receipt& receipt = *std::exchange(first_, first_->next_);
    messages_.consume(receipt.message_size_);
    weight_ -= receipt.weight_;
    --count_;
    receipt.next_ = std::exchange(free_, &receipt);
}

void Receipts::void_all() noexcept {
    abandon([](std::string_view) {});
}

void Receipts::trim() {
    messages_.trim();
    if (empty() && blocks_.size() > 1) {
        free_ = nullptr;
        blocks_ = std::vector<std::unique_ptr<Block>>();
    }
}

void Receipts::release_memory() {
    if (empty()) {
        messages_.release();
        free_ = nullptr;
        blocks_.clear();
    }
}

}  // namespace fixgen::detail
