#pragma once

#include "settings/config.hpp"

namespace fixgen::detail {

/// Whether the program has a call to Session::index() or Session::set_user_data(). It may then have
/// prepared a table or a pointer for its first sessions alone, and would crash on another.
inline constinit bool program_keeps_session_state = false;

inline bool expects_new_sessions(const EngineConfig& config) {
    return config.expect_new_sessions || !program_keeps_session_state;
}

}  // namespace fixgen::detail
