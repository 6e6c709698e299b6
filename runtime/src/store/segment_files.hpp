#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "platform/mapped_file.hpp"

namespace fixgen::detail::journal {

/// A segment that is open for reading, with its header checked.
struct Segment {
    MappedFile file;
    std::size_t first_record = 0;
    bool numbers_only = false;
};

/// Finds and reads one session's segments, with no lock. Any thread may call it.
/// Failures throw SetupError or std::system_error.
class SegmentFiles {
public:
    /// `store` is the FileStorePath.
    SegmentFiles(const std::string& store, const std::string& session_id);

    /// The session's own folder.
    [[nodiscard]] const std::string& location() const noexcept { return location_; }
    [[nodiscard]] std::string path(std::uint64_t index) const;

    /// In rising order.
    [[nodiscard]] std::vector<std::uint64_t> list() const;
    [[nodiscard]] Segment read(std::uint64_t index) const;

private:
    std::string location_;
    std::string session_id_;
};

}  // namespace fixgen::detail::journal
