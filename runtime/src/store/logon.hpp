#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace fixgen::detail {

/// Whether the third field says 35=A.
bool is_logon(std::string_view message) noexcept;

/// Overwrites the standard's secrets and those in `extra_tags` with asterisks, and corrects
/// CheckSum(10): the message stays well-formed, and the old sum would say something of them.
void blank_secrets(std::span<char> logon, std::span<const std::uint32_t> extra_tags) noexcept;

}  // namespace fixgen::detail
