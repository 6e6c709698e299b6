#pragma once

#include <atomic>
#include <chrono>
#include <optional>

namespace fixgen::detail {

/// Sleeps while `word` holds `value`, until wake_one() or the timeout. It may return early.
/// std::atomic's own wait has no timeout.
void wait_while_equal(std::atomic<int>& word, int value,
                      std::optional<std::chrono::nanoseconds> timeout) noexcept;

void wake_one(std::atomic<int>& word) noexcept;

}  // namespace fixgen::detail
