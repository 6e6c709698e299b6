#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <string_view>

namespace fixgen::detail {

/// A queue of bytes that is written in place at one end and consumed at the other.
class Buffer {
public:
    [[nodiscard]] std::size_t size() const noexcept { return end_ - begin_; }
    [[nodiscard]] std::size_t capacity() const noexcept { return capacity_; }
    [[nodiscard]] bool empty() const noexcept { return end_ == begin_; }
    [[nodiscard]] std::string_view bytes() const noexcept { return {data_.get() + begin_, size()}; }

    /// Room for `size` more bytes, which count only once committed.
    char* reserve(std::size_t size) {
        if (capacity_ - end_ < size) [[unlikely]] {
            make_room(size);
        }
        return data_.get() + end_;
    }

    void commit(std::size_t size) noexcept { end_ += size; }

    void append(std::string_view bytes) {
        std::copy(bytes.begin(), bytes.end(), reserve(bytes.size()));
        commit(bytes.size());
    }

    void overwrite(std::size_t offset, std::string_view bytes) noexcept {
        std::copy(bytes.begin(), bytes.end(), data_.get() + begin_ + offset);
    }

    void consume(std::size_t size) noexcept {
        begin_ += size;
        if (begin_ >= end_) {
            begin_ = end_ = 0;
        }
    }

    /// Empties the buffer and gives its memory back.
    void release() noexcept { *this = Buffer(); }

    /// What a buffer may keep reserved while it is not needed.
    static constexpr std::size_t idle_capacity = std::size_t{64} << 10;

    /// Gives back what a burst has left unused. The bytes may move.
    void trim() {
        if (capacity_ > idle_capacity && size() < capacity_ / 4) {
            Buffer smaller;
            smaller.append(bytes());
            *this = std::move(smaller);
        }
    }

private:
    // Sliding only when half is free keeps the cost per byte constant.
    [[gnu::noinline]] void make_room(std::size_t more) {
        const std::size_t used = size();
        if (used + more <= capacity_ / 2) {
            std::memmove(data_.get(), data_.get() + begin_, used);
        } else {
            const std::size_t capacity = std::max<std::size_t>(2 * (used + more), 4096);
            auto data = std::make_unique_for_overwrite<char[]>(capacity);
            std::copy_n(data_.get() + begin_, used, data.get());
            data_ = std::move(data);
            capacity_ = capacity;
        }
        begin_ = 0;
        end_ = used;
    }

    std::unique_ptr<char[]> data_;
    std::size_t capacity_ = 0;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
};

}  // namespace fixgen::detail
