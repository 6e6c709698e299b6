#include "platform/mapped_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <system_error>
#include <utility>

#include "platform/touch_pages.hpp"

namespace fixgen::detail {
namespace {

// MADV_POPULATE_WRITE, which C libraries older than Linux 5.14 lack.
constexpr int populate_write = 23;

class OpenFile {
public:
    OpenFile(const std::string& path, int flags)
        : path_{path}, descriptor_{::open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR)} {
        if (descriptor_ < 0) {
            fail(errno, "open");
        }
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() {
        if (descriptor_ >= 0) {
            ::close(descriptor_);
        }
    }

    [[noreturn]] void fail(int code, const char* action) const {
        throw std::system_error{code, std::generic_category(), path_ + ": cannot " + action};
    }

    int get() const { return descriptor_; }
    int release() { return std::exchange(descriptor_, -1); }

    std::size_t size() const {
        struct stat status {};
        if (::fstat(descriptor_, &status) != 0) {
            fail(errno, "read");
        }
        return static_cast<std::size_t>(status.st_size);
    }

    std::span<char> map(int protection) const {
        const std::size_t length = size();
        if (length == 0) {
            return {};
        }
        void* start = ::mmap(nullptr, length, protection, MAP_SHARED, descriptor_, 0);
        if (start == MAP_FAILED) {
            fail(errno, "map");
        }
        return {static_cast<char*>(start), length};
    }

private:
    const std::string& path_;
    int descriptor_;
};

std::size_t page_size() {
    return static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
}

std::span<char> from_page_start(std::span<char> range) {
    const std::size_t lead = reinterpret_cast<std::uintptr_t>(range.data()) % page_size();
    return {range.data() - lead, range.size() + lead};
}

}  // namespace

MappedFile::~MappedFile() {
    if (!bytes_.empty()) {
        ::munmap(data(), size());
    }
}

MappedFile MappedFile::read(const std::string& path) {
    return MappedFile{OpenFile{path, O_RDONLY}.map(PROT_READ)};
}

MappedFile MappedFile::write(const std::string& path, std::size_t size) {
    const OpenFile file{path, O_RDWR | O_CREAT};
    const std::size_t present = file.size();
    // The kernel would answer with SIGXFSZ, which ends the process.
    if (rlimit limit{};
        size > present && ::getrlimit(RLIMIT_FSIZE, &limit) == 0 && size > limit.rlim_cur) {
        file.fail(EFBIG, "allocate");
    }
    int code = EINTR;
    while (code == EINTR) {
        code = ::posix_fallocate(file.get(), 0, static_cast<off_t>(std::max(size, present)));
    }
    if (code != 0) {
        file.fail(code, "allocate");
    }
    return MappedFile{file.map(PROT_READ | PROT_WRITE)};
}

void set_read_ahead(std::span<char> mapping, bool on) noexcept {
    ::madvise(mapping.data(), mapping.size(), on ? MADV_NORMAL : MADV_RANDOM);
}

void fault_in(std::span<char> range) noexcept {
    if (range.empty()) {
        return;
    }
    const std::span<char> pages = from_page_start(range);
    if (::madvise(pages.data(), pages.size(), populate_write) != 0 && errno == EINVAL) {
        touch_pages(pages, page_size());
    }
}

void unmap_pages(std::span<char> range) noexcept {
    ::madvise(range.data(), range.size(), MADV_DONTNEED);
}

void write_back_and_forget(const std::string& path, std::size_t size) noexcept {
    if (const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC); file >= 0) {
        const auto length = static_cast<off_t>(size);
        ::sync_file_range(file, 0, length, SYNC_FILE_RANGE_WRITE | SYNC_FILE_RANGE_WAIT_AFTER);
        ::posix_fadvise(file, 0, length, POSIX_FADV_DONTNEED);
        ::close(file);
    }
}

int sync_range(std::span<char> range) noexcept {
    const std::span<char> pages = from_page_start(range);
    return ::msync(pages.data(), pages.size(), MS_SYNC) == 0 ? 0 : errno;
}

void sync_path(const std::string& path) {
    const OpenFile file{path, O_RDONLY};
    if (::fsync(file.get()) != 0) {
        file.fail(errno, "sync");
    }
}

FileLock::FileLock(const std::string& path) {
    OpenFile file{path, O_RDWR | O_CREAT};
    if (::flock(file.get(), LOCK_EX | LOCK_NB) == 0) {
        descriptor_ = file.release();
    } else if (errno != EWOULDBLOCK) {
        file.fail(errno, "lock");
    }
}

FileLock::~FileLock() {
    if (held()) {
        ::close(descriptor_);
    }
}

}  // namespace fixgen::detail
