#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "platform/mapped_file.hpp"
#include "platform/open_file_windows.hpp"
#include "platform/touch_pages.hpp"

// After <windows.h>, which it needs.
#include <winioctl.h>

namespace fixgen::detail {
namespace {

/// The cause is that of the last call to Windows.
[[noreturn]] void fail_on(const std::string& path, const char* action) {
    const std::error_code error = last_win32_error();
    throw std::system_error{error, path + ": cannot " + action};
}

struct OpenFile {
    OpenFile(const std::string& path, DWORD access, DWORD disposition, DWORD flags = 0)
        : handle{open_file(path, access, disposition, flags)} {
        if (!handle || ::GetFileInformationByHandle(handle.get(), &facts) == 0) {
            fail_on(path, "open");
        }
    }

    [[nodiscard]] std::size_t size() const {
        return std::size_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow;
    }

    [[nodiscard]] bool is_same_as(const OpenFile& other) const {
        return facts.dwVolumeSerialNumber == other.facts.dwVolumeSerialNumber &&
               facts.nFileIndexHigh == other.facts.nFileIndexHigh &&
               facts.nFileIndexLow == other.facts.nFileIndexLow;
    }

    Win32Handle handle;
    BY_HANDLE_FILE_INFORMATION facts{};  // as they were when it was opened
};

/// The file behind each writable mapping. A sync needs both: the mapping hands its pages to the
/// file, and only the file can wait for the disk.
class WrittenFiles {
public:
    using File = std::shared_ptr<const OpenFile>;

    /// Never destroyed, as a journal may close after main() has returned.
    static WrittenFiles& instance() {
        static auto* const files = new WrittenFiles;
        return *files;
    }

    void add(const char* mapping, File file) {
        const std::lock_guard lock{mutex_};
        by_mapping_[mapping] = std::move(file);
    }

    /// Null for a mapping that is only read.
    File take(const char* mapping) {
        const std::lock_guard lock{mutex_};
        const auto entry = by_mapping_.extract(mapping);
        return entry ? std::move(entry.mapped()) : nullptr;
    }

    File behind(const char* address) {
        const std::lock_guard lock{mutex_};
        const auto next = by_mapping_.upper_bound(address);
        return next != by_mapping_.begin() ? std::prev(next)->second : nullptr;
    }

