#include "support.hpp"

using namespace store_test;

namespace {

constexpr std::size_t record_header = 24;

/// A closed journal of short orders, and the bytes of the segment with the last of them.
struct Written : Scratch {
    explicit Written(int count) : sent{send_orders(*open(), count, 20)} {
        for (const std::string& segment : segments()) {
            files[segment] = read_file(segment);
            if (contains(files[segment], sent.rbegin()->second)) {
                path = segment;
                bytes = files[segment];
            }
        }
    }

    std::size_t start_of(std::uint64_t number) const {
        return bytes.find(sent.at(number)) - record_header;
    }

    std::size_t end_of(std::uint64_t number) const {
        return start_of(number) + record_header + sent.at(number).size();
    }

    /// The orders that lie wholly before `offset`, or in earlier segments.
    Messages sent_before(std::size_t offset) const {
        Messages kept = sent;
        while (end_of(kept.size()) > offset) {
            kept.erase(kept.size());
        }
        return kept;
    }

    void restore_with(std::string_view changed) const {
        for (const auto& [name, original] : files) {
            write_file(name, name == path ? changed : original);
        }
    }

    Messages sent;
    std::map<std::string, std::string> files;
    std::string path;
    std::string bytes;
};

void check_recovers(const Written& journal, Messages expected, bool reported) {
    {
        const auto store = journal.open();
        REQUIRE(store->next_outbound() == expected.size() + 1);
        REQUIRE(contains(store->recovery_report(), journal.path + ": offset ") == reported);
        expected.merge(send_orders(*store, 1, 3));
    }
    const auto store = journal.open();
    REQUIRE(store->recovery_report().empty());
    REQUIRE((replay(*store) == expected));
}

}  // namespace

TEST_CASE("a segment that was shortened at any byte is damaged, and nothing is changed") {
    for (const int orders : {6, 1100}) {
        const Written journal{orders};
        const std::size_t first_record = 32 + journal.session_id.size();
        const std::size_t end = (journal.end_of(orders) + 7) / 8 * 8 + record_header;
        for (std::size_t size = first_record; size < end; size += orders == 6 ? 1 : 7) {
            CAPTURE(size);
            const std::string bytes = journal.bytes.substr(0, size);
            journal.restore_with(bytes);
            const std::string refusal = journal.refusal();
            REQUIRE(refusal.starts_with(journal.path + ": offset "));
            REQUIRE(contains(refusal, "damaged"));
            REQUIRE((read_file(journal.path) == bytes));
        }
        journal.restore_with(journal.bytes.substr(0, end));
        check_recovers(journal, journal.sent, false);
    }
}

TEST_CASE("a segment zeroed from any byte of its last records recovers") {
    const Written journal{6};
    for (std::size_t at = journal.start_of(4); at < journal.end_of(6); ++at) {
        CAPTURE(at);
        std::string bytes = journal.bytes.substr(0, at);
        bytes.resize(journal.bytes.size());
        journal.restore_with(bytes);
        const Messages kept = journal.sent_before(at);
        const std::size_t next = journal.start_of(kept.size() + 1);
        check_recovers(journal, kept, bytes.find_first_not_of('\0', next) != std::string::npos);
    }
}

TEST_CASE("any flipped byte before the last record is located, and nothing is changed") {
    const Written journal{4};
    for (std::size_t at = 0; at < journal.start_of(4); ++at) {
        for (const int flip : {0x01, 0x80, 0xFF}) {
            CAPTURE(at);
            std::string bytes = journal.bytes;
            bytes[at] = static_cast<char>(bytes[at] ^ flip);
            journal.restore_with(bytes);
            std::string place = journal.path + ": offset ";
            if (at >= journal.start_of(1)) {
                place += std::to_string(at - (at - journal.start_of(1)) % 56) + ":";
            }
            REQUIRE(journal.refusal().starts_with(place));
            REQUIRE((read_file(journal.path) == bytes));
        }
    }
}

