#pragma once

#include <atomic>
#include <chrono>
#include <optional>

namespace fixgen::detail {

/// Sleeps while `word` holds `value`, until it is woken or the timeout ends. It may return early.
/// std::atomic's own wait has no timeout, and with MinGW's GCC 12 it can miss a wake-up.
void wait_while_equal(std::atomic<int>& word, int value,
                      std::optional<std::chrono::nanoseconds> timeout) noexcept;

void wake_one(std::atomic<int>& word) noexcept;
void wake_all(std::atomic<int>& word) noexcept;

/// Holds up any number of threads until it is opened, which is for good.
class Gate {
public:
    void open() noexcept {
        word_.store(1);
        wake_all(word_);
    }

    [[nodiscard]] bool is_open() const noexcept { return word_.load() != 0; }

    void wait() noexcept {
        while (!is_open()) {
            wait_while_equal(word_, 0, std::nullopt);
        }
    }

private:
    std::atomic<int> word_{0};
};

}  // namespace fixgen::detail
