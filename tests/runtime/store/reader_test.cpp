#include <fixgen/codec.hpp>
#include <thread>
#include <venue/OrderCancelReject.hpp>

#include "store/support.hpp"

using namespace store_test;

namespace {

/// Writes a journal as a session would, and tells what a reader makes of it.
struct History {
    static std::string message(std::string_view type, std::uint64_t number, std::string_view body) {
        const std::string rest =
            wire("35=" + std::string(type) + "|49=A|56=B|34=" + std::to_string(number) +
                 "|52=20260102-03:04:05|") +
            wire(std::string(body));
        return wire("8=FIX.4.4|9=" + std::to_string(rest.size()) + "|") + rest + wire("10=000|");
    }

    void arrive(std::uint64_t number, std::string_view type = "U1", std::string_view body = "") {
        store->record_inbound(Store::Kind::Application, number, message(type, number, body),
                              ++time);
    }
    void count_to(std::uint64_t next) { store->set_next_inbound(next, ++time); }
    void receive(std::uint64_t number, std::string_view type = "U1", std::string_view body = "") {
        arrive(number, type, body);
        count_to(number + 1);
    }
    void send(std::string_view type = "U2", std::string_view body = "") {
        REQUIRE(store->append_outbound(Store::Kind::Application,
                                       message(type, store->next_outbound(), body), ++time));
    }

    [[nodiscard]] fixgen::JournalReader reader(const fixgen::JournalFilter& filter = {}) const {
        return {scratch.folder, scratch.session_id, venue::dictionary, filter};
    }

    Scratch scratch;
    std::unique_ptr<Store> store = scratch.open();
    std::int64_t time = 0;
};

/// "r1 s1" for received 1, and then sent 1.
std::string listed(auto&& reader) {
    std::string text;
    for (const fixgen::JournalEntry& entry : reader) {
        text += std::string(text.empty() ? "" : " ") + (entry.sent ? "s" : "r") +
                std::to_string(entry.seq_num);
    }
    return text;
}

fixgen::Timestamp at(std::int64_t nanoseconds) {
    return std::chrono::sys_time<std::chrono::nanoseconds>(std::chrono::nanoseconds(nanoseconds));
}

}  // namespace

static_assert(std::ranges::input_range<fixgen::JournalReader>);

TEST_CASE_FIXTURE(History, "a reader gives both directions as typed views, with their times") {
    arrive(1, "9", "11=B|41=A|434=1|102=77|9001=x|");
    send("U7", "58=not in the dictionary|");
    count_to(2);
    send("9", "11=incomplete|");
    auto entries = reader();
    const fixgen::JournalEntry* entry = entries.next();
    CHECK((!entry->sent && entry->seq_num == 1 && entry->time == at(1)));
    CHECK(entry->as<venue::OrderCancelReject>().value().orig_cl_ord_id() == "A");
    entry = entries.next();
    CHECK((entry->sent && !entry->as<venue::OrderCancelReject>()));
    CHECK(entry->view.value().get(58) == "not in the dictionary");
    entry = entries.next();
    CHECK((!entry->view && contains(entry->bytes, "11=incomplete")));
    CHECK(entries.next() == nullptr);
}

TEST_CASE_FIXTURE(History, "each received message comes once and in sequence, or as it arrived") {
    receive(1);
    arrive(5);
    arrive(7);
    send("2");
    receive(2);
    arrive(3, "4", "123=Y|36=5|");
    count_to(5);
    count_to(6);
    arrive(5);
    receive(6);
    count_to(8);
    arrive(7);
    auto accepted = reader();
    CHECK(listed(accepted) == "r1 s1 r2 r3 r5 r6 r7");
    CHECK(accepted.unrecorded() == 0);
    CHECK(listed(reader({.as_recorded = true})) == "r1 r5 r7 s1 r2 r3 r5 r6 r7");
}

TEST_CASE_FIXTURE(History, "a message that will reach the handler again is left out until then") {
    arrive(1);
    send();
    auto following = reader();
    CHECK(listed(following) == "s1");
    store.reset();
    store = scratch.open();
    arrive(1);
    send();
    count_to(2);
    CHECK(listed(following) == "r1 s2");
    CHECK(listed(reader()) == "r1 s1 s2");
}

