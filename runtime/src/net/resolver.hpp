#pragma once

#include <functional>
#include <memory>

#include "net/address.hpp"

namespace fixgen::detail {

/// Looks names up in the background, so that a slow name service delays only those who ask it.
class Resolver {
public:
    Resolver();

    /// Does not wait for the name service; no callback runs once this has returned.
    ~Resolver();

    /// Calls `done` on any thread.
    void look_up(const Endpoint& endpoint, std::function<void(Resolution)> done);

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace fixgen::detail
