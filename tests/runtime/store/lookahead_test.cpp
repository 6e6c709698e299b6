#include <optional>
#include <random>
#include <thread>

#include "store/journal_store.hpp"
#include "store/segment_preparer.hpp"
#include "support.hpp"

using namespace store_test;
using fixgen::detail::open_prefaulting_journal;

namespace {

std::uint64_t orders_placed() {
    return fixgen::detail::journal::counters().wake_ups;
}

}  // namespace

TEST_CASE("a journal that prefaults in steps needs the background thread only for new segments") {
    Scratch scratch;
    scratch.segment_size = 2 << 20;
    const auto store = open_prefaulting_journal(scratch);
    const bool in_pause = [] {
        SUBCASE("with pauses in the traffic") {
            return true;
        }
        SUBCASE("with messages back to back") {}
        return false;
    }();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    const std::uint64_t orders_before = orders_placed();
    Messages sent;
    long steps = 0;
    std::int64_t pages_read_in_appends = 0;
    while (store->size_bytes() < 6 << 20) {
        const std::int64_t before = machine::pages_read().value_or(0);
        sent.merge(send_orders(*store, 1, 300));
        pages_read_in_appends += machine::pages_read().value_or(0) - before;
        const std::uint64_t orders = orders_placed();
        const std::size_t segments = store->wants_prefault() ? scratch.segments().size() : 0;
        steps += store->prefault_step(in_pause) ? 1 : 0;
        if (orders_placed() != orders) {
            while (scratch.segments().size() == segments) {
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    }
    // There are 1,500 pages. A background thread that is kept waiting costs an order or two.
    CHECK(orders_placed() - orders_before <= scratch.segments().size() + 2);
    CHECK(steps > 750);
    if (machine::pages_read()) {
        CHECK(pages_read_in_appends < 30);
    }
    CHECK((replay(*store) == sent));
}

TEST_CASE("steps, orders and neglect in any mix lose no message") {
    for (const std::size_t segment_size : {64 << 10, 100'001, 4 << 20}) {
        CAPTURE(segment_size);
        Scratch scratch;
        scratch.segment_size = segment_size;
        std::mt19937 random{7};
        Messages sent;
        auto store = open_prefaulting_journal(scratch);
        for (int round = 0; round < 60; ++round) {
            const auto way = random() % 4;
            for (auto left = random() % 300; left > 0; --left) {
                sent.merge(send_orders(*store, 1, random() % 500 == 0 ? 150'000 : random() % 600));
                if (way == 0) {
                    store->prefault_in_background();
                }
                while (way > 1 && store->prefault_step(way == 2)) {
                }
            }
            if (round % 20 == 19) {
                store.reset();
                store = open_prefaulting_journal(scratch);
            }
        }
        CHECK((replay(*store) == sent));
    }
}

TEST_CASE("steps end when no segment can be made, and the journal goes on once one can") {
    Scratch scratch;
    const auto store = open_prefaulting_journal(scratch);
    Messages sent;
    const auto send_and_step = [&] {
        const std::uint64_t number = store->next_outbound();
        const bool kept = send(*store, order(number));
        if (kept) {
            sent[number] = order(number);
        }
        while (store->prefault_step(true)) {
        }
        return kept;
    };
    std::optional<FullDisk> full{std::in_place};
    while (sent.size() < 5000 && send_and_step()) {
    }
    const bool wants_prefault = store->wants_prefault();
    full.reset();
    CHECK(sent.size() < 5000);
    CHECK_FALSE(wants_prefault);
    for (int left = 1000; left > 0; --left) {
        REQUIRE(send_and_step());
    }
    CHECK((replay(*store) == sent));
}
