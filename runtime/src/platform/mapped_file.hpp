#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace fixgen::detail {

// Failures here throw std::system_error, whose text names the path.

/// A whole file, shared with the page cache. On Linux it holds no descriptor.
class MappedFile {
public:
    MappedFile() = default;
    MappedFile(MappedFile&& other) noexcept : bytes_{std::exchange(other.bytes_, {})} {}
    MappedFile& operator=(MappedFile&& other) noexcept {
        MappedFile taken{std::move(other)};
        std::swap(bytes_, taken.bytes_);
        return *this;
    }
    ~MappedFile();

    static MappedFile read(const std::string& path);

    /// Creates the file for its owner alone if it is missing, and grows it to `size` if it is
    /// shorter. Every block is allocated, so that no write to the mapping finds the disk full.
    static MappedFile write(const std::string& path, std::size_t size);

    [[nodiscard]] char* data() const noexcept { return bytes_.data(); }
    [[nodiscard]] std::size_t size() const noexcept { return bytes_.size(); }
    [[nodiscard]] std::span<char> span() const noexcept { return bytes_; }
    [[nodiscard]] std::string_view bytes() const noexcept { return {data(), size()}; }

private:
    explicit MappedFile(std::span<char> bytes) : bytes_{bytes} {}

    std::span<char> bytes_;
};

/// Read-ahead is on at first. It cuts the time to fault in a large range to a third, but a single
/// fault can then take a millisecond, and makes pages of up to 2 MiB, which a sync writes whole.
void set_read_ahead(std::span<char> mapping, bool on) noexcept;

/// Takes the write faults of a mapped range now. Another thread may be writing to it.
void fault_in(std::span<char> range) noexcept;

/// Takes whole pages out of a mapping. Their contents stay in the file.
void unmap_pages(std::span<char> range) noexcept;

/// Writes the first `size` bytes of a file, and frees their pages if none is mapped.
/// It promises nothing, and so reports nothing.
void write_back_and_forget(const std::string& path, std::size_t size) noexcept;

/// Waits until a mapped range is on the disk. Returns 0, or a code for error_text().
[[nodiscard]] int sync_range(std::span<char> range) noexcept;

/// Waits until a file, or a folder's list of names, is on the disk.
void sync_path(const std::string& path);

/// An exclusive lock that ends with this object or its process.
class FileLock {
public:
    explicit FileLock(const std::string& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// False when someone else has it.
    [[nodiscard]] bool held() const noexcept { return descriptor_ >= 0; }

private:
    int descriptor_ = -1;
};

}  // namespace fixgen::detail
