#include <cxxabi.h>

// MinGW's GCC keeps thread_local objects under one pthread key, and their destructors under
// another. A thread that ends clears its keys in the order in which they were made, which would
// free the objects before their destructors run (GCC's bug 83562). This makes the destructors' key
// first. Nothing calls it, so the link names it.
extern "C" [[gnu::constructor(101)]] void fixgen_order_thread_keys() {
    abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}
