// Journal recovery. The input is a script: it writes a journal, then damages the files. Recovery
// must refuse them or give only messages that were written, and a second one must agree with it.
// A JournalReader is held to the first of those rules.

#include <fuzzer/FuzzedDataProvider.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <set>
#include <string>

#include "fixgen/codec/error.hpp"
#include "fixgen/store.hpp"
#include "platform/mapped_file.hpp"
#include "store/format.hpp"

namespace {

namespace fs = std::filesystem;
namespace journal = fixgen::detail::journal;
using fixgen::Store;
using Messages = std::set<std::pair<std::uint64_t, std::string>>;

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

Messages write(Store& store, FuzzedDataProvider& input) {
    Messages written;
    for (int steps = input.ConsumeIntegralInRange(0, 24); steps > 0; --steps) {
        const int choice = input.ConsumeIntegralInRange(0, 7);
        std::string text = input.ConsumeRandomLengthString(60);
        if (choice <= 2) {
            text.append(choice == 0 ? 30'000 : 1, 'x');
            written.emplace(store.next_outbound(), text);
            require(store.append_outbound(Store::Kind::Application, text, 1));
        } else if (choice == 3) {
            store.record_inbound(Store::Kind::Admin, 1, "8=F\0019=1\00135=A\001" + text, 1);
            store.set_next_inbound(store.next_inbound() + 1, 1);
        } else if (choice <= 5) {
            require(store.set_next_outbound(1 + text.size(), 1));
        } else if (choice == 6) {
            require(store.reset(1, 1));
        } else {
            store.note(text, 1);
        }
    }
    return written;
}

/// Returns whether it forged a record, whose checksum is right whatever it says.
bool damage(const fs::path& path, FuzzedDataProvider& input) {
    const int choice = input.ConsumeIntegralInRange(0, 4);
    if (choice == 0) {
        fs::remove(path);
        return false;
    }
    const std::size_t size = fs::file_size(path);
    const std::size_t reach = input.ConsumeBool() ? size : std::min<std::size_t>(size, 600);
    const auto offset = input.ConsumeIntegralInRange<std::size_t>(0, reach);
    if (choice == 1) {
        fs::resize_file(path, offset);
        return false;
    }
    const std::string bytes =
        choice == 2 ? std::string(512, 0) : input.ConsumeRandomLengthString(99);
    const auto file = fixgen::detail::MappedFile::write(path, offset + 1024);
    if (choice != 4) {
        bytes.copy(file.data() + offset, bytes.size());
        return false;
    }
    const auto kind = static_cast<journal::RecordKind>(input.ConsumeIntegralInRange(0, 15));
    journal::write_record(fixgen::detail::best_crc32c(), file.data(), offset / 8 * 8,
                          {kind, input.ConsumeIntegral<std::uint64_t>(), 1, bytes});
    return true;
}

Messages replay(Store& store) {
    Messages found;
    Store::Entry entry;
    for (std::uint64_t from = 1; store.find_outbound(from, entry) == Store::Lookup::Found;
         from = entry.number + 1) {
        require(entry.number >= from && entry.number < store.next_outbound());
        found.emplace(entry.number, entry.bytes);
    }
    return found;
}

void read_beside(const fixgen::JournalOptions& options, const Messages& written, bool forged) {
    try {
        const fixgen::Dictionary& dictionary = fixgen::detail::plain_dictionary();
        for (const auto& entry :
             fixgen::JournalReader(options.folder, options.session_id, dictionary)) {
            require(forged || !entry.sent ||
                    written.contains({entry.seq_num, std::string(entry.bytes)}));
        }
    } catch (const fixgen::SetupError& error) {
        require(std::string{error.what()}.starts_with(options.folder));
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    FuzzedDataProvider input{data, size};
    const fs::path folder = fs::temp_directory_path() / ("fixgen-fuzz-" + std::to_string(getpid()));
    const fixgen::JournalOptions options{
        .folder = folder, .session_id = "S", .segment_size = 64 << 10};
    fs::remove_all(folder);
    const Messages written = write(*fixgen::open_journal(options), input);

    bool forged = false;
    for (int steps = input.ConsumeIntegralInRange(0, 3); steps > 0; --steps) {
        const int index = input.ConsumeIntegralInRange(1, 4);
        const fs::path path = folder / "S" / ("000000000" + std::to_string(index) + ".journal");
        forged |= fs::exists(path) && damage(path, input);
    }

    read_beside(options, written, forged);

    std::unique_ptr<Store> store;
    try {
        store = fixgen::open_journal(options);
    } catch (const fixgen::SetupError& error) {
        require(std::string{error.what()}.find(".journal: offset ") != std::string::npos);
    }
    if (store) {
        const Messages found = replay(*store);
        for (const auto& message : found) {
            require(forged || written.contains(message));
        }
        const std::uint64_t next = store->next_outbound();
        store.reset();
        if (!forged) {
            store = fixgen::open_journal(options);
            require(store->next_outbound() == next && replay(*store) == found);
            store.reset();
        }
    }
    fs::remove_all(folder);
    return 0;
}
