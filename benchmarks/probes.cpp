#include "probes.hpp"

#include <fcntl.h>

#include <cstdlib>
#include <new>

using namespace bench;

extern "C" {

decltype(posix_fallocate) __real_posix_fallocate;

int __wrap_posix_fallocate(int file, off_t offset, off_t size) {
    ++segments_made_here;
    ++segments_made;
    return __real_posix_fallocate(file, offset, size);
}
}

void* operator new(std::size_t size) {
    ++allocations;
    void* memory = std::malloc(size);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}
