#pragma once

#include <charconv>
#include <filesystem>
#include <fixgen/store/journal_reader.hpp>
#include <map>
#include <set>

#include "harness.hpp"
#include "standby/row.hpp"
#include "store/logon.hpp"
#include "store/segment_files.hpp"

namespace fuzz {

using Messages = std::map<std::uint64_t, std::string>;

/// The segments of the session `S` that a script describes, and what a reader should find in them.
/// They are laid out here, since the journal's own writer takes milliseconds to open and close.
class JournalFiles {
public:
    /// Each line is a letter, perhaps a number, and after a space any text.
    explicit JournalFiles(std::string_view script) {
        begin_segment();
        // More could pass the number of runs that a journal remembers.
        for (std::size_t steps = 1; steps < State::max_runs && !script.empty(); ++steps) {
            if (std::string_view line = take_until(script, '\n'); !line.empty()) {
                const char letter = line[0];
                line.remove_prefix(1);
                const std::uint64_t number = take_number(line);
                step(letter, number, line);
            }
        }
        if (has_spare_) {
            add_header();
        }
        for (Segment& segment : segments_) {
            finish(segment);
        }
    }

    void save(const fixgen::detail::journal::SegmentFiles& folder) const {
        for (std::size_t index = 0; index < most_segments + 3; ++index) {
            const std::string path = folder.path(index + 1);
            if (index >= segments_.size() || segments_[index].is_missing) {
                std::remove(path.c_str());
                continue;
            }
            const std::string& bytes = segments_[index].bytes;
            std::FILE* const file = std::fopen(path.c_str(), "wb");
            require(file != nullptr && std::setvbuf(file, nullptr, _IONBF, 0) == 0);
            require(std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size());
            require(std::fclose(file) == 0);
        }
    }

    [[nodiscard]] bool is_sound() const { return faults_ == 0 && !is_forged_; }
    [[nodiscard]] bool is_forged() const { return is_forged_; }
    [[nodiscard]] bool may_give(std::uint64_t number, std::string_view bytes) const {
        return is_forged_ || sent_.contains({number, std::string(bytes)});
    }
    [[nodiscard]] std::size_t sent_count() const { return sent_.size(); }
    /// Those that a resend gives.
    [[nodiscard]] const Messages& current() const { return current_; }
    [[nodiscard]] fixgen::detail::standby::Numbers numbers() const {
        return {state_.period_start, state_.next_inbound, state_.next_outbound};
    }
    [[nodiscard]] const fixgen::JournalFilter& filter() const { return filter_; }

private:
    using Kind = fixgen::detail::journal::RecordKind;
    using Record = fixgen::detail::journal::Record;
    using State = fixgen::detail::journal::State;

    static constexpr std::size_t most_segments = 4;
    static constexpr std::size_t most_faults = 3;  // too few to repair a checksum with
    static constexpr std::size_t sector_size = 512;
    static constexpr std::uint64_t highest_number = 999'999'999'999'999'999;

    struct Fault {
        char letter;
        std::uint64_t place;
        std::uint64_t bits;
    };
    struct Segment {
        std::string bytes;
        std::vector<Fault> faults{};
        bool is_missing = false;
    };

    static std::uint64_t take_number(std::string_view& text) {
        const std::string_view word = take_until(text, ' ');
        std::uint64_t number = 0;
        std::from_chars(word.data(), word.data() + word.size(), number);
        return number;
    }

    static std::string message(std::string_view fields) {
        const std::string_view type = take_until(fields, '|');
        return type.empty() ? ""
                            : framed("FIX.4.4", with_soh(std::string(type) +
                                                         "|49=A|56=B|34=1|52=20260105-00:00:00|" +
                                                         std::string(fields)));
    }

