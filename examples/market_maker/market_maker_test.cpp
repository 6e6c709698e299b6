// The strategy on a TestSession: no socket, no file, and a clock that moves when it is told to.

#include "market_maker.hpp"

#include <doctest/doctest.h>

#include <fixgen/testing.hpp>
#include <sstream>

namespace {

using namespace std::chrono_literals;
using namespace venue;
using fixgen::Decimal;

struct Market {
    Market() { REQUIRE(test.logon()); }

    void show(std::initializer_list<std::pair<MDEntryType, Decimal>> prices) {
        const auto request = test.sent<MarketDataRequest>().back();
        MarketDataSnapshotFullRefresh::Message snapshot(
            {.md_req_id = request.md_req_id(), .symbol = "X"});
        for (const auto& [type, price] : prices) {
            snapshot.md_entries().add(
                {.md_entry_type = type, .md_entry_px = price, .md_entry_size = 1});
        }
        test.receive(snapshot);
    }

    void report(const NewOrderSingle::Message& order, ExecType type, Decimal traded, Decimal left) {
        ExecutionReport::Message message({.order_id = "O",
                                          .cl_ord_id = order.cl_ord_id(),
                                          .exec_id = "E",
                                          .exec_type = type,
                                          .ord_status = OrdStatus::New,
                                          .symbol = "X",
                                          .side = order.side(),
                                          .order_qty = order.order_qty(),
                                          .leaves_qty = left,
                                          .cum_qty = traded,
                                          .avg_px = 0,
                                          .transact_time = test.session().now()});
        test.receive(message.last_qty(traded));
    }

    [[nodiscard]] auto orders() const { return test.sent<NewOrderSingle>(); }
    [[nodiscard]] auto cancels() const { return test.sent<OrderCancelRequest>(); }

    std::ostringstream out;
    MarketMaker maker{{.symbol = "X",
                       .tick = 0.05_dec,
                       .margin = 0.12_dec,
                       .size = 10,
                       .life = 500ms,
                       .max_notional = 2500},
                      out};
    fixgen::TestSession test{maker, dictionary};
};

}  // namespace

TEST_CASE_FIXTURE(Market, "it quotes on ticks, no nearer to the middle than its margin") {
    show({{MDEntryType::Bid, 99}});
    CHECK(orders().empty());
    show({{MDEntryType::Bid, 99}, {MDEntryType::Offer, 101.05_dec}});
    show({{MDEntryType::Trade, 50}});
    REQUIRE(orders().size() == 2);
    CHECK((orders()[0].side() == Side::Buy && orders()[0].price() == 99.90_dec));
    CHECK((orders()[1].side() == Side::Sell && orders()[1].price() == 100.15_dec));
}

TEST_CASE_FIXTURE(Market, "it cancels a quote that has grown old, and quotes at the new price") {
    show({{MDEntryType::Trade, 100}});
    report(orders()[1], ExecType::Trade, 10, 0);
    test.advance(499ms);
    show({{MDEntryType::Trade, 90}});
    CHECK(cancels().empty());
    test.advance(1ms);
    REQUIRE(cancels().size() == 1);
    CHECK(cancels()[0].orig_cl_ord_id() == orders()[0].cl_ord_id());
    report(orders()[0], ExecType::Canceled, 0, 0);
    CHECK(orders().back().price() == 89.85_dec);
}

TEST_CASE_FIXTURE(Market,
                  "at its notional limit it quotes only the side that lowers the position") {
    show({{MDEntryType::Trade, 100}});
    report(orders()[0], ExecType::Trade, 10, 0);
    show({{MDEntryType::Trade, 100}});
    report(orders()[2], ExecType::Trade, 10, 0);
    report(orders()[1], ExecType::Canceled, 0, 0);
    CHECK(maker.account().position() == 20);
    REQUIRE(orders().size() == 4);
    CHECK(orders()[3].side() == Side::Sell);
}

TEST_CASE_FIXTURE(Market,
                  "after a broken connection it counts what it missed, and cancels the rest") {
    show({{MDEntryType::Trade, 100}});
    test.disconnect();
    report(orders()[0], ExecType::Trade, 4, 6);
    report(orders()[1], ExecType::Trade, 10, 0);
    show({{MDEntryType::Trade, 100}});
    test.advance(1s);
    REQUIRE(test.logon());
    CHECK(maker.account().position() == -6);
    CHECK(orders().size() == 2);
    REQUIRE(cancels().size() == 1);
    CHECK(cancels()[0].orig_cl_ord_id() == orders()[0].cl_ord_id());
}
