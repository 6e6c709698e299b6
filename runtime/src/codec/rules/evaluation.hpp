#pragma once

// The plain way to apply rules, which has the last word on each.

#include "fixgen/codec/detail/rule_tables.hpp"
#include "fixgen/codec/view.hpp"

namespace fixgen::detail {

/// `rule` is one of the screen's, and the message is well-formed.
bool is_broken(const Rule& rule, const RuleScreen& screen, const Parsed& message) noexcept;

/// For a well-formed message whose table has rules. Null if it breaks none.
const Rule* first_broken_rule(const Parsed& message) noexcept;

}  // namespace fixgen::detail
