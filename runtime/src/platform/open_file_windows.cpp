#include "platform/open_file_windows.hpp"

#include <sddl.h>

#include <algorithm>
#include <array>

namespace fixgen::detail {
namespace {

// A program's arguments come in the machine's code page, whose text is hardly ever valid UTF-8.
std::wstring widen_path(const std::string& path) {
    std::wstring wide(path.size(), L'\0');
    const int size = static_cast<int>(path.size());
    int length =
        ::MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path.data(), size, wide.data(), size);
    if (length == 0) {
        length = ::MultiByteToWideChar(CP_ACP, 0, path.data(), size, wide.data(), size);
    }
    wide.resize(static_cast<std::size_t>(length));
    return wide;
}

/// In the notation of access lists.
std::wstring this_user() {
    HANDLE opened = nullptr;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &opened);
    const Win32Handle token{opened};
    struct {
        TOKEN_USER user;
        std::array<char, SECURITY_MAX_SID_SIZE> sid;
    } found{};
    DWORD size = 0;
    wchar_t* text = nullptr;
    if (::GetTokenInformation(token.get(), TokenUser, &found, sizeof found, &size) == 0 ||
        ::ConvertSidToStringSidW(found.user.User.Sid, &text) == 0) {
        throw std::system_error{last_win32_error(), "cannot tell which user runs this process"};
    }
    std::wstring user = text;
    ::LocalFree(text);
    return user;
}

}  // namespace

std::wstring native_path(const std::string& path) {
    const std::wstring given = widen_path(path);
    std::wstring full(::GetFullPathNameW(given.c_str(), 0, nullptr, nullptr), L'\0');
    const auto room = static_cast<DWORD>(full.size());
    full.resize(std::min(::GetFullPathNameW(given.c_str(), room, full.data(), nullptr), room));
    // A new folder must leave room for a name of 8.3 characters.
    if (full.size() < MAX_PATH - 12 || full.starts_with(LR"(\\?\)")) {
        return full;
    }
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

SECURITY_ATTRIBUTES* owner_only() {
    static SECURITY_ATTRIBUTES attributes = [] {
        // P: nothing is inherited from the parent folder. SY and BA stand where root does.
        const std::wstring list =
            L"D:P(A;OICI;FA;;;" + this_user() + L")(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)";
        SECURITY_ATTRIBUTES made{sizeof made, nullptr, FALSE};
        if (::ConvertStringSecurityDescriptorToSecurityDescriptorW(
                list.c_str(), SDDL_REVISION_1, &made.lpSecurityDescriptor, nullptr) == 0) {
            throw std::system_error{last_win32_error(), "cannot make an access list"};
        }
        return made;
    }();
    return &attributes;
}

Win32Handle open_file(const std::string& path, DWORD access, DWORD disposition, DWORD flags) {
    constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    SECURITY_ATTRIBUTES* const security = disposition == OPEN_EXISTING ? nullptr : owner_only();
    std::wstring native = native_path(path);
    Win32Handle file{
        ::CreateFileW(native.c_str(), access, shared, security, disposition, flags, nullptr)};
    const DWORD error = ::GetLastError();
    std::wstring().swap(native);  // now, as freeing it may change the last error
    ::SetLastError(error);
    return file;
}

std::error_code write_all(HANDLE file, std::string_view bytes) noexcept {
    constexpr std::size_t most_at_once = 1 << 20;
    while (!bytes.empty()) {
        const auto size = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
        DWORD written = 0;
        if (::WriteFile(file, bytes.data(), size, &written, nullptr) == 0) {
            return last_win32_error();
        }
        bytes.remove_prefix(written);
    }
    return {};
}

}  // namespace fixgen::detail
