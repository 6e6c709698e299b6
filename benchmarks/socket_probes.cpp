// Linked only where socket calls are timed, as the engine makes them directly if it can.

#include <sys/socket.h>

#include "measure.hpp"
#include "probes.hpp"

using namespace bench;

namespace {

void stamp(const void* bytes, ssize_t size, auto set) {
    if (size > 0) {
        for_each_id({static_cast<const char*>(bytes), static_cast<std::size_t>(size)},
                    [&](std::size_t id) { set(passages.at(id)); });
    }
}

}  // namespace

extern "C" {

decltype(recv) __real_recv;
decltype(send) __real_send;

ssize_t __wrap_recv(int socket, void* bytes, std::size_t size, int flags) {
    const ssize_t got = __real_recv(socket, bytes, size, flags);
    if (!passages.empty()) {
        stamp(bytes, got, [](Passage& passage) { passage.read = nanoseconds(); });
    }
    return got;
}

ssize_t __wrap_send(int socket, const void* bytes, std::size_t size, int flags) {
    if (!timing_sends && passages.empty()) {
        return __real_send(socket, bytes, size, flags);
    }
    const std::int64_t before = nanoseconds();
    const ssize_t sent = __real_send(socket, bytes, size, flags);
    const std::int64_t after = nanoseconds();
    if (timing_sends) {
        time_in_send += after - before;
    } else {
        stamp(bytes, sent, [&](Passage& passage) {
            passage.writing = before;
            passage.written = after;
        });
    }
    return sent;
}
}
