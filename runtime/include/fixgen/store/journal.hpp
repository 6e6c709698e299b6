#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "fixgen/session/store.hpp"

namespace fixgen {

struct JournalOptions {
    /// FileStorePath. Each session has a folder of its own inside; both are created when missing.
    std::string folder{};
    /// As in `FIX.4.4:SENDER->TARGET`.
    std::string session_id{};
    /// FileStoreSync: flush() waits for the disk, so that the journal survives power loss.
    bool sync = false;
    /// PersistMessages. When false only the numbers are kept, and every resend is gap-filled.
    bool keep_messages = true;
    /// Segment files start small and grow to this many bytes; from 64 KiB to 1 GiB.
    std::uint64_t segment_size = std::uint64_t{16} << 20;
    /// Segments from before the last reset are deleted at this age. By default none is deleted.
    std::optional<std::uint64_t> retention_seconds{};
    /// Masked in stored Logons, UserRequests and received messages, along with
    /// the standard's passwords, keys and signatures.
    std::vector<std::uint32_t> secret_tags{};
};

/// Opens a session's memory-mapped journal, or creates it. Throws SetupError when it is in use,
/// damaged, in a newer format or cannot be written.
[[nodiscard]] std::unique_ptr<Store> open_journal(const JournalOptions& options);

}  // namespace fixgen
