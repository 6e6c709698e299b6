#pragma once

#include <optional>

#include "standby/row.hpp"
#include "store/segment_files.hpp"

namespace fixgen::detail::standby {

/// Turns a journal's records into rows while its worker writes on, so that the worker does nothing
/// for that. Failures throw SetupError or std::system_error.
class JournalTail {
public:
    enum class Inbound : bool { Withheld, Taken };

    /// Goes on after `last`, which ends at its `source`, or at 0 for the whole journal.
    JournalTail(const journal::SegmentFiles& folder, Row last);

    /// Adds to the row's records until they have `limit` bytes. True if it reached the journal's
    /// end. An inbound number that is withheld comes first in the next call that takes them.
    bool read(Inbound inbound, std::size_t limit);

    /// The row in the making. Its source and numbers follow what has been read.
    Row row;
    std::uint64_t resets = 0;
    bool is_suspended = false;
    // Of the same row.
    std::uint64_t messages_sent = 0;
    bool lowers_number = false;  ///< The outbound one, as a reset does.

private:
    std::optional<journal::Record> next();
    bool enter(std::uint64_t segment);
    void follow_checkpoint(const journal::Record& checkpoint);
    void add(const journal::Record& record);
    void add_withheld();

    const journal::SegmentFiles& folder_;
    journal::Segment mapped_;
    std::uint64_t segment_ = 0;
    std::size_t offset_ = 0;
    std::optional<journal::Record> withheld_;
};

}  // namespace fixgen::detail::standby
