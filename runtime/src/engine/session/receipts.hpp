#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "engine/session/receipt.hpp"
#include "session/buffer.hpp"

namespace fixgen::detail {

/// One session's receipts, oldest first, with their messages. They are reused, so that a session
/// allocates none once it is warm.
class Receipts {
public:
    Receipts(Dispatcher& source, Worker& worker) : source_(source), worker_(worker) {}

    [[nodiscard]] bool empty() const noexcept { return first_ == nullptr; }
    [[nodiscard]] std::size_t count() const noexcept { return count_; }
    /// The bytes that are tied up here and in queues, for the session's share.
    [[nodiscard]] std::size_t weight() const noexcept { return weight_; }

    /// A new last receipt, with one hold. It is void until it is given its message.
    Receipt& open();
    void attach(Receipt& last, std::string_view message, std::size_t queued_bytes);

    /// The oldest, if nothing holds it any longer.
    [[nodiscard]] Receipt* ready() const noexcept {
        return first_ != nullptr && !first_->is_held() ? first_ : nullptr;
    }
    /// Of the oldest; empty if that is void.
    [[nodiscard]] std::string_view message() const noexcept {
        return messages_.bytes().substr(0, first_->is_void_ ? 0 : first_->message_size_);
    }
    void pop() noexcept;
    /// Their messages will come again, so their outcomes no longer matter.
    void void_all() noexcept;

    /// Calls visit(message) for each that is not void, and voids it.
    template <class Visit>
    void abandon(Visit visit) {
        std::string_view messages = messages_.bytes();
        for (Receipt* receipt = first_; receipt != nullptr; receipt = receipt->next_) {
            if (!std::exchange(receipt->is_void_, true)) {
                visit(messages.substr(0, receipt->message_size_));
            }
            messages.remove_prefix(receipt->message_size_);
        }
    }

    [[nodiscard]] std::size_t memory() const noexcept {
        return std::max(messages_.capacity(), blocks_.size() * sizeof(Block));
    }
    void trim();
    void release_memory();

private:
    using Block = std::array<Receipt, 64>;

    Receipt* first_ = nullptr;
    Receipt* last_ = nullptr;
    Receipt* free_ = nullptr;
    std::size_t count_ = 0;
    std::size_t weight_ = 0;
    Buffer messages_;
    Dispatcher& source_;
    Worker& worker_;
    std::vector<std::unique_ptr<Block>> blocks_;
};

}  // namespace fixgen::detail
