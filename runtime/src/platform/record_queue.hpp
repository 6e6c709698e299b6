#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>
#include <span>

#include "platform/heap.hpp"

namespace fixgen::detail {

/// Records of any size, from many threads to one, without locks. A record is a size word and its
/// bytes; the word stays zero until the bytes are complete, so the reader zeroes what it consumes.
class RecordQueue {
public:
    explicit RecordQueue(std::size_t bytes)
        : capacity_(bytes / word),
          words_(static_cast<std::uint64_t*>(std::calloc(capacity_, word))) {
        if (!words_) {
            throw std::bad_alloc();
        }
    }

    /// Calls fill(char*) with room for `size` bytes, unless the queue is too full.
    template <class Fill>
    bool push(std::size_t size, Fill fill) noexcept {
        const std::size_t needed = words_for(size);
        std::uint64_t tail = 0;
        std::size_t skipped = 0;
        do {
            const std::uint64_t head = head_.load(std::memory_order_acquire);
            tail = tail_.load(std::memory_order_relaxed);
            const std::size_t before_end = capacity_ - tail % capacity_;
            skipped = needed > before_end ? before_end : 0;
            if (tail + skipped + needed - head > capacity_) {
                return false;
            }
        } while (!tail_.compare_exchange_weak(tail, tail + skipped + needed));
        if (skipped != 0) {
            size_word(tail).store(wrap, std::memory_order_release);
        }
        tail += skipped;
        fill(bytes_at(tail));
        size_word(tail).store(size, std::memory_order_release);
        return true;
    }

    /// Hands the oldest record to take(span), if it is complete. For the one reader.
    template <class Take>
    bool pop(Take take) {
        const std::uint64_t head = head_.load(std::memory_order_relaxed);
        const std::uint64_t size = size_word(head).load(std::memory_order_acquire);
        if (size == 0) {
            return false;
        }
        if (size != wrap) {
            take(std::span<const char>(bytes_at(head), size));
            std::memset(bytes_at(head), 0, size);
        }
        size_word(head).store(0, std::memory_order_relaxed);
        const std::size_t used = size == wrap ? capacity_ - head % capacity_ : words_for(size);
        head_.store(head + used, std::memory_order_release);
        return true;
    }

    /// For the reader: gives back the pages that records have used, if they are many, for as long
    /// as the queue stays empty. It goes round like a writer, so none is ever in the same place.
    void trim() noexcept {
        if (!is_worth_trimming()) {
            return;
        }
        std::uint64_t head = head_.load(std::memory_order_relaxed);
        for (const std::uint64_t end = head + capacity_; head < end;) {
            const std::size_t size = std::min(capacity_ / 8 + 1, capacity_ - head % capacity_);
            if (std::uint64_t empty = head; !tail_.compare_exchange_strong(empty, head + size)) {
                return;
            }
            discard_pages(words_.get() + head % capacity_, size * word);
            head_.store(head += size, std::memory_order_release);
        }
        trimmed_at_ = head;
    }
    [[nodiscard]] bool is_worth_trimming() const noexcept {
        return (popped() - trimmed_at_) * word >= std::size_t{256} << 10;
    }

    [[nodiscard]] std::uint64_t pushed() const noexcept { return tail_.load(); }
    [[nodiscard]] std::uint64_t popped() const noexcept { return head_.load(); }
    [[nodiscard]] bool half_full() const noexcept { return pushed() - popped() > capacity_ / 2; }
    [[nodiscard]] std::size_t largest_record() const noexcept { return capacity_ * word / 4; }

private:
    struct Free {
        void operator()(std::uint64_t* words) const noexcept { std::free(words); }
    };

    static constexpr std::size_t word = sizeof(std::uint64_t);
    static constexpr std::uint64_t wrap = ~std::uint64_t{0};

    static std::size_t words_for(std::size_t size) noexcept { return 1 + (size + word - 1) / word; }

    std::atomic_ref<std::uint64_t> size_word(std::uint64_t at) noexcept {
        return std::atomic_ref<std::uint64_t>(words_.get()[at % capacity_]);
    }
    char* bytes_at(std::uint64_t at) noexcept {
        return reinterpret_cast<char*>(words_.get() + at % capacity_ + 1);
    }

    std::size_t capacity_;
    std::unique_ptr<std::uint64_t, Free> words_;  // from calloc, so unused pages cost nothing
    alignas(64) std::atomic<std::uint64_t> tail_{0};
    alignas(64) std::atomic<std::uint64_t> head_{0};
    std::uint64_t trimmed_at_ = 0;
};

}  // namespace fixgen::detail
