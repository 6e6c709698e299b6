#include <random>
#include <thread>

#include "platform/environment.hpp"
#include "platform/mapped_file.hpp"
#include "store/crc32c.hpp"
#include "store/journal_store.hpp"
#include "store/record_writer.hpp"
#include "store/segment_preparer.hpp"
#include "support.hpp"

using namespace store_test;

namespace {

/// What any store must hold after the same calls.
struct Model {
    std::uint64_t inbound = 1;
    std::uint64_t outbound = 1;
    std::int64_t period_start = 0;
    Messages messages;

    void step(Store& store, std::mt19937& random, int step) {
        const auto choice = random() % 1000;
        if (choice < 600) {
            const std::size_t padding = random() % 400 == 0 ? 100'000 : random() % 600;
            REQUIRE(send(store, messages[outbound++] = order(step, padding)));
        } else if (choice < 620) {
            REQUIRE(store.append_outbound(Store::Kind::Admin, wire("8=FIX.4.4|9=5|35=A|"), 1));
            ++outbound;
        } else if (choice < 880) {
            store.record_inbound(Store::Kind::Application, inbound, order(0), 1);
            REQUIRE(store.set_next_inbound(++inbound, 1));
        } else if (choice < 890) {
            outbound = std::max<std::uint64_t>(outbound + random() % 80, 51) - 50;
            messages.erase(messages.lower_bound(outbound), messages.end());
            REQUIRE(store.set_next_outbound(outbound, 1));
        } else if (choice < 891) {
            *this = {1, 1, step, {}};
            REQUIRE(store.reset(period_start, 1));
        } else {
            check_lookup(store, random() % (outbound + 2));
        }
    }

    void check_lookup(Store& store, std::uint64_t from) const {
        Store::Entry entry;
        const auto expected = messages.lower_bound(from);
        REQUIRE(store.find_outbound(from, entry) ==
                (expected == messages.end() ? Store::Lookup::None : Store::Lookup::Found));
        if (expected != messages.end()) {
            REQUIRE(entry.number == expected->first);
            REQUIRE((entry.bytes == expected->second));
        }
    }

    void check(Store& store) const {
        REQUIRE(store.next_inbound() == inbound);
        REQUIRE(store.next_outbound() == outbound);
        REQUIRE(store.period_start() == period_start);
        REQUIRE((replay(store) == messages));
    }
};

/// The number of the last message that a child has appended, in memory that it shares.
struct Appended {
    explicit Appended(const std::string& folder)
        : file{fixgen::detail::MappedFile::write(folder + "/appended", 8)} {}

    volatile std::uint64_t& operator*() const {
        return *reinterpret_cast<volatile std::uint64_t*>(file.data());
    }

    fixgen::detail::MappedFile file;
};

void append_until_killed(const std::string& folder) {
    const Appended appended(folder);
    const auto store = fixgen::open_journal(options_in(folder));
    for (int count = 0; count < 2000; ++count) {
        const std::uint64_t number = store->next_outbound();
        if (send(*store, order(number, number % 900))) {
            *appended = number;
        }
    }
    std::this_thread::sleep_for(std::chrono::minutes(1));
}

}  // namespace

TEST_CASE("every CRC-32C kernel gives the published value and agrees with the portable one") {
    using namespace fixgen::detail;
    CHECK(crc32c_portable(0, std::string(32, '\0').data(), 32) == 0x8A9136AA);
    std::mt19937 random{1};
    std::vector<char> bytes(4000);
    std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
    for (std::size_t size = 0; size <= bytes.size(); size += 8) {
        const auto seed = static_cast<std::uint32_t>(random());
        const char* data = bytes.data() + bytes.size() - size;
        REQUIRE(best_crc32c()(seed, data, size) == crc32c_portable(seed, data, size));
    }
}

TEST_CASE("the fast record writer leaves the same bytes as the plain one") {
    using namespace fixgen::detail::journal;
    std::mt19937_64 random(2);
    for (std::size_t size = 0; size < 600; ++size) {
        std::vector<char> payload(size);
        std::ranges::generate(payload, [&] { return static_cast<char>(random()); });
        const Record record{RecordKind::Received,
                            random(),
                            static_cast<std::int64_t>(random()),
                            {payload.data(), size},
                            size % 2 == 0};
        const std::size_t offset = random() % 100 * 8;
        std::vector<char> plain(offset + record.size());
        std::vector<char> fast(plain);
        write_record(fixgen::detail::crc32c_portable, plain.data(), offset, record);
        RecordWriter().write(fast.data(), offset, record);
        REQUIRE((fast == plain));
    }
}

