#pragma once

#include <cstddef>
#include <new>
#include <utility>

namespace fixgen::detail {

/// The memory of one owning message: cells of one size, which never move. It lives in its own
/// first cell, so that a small message costs one allocation.
class CellPool {
public:
    static constexpr std::size_t cell_size = 64;

    static CellPool* create();
    void destroy() noexcept;

    void* take() {
        if (free_ != nullptr) [[unlikely]] {
            return std::exchange(free_, free_->next);
        }
        if (next_ == end_) [[unlikely]] {
            grow();
        }
        return std::exchange(next_, next_ + cell_size);
    }

    void give(void* cell) noexcept { free_ = ::new (cell) Link{free_}; }

    /// Whether some cell has ever pointed to memory of its own, which destroy() does not free.
    bool has_outside_memory = false;

private:
    struct Link {
        Link* next;
    };

    CellPool() = default;
    void grow();

    char* next_ = nullptr;
    char* end_ = nullptr;
    Link* free_ = nullptr;
    Link* blocks_ = nullptr;
    std::size_t size_ = 0;  // of all cells
};

}  // namespace fixgen::detail
