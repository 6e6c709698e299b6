#include "platform/files.hpp"

namespace fixgen::detail {

bool is_folder(const std::string& path) {
    const std::optional<FileStatus> status = file_status(path);
    return status && status->is_folder;
}

bool is_regular_file(const std::string& path) {
    const std::optional<FileStatus> status = file_status(path);
    return status && status->is_regular;
}

std::vector<std::string> missing_folders(std::string path) {
    std::vector<std::string> missing;
    while (path.find('/') != std::string::npos && !is_folder(path)) {
        missing.insert(missing.begin(), path);
        path.erase(path.rfind('/'));
    }
    return missing;
}

std::error_code make_folders(const std::string& path, Readers readers) {
    for (const std::string& missing : missing_folders(path)) {
        if (const std::error_code error = make_folder(missing, readers)) {
            return error;
        }
    }
    return {};
}

}  // namespace fixgen::detail
