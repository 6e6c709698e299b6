#pragma once

#include "fixgen/store/memory.hpp"
#include "session/non_blocking_store.hpp"

namespace fixgen::detail {

/// What make_memory_store() does.
[[nodiscard]] std::unique_ptr<NonBlockingStore> make_non_blocking_memory_store(bool keep_messages);

}  // namespace fixgen::detail
