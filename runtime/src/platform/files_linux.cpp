#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>

#include "platform/descriptor.hpp"
#include "platform/files.hpp"
#include "platform/text_output.hpp"

namespace fixgen::detail {
namespace {

std::error_code errno_code() {
    return {errno, std::generic_category()};
}

}  // namespace

std::string absolute_path(const std::string& path) {
    return std::filesystem::absolute(path);
}

std::string normal_path(const std::string& path) {
    return std::filesystem::absolute(path).lexically_normal();
}

std::optional<FileStatus> file_status(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) {
        return std::nullopt;
    }
    return FileStatus{S_ISDIR(status.st_mode), S_ISREG(status.st_mode),
                      static_cast<std::uint64_t>(status.st_size),
                      std::chrono::sys_seconds(std::chrono::seconds(status.st_mtime))};
}

std::error_code list_folder(const std::string& path, std::vector<std::string>& names) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path, error); !error && entry != end(entry);
         entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
    return error;
}

std::error_code make_folder(const std::string& path, Readers readers) {
    const mode_t mode = readers == Readers::OwnerOnly ? S_IRWXU : S_IRWXU | S_IRWXG | S_IRWXO;
    return ::mkdir(path.c_str(), mode) == 0 || errno == EEXIST ? std::error_code{} : errno_code();
}

std::error_code remove_folder(const std::string& path) {
    return ::rmdir(path.c_str()) == 0 ? std::error_code{} : errno_code();
}

std::error_code remove_file(const std::string& path) {
    std::error_code error;
    std::filesystem::remove(path, error);
    return error;
}

std::error_code replace_file(const std::string& from, const std::string& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

std::error_code read_file(const std::string& path, std::string& bytes, std::size_t limit) {
    const Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
    if (!file) {
        return errno_code();
    }
    std::array<char, 16384> block;
    for (ssize_t size = 1; size != 0 && bytes.size() <= limit;) {
        size = ::read(file.get(), block.data(), block.size());
        if (size < 0 && errno != EINTR) {
            return errno_code();
        }
        bytes.append(block.data(), size < 0 ? 0 : static_cast<std::size_t>(size));
    }
    return {};
}

std::error_code write_file(const std::string& path, std::string_view bytes) {
    return ::truncate(path.c_str(), 0) == 0 || errno == ENOENT ? append_to_file(path, bytes)
                                                               : errno_code();
}

bool is_allowed_in_names(char character) {
    return character != '/' && character != '\0';
}

std::string why_name_is_ambiguous(const std::string& /*path*/) {
    return {};
}

}  // namespace fixgen::detail