TEST_CASE("after any resets, renumbering and restarts, only current messages are replayed") {
    for (unsigned seed = 1; seed <= 8; ++seed) {
        CAPTURE(seed);
        std::mt19937 random{seed};
        Scratch scratch;
        const bool in_memory = seed <= 2;
        if (seed % 2 == 0) {
            scratch.retention_seconds = 0;
        }
        auto store = in_memory ? fixgen::make_memory_store() : scratch.open();
        Model model;
        for (int step = 1; step <= 6000; ++step) {
            model.step(*store, random, step);
            if (step % 500 == 0) {
                model.check(*store);
            }
            if (!in_memory && random() % 400 == 0) {
                store.reset();
                store = scratch.open();
                REQUIRE(store->recovery_report().empty());
                model.check(*store);
            }
        }
    }
}

TEST_CASE("whatever was appended before a kill is there after it") {
    constexpr const char* childs_folder = "FIXGEN_TEST_JOURNAL";
    if (const auto folder = fixgen::detail::environment_variable(childs_folder)) {
        return append_until_killed(*folder);
    }
    const Scratch scratch;
    const Appended appended(scratch.folder);
    machine::set_variable(childs_folder, scratch.folder.c_str());
    std::mt19937 random{7};
    for (int kill = 0; kill < 25; ++kill) {
        const std::uint64_t before = *appended;
        const std::uint64_t goal = before + 1 + random() % 1000;
        for (const machine::ChildProcess child("whatever was appended before a kill*");
             *appended < goal; std::this_thread::sleep_for(std::chrono::microseconds(50))) {
            REQUIRE(child.is_running());
        }

        const auto store = scratch.open();
        const std::uint64_t last = *appended;
        REQUIRE(store->next_outbound() > last);
        REQUIRE(store->next_outbound() <= last + 2);
        const Messages found = replay(*store, before + 1);
        REQUIRE(found.size() == store->next_outbound() - before - 1);
        REQUIRE(std::ranges::all_of(found, [](const auto& entry) {
            return entry.second == order(entry.first, entry.first % 900);
        }));
    }
    machine::set_variable(childs_folder, nullptr);
}

TEST_CASE("recording a message does not move the inbound number") {
    const Scratch scratch;
    {
        const auto store = scratch.open();
        store->record_inbound(Store::Kind::Application, 1, order(1), 1);
        store->record_inbound(Store::Kind::Application, 2, order(2), 1);
        CHECK(store->set_next_inbound(2, 1));
    }
    CHECK(scratch.open()->next_inbound() == 2);
}

