#pragma once

#include <cstddef>

namespace fixgen::detail {

/// Has the allocator give its free pages back to the system. It can take milliseconds.
void return_free_memory() noexcept;

/// Gives back about `size` bytes that the calling thread has just freed. The call above does not
/// reach the end of any other thread's heap than the first one's.
void return_own_free_memory(std::size_t size) noexcept;

/// Gives back the whole pages among these allocated bytes, which may then read as zero.
void discard_pages(void* start, std::size_t size) noexcept;

}  // namespace fixgen::detail
