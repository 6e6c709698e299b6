#pragma once

#include <cstdint>
#include <list>
#include <string>
#include <string_view>

#include "store/format.hpp"

namespace fixgen::detail::journal {

/// Notes that found no room, until the next segment begins. Past a limit the oldest give way, as
/// the newest say what is still unsent.
class WaitingNotes {
public:
    [[nodiscard]] bool empty() const noexcept { return notes_.empty(); }
    /// Enough for their records.
    [[nodiscard]] std::size_t bytes() const noexcept {
        return bytes_ + (dropped_ != 0 ? record_size(longest_summary) : 0);
    }

    void add(std::string_view text, std::int64_t time) {
        notes_.push_back({std::string(text), time});
        bytes_ += record_size(text.size());
        for (; bytes_ > most_bytes && notes_.size() > 1; ++dropped_) {
            bytes_ -= record_size(notes_.front().text.size());
            notes_.pop_front();
        }
    }

    /// Calls write(record) for each, oldest first, and forgets them.
    template <class Write>
    void take(Write write) {
        if (dropped_ != 0) {
            const std::string summary = std::to_string(dropped_) + " notes found no room";
            write(Record{RecordKind::Note, 0, notes_.front().time, summary});
        }
        for (const Note& note : notes_) {
            write(Record{RecordKind::Note, 0, note.time, note.text});
        }
        *this = {};
    }

private:
    struct Note {
        std::string text;
        std::int64_t time;
    };

    static constexpr std::size_t most_bytes = 256 << 10;
    static constexpr std::size_t longest_summary = 40;

    std::list<Note> notes_;
    std::size_t bytes_ = 0;
    std::uint64_t dropped_ = 0;
};

}  // namespace fixgen::detail::journal