    void step(char letter, std::uint64_t number, std::string_view text) {
        switch (letter) {
        case 'S':
            return send(Kind::SentApplication, message(text));
        case 'A':
            return send(Kind::SentAdmin, message(text));
        case 'R':
            return add(Kind::Received, number, message(text));
        case 'I':
            return add(Kind::NextInbound, number);
        case 'O':
            is_forged_ |= number == 0 || number > highest_number;
            current_.erase(current_.lower_bound(number), current_.end());
            return add(Kind::NextOutbound, number);
        case 'Z':
            current_.clear();
            return add(Kind::Reset, number);
        case 'N':
            return add(Kind::Note, 0, text);
        case 'P':
            if (segments_.size() < most_segments) {
                add(Kind::Seal, 0);
                begin_segment();
            }
            return;
        case 'E':
            has_spare_ = true;
            return;
        case 'U':
            is_unsynced_ = !is_unsynced_;
            return;
        case 'V':
            filter_.as_recorded = true;
            return;
        case 'W':
            filter_.since =
                std::chrono::sys_seconds(std::chrono::seconds(number % State::max_runs));
            return;
        case 'F':
            is_forged_ = true;
            return add(static_cast<Kind>(number % 16), take_number(text), "x");
        case 'K':
            return forge_checkpoint(number, text);
        case 'X':  // flips bits
        case 'T':  // cuts the file short
        case 'L':  // loses the rest of a sector
        case 'D':  // deletes the file
            if (faults_++ < most_faults) {
                segments_.back().faults.push_back({letter, number, take_number(text)});
            }
            return;
        default:
            return;
        }
    }

    void send(Kind kind, const std::string& bytes) {
        if (!bytes.empty()) {
            sent_.emplace(state_.next_outbound, bytes);
            if (kind == Kind::SentApplication || !fixgen::detail::is_logon(bytes)) {
                current_[state_.next_outbound] = bytes;
            }
        }
        add(kind, state_.next_outbound, bytes);
    }

    void add(Kind kind, std::uint64_t number, std::string_view payload = {}) {
        time_ += 1'000'000'000;
        const Record record{kind, number, time_, payload, is_unsynced_};
        std::string& bytes = segments_.back().bytes;
        const std::size_t offset = bytes.size();
        bytes.resize(offset + record.size());
        write_record(fixgen::detail::best_crc32c(), bytes.data(), offset, record);
        state_.apply(record, {segments_.size(), offset});
    }

    void add_header() {
        const fixgen::detail::journal::SegmentHeader header{segments_.size() + 1, false, "S"};
        segments_.push_back({std::string(header.size(), '\0')});
        header.write(segments_.back().bytes.data());
    }

    void begin_segment() {
        add_header();
        State::Checkpoint buffer;
        const Record checkpoint = state_.checkpoint(buffer, 0);
        add(checkpoint.kind, checkpoint.number, checkpoint.payload);
    }

    // It takes the place of all that the segment has so far.
    void forge_checkpoint(std::uint64_t next_outbound, std::string_view words) {
        is_forged_ = true;
        std::vector<std::uint64_t> payload;
        while (!words.empty()) {
            payload.push_back(take_number(words));
        }
        const Record record{Kind::Checkpoint,
                            next_outbound,
                            0,
                            {reinterpret_cast<const char*>(payload.data()), payload.size() * 8}};
        state_ = State::from_checkpoint(record).value_or(state_);
        segments_.pop_back();
        add_header();
        add(record.kind, record.number, record.payload);
    }

    static void finish(Segment& segment) {
        std::string& bytes = segment.bytes;
        const std::size_t used = bytes.size() + 32;
        bytes.resize(used + 4096);  // with less room, recovery makes the file far larger
        for (const Fault& fault : segment.faults) {
            const std::size_t at = std::min(used - 1 - fault.place % used, bytes.size());
            if (fault.letter == 'D') {
                segment.is_missing = true;
            } else if (fault.letter == 'T') {
                bytes.resize(at);
            } else if (fault.letter == 'L') {
                std::fill_n(bytes.data() + at,
                            std::min(sector_size - at % sector_size, bytes.size() - at), '\0');
            } else if (at < bytes.size()) {
                bytes[at] = static_cast<char>(bytes[at] ^ fault.bits);
            }
        }
    }

    std::vector<Segment> segments_;
    State state_;
    std::int64_t time_ = 0;
    std::multiset<std::pair<std::uint64_t, std::string>> sent_;
    Messages current_;
    fixgen::JournalFilter filter_;
    std::size_t faults_ = 0;
    bool is_forged_ = false;
    bool is_unsynced_ = false;
    bool has_spare_ = false;
};

}  // namespace fuzz
