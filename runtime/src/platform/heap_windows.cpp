#include <malloc.h>

#include <bit>
#include <memory>

#include "platform/heap.hpp"
#include "platform/win32.hpp"

namespace fixgen::detail {

void return_free_memory() noexcept {
    ::HeapCompact(std::bit_cast<HANDLE>(::_get_heap_handle()), 0);
}

// All threads share one heap, which gives large blocks back as they are freed.
void return_own_free_memory(std::size_t /*size*/) noexcept {}

// Unlocking what is not locked takes it out of the working set. MEM_RESET would free more, but
// leaves the bytes undefined.
void discard_pages(void* start, std::size_t size) noexcept {
    if (std::align(page_bytes, page_bytes, start, size) != nullptr) {
        ::VirtualUnlock(start, size / page_bytes * page_bytes);
    }
}

}  // namespace fixgen::detail
