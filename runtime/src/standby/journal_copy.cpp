#include "standby/journal_copy.hpp"

#include <fixgen/codec/error.hpp>
#include <fstream>

#include "log/logger.hpp"
#include "platform/boot.hpp"
#include "platform/clock.hpp"
#include "standby/journal_tail.hpp"
#include "store/recovery.hpp"

namespace fixgen::detail::standby {
namespace {

namespace fs = std::filesystem;
using journal::Record;
using journal::RecordKind;

constexpr const char* bookmark_file = "bookmark";
constexpr const char* unreplicated_file = "unreplicated.log";
/// Of a copy that has been emptied, and must not be taken for a new session's.
constexpr Bookmark needs_history{.position = -1};

struct BookmarkFile {
    Bookmark bookmark;
    BootId boot;
};

bool is_damaged(const JournalOptions& options) {
    const journal::Folder folder(options);
    try {
        static_cast<void>(journal::recover(folder));
        return false;
    } catch (const SetupError&) {
        return true;
    }
}

}  // namespace

JournalCopy::JournalCopy(JournalOptions options, Logger& log)
    : options_(std::move(options)), log_(log) {}

void JournalCopy::open() {
    if (journal_) {
        return;
    }
    if (path_.empty()) {
        path_ = journal::Folder(options_).location();
        std::ifstream file(path_ / bookmark_file, std::ios::binary);
        if (BookmarkFile saved{}; file.read(reinterpret_cast<char*>(&saved), sizeof saved)) {
            bookmark_ = saved.bookmark;
            may_lack_pages_ = saved.boot != boot_id();
        }
    }
    try {
        journal_ = open_prefaulting_journal(options_);
    } catch (const SetupError& error) {
        if (!fs::exists(path_ / bookmark_file) || !is_damaged(options_)) {
            throw;
        }
        return set_aside(error.what());
    }
    if (!journal_->recovery_report().empty()) {
        log_.warning(options_.session_id, "{}", journal_->recovery_report());
    }
}

Numbers JournalCopy::numbers() const {
    return {journal_->period_start(), journal_->next_inbound(), journal_->next_outbound()};
}

JournalCopy::Fit JournalCopy::compare(const Survey& database) {
    const Numbers own = numbers();
    const Numbers& theirs = database.last.numbers;
    if (database.first_position == 0) {
        if (bookmark_.position != 0 && bookmark_.own_writer == 0) {
            conflict_ = fmt::format(
                "the database has lost this session, and this host's copy may lack the last "
                "messages. Start the last owner. If that is lost too, raise the numbers with "
                "fixgen "
                "journal set and delete {}",
                (path_ / bookmark_file).string());
            return Fit::Conflicts;
        }
        bookmark_ = {.own_writer = bookmark_.own_writer};
        return Fit::Imports;
    }

    if (const Row& shared = database.shared; shared.position > bookmark_.position) {
        bookmark_ = {shared.position, shared.writer, shared.source, bookmark_.own_writer};
    }
    if (database.shared.position != 0 || (bookmark_.position == 0 && bookmark_.source != 0)) {
        if (journal_->end() >= bookmark_.source) {
            return Fit::Follows;
        }
        set_aside("it has lost its last records");
    } else if (own == Numbers{} ||
               (bookmark_.position > 0 && bookmark_.position < database.first_position)) {
        // What has been pruned lay before a reset, or held only numbers.
    } else if (own.next_outbound == 1 || (own.period_start == theirs.period_start &&
                                          own.next_outbound <= theirs.next_outbound)) {
        set_aside("it is no copy of this database, which has all its numbers");
    } else {
        conflict_ = fmt::format(
            "{} is no copy of this database: its next outbound number is {}, and the database's is "
            "{}{}. If the database is right, move that folder away. If not, use an empty database",
            path_.string(), own.next_outbound, theirs.next_outbound,
            own.period_start == theirs.period_start ? "" : " after another reset");
        return Fit::Conflicts;
    }
    bookmark_ = {.source = journal_->end()};
    save_bookmark();
    return Fit::Follows;
}

void JournalCopy::apply(const Row& row) {
    if (journal_->end() != bookmark_.source || bookmark_.own_writer != 0) {
        cut();
    }
    std::int64_t time = wall_clock().time_since_epoch().count();
    // Its end may have been pruned, whereas one that stands is in the rows that are left.
    if (row.position > bookmark_.position + 1 && journal_->leftovers().suspension) {
        write({RecordKind::Note, 0, time, suspension_lifted_note});
    }
    for (std::string_view rest = row.records; !rest.empty();) {
        const std::optional<Record> record = take_record(rest);
        if (!record) {
            throw SetupError(
                fmt::format("{}: the row of fixgen_records at position {} is damaged at byte {}",
                            options_.session_id, row.position, row.records.size() - rest.size()));
        }
        write(*record);
        time = record->time;
    }
    if (journal_->period_start() != row.numbers.period_start) {
        require(journal_->reset(row.numbers.period_start, time));
    }
    if (journal_->next_outbound() != row.numbers.next_outbound) {
        require(journal_->set_next_outbound(row.numbers.next_outbound, time));
    }
    if (journal_->next_inbound() != row.numbers.next_inbound) {
        require(journal_->set_next_inbound(row.numbers.next_inbound, time));
    }
    bookmark_ = {row.position, row.writer, journal_->end()};
}

void JournalCopy::write(const Record& record) {
    JournalStore& journal = *journal_;
    const std::uint64_t end = journal.end();
    if (record.is_sent()) {
        if (record.number != journal.next_outbound()) {
            require(journal.set_next_outbound(record.number, record.time));
        }
        require(journal.append_outbound(
            record.kind == RecordKind::SentAdmin ? Store::Kind::Admin : Store::Kind::Application,
            record.payload, record.time));
    } else if (record.kind == RecordKind::Received) {
        journal.record_inbound(Store::Kind::Application, record.number, record.payload,
                               record.time);
        require(journal.end() != end || !options_.keep_messages);
    } else if (record.kind == RecordKind::NextInbound) {
        require(journal.set_next_inbound(record.number, record.time));
    } else if (record.kind == RecordKind::NextOutbound) {
        require(journal.set_next_outbound(record.number, record.time));
    } else if (record.kind == RecordKind::Reset) {
        require(journal.reset(static_cast<std::int64_t>(record.number), record.time));
    } else {
        journal.note(record.payload, record.time);
        require(journal.end() != end);
    }
}

void JournalCopy::require(bool written) const {
    if (!written) {
        throw SetupError(fmt::format("{}: cannot write the journal: {}", options_.session_id,
                                     journal_->error()));
    }
}

void JournalCopy::cut() {
    if (bookmark_.own_writer != 0) {
        save_unreplicated();
    }
    bookmark_.own_writer = 0;
    save_bookmark();
    if (journal_->end() == bookmark_.source) {
        return;
    }
    close();
    const journal::Position end = unpack_position(bookmark_.source);
    // If that segment is gone, so is all that a later row could depend on.
    if (const journal::Folder folder(options_); folder.file_size(end.segment) != 0) {
        for (std::uint64_t last = folder.list().back(); last > end.segment; --last) {
            folder.remove(last);
        }
        const std::uint64_t size = folder.file_size(end.segment);
        fs::resize_file(folder.path(end.segment), end.offset);
        static_cast<void>(folder.write(folder.path(end.segment), size));
    }
    open();
    if (bookmark_.position == needs_history.position) {
        throw SetupError(options_.session_id + ": the journal has to be copied again");
    }
}

// With Replication=async the peer may have these, and they are nowhere else.
void JournalCopy::save_unreplicated() {
    JournalTail tail(journal_->folder(), {.source = bookmark_.source});
    tail.read(JournalTail::Inbound::Taken, SIZE_MAX);
    std::string lines;
    std::size_t sent = 0;
    std::string_view rest = tail.row.records;
    while (const std::optional<Record> record = take_record(rest)) {
        if (record->is_sent() || record->kind == RecordKind::Received) {
            lines.append(record->payload) += '\n';
            sent += record->kind == RecordKind::SentApplication ? 1 : 0;
        }
    }
    if (sent == 0 || !options_.keep_messages) {
        return;
    }
    const fs::path path = path_ / unreplicated_file;
    if (!(std::ofstream(path, std::ios::app | std::ios::binary) << lines << std::flush)) {
        throw SetupError("cannot write " + path.string());
    }
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    log_.warning(options_.session_id,
                 "{} outbound messages had not reached the database when another engine took over; "
                 "they are now in {}",
                 sent, path.string());
}

void JournalCopy::set_aside(std::string_view why) {
    close();
    const fs::path aside =
        fmt::format("{}.aside-{}", path_.string(), wall_clock().time_since_epoch().count());
    fs::rename(path_, aside);
    log_.warning(options_.session_id, "moved the journal to {}, and will copy the database's: {}",
                 aside.string(), why);
    bookmark_ = needs_history;
    journal_ = open_prefaulting_journal(options_);
    save_bookmark();
}

// In place and in one write, which a kill cannot tear and a full disk does not refuse.
void JournalCopy::save_bookmark() const {
    static const BootId boot = boot_id();
    const BookmarkFile saved{bookmark_, boot};
    const fs::path path = path_ / bookmark_file;
    std::ofstream file(path, std::ios::binary | (fs::exists(path) ? std::ios::in : std::ios::out));
    if (!file.write(reinterpret_cast<const char*>(&saved), sizeof saved).flush()) {
        throw SetupError("cannot write " + path.string());
    }
}

void JournalCopy::begin_writing(std::int64_t writer, const Numbers& committed) {
    close();
    journal_ = open_prefaulting_journal(options_);
    // A power loss may have kept an inbound number, and not the sends that it caused.
    if (may_lack_pages_ && journal_->period_start() == committed.period_start &&
        journal_->next_inbound() > committed.next_inbound) {
        require(journal_->set_next_inbound(committed.next_inbound,
                                           wall_clock().time_since_epoch().count()));
    }
    may_lack_pages_ = false;
    bookmark_.own_writer = writer;
    save_bookmark();
}

}  // namespace fixgen::detail::standby
