#include "net/tls_files.hpp"

#include <algorithm>

#include "platform/files.hpp"

namespace fixgen::detail {
namespace {

std::size_t hash_of_files(const std::string& first, const std::string& second) {
    std::string contents;
    for (const std::string& path : {first, second}) {
        for (const std::string& file : files_at(path)) {
            // A pipe can be read only once, and that is OpenSSL's turn.
            if (is_regular_file(file)) {
                read_file(file, contents += file);
            }
        }
    }
    return std::hash<std::string>{}(contents);
}

}  // namespace

std::vector<std::string> files_at(const std::string& path) {
    if (!is_folder(path)) {
        return path.empty() ? std::vector<std::string>{} : std::vector{path};
    }
    std::vector<std::string> files;
    list_folder(path, files);
    for (std::string& file : files) {
        file.insert(0, path.ends_with('/') ? path : path + '/');
    }
    std::erase_if(files, [](const std::string& file) { return !is_regular_file(file); });
    std::ranges::sort(files);
    return files;
}

TlsFiles TlsFiles::read(const TlsOptions& options) {
    return {hash_of_files(options.certificate_file, options.key_file),
            hash_of_files(options.authority_file, options.authority_directory),
            hash_of_files(options.revocation_file, options.revocation_directory)};
}

}  // namespace fixgen::detail
