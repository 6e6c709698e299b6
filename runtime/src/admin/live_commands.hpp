#pragma once

#include "admin/call.hpp"

namespace fixgen::detail::admin {

void reload(Call& call);
void suspend_session(Call& call);

}  // namespace fixgen::detail::admin
