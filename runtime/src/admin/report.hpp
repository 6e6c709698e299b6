#pragma once

#include <span>
#include <string>

#include "admin/dialogue.hpp"
#include "admin/json.hpp"

// What the admin port shows of sessions, with secrets masked.

namespace fixgen::detail::admin {

/// As replies show it and requests give it.
std::string session_name(const SessionSetup& setup);

std::uint64_t uptime_seconds(const Control& control);

Json session_state(const Context& context, std::size_t session, const SessionSnapshot& figures);

/// The settings on which all of `sessions` agree. There must be at least one.
Json shared_settings(const Context& context, std::span<const std::size_t> sessions);

}  // namespace fixgen::detail::admin