TEST_CASE("a failed allocation uses no number, and the journal goes on once there is room") {
    const Scratch scratch;
    auto store = scratch.open();
    Messages sent;
    std::string error;
    bool heartbeat = false;
    std::uint64_t inbound = 1;
    {
        const FullDisk full;
        while (sent.size() < 10'000 && send(*store, order(sent.size() + 1))) {
            sent.emplace(sent.size() + 1, order(sent.size() + 1));
        }
        error = store->error();
        heartbeat = store->append_outbound(Store::Kind::Admin, "heartbeat", 1);
        while (inbound < 10'000 && store->set_next_inbound(++inbound, 1)) {
        }
    }
    CHECK(contains(error,
                   "0000000002.journal: cannot create the segment: " + FullDisk::error_text()));
    CHECK_MESSAGE(heartbeat, "admin messages may use the reserve");
    sent.emplace(sent.size() + 1, "heartbeat");
    CHECK(store->next_outbound() == sent.size() + 1);
    CHECK(inbound > 30);
    CHECK(inbound < 10'000);
    CHECK(store->next_inbound() == inbound);

    sent.merge(send_orders(*store, 1000));
    CHECK(store->flush());
    store.reset();
    store = scratch.open();
    CHECK(store->next_inbound() == inbound);
    CHECK((replay(*store) == sent));
}

TEST_CASE(
    "on a full disk, inbound numbers and notes leave room for heartbeats, and no note is lost") {
    const Scratch scratch;
    const std::string heartbeat = wire("8=FIX.4.4|9=60|35=0|49=US|56=THEM|10=000|");
    auto store = scratch.open();
    int heartbeats = 0;
    bool kept_reject = true;
    {
        const FullDisk full;
        while (send(*store, order(0))) {
        }
        for (std::uint64_t number = 2; number < 1000; ++number) {
            store->set_next_inbound(number, 1);
            store->note("Lost " + std::to_string(number) + '.', 1);
        }
        kept_reject = store->append_outbound(Store::Kind::Admin, wire("8=FIX.4.4|9=5|35=3|"), 1);
        while (store->append_outbound(Store::Kind::Admin, heartbeat, 1)) {
            ++heartbeats;
        }
    }
    CHECK(heartbeats > 80);
    CHECK_FALSE_MESSAGE(kept_reject, "a Reject is resent, so its number is not enough");
    SUBCASE("when the journal goes on") {
        send_orders(*store, 1);
    }
    SUBCASE("when it closes") {}
    const std::uint64_t next = store->next_outbound();
    store.reset();
    CHECK(scratch.open()->next_outbound() == next);
    const std::string bytes =
        read_file(scratch.segments().at(0)) + read_file(scratch.segments().at(1));
    for (std::size_t number = 2, at = 0; number < 1000; ++number) {
        at = bytes.find("Lost " + std::to_string(number) + '.', at);
        REQUIRE(at != std::string::npos);
    }
}

TEST_CASE("redials on a full disk leave each restart room to open the journal and log on") {
    const Scratch scratch;
    const std::string logon = wire("8=FIX.4.4|9=60|35=A|34=1|49=US|56=THEM|98=0|108=30|10=000|");
    auto store = scratch.open();
    std::vector<int> logons;
    std::vector<bool> kept_numbers;
    {
        const FullDisk full;
        while (send(*store, order(0))) {
        }
        for (int restart = 0; restart < 40; ++restart) {
            logons.push_back(0);
            while (store->append_outbound(Store::Kind::Admin, logon, 1)) {
                ++logons.back();
            }
            store->set_next_inbound(restart + 2, 1);
            const std::pair numbers{store->next_inbound(), store->next_outbound()};
            store.reset();
            store = scratch.open();
            kept_numbers.push_back(numbers ==
                                   std::pair{store->next_inbound(), store->next_outbound()});
        }
    }
    for (int restart = 0; restart < 5; ++restart) {
        CHECK(logons[restart] > 0);
        CHECK(kept_numbers[restart]);
    }
    CHECK(logons.back() == 0);
    CHECK(store->append_outbound(Store::Kind::Admin, logon, 1));
}

TEST_CASE("a journal that cannot be created is refused, and leaves no segment") {
    const Scratch scratch;
    const std::string refusal = (FullDisk{}, scratch.refusal());
    CHECK(contains(refusal, "0000000001.journal: cannot create the segment"));
    CHECK(scratch.segments().empty());
    CHECK(scratch.open()->next_outbound() == 1);
}

TEST_CASE("every block of a segment is allocated") {
    const Scratch scratch;
    send_orders(*scratch.open(), 2000);
    for (const std::string& path : scratch.segments()) {
        CHECK(machine::bytes_allocated(path) >= fs::file_size(machine::native(path)));
    }
}

TEST_CASE("sequence numbers pass 2^32") {
    const Scratch scratch;
    constexpr std::uint64_t start = (std::uint64_t{1} << 32) - 500;
    Messages sent;
    {
        const auto store = scratch.open();
        REQUIRE(store->set_next_outbound(start, 1));
        REQUIRE(store->set_next_inbound(start * 4, 1));
        sent = send_orders(*store, 1000);
    }
    const auto store = scratch.open();
    CHECK(store->next_outbound() == start + 1000);
    CHECK(store->next_inbound() == start * 4);
    CHECK((replay(*store) == sent));
    CHECK(replay(*store, start + 900).size() == 100);
}

TEST_CASE("a journal passes 2^32 bytes") {
    Scratch scratch;
    Messages sent = send_orders(*scratch.open(), 3500);
    // A full segment may end in any amount of unused space, and holes cost no disk.
    const auto files = scratch.segments();
    for (std::size_t index = 0; index < 5; ++index) {
        std::fstream file{machine::native(files.at(index)), std::ios::in | std::ios::out};
        REQUIRE(file.seekp((1 << 30) - 1).put('\0').flush().good());
    }
    const auto store = scratch.open();
    sent.merge(send_orders(*store, 1000));
    CHECK(store->size_bytes() > std::uint64_t{5} << 30);
    CHECK((replay(*store) == sent));
    CHECK(replay(*store, 2000).size() == 2501);

    scratch.segment_size = std::uint64_t{1} << 32;
    CHECK(contains(scratch.refusal(), "give 64 KiB to 1 GiB"));
}

TEST_CASE("a journal that is open is refused, and opens again once it is closed") {
    const Scratch scratch;
    auto store = scratch.open();
    CHECK(contains(scratch.refusal(), "FIX.4.4:US->THEM is in use"));
    store.reset();
    CHECK(scratch.refusal().empty());
}

TEST_CASE("no session id leads out of the store, or into another session's journal") {
    check_each_has_its_own_journal({"../x", R"(..\x)", "F:A-B->C", "F:A->B-C", "F:A+B->C",
                                    "F:A/B->C", R"(F:A\B->C)", R"(F:<*?"|->C)"});
}

TEST_CASE("retention deletes nothing that a resend can ask for, and nothing young") {
    Scratch scratch;
    scratch.retention_seconds = 3600;
    const Messages sent = send_orders(*scratch.open(), 3000);
    const auto age = [](const std::string& path) {
        fs::last_write_time(machine::native(path),
                            fs::last_write_time(machine::native(path)) - std::chrono::hours{2});
    };
    const auto before = scratch.segments();
    age(before.at(0));
    age(before.at(1));
    scratch.open();
    CHECK((replay(*scratch.open()) == sent));

    CHECK(scratch.open()->reset(5, 1));
    CHECK(scratch.segments().front() == before.at(2));
    CHECK(scratch.open()->recovery_report().empty());
}

TEST_CASE("a journal of numbers keeps no message and stays small") {
    Scratch scratch;
    scratch.keep_messages = false;
    send_orders(*scratch.open(), 30'000);
    CHECK(scratch.segments().size() <= 3);
    for (const std::string& path : scratch.segments()) {
        CHECK_FALSE(contains(read_file(path), "order"));
    }
    const auto store = scratch.open();
    CHECK(store->next_outbound() == 30'001);
    CHECK(store->size_bytes() < 3 * scratch.segment_size);
    CHECK(replay(*store).empty());

    const auto memory = fixgen::make_memory_store(false);
    send_orders(*memory, 3);
    CHECK(memory->next_outbound() == 4);
    CHECK(replay(*memory).empty());
}

TEST_CASE("keeping only numbers for a while deletes no stored message") {
    Scratch scratch;
    Messages kept = send_orders(*scratch.open(), 10);
    scratch.keep_messages = false;
    send_orders(*scratch.open(), 10'000);
    scratch.keep_messages = true;
    kept.merge(send_orders(*scratch.open(), 10));
    CHECK((replay(*scratch.open()) == kept));
}

TEST_CASE("a busy writer wakes the background thread for under 0.3% of messages") {
    Scratch scratch;
    scratch.segment_size = fixgen::JournalOptions{}.segment_size;
    const auto store = scratch.open();
    const auto before = fixgen::detail::journal::counters();
    send_orders(*store, 50'000, 240);
    CHECK(fixgen::detail::journal::counters().wake_ups - before.wake_ups < 150);
    CHECK(store->size_bytes() > 50'000 * 250);
}

TEST_CASE(
    "a journal that is asked to prefault never wakes the background thread while it appends") {
    Scratch scratch;
    scratch.segment_size = fixgen::JournalOptions{}.segment_size;
    const auto store = fixgen::detail::open_prefaulting_journal(scratch);
    const auto orders_placed = [] {
        const auto counters = fixgen::detail::journal::counters();
        return counters.wake_ups - counters.writer_waits;
    };
    Messages sent;
    std::size_t prefaults = 0;
    std::uint64_t in_appends = 0;
    while (store->size_bytes() < 20 << 20) {
        const std::uint64_t before = orders_placed();
        sent.merge(send_orders(*store, 1, 500));
        in_appends += orders_placed() - before;
        prefaults += store->wants_prefault() ? 1 : 0;
        store->prefault_in_background();
    }
    CHECK(in_appends == 0);
    CHECK(prefaults >= 5);
    CHECK((replay(*store) == sent));
}
