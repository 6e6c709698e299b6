#pragma once

#include <fixgen/engine/handler.hpp>
#include <vector>

namespace fixgen::detail {

/// The callbacks of several handlers as those of one, which lacks a callback where they all do.
/// Handlers describes how they are called.
class CombinedCallbacks {
public:
    explicit CombinedCallbacks(std::vector<const Callbacks*> handlers);
    CombinedCallbacks(const CombinedCallbacks&) = delete;
    CombinedCallbacks& operator=(const CombinedCallbacks&) = delete;

    [[nodiscard]] const Callbacks& callbacks() const { return combined_; }

private:
    std::vector<const Callbacks*> handlers_;
    std::vector<const MessageTable*> handled_;
    Callbacks combined_;
};

}  // namespace fixgen::detail
