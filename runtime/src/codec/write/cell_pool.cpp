#include "fixgen/codec/detail/cell_pool.hpp"

#include <algorithm>

namespace fixgen::detail {

CellPool* CellPool::create() {
    static_assert(sizeof(CellPool) <= cell_size);
    CellPool pool;
    void* const cell = pool.take();
    return ::new (cell) CellPool(pool);
}

void CellPool::destroy() noexcept {
    for (Link* block = blocks_; block != nullptr;) {
        ::operator delete(std::exchange(block, block->next));
    }
}

// The first blocks are of the largest size that glibc's malloc serves from a thread's cache.
[[gnu::noinline]] void CellPool::grow() {
    const std::size_t size = std::clamp(size_, 16 * cell_size, 1024 * cell_size);
    void* const block = ::operator new(sizeof(Link) + size);
    blocks_ = ::new (block) Link{blocks_};
    next_ = static_cast<char*>(block) + sizeof(Link);
    end_ = next_ + size;
    size_ += size;
}

}  // namespace fixgen::detail
