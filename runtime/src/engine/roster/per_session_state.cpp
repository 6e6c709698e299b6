// This file is an object of its own in the library, and the runtime calls nothing in it. So it is
// linked, and sets the flag, only for a program that calls one of these two members. A flag that
// the calls set would come too late for a program whose first sessions have been idle.

#include "engine/roster/per_session_state.hpp"

#include "engine/session/session_backend.hpp"

namespace fixgen {
namespace {

[[maybe_unused]] const bool is_linked = detail::program_keeps_session_state = true;

}  // namespace

std::size_t Session::index() const noexcept {
    return static_cast<const detail::SessionBackend&>(*this).index();
}

void Session::set_user_data(void* data) noexcept {
    user_data_ = data;
}

}  // namespace fixgen
