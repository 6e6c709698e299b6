#include <atomic>
#include <cstdlib>
#include <new>
#include <thread>

#include "least_order.hpp"
#include "support/machine.hpp"
#include "wire.hpp"

namespace {

thread_local std::size_t allocations = 0;
std::atomic<std::size_t> bytes_held = 0;

void* allocate(std::size_t size) {
    ++allocations;
    void* block = std::malloc(size == 0 ? 1 : size);
    bytes_held += machine::block_size(block);
    return block;
}

lab::Order::Writer order_with(int parties) {
    auto writer = order();
    for (int i = 0; i < parties; ++i) {
        writer.party_ids()
            .add({.party_id = "p"})
            .party_role(lab::PartyRole::ClientId)
            .party_id_source(lab::PartyIDSource::Bic);
    }
    return writer;
}

}  // namespace

// The array and nothrow forms call these by default, but not under a sanitiser.
void* operator new(std::size_t size) {
    void* block = allocate(size);
    return block != nullptr ? block : throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return allocate(size);
}

void operator delete(void* block) noexcept {
    bytes_held -= machine::block_size(block);
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept {
    operator delete(block);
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
        Order::Writer writer = order_with(count);
        writer.price(count).encoded_text("data").header().sender_sub_id("s");
        const auto view =
            decoder.decode<Order>(*encoder.encode(first, writer, 1, fixgen::Timestamp::now()));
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

TEST_CASE("writers that another thread finishes come back to the thread that starts them") {
    std::optional<lab::Order::Writer> passed;
    std::atomic<bool> started{false};
    const auto wait_until = [&](bool wanted) {
        while (started != wanted) {
            std::this_thread::yield();
        }
    };
    constexpr int count = 600;
    std::thread finisher([&] {
        for (int i = 0; i < count; ++i) {
            wait_until(true);
            passed.reset();
            started = false;
        }
    });
    std::size_t warm = 0;
    for (int i = 0; i < count; ++i) {
        warm = i == count / 2 ? allocations : warm;
        passed = order();
        started = true;
        wait_until(false);
    }
    const std::size_t after = allocations;
    finisher.join();
    CHECK(after == warm);
}

TEST_CASE("memory returns after a burst of writers, and when their thread ends") {
    const std::size_t before = bytes_held;
    std::size_t after_burst = 0;
    std::thread([&] {
        static thread_local std::optional<lab::Order::Writer> outliving;
        outliving = order();
        std::vector<lab::Order::Writer> burst;
        std::generate_n(std::back_inserter(burst), 3000, order);
        burst.clear();
        after_burst = bytes_held;
    }).join();
    CHECK(after_burst < before + (3 << 20));
    CHECK(bytes_held < before + (3 << 19));
}

TEST_CASE("memory returns after an outsize message, whatever it held") {
    const fixgen::Encoder encoder({.sender_comp_id = "A", .target_comp_id = "B"});
    const std::string text(5 << 20, 'x');
    std::vector<char> buffer(text.size() + 100);
    const auto fits = [&](const auto& message) { return !!encoder.encode(buffer, message, 1, {}); };
    CHECK(fits(order_with(2)));
    const std::size_t bound = bytes_held + (64 << 10);

    CHECK(fits(order().text(text)));
    CHECK(bytes_held < bound);
    CHECK(fits(order().set(89, text)));
    CHECK(bytes_held < bound);
    CHECK(fits(lab::Order::Message({.cl_ord_id = text, .side = lab::Side::Buy})));
    CHECK(bytes_held < bound);
    CHECK(fits(order_with(150'000)));
    CHECK(bytes_held < bound);

    // That of a merely large one is kept for as long as they come.
    CHECK(fits(order_with(10'000)));
    const std::size_t warm = allocations;
    const bool small = fits(order_with(2));
    const bool again = fits(order_with(10'000));
    const std::size_t after = allocations;
    CHECK((small && again && after == warm));
    for (int i = 0; i < 20; ++i) {
        CHECK(fits(order_with(2)));
    }
    CHECK(bytes_held < bound);
}

TEST_CASE("a message that is changed again and again does not grow") {
    lab::Order::Message message({.cl_ord_id = "a", .side = lab::Side::Buy});
    const std::size_t before = bytes_held;
    for (std::size_t i = 0; i < 2000; ++i) {
        message.text(std::string(i % 90, 'x')).erase(453);
        message.party_ids().add({.party_id = std::string(i % 70, 'p')}).set(9000, i);
    }
    CHECK(bytes_held < before + 2048);
}

TEST_CASE("a thread's variables are still there when its destructors run") {
    static thread_local int value = 0;
    static std::atomic<int> seen = 0;
    struct Reader {
        ~Reader() { seen = value; }
    };
    std::thread([] {
        value = 5;
        static thread_local const Reader reader;
    }).join();
    CHECK(seen == 5);
}
