#pragma once

#include <cstddef>

#include "codec/read/parser.hpp"
#include "platform/heap.hpp"

namespace fixgen::detail {

/// Finishes a trim on a worker or a handler thread, after a session's largest buffer has shrunk by
/// `freed` bytes. No view of the thread's parser may be in use.
inline void trim_thread(Parser& parser, std::size_t freed) {
    // The other buffers, the smaller ones that it outgrew, and the parser's index of a message.
    constexpr std::size_t others_freed = 16;
    // The first call only notes that the outsize messages have stopped.
    parser.release_excess();
    parser.release_excess();
    return_own_free_memory(freed * others_freed);
}

}  // namespace fixgen::detail
