// A user's unit, whose compile time is set against that of quickfix.cpp.

#include <fix44/ExecutionReport.hpp>
#include <fix44/NewOrderSingle.hpp>
#include <fixgen/engine.hpp>

struct Trader {
    using Handles = fixgen::Messages<fix44::ExecutionReport>;

    void on_logon(fixgen::Session& session) {
        auto order = session.start<fix44::NewOrderSingle>({.cl_ord_id = "A1",
                                                           .side = fix44::Side::Buy,
                                                           .transact_time = session.now(),
                                                           .ord_type = fix44::OrdType::Limit});
        order.symbol("NOKIA.HE").order_qty(10).price({4125, 3});
        order.party_ids().add({.party_id = "FIRM"}).party_role(fix44::PartyRole::ExecutingFirm);
        sent = static_cast<bool>(order.send());
    }

    void on(fixgen::Session&, const fix44::ExecutionReport::View& report) {
        if (const auto price = report.last_px()) {
            turnover += report.cum_qty() * *price;
        }
    }

    bool sent = false;
    fixgen::Decimal turnover;
};

int main(int, char** argv) {
    Trader trader;
    fixgen::Engine engine(fixgen::Settings::from_file(argv[1]), trader);
    engine.run();
}
