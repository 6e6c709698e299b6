#include "net/calls_linux.hpp"

#include <dlfcn.h>

namespace fixgen::detail {

bool socket_calls_can_be_direct() noexcept {
#if defined(__x86_64__) && defined(__GLIBC__)
    static const bool untouched = [] {
        void* const libc = dlopen("libc.so.6", RTLD_LAZY | RTLD_NOLOAD);
        if (libc == nullptr) {
            return false;
        }
        const bool same = dlsym(libc, "recv") == reinterpret_cast<void*>(&recv) &&
                          dlsym(libc, "send") == reinterpret_cast<void*>(&send) &&
                          dlsym(libc, "socket") == reinterpret_cast<void*>(&socket);
        dlclose(libc);
        return same;
    }();
    return untouched;
#else
    return false;
#endif
}

}  // namespace fixgen::detail
