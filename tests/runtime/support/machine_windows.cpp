#include <doctest/doctest.h>
#include <malloc.h>
#include <windows.h>

// After <windows.h>, which it needs.
#include <aclapi.h>

#include <array>
#include <atomic>
#include <bit>
#include <filesystem>
#include <random>

#include "support/machine.hpp"

// Where this program keeps the function's address.
extern "C" decltype(&SetFileInformationByHandle) __imp_SetFileInformationByHandle;

namespace machine {
namespace {

constexpr std::size_t page_size = 4096;

std::wstring wide(const std::string& text) {
    return native(text).wstring();
}

std::atomic<bool> disk_is_full{false};
decltype(&SetFileInformationByHandle) set_information = nullptr;

// A process cannot set a quota for itself, so this stands in for the call that grows a file.
BOOL WINAPI set_information_unless_full(HANDLE file, FILE_INFO_BY_HANDLE_CLASS kind, void* facts,
                                        DWORD size) {
    if (disk_is_full && kind == FileEndOfFileInfo) {
        ::SetLastError(ERROR_DISK_FULL);
        return FALSE;
    }
    return set_information(file, kind, facts, size);
}

}  // namespace

std::string make_temporary_folder(const std::string& prefix) {
    std::random_device random;
    std::filesystem::path path;
    do {
        // With letters that no single code page has.
        path = std::filesystem::temp_directory_path() /
               native(prefix + "\xc3\xa9\xe6\x97\xa5" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path));
    return path.generic_string();
}

const char* const missing_file_text = "File not found";  // in Wine's words

FullDisk::FullDisk() : undo_{disk_is_full.exchange(true)} {
    if (set_information == nullptr) {
        auto* const slot = &__imp_SetFileInformationByHandle;
        DWORD before = 0;
        REQUIRE(::VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &before) != 0);
        set_information = *slot;
        *slot = set_information_unless_full;
    }
}

FullDisk::~FullDisk() {
    disk_is_full = undo_ != 0;
}

std::string FullDisk::error_text() {
    const std::string text = std::system_category().message(ERROR_DISK_FULL);
    return text.substr(0, text.find('.'));
}

std::uint64_t bytes_allocated(const std::string& path) {
    const HANDLE file = ::CreateFileW(wide(path).c_str(), FILE_READ_ATTRIBUTES, 0, nullptr,
                                      OPEN_EXISTING, 0, nullptr);
    FILE_STANDARD_INFO facts{};
    REQUIRE(::GetFileInformationByHandleEx(file, FileStandardInfo, &facts, sizeof facts) != 0);
    ::CloseHandle(file);
    return static_cast<std::uint64_t>(facts.AllocationSize.QuadPart);
}

bool is_private(const std::string& path) {
    PACL list = nullptr;
    PSECURITY_DESCRIPTOR security = nullptr;
    REQUIRE(::GetNamedSecurityInfoW(wide(path).c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION,
                                    nullptr, nullptr, &list, nullptr, &security) == ERROR_SUCCESS);
    struct {
        TOKEN_USER user;
        std::array<char, SECURITY_MAX_SID_SIZE> sid;
    } us{};
    HANDLE token = nullptr;
    DWORD size = 0;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &token);
    REQUIRE(::GetTokenInformation(token, TokenUser, &us, sizeof us, &size) != 0);
    ::CloseHandle(token);

    bool only_ours = list != nullptr;
    for (DWORD index = 0; only_ours && index < list->AceCount; ++index) {
        void* entry = nullptr;
        ::GetAce(list, index, &entry);
        const PSID who = &static_cast<ACCESS_ALLOWED_ACE*>(entry)->SidStart;
        only_ours = ::EqualSid(who, us.user.User.Sid) || ::IsWellKnownSid(who, WinLocalSystemSid) ||
                    ::IsWellKnownSid(who, WinBuiltinAdministratorsSid);
    }
    ::LocalFree(security);
    return only_ours;
}

void set_variable(const char* name, const char* value) {
    REQUIRE(::SetEnvironmentVariableW(wide(name).c_str(),
                                      value != nullptr ? wide(value).c_str() : nullptr) != 0);
}

// Windows keeps no such count for a thread.
std::optional<std::int64_t> pages_read() {
    return std::nullopt;
}

std::size_t block_size(void* block) {
    return block != nullptr ? ::_msize(block) : 0;
}

std::span<char> map_fenced(std::size_t size) {
    void* const start = ::VirtualAlloc(nullptr, size + 2 * page_size, MEM_RESERVE, PAGE_NOACCESS);
    const std::span<char> pages{static_cast<char*>(start) + page_size, size};
    REQUIRE(::VirtualAlloc(pages.data(), size, MEM_COMMIT, PAGE_READWRITE) != nullptr);
    return pages;
}

void unmap_fenced(std::span<char> pages) {
    ::VirtualFree(pages.data() - page_size, 0, MEM_RELEASE);
}

ChildProcess::ChildProcess(const std::string& test_case) {
    std::wstring program(32768, L'\0');
    program.resize(::GetModuleFileNameW(nullptr, program.data(), DWORD(program.size())));
    std::wstring command = L"child --minimal \"--test-case=" + wide(test_case) + L'"';
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    PROCESS_INFORMATION child{};
    REQUIRE(::CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, FALSE, 0, nullptr,
                             nullptr, &startup, &child) != 0);
    ::CloseHandle(child.hThread);
    process_ = reinterpret_cast<std::intptr_t>(child.hProcess);
}

ChildProcess::~ChildProcess() {
    const auto process = std::bit_cast<HANDLE>(process_);
    ::TerminateProcess(process, 1);
    ::WaitForSingleObject(process, INFINITE);
    ::CloseHandle(process);
}

bool ChildProcess::is_running() const {
    return ::WaitForSingleObject(std::bit_cast<HANDLE>(process_), 0) == WAIT_TIMEOUT;
}

}  // namespace machine
