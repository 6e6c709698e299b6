#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace fixgen::detail {

/// A buffer whose first kilobyte lies in one page: a store across two costs as much as a field.
class AlignedText {
public:
    AlignedText() = default;
    AlignedText(const AlignedText&) = delete;
    AlignedText& operator=(const AlignedText&) = delete;

    char* data() const noexcept { return data_; }
    std::size_t size() const noexcept { return size_; }

    /// Keeps the text.
    void grow(std::size_t size) {
        std::vector<char> block(size + alignment);
        char* const data =
            block.data() + (0 - reinterpret_cast<std::uintptr_t>(block.data())) % alignment;
        if (size_ != 0) {
            std::memcpy(data, data_, size_);
        }
        block_.swap(block);
        data_ = data;
        size_ = size;
    }

private:
    static constexpr std::size_t alignment = 1024;

    char* data_ = nullptr;
    std::size_t size_ = 0;
    std::vector<char> block_;
};

}  // namespace fixgen::detail
