#include <array>

#include "platform/win32.hpp"

namespace fixgen::detail {
namespace {

/// std::system_category() writes its messages in the machine's code page.
class Win32Category final : public std::error_category {
public:
    [[nodiscard]] const char* name() const noexcept override { return "win32"; }

    [[nodiscard]] std::string message(int code) const override {
        std::array<wchar_t, 512> buffer{};
        const DWORD length = ::FormatMessageW(
            FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                FORMAT_MESSAGE_MAX_WIDTH_MASK,
            nullptr, static_cast<DWORD>(code), 0, buffer.data(), buffer.size(), nullptr);
        std::string text = to_utf8({buffer.data(), length});
        text.erase(text.find_last_not_of(". \r\n") + 1);
        return text.empty() ? "Windows error " + std::to_string(code) : text;
    }

    [[nodiscard]] std::error_condition default_error_condition(int code) const noexcept override {
        return std::system_category().default_error_condition(code);
    }
};

}  // namespace

std::error_code win32_error(DWORD code) noexcept {
    static const Win32Category category;
    return {static_cast<int>(code), category};
}

std::wstring to_utf16(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    const int size = static_cast<int>(utf8.size());
    wide.resize(static_cast<std::size_t>(
        size == 0 ? 0 : ::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size)));
    return wide;
}

std::string to_utf8(std::wstring_view utf16) {
    std::string narrow(3 * utf16.size(), '\0');
    const int size = static_cast<int>(utf16.size());
    narrow.resize(static_cast<std::size_t>(
        size == 0 ? 0
                  : ::WideCharToMultiByte(CP_UTF8, 0, utf16.data(), size, narrow.data(), 3 * size,
                                          nullptr, nullptr)));
    return narrow;
}

}  // namespace fixgen::detail
