#include "net/tls_files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace fixgen::detail {
namespace {

std::size_t hash_of_files(const std::string& first, const std::string& second) {
    std::ostringstream contents;
    for (const std::string& path : {first, second}) {
        for (const std::string& file : files_at(path)) {
            // A pipe can be read only once, and that is OpenSSL's turn.
            if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
                contents << file
                         << std::ifstream(std::filesystem::path(file), std::ios::binary).rdbuf();
                contents.clear();
            }
        }
    }
    return std::hash<std::string>{}(contents.str());
}

}  // namespace

std::vector<std::string> files_at(const std::string& path) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored)) {
        return path.empty() ? std::vector<std::string>{} : std::vector{path};
    }
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(path, ignored)) {
        if (entry.is_regular_file(ignored)) {
            files.push_back(entry.path().string());
        }
    }
    std::ranges::sort(files);
    return files;
}

TlsFiles TlsFiles::read(const TlsOptions& options) {
    return {hash_of_files(options.certificate_file, options.key_file),
            hash_of_files(options.authority_file, options.authority_directory),
            hash_of_files(options.revocation_file, options.revocation_directory)};
}

}  // namespace fixgen::detail
