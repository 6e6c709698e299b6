#pragma once

#include <optional>
#include <string_view>

#include "fixgen/session/id.hpp"

namespace fixgen::detail {

/// The session that a connection's first framed message asks for, seen from our side: its
/// TargetCompID is the result's sender. Nothing if it is no Logon or lacks a CompID.
std::optional<SessionId> identify(std::string_view message);

/// Negative if `configured` cannot serve `wanted`. Sub and Location IDs count only where
/// `configured` has them, and among several sessions the highest result is the right one.
int match(const SessionId& configured, const SessionId& wanted) noexcept;

}  // namespace fixgen::detail
