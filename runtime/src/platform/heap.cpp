#include "platform/heap.hpp"

#include <malloc.h>

namespace fixgen::detail {

void return_free_memory() noexcept {
#if defined(__GLIBC__)
    malloc_trim(0);
#endif
}

}  // namespace fixgen::detail
