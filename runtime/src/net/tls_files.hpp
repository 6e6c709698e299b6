#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "net/options.hpp"

namespace fixgen::detail {

/// A file itself, or the files in a folder in the order of their names. None for an empty path.
std::vector<std::string> files_at(const std::string& path);

/// What the files that TlsOptions name held at one time, to tell when they have been replaced.
struct TlsFiles {
    static TlsFiles read(const TlsOptions& options);

    std::size_t certificate = 0;  ///< With its key.
    std::size_t authorities = 0;
    std::size_t revocations = 0;

    bool operator==(const TlsFiles&) const = default;
};

}  // namespace fixgen::detail
