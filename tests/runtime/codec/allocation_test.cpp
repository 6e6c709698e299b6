#include <cstdlib>
#include <new>

#include "wire.hpp"

namespace {
thread_local std::size_t allocations = 0;
}

// The array and nothrow forms call these by default, but not under a sanitiser.
void* operator new(std::size_t size) {
    ++allocations;
    void* block = std::malloc(size == 0 ? 1 : size);
    return block != nullptr ? block : throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
    return std::malloc(size == 0 ? 1 : size);
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept {
    std::free(block);
}

TEST_CASE("once warm, no message allocates") {
    using namespace lab;
    const fixgen::Encoder encoder({.sender_comp_id = "A", .target_comp_id = "B"});
    fixgen::Decoder decoder(dictionary);
    Order::Prepared prepared(Order::Message({.cl_ord_id = "a", .side = Side::Buy}));
    std::vector<char> first(1 << 16);
    std::vector<char> second(1 << 16);
    std::size_t parties = 0;

    const auto exchange = [&](int count) {
        Order::Writer order({.cl_ord_id = "a", .side = Side::Buy});
        for (int i = 0; i < count; ++i) {
            order.party_ids()
                .add({.party_id = "p"})
                .party_role(PartyRole::ClientId)
                .party_id_source(PartyIDSource::Bic);
        }
        order.price(count).encoded_text("data").header().sender_sub_id("s");
        const auto view =
            decoder.decode<Order>(*encoder.encode(first, order, 1, fixgen::Timestamp::now()));
        parties += view->party_ids().size();
        parties += encoder.encode(second, *view, 2, {}) ? 0 : 1;
        parties += decoder.decode(*encoder.encode(second, prepared.price(count), 3, {})) ? 0 : 1;
        parties += decoder.decode(second) ? 1 : 0;
    };

    exchange(300);
    const std::size_t warm = allocations;
    for (int count = 0; count <= 300; ++count) {
        exchange(count);
    }
    const std::size_t after = allocations;
    CHECK(warm > 0);
    CHECK(after == warm);
    CHECK(parties == 300 + 300 * 301 / 2);
}
