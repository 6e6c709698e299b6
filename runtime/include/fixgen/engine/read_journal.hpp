#pragma once

#include "fixgen/engine/session.hpp"
#include "fixgen/store/journal_reader.hpp"

namespace fixgen {

/// Reads a session's journal with its dictionary, on any thread. A session whose settings give it
/// no journal has no messages.
[[nodiscard]] JournalReader read_journal(const Session& session, const JournalFilter& filter = {});

}  // namespace fixgen
