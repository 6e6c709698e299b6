#pragma once

namespace fixgen::detail {

/// Has the allocator give its free pages back to the system. It can take milliseconds.
void return_free_memory() noexcept;

}  // namespace fixgen::detail
