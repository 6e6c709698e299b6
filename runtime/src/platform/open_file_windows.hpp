#pragma once

#include <string>
#include <string_view>
#include <system_error>

#include "platform/win32.hpp"

namespace fixgen::detail {

/// Absolute, and in the form that Windows needs for its length.
std::wstring native_path(const std::string& path);

/// For what only this user may open, besides the system and its administrators.
SECURITY_ATTRIBUTES* owner_only();

/// Empty on failure, with the cause in GetLastError(). As on Linux, others may meanwhile read,
/// write, rename or delete the file. A new one is for its owner only.
Win32Handle open_file(const std::string& path, DWORD access, DWORD disposition = OPEN_EXISTING,
                      DWORD flags = FILE_ATTRIBUTE_NORMAL);

std::error_code write_all(HANDLE file, std::string_view bytes) noexcept;

}  // namespace fixgen::detail
