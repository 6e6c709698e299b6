#pragma once

#include <fixgen/settings/settings.hpp>
#include <optional>

#include "settings/config.hpp"

namespace fixgen::detail {

/// The session that a template with `pattern` makes for a Logon that asks for `wanted`: each `*`
/// takes the Logon's value. Nothing if it does not match, or a value is unfit to name a session.
std::optional<SessionId> fill_template(const SessionId& pattern, const SessionId& wanted);

/// Of two templates that match, the one with the higher result is taken.
int specificity(const SessionId& pattern);

/// The settings of the session `id`, from fill_template(), alone.
Settings settings_from_template(const SessionSetup& acceptor_template, const SessionId& id);

/// The same, resolved. Throws SetupError.
SessionSetup setup_from_template(const SessionSetup& acceptor_template, const SessionId& id);

}  // namespace fixgen::detail
