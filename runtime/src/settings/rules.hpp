#pragma once

// Each function folds the keys of one subject, which mean something only together, into
// `draft.setup`. The session's role must be settled first.

#include "settings/given_keys.hpp"
#include "settings/table.hpp"

namespace fixgen::detail::cfg {

/// Comes before the others, as llfix's keys stand for some of theirs.
void apply_llfix_rules(Draft& draft, const GivenKeys& given);

void apply_tls_rules(Draft& draft, const GivenKeys& given);

void apply_proxy_rules(Draft& draft, const GivenKeys& given);

void apply_template_rules(Draft& draft, const GivenKeys& given);

void apply_schedule_rules(Draft& draft, const GivenKeys& given);

}  // namespace fixgen::detail::cfg
