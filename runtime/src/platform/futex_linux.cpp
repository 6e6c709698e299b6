#include "platform/futex.hpp"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <ctime>

namespace fixgen::detail {

void wait_while_equal(std::atomic<int>& word, int value,
                      std::optional<std::chrono::nanoseconds> timeout) noexcept {
    const std::int64_t nanoseconds = timeout ? std::max<std::int64_t>(timeout->count(), 0) : 0;
    const timespec limit{.tv_sec = nanoseconds / 1'000'000'000,
                         .tv_nsec = nanoseconds % 1'000'000'000};
    ::syscall(SYS_futex, &word, FUTEX_WAIT_PRIVATE, value, timeout ? &limit : nullptr);
}

void wake_one(std::atomic<int>& word) noexcept {
    ::syscall(SYS_futex, &word, FUTEX_WAKE_PRIVATE, 1);
}

void wake_all(std::atomic<int>& word) noexcept {
    ::syscall(SYS_futex, &word, FUTEX_WAKE_PRIVATE, INT_MAX);
}

}  // namespace fixgen::detail
