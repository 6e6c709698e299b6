#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace fixgen::detail {

/// Opens the file, appends and closes it. A new file is for its owner only.
std::error_code append_to_file(const std::string& path, std::string_view text) noexcept;

std::error_code write_to_stderr(std::string_view text) noexcept;

/// Keeps the process running, and so writing, once its terminal has closed.
void ignore_terminal_hangup() noexcept;

}  // namespace fixgen::detail
