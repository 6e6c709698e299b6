// All that reads a journal. Each line of the input is a record or some damage; see JournalFiles.
// A sound journal gives exactly what was written. A damaged one is refused, or gives only what was
// written. A forged one, whose checksums are right whatever it says, must only do no harm.

#include <fixgen/codec/error.hpp>
#include <fixgen/store.hpp>
#include <system_error>

#include "journal_files.hpp"
#include "log/logger.hpp"
#include "standby/journal_copy.hpp"
#include "standby/journal_tail.hpp"
#include "store/accepted_messages.hpp"
#include "store/record_cursor.hpp"
#include "store/recovery.hpp"
#include "store/replay.hpp"

namespace {

using namespace fixgen;
using namespace fixgen::detail;
using fuzz::JournalFiles;
using fuzz::Messages;
using fuzz::require;

struct Scratch {
    Scratch() { std::filesystem::remove_all(path); }
    ~Scratch() { std::filesystem::remove_all(path); }

    [[nodiscard]] JournalOptions options(const std::string& session_id) const {
        return {.folder = path, .session_id = session_id, .segment_size = 64 << 10};
    }

    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("fixgen-fuzz-" + std::to_string(std::random_device()()));
};

const Scratch& scratch() {
    static const Scratch folder;
    return folder;
}

/// False if `read` refuses the files. Only damaged ones may be refused, and the error names one.
template <class Read>
bool accepts(const JournalFiles& files, Read read) {
    try {
        read();
        return true;
    } catch (const std::runtime_error& error) {
        require(dynamic_cast<const SetupError*>(&error) != nullptr ||
                dynamic_cast<const std::system_error*>(&error) != nullptr);
        require(!files.is_sound());
        require(std::string_view(error.what()).starts_with(scratch().path.string()));
        return false;
    }
}

// What a JournalReader does, less its parser, which is slow to make.
void read_records(const JournalFiles& files, const journal::Folder& folder) {
    journal::RecordCursor cursor(folder, INT64_MIN);
    journal::AcceptedMessages accepted;
    while (const auto record = cursor.next()) {
        accepted.add(*record);
    }
    while (const auto message = accepted.take(true)) {
        require(message->kind == journal::RecordKind::Received ||
                files.may_give(message->number, message->bytes));
    }
}

void read_as_application(const JournalFiles& files) {
    std::size_t sent = 0;
    for (const JournalEntry& entry :
         JournalReader(scratch().path, "S", plain_dictionary(), files.filter())) {
        require(!entry.sent || files.may_give(entry.seq_num, entry.bytes));
        require(!entry.view || entry.view->bytes().size() == entry.bytes.size());
        sent += entry.sent ? 1 : 0;
    }
    require(!files.is_sound() || files.filter().since || sent == files.sent_count());
}

standby::Row read_as_row(const JournalFiles& files, const journal::Folder& folder) {
    standby::JournalTail tail(folder, {.position = 1});
    if (accepts(files, [&] { tail.read(standby::JournalTail::Inbound::Taken, SIZE_MAX); })) {
        require(!files.is_sound() || tail.row.numbers == files.numbers());
    }
    return tail.row;
}

Messages resent(const journal::Folder& folder, const journal::Recovered& recovered) {
    Messages found;
    journal::Replay replay(folder, recovered.oldest_segment);
    for (std::uint64_t from = 1;;) {
        std::size_t budget = 200;
        if (const auto record = replay.find(from, recovered.state, recovered.end, budget)) {
            require(record->number >= from && record->number < recovered.state.next_outbound);
            found.emplace(record->number, record->payload);
            from = record->number + 1;
        } else if (!replay.paused()) {
            return found;
        }
    }
}

void recover_and_resend(const JournalFiles& files, const journal::Folder& folder) {
    const journal::Recovered first = journal::recover(folder);
    const Messages found = resent(folder, first);
    for (const auto& [number, bytes] : found) {
        require(files.may_give(number, bytes));
    }
    if (files.is_sound()) {
        const journal::State& state = first.state;
        require(found == files.current());
        require(standby::Numbers{state.period_start, state.next_inbound, state.next_outbound} ==
                files.numbers());
    } else if (!files.is_forged()) {
        const journal::Recovered second = journal::recover(folder);
        require(second.end == first.end && resent(folder, second) == found);
    }
}

Messages resent(Store& store) {
    Messages found;
    Store::Entry entry;
    for (std::uint64_t from = 1; store.find_outbound(from, entry) == Store::Lookup::Found;
         from = entry.number + 1) {
        found.emplace(entry.number, entry.bytes);
    }
    return found;
}

// Whatever was recovered, a message that is then stored is there after the next restart.
void write_on(const JournalFiles& files) {
    auto store = open_journal(scratch().options("S"));
    const std::uint64_t number = store->next_outbound();
    const std::string message(number % 2 == 0 ? 70'000 : 70, 'x');
    require(store->append_outbound(Store::Kind::Application, message, 1));
    store.reset();
    store = open_journal(scratch().options("S"));
    require(store->next_outbound() == number + 1);
    require(files.is_forged() || resent(*store)[number] == message);
}

void copy_to_standby(const JournalFiles& files, const standby::Row& row) {
    struct Discard : LogSink {
        void write(const LogRecord&) override {}
    };
    static Logger log({}, std::make_shared<Discard>());
    std::filesystem::remove_all(scratch().path / "C");
    standby::JournalCopy copy(scratch().options("C"), log);
    copy.open();
    require(copy.compare({.first_position = 1, .last = row, .shared = {}}) ==
            standby::JournalCopy::Fit::Follows);
    copy.apply(row);
    require(copy.numbers() == row.numbers);
    if (files.is_sound()) {
        const Messages found = resent(copy.journal());
        for (const auto& [number, bytes] : files.current()) {  // the copy masks any secret
            require(found.contains(number) && found.at(number).size() == bytes.size());
        }
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view input = fuzz::text_of(data, size);
    static std::optional<journal::Folder> folder;
    if (!folder) {
        folder.emplace(scratch().options("S"));
    }
    const JournalFiles files(input);
    files.save(*folder);
    if (fuzz::is_one_in(8, input)) {
        accepts(files, [&] { read_as_application(files); });
    } else {
        accepts(files, [&] { read_records(files, *folder); });
    }
    standby::Row row;
    accepts(files, [&] { row = read_as_row(files, *folder); });
    const bool recovered = accepts(files, [&] { recover_and_resend(files, *folder); });

    // A journal that is open for writing starts a thread, and allocates its segments.
    if (fuzz::is_one_in(128, input)) {
        folder.reset();
        if (recovered) {
            accepts(files, [&] { write_on(files); });
        }
        copy_to_standby(files, row);
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    static constexpr std::string_view lines[] = {"S 35=8|11=#|",
                                                 "S 35=j|45=#|",
                                                 "S 35=BE|554=x|",
                                                 "S",
                                                 "A 35=A|95=3|96=a|b|",
                                                 "A 35=3|45=#|",
                                                 "R# 35=D|44=#e2|",
                                                 "R# 35=A|141=Y|",
                                                 "R# 35=0|",
                                                 "R# 35=4|36=#|",
                                                 "R# 35=4|123=Y|36=#|",
                                                 "I#",
                                                 "O#",
                                                 "Z#",
                                                 "N unsent from #",
                                                 "N unsent leaving",
                                                 "N unsent none",
                                                 "N suspended: x",
                                                 "N suspension lifted",
                                                 "N wire sent replay: 35=8|",
                                                 "P",
                                                 "E",
                                                 "U",
                                                 "V",
                                                 "W#",
                                                 "X# #",
                                                 "T#",
                                                 "L#",
                                                 "D",
                                                 "F# #",
                                                 "K# # # # # # # # #",
                                                 "K# # # # # #"};
    return fuzz::mutate_lines({data, std::min<std::size_t>(max_size, 400)}, size, seed,
                              [](fuzz::Dice& dice) { return dice.fill(lines); });
}
