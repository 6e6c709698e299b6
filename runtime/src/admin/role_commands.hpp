#pragma once

#include "admin/call.hpp"

namespace fixgen::detail::admin {

/// What /health tells anyone who asks. `get_role` adds to it.
Json role_of(const standby::StandbyControl::Status& status);

void get_role(Call& call);
void hand_over(Call& call);
void take_over(Call& call);

// llfix's two. Without a PostgresUrl they ask about, enable and disable an instance's sessions.
void is_instance_primary(Call& call);
void set_is_instance_primary(Call& call);

}  // namespace fixgen::detail::admin
