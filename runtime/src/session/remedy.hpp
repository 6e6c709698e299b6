#pragma once

#include <string>

#include "session/context.hpp"
#include "session/inbound.hpp"

namespace fixgen::detail {

/// For the log: the fault's text, and the setting or overlay line that would admit the message, if
/// there is one.
std::string text_with_remedy(const SessionContext& session, const Inbound& message,
                             const Fault& fault);

}  // namespace fixgen::detail
