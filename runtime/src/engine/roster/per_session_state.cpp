// This file is an object of its own in the library, and the runtime calls nothing in it. So it is
// linked, and sets the flag, only for a program that calls one of these two functions. A flag that
// the calls set would come too late for a program whose first sessions have been idle.

#include "engine/roster/per_session_state.hpp"

#include "engine/session/session_backend.hpp"

namespace fixgen::detail {
namespace {

[[maybe_unused]] const bool is_linked = program_keeps_session_state = true;

}  // namespace

std::size_t index_of(const Session& session) noexcept {
    return static_cast<const SessionBackend&>(session).index();
}

void note_user_data() noexcept {}

}  // namespace fixgen::detail
