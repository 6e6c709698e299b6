#pragma once

#include "fixgen/codec/detail/rule_tables.hpp"
#include "fixgen/codec/detail/tables.hpp"
#include "fixgen/codec/sent.hpp"

namespace fixgen::detail {

inline bool rules_bind_writers(const MessageTable& table) noexcept {
    return table.rules != nullptr && table.rules->binds_writers;
}

/// Passes on a message that keeps its rules, and refuses one that does not. It reads the finished
/// text as a receiver would, so every kind of writer gets the receiver's verdict.
class RuleCheckingSink final : public Sink {
public:
    explicit RuleCheckingSink(Sink& next) noexcept : next_(next) {}

    /// For a message whose table has rules.
    Result<Sent> submit(const Outbound& message) noexcept override;

private:
    Sink& next_;
};

}  // namespace fixgen::detail
