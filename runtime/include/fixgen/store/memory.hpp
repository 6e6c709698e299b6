#pragma once

#include <memory>

#include "fixgen/session/store.hpp"

namespace fixgen {

/// A store that ends with the process. It holds every outbound message until the next reset;
/// without `keep_messages` it holds only the numbers, and every resend is gap-filled.
[[nodiscard]] std::unique_ptr<Store> make_memory_store(bool keep_messages = true);

}  // namespace fixgen
