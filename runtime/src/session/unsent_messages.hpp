#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <utility>

#include "session/context.hpp"

namespace fixgen::detail {

/// The outbound application messages that are in the store and have not reached the wire. Notes in
/// the journal say where they begin and when they are gone, so that a restart knows of them too.
class UnsentMessages {
public:
    UnsentMessages(SessionContext& session, NonBlockingStore* store);

    [[nodiscard]] std::uint64_t count() const noexcept { return count_; }

    /// `never_sent` is false for messages that the peer may have after all.
    void add(std::uint64_t first, std::uint64_t last, bool never_sent = true);
    void note_sent(std::uint64_t first, std::uint64_t last);
    void note_sent(std::uint64_t number) { note_sent(number, number); }
    /// For a user's store, which has no notes to say what the last process left unsent: adds the
    /// application messages that follow the last sign of a working connection.
    void guess_from_store();

    /// These were written to a connection that ended before they were acknowledged. They count as
    /// unsent until the peer shows that it has them, by not asking for them.
    void doubt(std::uint64_t first, std::uint64_t last);
    /// The peer asks for the messages from `first_wanted` on.
    void end_doubt(std::uint64_t first_wanted);
    void begin_connection() noexcept;
    [[nodiscard]] SteadyTime deadline() const noexcept { return doubt_.ends_at; }
    void tick();

    /// From `first` on, messages wait in memory for a slow peer. Only a restart needs to know: the
    /// end of the connection shows which of them are left.
    void begin_backlog(std::uint64_t first);
    void end_backlog();
    [[nodiscard]] bool has_backlog() const noexcept { return has_backlog_; }

    /// Reports those from `first` to `last` as lost.
    void give_up(std::uint64_t first, std::uint64_t last, std::string_view why);
    /// The same for all from `first` on, whose numbers will be used again.
    void discard_from(std::uint64_t first, std::string_view why);

    /// Copies the messages from `first` on that a reset or a lowered number is about to discard.
    [[nodiscard]] std::deque<std::string> copy_from(std::uint64_t first) const;
    /// Hands such copies to Host::on_unsent, once they are discarded.
    void return_to_application(const std::deque<std::string>& messages);

private:
    struct Run {
        std::uint64_t first;
        std::uint64_t last;
        bool never_sent;
    };

    struct Doubt {
        std::uint64_t first = UINT64_MAX;
        std::uint64_t last = 0;
        SteadyTime ends_at = never;
    };

    void note(std::string_view text);
    void note_from(std::uint64_t first);
    void note_leaving();
    void note_none();
    void insert(std::uint64_t first, std::uint64_t last, bool never_sent);
    template <class Removed>
    void remove(std::uint64_t first, std::uint64_t last, Removed removed);

    SessionContext& session_;
    NonBlockingStore* const store_;
    std::deque<Run> runs_;  // in order, and apart
    std::uint64_t count_ = 0;
    Doubt doubt_;
    std::pair<std::uint64_t, std::uint64_t> reported_;  // the last range that was given up
    // What the notes in the journal say.
    bool noted_ = false;
    bool leaving_ = false;
    bool has_backlog_ = false;
};

}  // namespace fixgen::detail
