#pragma once

// For NAME_windows.cpp alone: no portable source may see the macros of <windows.h>.

#include <winsock2.h>
// Winsock must come first.
#include <windows.h>

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace fixgen::detail {

inline constexpr std::size_t page_bytes = 4096;

/// A code of GetLastError() or Winsock. Its message is UTF-8, and it compares equal to the
/// std::errc that means the same.
std::error_code win32_error(DWORD code) noexcept;

inline std::error_code last_win32_error() noexcept {
    return win32_error(::GetLastError());
}

std::wstring to_utf16(std::string_view utf8);
std::string to_utf8(std::wstring_view utf16);

/// A FILETIME counts steps of 100 ns from 1601.
inline std::chrono::nanoseconds since_1970(FILETIME time) noexcept {
    constexpr std::int64_t steps_until_1970 = 116'444'736'000'000'000;
    const std::int64_t steps = std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
    return std::chrono::nanoseconds((steps - steps_until_1970) * 100);
}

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
