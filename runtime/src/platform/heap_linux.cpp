#include "platform/heap.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace fixgen::detail {

void return_free_memory() noexcept {
#if defined(__GLIBC__)
    malloc_trim(0);
#endif
}

void discard_pages(void* start, std::size_t size) noexcept {
    const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
    if (std::align(page, page, start, size) != nullptr) {
        ::madvise(start, size / page * page, MADV_DONTNEED);
    }
}

// The free pages are allocated again, so that they may be discarded.
void return_own_free_memory(std::size_t size) noexcept {
    constexpr std::size_t piece = std::size_t{1} << 20;
    std::array<void*, 128> pieces{};
    for (std::size_t index = 0; index < std::min(size / piece, pieces.size()); ++index) {
        if (void* const start = pieces[index] = std::malloc(piece)) {
            discard_pages(start, piece);
        }
    }
    for (void* const taken : pieces) {
        std::free(taken);
    }
}

}  // namespace fixgen::detail
