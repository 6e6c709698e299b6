// What the engine asks of a journal beyond the Store interface.

#include <thread>

#include "store/journal_store.hpp"
#include "support.hpp"

using namespace store_test;
using fixgen::detail::BackgroundCommit;
using fixgen::detail::open_prefaulting_journal;
using fixgen::detail::Syncing;

namespace {

void commit_and_wait(BackgroundCommit& commit) {
    for (const std::uint64_t position = commit.commit(); commit.durable() < position;) {
        REQUIRE_FALSE(commit.failed());
        std::this_thread::yield();
    }
}

/// Sends until the journal is in its second segment, and never learns that anything is synced.
void cross_into_the_next_segment(Store& store, BackgroundCommit& commit) {
    while (store.size_bytes() < (70 << 10)) {
        if (!send(store, order(store.next_outbound()))) {
            REQUIRE_FALSE(commit.failed());
            std::this_thread::yield();
        }
    }
}

}  // namespace

TEST_CASE("a power loss before a sealed segment was synced cuts the next one too") {
    Scratch scratch;
    scratch.sync = true;
    bool synced_later = false;
    SUBCASE("if nothing shows that it was") {}
    SUBCASE("and is damage if a later record does") {
        synced_later = true;
    }
    {
        const auto store = open_prefaulting_journal(scratch, Syncing::InBackground);
        BackgroundCommit& commit = *store->background_commit();
        send_orders(*store, 20);
        commit_and_wait(commit);
        cross_into_the_next_segment(*store, commit);
        if (synced_later) {
            commit_and_wait(commit);
            send_orders(*store, 1);
        }
    }
    const std::string path = scratch.segments().at(0);
    std::string bytes = read_file(path);
    write_file(path, bytes.replace((bytes.find("order-100-") / 512 + 1) * 512, 512, 512, 0));
    if (synced_later) {
        CHECK(contains(scratch.refusal(), "damaged"));
        return;
    }
    const auto store = scratch.open();
    CHECK(contains(store->recovery_report(), "never synced"));
    CHECK(store->next_outbound() >= 100);
    CHECK(store->next_outbound() < 110);
    CHECK(replay(*store).size() == store->next_outbound() - 1);
}

TEST_CASE("a search reads no more than its budget at a time, and finds what one in a go does") {
    Scratch scratch;
    Messages sent;
    {
        const auto store = scratch.open();
        for (int round = 0; round < 4; ++round) {
            sent.merge(send_orders(*store, 2));
            REQUIRE(store->append_outbound(Store::Kind::Admin, wire("8=FIX.4.4|9=5|35=A|"), 1));
            for (std::uint64_t number = 1; number < 1000; ++number) {
                store->record_inbound(Store::Kind::Application, number, order(number), 1);
            }
        }
    }
    const auto store = open_prefaulting_journal(scratch);
    Messages found;
    int pauses = 0;
    Store::Entry entry;
    for (std::uint64_t from = 1;;) {
        std::size_t budget = 1000;
        const auto lookup = store->search_outbound(from, entry, budget);
        if (!lookup) {
            REQUIRE(++pauses < 10'000);
        } else if (lookup == Store::Lookup::Found) {
            found[entry.number] = entry.bytes;
            from = entry.number + 1;
        } else {
            break;
        }
    }
    CHECK(found == sent);
    CHECK(pauses > 100);
}
