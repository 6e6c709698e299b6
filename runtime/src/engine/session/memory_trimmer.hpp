#pragma once

#include "engine/session/connection.hpp"
#include "engine/session/dispatcher.hpp"

namespace fixgen::detail {

/// Gives back what a session's buffers, and its threads', took in a burst, a while after it.
class MemoryTrimmer {
public:
    MemoryTrimmer(Worker& worker, Machine& machine, Connection& connection, Dispatcher& dispatcher)
        : worker_(worker), machine_(machine), connection_(connection), dispatcher_(dispatcher) {}

    [[nodiscard]] SteadyTime deadline() const { return due_; }
    /// Whether a buffer of this size calls for a trim, and none is planned.
    [[nodiscard]] bool should_plan(std::size_t memory) const {
        return memory > Buffer::idle_capacity && due_ == never;
    }

    void note_peak() { peak_ = std::max(peak_, memory()); }
    /// True if that has moved the deadline.
    bool plan();
    void trim();

private:
    [[nodiscard]] std::size_t memory() const;

    SteadyTime due_ = never;
    std::size_t peak_ = 0;  // since the last trim
    Worker& worker_;
    Machine& machine_;
    Connection& connection_;
    Dispatcher& dispatcher_;
};

}  // namespace fixgen::detail
