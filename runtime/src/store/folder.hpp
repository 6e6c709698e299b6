#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "fixgen/store/journal.hpp"
#include "platform/mapped_file.hpp"
#include "store/format.hpp"
#include "store/segment_files.hpp"

namespace fixgen::detail::journal {

/// One session's segment files, locked against every other writer. Any thread may call it.
/// Failures throw SetupError or std::system_error.
class Folder : public SegmentFiles {
public:
    explicit Folder(JournalOptions options);

    [[nodiscard]] const JournalOptions& options() const noexcept { return options_; }
    [[nodiscard]] std::size_t header_size() const noexcept;
    [[nodiscard]] std::uint64_t file_size(std::uint64_t index) const noexcept;

    [[nodiscard]] MappedFile write(const std::string& file_path, std::size_t size) const;

    /// The file gets its name only once it is whole. The first holds a checkpoint; any other is
    /// a spare, with no record, until the writer reaches it. `pause` is called halfway.
    [[nodiscard]] MappedFile create(std::uint64_t index, std::size_t size,
                                    const std::function<void()>& pause = {}) const;
    void remove(std::uint64_t index) const;

    /// Whether the options let a full segment go, given where the current period starts.
    [[nodiscard]] bool has_expired(std::uint64_t index, std::uint64_t period_segment) const;

private:
    JournalOptions options_;
    FileLock lock_;
};

}  // namespace fixgen::detail::journal
