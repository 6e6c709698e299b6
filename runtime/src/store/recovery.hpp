#pragma once

#include <cstdint>
#include <string>

#include "platform/mapped_file.hpp"
#include "session/non_blocking_store.hpp"
#include "store/folder.hpp"
#include "store/format.hpp"

namespace fixgen::detail::journal {

/// A journal that is ready to be written to.
struct Recovered {
    State state;
    std::uint64_t oldest_segment = 1;
    Position end;
    MappedFile file;  ///< the segment of `end`, all zeros from there on
    bool numbers_only = false;
    std::uint64_t earlier_bytes = 0;  ///< in the segments before that
    NonBlockingStore::Leftovers leftovers;
    std::string report;
};

/// Checks the newest segments, cuts a torn tail, and starts a journal where there is none.
/// It changes nothing unless all that it read was sound.
Recovered recover(const Folder& folder);

/// Throws unless recover() would take `end`, where no record is, for the end of the journal.
void check_end(const SegmentFiles& files, Position end);

}  // namespace fixgen::detail::journal
