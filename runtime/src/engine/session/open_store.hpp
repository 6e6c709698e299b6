#pragma once

#include <memory>

#include "store/prefaulting_store.hpp"

namespace fixgen::detail {

struct OpenStore {
    std::unique_ptr<Store> store;
    // The same, if it is of these kinds.
    NonBlockingStore* non_blocking = nullptr;
    PrefaultingStore* prefaulting = nullptr;
};

}  // namespace fixgen::detail
