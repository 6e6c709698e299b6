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

// The free pages are allocated again, so that they may be discarded.
void return_own_free_memory(std::size_t size) noexcept {
    constexpr std::size_t piece = std::size_t{1} << 20;
    const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
    std::array<void*, 128> pieces{};
    for (std::size_t index = 0; index < std::min(size / piece, pieces.size()); ++index) {
        void* start = pieces[index] = std::malloc(piece);
        if (std::size_t room = piece;
            start != nullptr && std::align(page, page, start, room) != nullptr) {
            ::madvise(start, room / page * page, MADV_DONTNEED);
        }
    }
    for (void* const taken : pieces) {
        std::free(taken);
    }
}

}  // namespace fixgen::detail
