#pragma once

#include <memory>

#include "fixgen/store/journal.hpp"
#include "store/folder.hpp"
#include "store/prefaulting_store.hpp"

namespace fixgen::detail {

/// A position as one number, which rises as the journal is written.
constexpr std::uint64_t pack_position(journal::Position position) {
    return position.segment << 32 | position.offset;
}
constexpr journal::Position unpack_position(std::uint64_t packed) {
    return {packed >> 32, packed & UINT32_MAX};
}

/// The journal, for those who read its files while it is written.
class JournalStore : public PrefaultingStore {
public:
    /// The packed position of the next record.
    [[nodiscard]] virtual std::uint64_t end() const noexcept = 0;
    [[nodiscard]] virtual const journal::Folder& folder() const noexcept = 0;
};

/// With JournalOptions::sync, who waits for the disk.
enum class Syncing : bool { InFlush, InBackground };

/// What open_journal() does.
[[nodiscard]] std::unique_ptr<JournalStore> open_prefaulting_journal(
    const JournalOptions& options, Syncing syncing = Syncing::InFlush);

}  // namespace fixgen::detail
