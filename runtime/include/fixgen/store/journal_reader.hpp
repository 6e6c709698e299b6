#pragma once

#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "fixgen/codec/dictionary.hpp"
#include "fixgen/codec/view.hpp"

namespace fixgen {

/// A message in a journal. It, and all text from it, lives until its reader moves on.
struct JournalEntry {
    /// True if it is ours: stored for sending, which does not say that the peer has it.
    bool sent = false;
    std::uint64_t seq_num = 0;
    Timestamp time;  ///< When it was read or stored.
    std::string_view bytes;
    /// Read as leniently as can be. Empty only if it is malformed or lacks a required field.
    std::optional<View> view;

    /// The typed view, if this is that message of the reader's dictionary.
    template <class Msg>
    [[nodiscard]] std::optional<typename Msg::View> as() const noexcept {
        return view ? view->as<Msg>() : std::nullopt;
    }
};

/// Which messages a JournalReader gives.
struct JournalFilter {
    /// By default each received message comes once, in sequence, unless it was rejected or will
    /// reach the handler again: right for rebuilding state. With this, all come as they arrived.
    bool as_recorded = false;
    std::optional<Timestamp> since{};
};

/// Reads one session's messages, sent and received, from oldest to newest and through resets. It
/// takes no lock, so an engine may be writing. Damage throws SetupError, with the file and offset.
class JournalReader {
public:
    class iterator {
    public:
        using value_type = JournalEntry;
        using difference_type = std::ptrdiff_t;

        explicit iterator(JournalReader& reader) : reader_(&reader), entry_(reader.next()) {}

        const JournalEntry& operator*() const noexcept { return *entry_; }
        const JournalEntry* operator->() const noexcept { return entry_; }
        iterator& operator++() { return *this = iterator(*reader_); }
        void operator++(int) { ++*this; }
        bool operator==(std::default_sentinel_t) const noexcept { return entry_ == nullptr; }

    private:
        JournalReader* reader_;
        const JournalEntry* entry_;
    };

    /// `folder` is the FileStorePath, and `session_id` is as in `FIX.4.4:SENDER->TARGET`. Throws
    /// SetupError if there is no such journal.
    JournalReader(const std::string& folder, const std::string& session_id,
                  const Dictionary& dictionary, const JournalFilter& filter = {});

    /// One with no messages.
    JournalReader() noexcept;

    JournalReader(JournalReader&&) noexcept;
    JournalReader& operator=(JournalReader&&) noexcept;
    ~JournalReader();

    /// Null at the end. A later call gives what has been written since.
    const JournalEntry* next();

    iterator begin() { return iterator(*this); }
    static std::default_sentinel_t end() noexcept { return {}; }

    /// How many sequence numbers so far have no message: the disk was full, an operator skipped
    /// them, or PersistMessages=N. State that is rebuilt from the journal may lack their effect.
    [[nodiscard]] std::uint64_t unrecorded() const noexcept;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace fixgen
