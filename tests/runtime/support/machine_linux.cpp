#include <doctest/doctest.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "support/machine.hpp"

namespace machine {
namespace {

std::size_t page_size() {
    return static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
}

struct stat status_of(const std::string& path) {
    struct stat status {};
    REQUIRE(::stat(path.c_str(), &status) == 0);
    return status;
}

/// Returns the limit before.
rlim_t limit_file_size(rlim_t size) {
    rlimit before{};
    ::getrlimit(RLIMIT_FSIZE, &before);
    const rlimit after{size, before.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &after);
    return before.rlim_cur;
}

}  // namespace

std::string make_temporary_folder(const std::string& prefix) {
    std::string path = std::filesystem::temp_directory_path() / (prefix + "XXXXXX");
    REQUIRE(::mkdtemp(path.data()) != nullptr);
    return path;
}

const char* const missing_file_text = "No such file or directory";

FullDisk::FullDisk() : undo_{limit_file_size(4096)} {}

FullDisk::~FullDisk() {
    limit_file_size(undo_);
}

std::string FullDisk::error_text() {
    return "File too large";
}

std::uint64_t bytes_allocated(const std::string& path) {
    return static_cast<std::uint64_t>(status_of(path).st_blocks) * 512;
}

bool is_private(const std::string& path) {
    return (status_of(path).st_mode & ALLPERMS & ~S_IRWXU) == 0;
}

void set_variable(const char* name, const char* value) {
    REQUIRE((value != nullptr ? ::setenv(name, value, 1) : ::unsetenv(name)) == 0);
}

std::optional<std::int64_t> pages_read() {
    rusage usage{};
    REQUIRE(::getrusage(RUSAGE_THREAD, &usage) == 0);
    return usage.ru_majflt;
}

std::size_t block_size(void* block) {
    return ::malloc_usable_size(block);
}

std::span<char> map_fenced(std::size_t size) {
    void* const start =
        ::mmap(nullptr, size + 2 * page_size(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    const std::span<char> pages{static_cast<char*>(start) + page_size(), size};
    REQUIRE(::mprotect(pages.data(), size, PROT_READ | PROT_WRITE) == 0);
    return pages;
}

void unmap_fenced(std::span<char> pages) {
    ::munmap(pages.data() - page_size(), pages.size() + 2 * page_size());
}

ChildProcess::ChildProcess(const std::string& test_case) {
    std::string program = "/proc/self/exe";
    std::string choice = "--test-case=" + test_case;
    std::string quiet = "--minimal";
    const std::array<char*, 4> arguments{program.data(), choice.data(), quiet.data(), nullptr};
    pid_t child = 0;
    REQUIRE(::posix_spawn(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) ==
            0);
    process_ = child;
}

ChildProcess::~ChildProcess() {
    ::kill(static_cast<pid_t>(process_), SIGKILL);
    ::waitpid(static_cast<pid_t>(process_), nullptr, 0);
}

bool ChildProcess::is_running() const {
    siginfo_t ended{};
    ::waitid(P_PID, static_cast<id_t>(process_), &ended, WEXITED | WNOHANG | WNOWAIT);
    return ended.si_pid == 0;
}

}  // namespace machine
