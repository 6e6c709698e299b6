#pragma once

// What the suites need of files, memory and processes. Each system has its own source.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace machine {

inline std::filesystem::path native(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

/// A new folder, with '/' between the parts of its path.
std::string make_temporary_folder(const std::string& prefix);

/// What the system says of a file that is not there.
extern const char* const missing_file_text;

/// No file can be made larger than a page while this lives.
class FullDisk {
public:
    FullDisk();
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

    /// What the system then says.
    static std::string error_text();

private:
    std::uint64_t undo_ = 0;
};

std::uint64_t bytes_allocated(const std::string& path);

/// Whether no other ordinary user may open it.
bool is_private(const std::string& path);

/// A null value removes the variable.
void set_variable(const char* name, const char* value);

/// Page faults of the calling thread that waited for a file, if the system counts them.
std::optional<std::int64_t> pages_read();

/// The size of a block from malloc().
std::size_t block_size(void* block);

/// Pages between two that cannot be touched.
std::span<char> map_fenced(std::size_t size);
void unmap_fenced(std::span<char> pages);

/// This program again, running one test case, until this object kills it.
class ChildProcess {
public:
    explicit ChildProcess(const std::string& test_case);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    [[nodiscard]] bool is_running() const;

private:
    std::intptr_t process_ = 0;
};

}  // namespace machine
