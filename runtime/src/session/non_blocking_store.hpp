#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "fixgen/session/store.hpp"

namespace fixgen::detail {

// The journal's notes around application messages that are stored and not sent.
/// Followed by the number from which that holds.
inline constexpr std::string_view unsent_from_note = "unsent from ";
/// They have begun to leave.
inline constexpr std::string_view unsent_leaving_note = "unsent leaving";
/// All have been sent, or reported as lost.
inline constexpr std::string_view unsent_none_note = "unsent none";

/// Store::error() after a write that was refused only for a moment. By the time that anyone asks,
/// the store may have caught up.
inline constexpr std::string_view segment_is_late = "the next segment is not ready yet";

/// Begins those of WireNotes, which are dropped when there is no room.
inline constexpr std::string_view wire_note = "wire ";

// The journal keeps the last of these two in force, through resets and new segments.
/// Followed by the reason.
inline constexpr std::string_view suspended_note = "suspended: ";
inline constexpr std::string_view suspension_lifted_note = "suspension lifted";

/// Makes a store's writes durable on another thread. All but the waker is called on the session's
/// thread. Positions only rise, and their unit is the store's own.
class BackgroundCommit {
public:
    /// Starts on all that has been written, and returns the position that this reaches.
    virtual std::uint64_t commit() noexcept = 0;

    /// The durable mark.
    [[nodiscard]] virtual std::uint64_t durable() noexcept = 0;

    /// The mark will never move again; Store::error() says why.
    [[nodiscard]] virtual bool failed() noexcept = 0;

    /// The store refuses application messages for a moment, and nothing is wrong.
    [[nodiscard]] virtual bool catching_up() noexcept = 0;

    /// The store itself never makes an inbound number durable before an earlier write to any
    /// session. A send then needs no hold on its cause, and the mark only releases output.
    [[nodiscard]] virtual bool orders_all_sessions() const noexcept { return false; }

    /// `wake` is called on any thread when the mark, `failed` or `catching_up` has changed.
    virtual void set_waker(std::function<void()> wake) = 0;

protected:
    ~BackgroundCommit() = default;
};

/// A store of the engine's own, which never holds up its thread for long. What it has appended is
/// as durable as it promises at once, unless it has a BackgroundCommit. A user's plain Store is
/// durable after each flush().
class NonBlockingStore : public Store {
public:
    /// What the last process left undelivered.
    struct Leftovers {
        std::uint64_t first_unsent = 0;  ///< 0 if none.
        bool partly_sent = false;        ///< Some from there on may have left after all.
        // The last application message in each direction since the last reset, or 0.
        std::uint64_t highest_received = 0;
        std::uint64_t highest_stored = 0;
        std::uint64_t never_sent_from = 0;  ///< With `partly_sent`: none from here on has left.
        std::optional<std::string> suspension{};  ///< Its reason.

        /// Takes note of a suspension or of its end, and ignores any other text.
        void follow_suspension(std::string_view note) {
            if (note.starts_with(suspended_note)) {
                suspension = note.substr(suspended_note.size());
            } else if (note == suspension_lifted_note) {
                suspension.reset();
            }
        }
    };

    [[nodiscard]] virtual BackgroundCommit* background_commit() noexcept { return nullptr; }
    /// As BackgroundCommit::catching_up, also for a store that has none.
    [[nodiscard]] virtual bool awaits_room() noexcept {
        BackgroundCommit* const commit = background_commit();
        return commit != nullptr && commit->catching_up();
    }
    [[nodiscard]] virtual Leftovers leftovers() const noexcept { return {}; }

    /// find_outbound(), which reads about `budget` bytes at most and takes them off it. With no
    /// result, ask again for the same number: the search goes on where it stopped.
    [[nodiscard]] virtual std::optional<Lookup> search_outbound(std::uint64_t from, Entry& entry,
                                                                std::size_t& /*budget*/) noexcept {
        return find_outbound(from, entry);
    }
};

}  // namespace fixgen::detail