TEST_CASE_FIXTURE(History, "a message that was answered with a reject is left out") {
    for (const std::uint64_t number : {1, 2, 3}) {
        arrive(number);
    }
    send("3", "45=1|");
    send("j", "45=3|372=U1|380=0|");
    count_to(4);
    CHECK(listed(reader()) == "r2 s1 s2");
}

TEST_CASE_FIXTURE(History, "a reader goes through resets, with what still had the old numbers") {
    receive(1);
    arrive(2);
    arrive(9);
    REQUIRE(store->reset(0, ++time));
    send("A");
    arrive(3);
    receive(1, "A");
    arrive(2, "4", "36=2|");
    receive(2);
    auto entries = reader();
    CHECK(listed(entries) == "r1 r2 s1 r3 r1 r2 r2");
    CHECK(entries.unrecorded() == 0);
}

TEST_CASE_FIXTURE(History, "a reader counts the numbers that have no message") {
    receive(1);
    arrive(4);
    count_to(6);
    scratch.keep_messages = false;
    auto entries = reader();
    CHECK(listed(entries) == "r1 r4");
    CHECK(entries.unrecorded() == 3);
    store.reset();
    store = scratch.open();
    send();
    receive(6);
    CHECK(listed(entries).empty());
    CHECK(entries.unrecorded() == 5);
}

TEST_CASE_FIXTURE(History, "a reader follows a writer through segments, or starts at a time") {
    constexpr std::uint64_t count = 5000;
    auto entries = reader();
    std::jthread writer([&] {
        for (std::uint64_t number = 1; number <= count; ++number) {
            receive(number);
            send();
        }
    });
    std::uint64_t seen = 0;
    bool in_order = true;
    while (seen < 2 * count) {
        for (const auto& entry : entries) {
            in_order = in_order && entry.sent == (seen % 2 == 1) && entry.seq_num == seen / 2 + 1;
            ++seen;
        }
        std::this_thread::yield();
    }
    writer.join();
    CHECK(in_order);
    CHECK(scratch.segments().size() > 10);
    CHECK(listed(reader({.since = at(time - 3)})) == "s4999 r5000 s5000");
}

TEST_CASE_FIXTURE(History, "a reader stops at a torn record, and refuses to pass over damage") {
    for (int number = 0; number < 1500; ++number) {
        send("U2", "58=n" + std::to_string(number) + "|");
    }
    store.reset();
    const auto with_fault = [&](std::string_view place, auto change) {
        const auto paths = scratch.segments();
        const std::string path = *std::ranges::find_if(
            paths, [&](const std::string& file) { return contains(read_file(file), place); });
        const std::string sound = read_file(path);
        std::string bytes = sound;
        change(bytes, sound.find(place));
        bytes.empty() ? static_cast<void>(fs::remove(machine::native(path)))
                      : write_file(path, bytes);
        std::string result;
        try {
            result = listed(reader());
        } catch (const fixgen::SetupError& error) {
            result = contains(error.what(), path) ? "refused" : error.what();
        }
        write_file(path, sound);
        return result;
    };
    const auto flip = [](std::string& bytes, std::size_t at) { bytes[at] ^= 1; };
    const auto blank = [](std::string& bytes, std::size_t at) {
        std::fill(bytes.begin() + static_cast<std::ptrdiff_t>(at), bytes.end(), '\0');
    };
    CHECK(with_fault("n1499", flip).ends_with(" s1499"));
    CHECK(with_fault("n1490", flip) == "refused");
    CHECK(with_fault("n800", blank) == "refused");
    CHECK(with_fault("n1490", [](auto& bytes, auto at) { bytes.resize(at); }) == "refused");
    CHECK(with_fault("n800", [](auto& bytes, auto) { bytes.clear(); }) == "refused");
    CHECK_THROWS_AS(fixgen::JournalReader(scratch.folder, "FIX.4.4:US->TYPO", venue::dictionary),
                    fixgen::SetupError);
}
