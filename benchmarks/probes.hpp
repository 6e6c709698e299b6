#pragma once

// Watches the engine from outside: the linker sends its system calls through the two probe files.

#include <atomic>
#include <cstdint>
#include <string_view>
#include <vector>

namespace bench {

/// The moments of one message in the router.
struct Passage {
    std::int64_t read = 0;  // just after the socket's read
    std::int64_t handled = 0;
    std::int64_t writing = 0;  // just before the socket's write
    std::int64_t written = 0;
};

/// By ClOrdID, which is a number. While it is empty, reads and writes are not looked at.
inline std::vector<Passage> passages;

/// While this is set, `time_in_send` grows by each send()'s duration.
inline bool timing_sends = false;
inline std::int64_t time_in_send = 0;

/// What the calling thread has done.
inline thread_local std::uint64_t allocations = 0;
inline thread_local std::uint64_t segments_made_here = 0;
inline std::atomic<std::uint64_t> segments_made{0};

/// Calls `visit` with the number in each ClOrdID(11) of some messages.
void for_each_id(std::string_view bytes, auto visit) {
    for (std::size_t at = 0; (at = bytes.find("\00111=", at)) != std::string_view::npos;) {
        std::size_t id = 0;
        for (at += 4; at < bytes.size() && bytes[at] >= '0'; ++at) {
            id = id * 10 + static_cast<std::size_t>(bytes[at] - '0');
        }
        visit(id);
    }
}

}  // namespace bench