TEST_CASE("any flipped byte in the last record has it cut or located") {
    const Written journal{4};
    for (std::size_t at = journal.start_of(4); at < journal.end_of(4); ++at) {
        CAPTURE(at);
        std::string bytes = journal.bytes;
        bytes[at] = static_cast<char>(~bytes[at]);
        journal.restore_with(bytes);
        if (const std::string refusal = journal.refusal(); !refusal.empty()) {
            CHECK_MESSAGE(at - journal.start_of(4) < 8, "only a shrunken size leaves a doubt");
            CHECK(contains(refusal, "offset " + std::to_string(journal.start_of(4))));
        } else {
            journal.restore_with(bytes);
            check_recovers(journal, journal.sent_before(at), true);
        }
    }
}

TEST_CASE("a kill at any byte of a change of segment loses nothing") {
    const Written journal{1100};
    const std::size_t first_record = 32 + journal.session_id.size();
    const std::uint64_t first = std::stoull(journal.bytes.substr(journal.bytes.find("order-") + 6));
    REQUIRE(first > 1);
    for (std::size_t at = first_record; at <= journal.start_of(first); ++at) {
        CAPTURE(at);
        std::string bytes = journal.bytes.substr(0, at);
        bytes.resize(journal.bytes.size());
        journal.restore_with(bytes);
        const auto store = journal.open();
        REQUIRE(store->next_outbound() == first);
        send_orders(*store, 2);
        REQUIRE(replay(*store, first - 2).size() == 4);
    }
}

TEST_CASE("damage in a full segment stops a resend and a restart, with file and offset") {
    const Scratch scratch;
    auto store = scratch.open();
    send_orders(*store, 2000);
    const std::string path = scratch.segments().at(1);
    const std::size_t at = read_file(path).find("order-700-");
    std::fstream{machine::native(path), std::ios::in | std::ios::out}.seekp(static_cast<long>(at))
        << 'O';
    const std::string place = path + ": offset " + std::to_string(at - record_header) + ":";

    Store::Entry entry;
    CHECK(store->find_outbound(699, entry) == Store::Lookup::Found);
    CHECK(store->find_outbound(700, entry) == Store::Lookup::Failed);
    CHECK(store->error().starts_with(place));
    store.reset();
    const auto files = scratch.segments();
    CHECK(scratch.refusal().starts_with(place));
    CHECK(scratch.segments() == files);
}

TEST_CASE("a missing segment is named") {
    const Written journal{2500};
    const auto files = journal.segments();
    REQUIRE(files.size() == 4);
    for (const std::string& missing : {files[1], files[2]}) {
        journal.restore_with(journal.bytes);
        fs::remove(machine::native(files[3]));  // the spare, which holds nothing
        fs::remove(machine::native(missing));
        CHECK(journal.refusal().starts_with(missing + ": offset 0"));
    }
    journal.restore_with(journal.bytes);
    fs::remove(machine::native(files[0]));
    const auto store = journal.open();
    CHECK(contains(store->recovery_report(), "before " + files[1] + " are gone"));
    CHECK(replay(*store).rbegin()->first == 2500);
}

TEST_CASE("with sync, a lost sector is cut from the unsynced batch and is damage in any other") {
    Scratch scratch;
    scratch.sync = true;
    {
        const auto store = scratch.open();
        send_orders(*store, 20);
        REQUIRE(store->flush());
        send_orders(*store, 20);
    }
    const std::string path = scratch.segments().at(0);
    const std::string whole = read_file(path);
    const auto lose_sector_after = [&](const char* text) {
        write_file(path,
                   std::string{whole}.replace((whole.find(text) / 512 + 1) * 512, 512, 512, 0));
    };
    lose_sector_after("order-5-");
    CHECK(contains(scratch.refusal(), "damaged"));
    lose_sector_after("order-25-");
    const auto store = scratch.open();
    CHECK(contains(store->recovery_report(), "torn"));
    CHECK(store->next_outbound() > 24);
    CHECK(replay(*store).size() == store->next_outbound() - 1);
}

TEST_CASE("a newer format is refused by name") {
    const Written journal{1};
    journal.restore_with(std::string{journal.bytes}.replace(8, 1, 1, 2));
    CHECK(contains(journal.refusal(), "in format 2, and this fixgen reads format 1"));
}
