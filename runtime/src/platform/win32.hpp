#pragma once

// For NAME_windows.cpp alone: no portable source may see the macros of <windows.h>.

#include <winsock2.h>
// Winsock must come first.
#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace fixgen::detail {

/// A code of GetLastError() or Winsock. Its message is UTF-8, and it compares equal to the
/// std::errc that means the same.
std::error_code win32_error(DWORD code) noexcept;

inline std::error_code last_win32_error() noexcept {
    return win32_error(::GetLastError());
}

std::wstring to_utf16(std::string_view utf8);
std::string to_utf8(std::wstring_view utf16);

/// Owns a kernel object. Both of the ways in which Windows spells failure make an empty one.
class Win32Handle {
public:
    Win32Handle() = default;
    explicit Win32Handle(HANDLE handle)
        : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
    Win32Handle(Win32Handle&& other) noexcept : handle_(other.release()) {}
    Win32Handle& operator=(Win32Handle&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Win32Handle() {
        if (handle_ != nullptr) {
            ::CloseHandle(handle_);
        }
    }

    [[nodiscard]] HANDLE get() const { return handle_; }
    HANDLE release() { return std::exchange(handle_, nullptr); }
    explicit operator bool() const { return handle_ != nullptr; }

private:
    HANDLE handle_ = nullptr;
};

}  // namespace fixgen::detail
