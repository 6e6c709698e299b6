#include <algorithm>

#include "platform/futex.hpp"
#include "platform/win32.hpp"

namespace fixgen::detail {

void wait_while_equal(std::atomic<int>& word, int value,
                      std::optional<std::chrono::nanoseconds> timeout) noexcept {
    constexpr std::chrono::nanoseconds longest = std::chrono::hours(24);
    DWORD limit = INFINITE;
    if (timeout) {
        // Rounded up, or a caller would spin through its last millisecond.
        const auto bounded = std::clamp(*timeout, {}, longest);
        limit = static_cast<DWORD>(std::chrono::ceil<std::chrono::milliseconds>(bounded).count());
    }
    ::WaitOnAddress(&word, &value, sizeof value, limit);
}

void wake_one(std::atomic<int>& word) noexcept {
    ::WakeByAddressSingle(&word);
}

void wake_all(std::atomic<int>& word) noexcept {
    ::WakeByAddressAll(&word);
}

}  // namespace fixgen::detail
