#include <algorithm>
#include <array>
#include <atomic>

#include "platform/files.hpp"
#include "platform/open_file_windows.hpp"

namespace fixgen::detail {
namespace {

/// Begins the name of a file that is on its way out.
constexpr std::string_view removed_prefix = "fixgen-removed-";

std::error_code unless(BOOL succeeded) {
    return succeeded != 0 ? std::error_code{} : last_win32_error();
}

bool says_missing(std::error_code error) {
    return error.value() == ERROR_FILE_NOT_FOUND || error.value() == ERROR_PATH_NOT_FOUND;
}

/// Where the last part of a path begins.
std::size_t name_start(std::string_view path) {
    return path.find_last_of("/\\") + 1;
}

/// Adds the names that match a pattern, as the disk spells them.
std::error_code find_names(const std::string& pattern, std::vector<std::string>& names) {
    const std::wstring native = native_path(pattern);
    WIN32_FIND_DATAW found{};
    const HANDLE search = ::FindFirstFileW(native.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) {
        return unless(::GetLastError() == ERROR_FILE_NOT_FOUND);
    }
    do {
        if (std::string name = to_utf8(found.cFileName); name != "." && name != "..") {
            names.push_back(std::move(name));
        }
    } while (::FindNextFileW(search, &found) != 0);
    const std::error_code error = unless(::GetLastError() == ERROR_NO_MORE_FILES);
    ::FindClose(search);
    return error;
}

std::error_code move_file(const std::string& from, const std::string& to) {
    const std::wstring source = native_path(from);
    const std::wstring target = native_path(to);
    return unless(::MoveFileExW(source.c_str(), target.c_str(),
                                MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

bool is_device_name(std::string_view name) {
    std::string stem(name.substr(0, name.find('.')));
    for (char& letter : stem) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    const bool is_port = stem.size() == 4 && (stem.starts_with("COM") || stem.starts_with("LPT")) &&
                         stem[3] >= '0' && stem[3] <= '9';
    return is_port || stem == "CON" || stem == "PRN" || stem == "AUX" || stem == "NUL";
}

}  // namespace

std::string absolute_path(const std::string& path) {
    std::string full = to_utf8(native_path(path));
    if (full.empty()) {
        throw std::system_error{win32_error(ERROR_INVALID_NAME), path};
    }
    std::ranges::replace(full, '\\', '/');
    if (full.starts_with("//?/UNC/")) {
        return full.erase(2, 6);
    }
    const bool has_drive = full.starts_with("//?/") && full.size() > 5 && full[5] == ':';
    return has_drive ? full.substr(4) : full;
}

std::string normal_path(const std::string& path) {
    return absolute_path(path);
}

std::optional<FileStatus> file_status(const std::string& path) {
    // What the folder records of a file lags behind while that is open.
    const Win32Handle file =
        open_file(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!file || ::GetFileInformationByHandle(file.get(), &facts) == 0) {
        return std::nullopt;
    }
    const auto written =
        std::chrono::floor<std::chrono::seconds>(since_1970(facts.ftLastWriteTime));
    const bool folder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    return FileStatus{folder, !folder && ::GetFileType(file.get()) == FILE_TYPE_DISK,
                      std::uint64_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow,
                      std::chrono::sys_seconds(written)};
}

std::error_code list_folder(const std::string& path, std::vector<std::string>& names) {
    return path.empty() ? win32_error(ERROR_PATH_NOT_FOUND) : find_names(path + "/*", names);
}

std::error_code make_folder(const std::string& path, Readers readers) {
    SECURITY_ATTRIBUTES* const security = readers == Readers::OwnerOnly ? owner_only() : nullptr;
    const std::wstring native = native_path(path);
    return unless(::CreateDirectoryW(native.c_str(), security) != 0 ||
                  ::GetLastError() == ERROR_ALREADY_EXISTS);
}

std::error_code remove_folder(const std::string& path) {
    const std::wstring native = native_path(path);
    return unless(::RemoveDirectoryW(native.c_str()));
}

// Windows may refuse to delete a mapped file, and keeps the name of one that is open. It renames
// both. What then cannot be deleted is tried again with the next removal from that folder.
std::error_code remove_file(const std::string& path) {
    static std::atomic<std::uint64_t> removals{0};
    const std::string folder = path.substr(0, name_start(path));
    const std::string aside = folder + std::string(removed_prefix);
    const std::error_code error = move_file(
        path, aside + std::to_string(::GetCurrentProcessId()) + '-' + std::to_string(++removals));
    if (says_missing(error)) {
        return {};
    }
    if (error) {
        // A full disk may have no room for the new name.
        const std::wstring native = native_path(path);
        return unless(::DeleteFileW(native.c_str()));
    }
    std::vector<std::string> leftovers;
    find_names(aside + '*', leftovers);
    for (const std::string& name : leftovers) {
        open_file(folder + name, DELETE, OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE);
    }
    return {};
}

std::error_code replace_file(const std::string& from, const std::string& to) {
    // A virus scanner holds a new file for a moment, and does not always share it.
    constexpr int most_attempts = 20;
    constexpr DWORD pause_milliseconds = 10;
    std::error_code error = move_file(from, to);
    for (int attempt = 1; attempt < most_attempts && (error.value() == ERROR_ACCESS_DENIED ||
                                                      error.value() == ERROR_SHARING_VIOLATION ||
                                                      error.value() == ERROR_USER_MAPPED_FILE);
         ++attempt) {
        if (remove_file(to) || attempt > 1) {
            ::Sleep(pause_milliseconds);
        }
        error = move_file(from, to);
    }
    return error;
}

std::error_code read_file(const std::string& path, std::string& bytes, std::size_t limit) {
    const Win32Handle file = open_file(path, GENERIC_READ);
    if (!file) {
        const std::error_code error = last_win32_error();
        return is_folder(path) ? std::make_error_code(std::errc::is_a_directory) : error;
    }
    std::array<char, 16384> block;
    for (DWORD size = 1; size != 0 && bytes.size() <= limit;) {
        if (::ReadFile(file.get(), block.data(), block.size(), &size, nullptr) == 0) {
            return unless(::GetLastError() == ERROR_BROKEN_PIPE);  // which is how a pipe ends
        }
        bytes.append(block.data(), size);
    }
    return {};
}

std::error_code write_file(const std::string& path, std::string_view bytes) {
    const Win32Handle file = open_file(path, GENERIC_WRITE, CREATE_ALWAYS);
    return file ? write_all(file.get(), bytes) : last_win32_error();
}

bool is_allowed_in_names(char character) {
    return static_cast<unsigned char>(character) >= ' ' &&
           std::string_view{R"(<>:"/\|?*)"}.find(character) == std::string_view::npos;
}

std::string why_name_is_ambiguous(const std::string& path) {
    const std::string name = path.substr(name_start(path));
    if (name.ends_with('.') || name.ends_with(' ')) {
        return "Windows drops a dot or a space from the end of a name";
    }
    if (is_device_name(name)) {
        return "Windows takes that name for a device";
    }
    std::vector<std::string> found;
    find_names(path, found);
    if (!found.empty() && std::ranges::find(found, name) == found.end()) {
        return "Windows ignores case, and " + found.front() + " is there already";
    }
    return {};
}

}  // namespace fixgen::detail