    std::vector<const char*> mappings_of(const OpenFile& file) {
        const std::lock_guard lock{mutex_};
        std::vector<const char*> found;
        for (const auto& [mapping, mapped] : by_mapping_) {
            if (mapped->is_same_as(file)) {
                found.push_back(mapping);
            }
        }
        return found;
    }

private:
    std::mutex mutex_;
    std::map<const char*, File> by_mapping_;
};

std::span<char> map_file(const std::string& path, HANDLE file, std::size_t size, bool writable) {
    if (size == 0) {
        return {};
    }
    const Win32Handle section{::CreateFileMappingW(
        file, nullptr, writable ? PAGE_READWRITE : PAGE_READONLY, 0, 0, nullptr)};
    const DWORD access = writable ? FILE_MAP_WRITE : FILE_MAP_READ;
    void* const start = section ? ::MapViewOfFile(section.get(), access, 0, 0, size) : nullptr;
    if (start == nullptr) {
        fail_on(path, "map");
    }
    return {static_cast<char*>(start), size};
}

// A compressed or sparse file finds its blocks only as it is written, which may be too late.
void make_plain(const std::string& path, const OpenFile& file) {
    const auto turn_off = [&](DWORD attribute, DWORD control, auto off) {
        DWORD unused = 0;
        if ((file.facts.dwFileAttributes & attribute) != 0 &&
            ::DeviceIoControl(file.handle.get(), control, &off, sizeof off, nullptr, 0, &unused,
                              nullptr) == 0) {
            fail_on(path, "allocate");
        }
    };
    turn_off(FILE_ATTRIBUTE_COMPRESSED, FSCTL_SET_COMPRESSION, USHORT{COMPRESSION_FORMAT_NONE});
    turn_off(FILE_ATTRIBUTE_SPARSE_FILE, FSCTL_SET_SPARSE, FILE_SET_SPARSE_BUFFER{FALSE});
}

// NTFS allocates as the end is set. The zeros are for the file systems that do not.
void grow(const std::string& path, const OpenFile& file, std::size_t size) {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
    LARGE_INTEGER start{};
    start.QuadPart = static_cast<LONGLONG>(file.size());
    if (::SetFileInformationByHandle(file.handle.get(), FileEndOfFileInfo, &end, sizeof end) == 0 ||
        ::SetFilePointerEx(file.handle.get(), start, nullptr, FILE_BEGIN) == 0) {
        fail_on(path, "allocate");
    }
    const std::string zeros(64 << 10, '\0');
    for (std::size_t at = file.size(); at < size; at += zeros.size()) {
        const std::string_view piece = std::string_view{zeros}.substr(0, size - at);
        if (const std::error_code error = write_all(file.handle.get(), piece)) {
            throw std::system_error{error, path + ": cannot allocate"};
        }
    }
}

// It fails so when the system is writing the same pages itself.
bool flush_view(const char* start, std::size_t size) noexcept {
    constexpr int most_attempts = 100;
    for (int attempt = 1; ::FlushViewOfFile(start, size) == 0; ++attempt) {
        if (::GetLastError() != ERROR_LOCK_VIOLATION || attempt == most_attempts) {
            return false;
        }
        ::Sleep(1);
    }
    return true;
}

}  // namespace

MappedFile::~MappedFile() {
    if (bytes_.empty()) {
        return;
    }
    const WrittenFiles::File file = WrittenFiles::instance().take(data());
    ::UnmapViewOfFile(data());
    if (file) {
        // Writes to a mapping leave the file's time as it was, and retention goes by that.
        FILETIME now{};
        ::GetSystemTimeAsFileTime(&now);
        ::SetFileTime(file->handle.get(), nullptr, nullptr, &now);
    }
}

MappedFile MappedFile::read(const std::string& path) {
    const OpenFile file{path, GENERIC_READ, OPEN_EXISTING};
    return MappedFile{map_file(path, file.handle.get(), file.size(), false)};
}

MappedFile MappedFile::write(const std::string& path, std::size_t size) {
    auto file = std::make_shared<const OpenFile>(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    make_plain(path, *file);
    if (size > file->size()) {
        grow(path, *file, size);
    }
    MappedFile mapped{map_file(path, file->handle.get(), std::max(size, file->size()), true)};
    if (mapped.size() != 0) {
        WrittenFiles::instance().add(mapped.data(), std::move(file));
    }
    return mapped;
}

// Windows has no such advice for a mapping.
void set_read_ahead(std::span<char> /*mapping*/, bool /*on*/) noexcept {}

void fault_in(std::span<char> range) noexcept {
    touch_pages(range, page_bytes);
}

// Unlocking what is not locked takes it out of the working set.
void unmap_pages(std::span<char> range) noexcept {
    ::VirtualUnlock(range.data(), range.size());
}

// Windows writes pages back once they have left the working set, and cannot be told to free them.
void write_back_and_forget(const std::string& /*path*/, std::size_t /*size*/) noexcept {}

int sync_range(std::span<char> range) noexcept {
    if (range.empty()) {
        return 0;  // Windows would take it for the whole rest of the mapping
    }
    const WrittenFiles::File file = WrittenFiles::instance().behind(range.data());
    if (!file) {
        return ERROR_INVALID_ADDRESS;
    }
    const bool synced =
        flush_view(range.data(), range.size()) && ::FlushFileBuffers(file->handle.get()) != 0;
    return synced ? 0 : static_cast<int>(::GetLastError());
}

void sync_path(const std::string& path) {
    // The least right that allows a flush. In a folder it is the right to make another.
    const OpenFile file{path, FILE_APPEND_DATA | FILE_READ_ATTRIBUTES, OPEN_EXISTING,
                        FILE_FLAG_BACKUP_SEMANTICS};
    for (const char* const mapping : WrittenFiles::instance().mappings_of(file)) {
        if (!flush_view(mapping, 0)) {
            fail_on(path, "sync");
        }
    }
    // A network share cannot flush a folder; replace_file() writes through for that.
    const bool of_folder = (file.facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    if (::FlushFileBuffers(file.handle.get()) == 0 &&
        !(of_folder && ::GetLastError() == ERROR_INVALID_FUNCTION)) {
        fail_on(path, "sync");
    }
}

// The lock is on the first byte, where `fixgen journal set` takes it too. A handle has 32
// significant bits.
FileLock::FileLock(const std::string& path) {
    OpenFile file{path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS};
    if (::LockFile(file.handle.get(), 0, 0, 1, 0) != 0) {
        descriptor_ = ::HandleToLong(file.handle.release());
    } else if (::GetLastError() != ERROR_LOCK_VIOLATION) {
        fail_on(path, "lock");
    }
}

FileLock::~FileLock() {
    if (held()) {
        const Win32Handle file{::LongToHandle(descriptor_)};
        ::UnlockFile(file.get(), 0, 0, 1, 0);  // closing alone may release it late
    }
}

}  // namespace fixgen::detail
