#pragma once

#include "fixgen/codec/detail/rule_tables.hpp"
#include "fixgen/codec/view.hpp"

namespace fixgen::detail {

/// The last word on any rule. `rule` is one of the screen's, and the message is well-formed.
bool is_broken(const Rule& rule, const RuleScreen& screen, const Parsed& message) noexcept;

/// For a well-formed message whose table has rules. Null if it breaks none.
const Rule* first_broken_rule(const Parsed& message) noexcept;

/// The same, but it evaluates only the rules that the probes leave under suspicion.
const Rule* screen_rules(const Parsed& message) noexcept;

}  // namespace fixgen::detail
