#pragma once

#include <optional>

#include "store/format.hpp"
#include "store/segment_files.hpp"

namespace fixgen::detail::journal {

/// Walks a journal's records beside its writer. Failures throw SetupError or std::system_error.
class RecordCursor {
public:
    /// Starts at the checkpoint of the last segment that began before `since`, or of the oldest.
    RecordCursor(SegmentFiles files, std::int64_t since);

    /// Empty at the end, for now. The payload lives until the next call.
    std::optional<Record> next();

private:
    bool enter(std::uint64_t index);
    std::optional<Record> read_at_end();

    SegmentFiles files_;
    Segment segment_;
    Position position_;
    bool end_checked_ = false;
};

}  // namespace fixgen::detail::journal
