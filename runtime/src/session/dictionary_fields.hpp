#pragma once

// Which messages and fields a dictionary has, and where it puts them.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "fixgen/codec/dictionary.hpp"
#include "fixgen/codec/sent.hpp"

namespace fixgen::detail {

inline std::span<const Member> members_of(const Scope& scope) noexcept {
    return {scope.members, scope.size};
}

/// Among these members, or else within their groups; null if it is nowhere. `path` gains the
/// counters that lead to it, each with a dot.
const Member* find_member(const Tables& tables, std::span<const Member> members, std::uint32_t tag,
                          std::string* path = nullptr);

/// As the dictionary has it for this message; where it lacks the tag, as the standard has.
bool is_header_tag(const Dictionary& dictionary, std::string_view msg_type, std::uint32_t tag);

/// Whether a peer with this dictionary would take the tag in this message.
bool admits_tag(const Dictionary& dictionary, std::string_view msg_type, std::uint32_t tag);

/// Whether the field's enum admits the value. Empty if this message has no enum for the field.
std::optional<bool> lists_value(const Dictionary& dictionary, std::string_view msg_type,
                                std::uint32_t tag, std::string_view value);

/// For a typed application message from another dictionary of the same version: whether this one
/// has no such type.
bool lacks_message(const Dictionary& dictionary, const Outbound& message) noexcept;

}  // namespace fixgen::detail
