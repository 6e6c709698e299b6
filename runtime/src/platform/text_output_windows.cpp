#include "platform/open_file_windows.hpp"
#include "platform/text_output.hpp"

namespace fixgen::detail {

std::error_code append_to_file(const std::string& path, std::string_view text) noexcept {
    // With only this right, each write goes to the end, whoever else appends.
    const Win32Handle file = open_file(path, FILE_APPEND_DATA, OPEN_ALWAYS);
    return file ? write_all(file.get(), text) : last_win32_error();
}

std::error_code write_to_stderr(std::string_view text) noexcept {
    return write_all(::GetStdHandle(STD_ERROR_HANDLE), text);
}

// There is no such signal, and the settings refuse to ignore it: see features.hpp.
void ignore_terminal_hangup() noexcept {}

}  // namespace fixgen::detail
