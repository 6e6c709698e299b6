#pragma once

// The benchmarks' messages, as fixgen writes them. `start` gives a writer for the required fields.

#include <fix42/ExecutionReport.hpp>
#include <fix42/NewOrderSingle.hpp>
#include <fix50sp2/ExecutionReport.hpp>
#include <fix50sp2/NewOrderSingle.hpp>

#include <tuple>

#include "workloads.hpp"

namespace bench {

[[gnu::always_inline]] inline auto order_with_parties(auto start, const Terms& t,
                                                      fixgen::Timestamp now) {
    using namespace fix50sp2;
    auto order = start(NewOrderSingle::Required{.cl_ord_id = t.id,
                                                .side = static_cast<Side>(t.side),
                                                .transact_time = now,
                                                .ord_type = OrdType::Limit});
    order.symbol(t.symbol).order_qty(t.quantity).price({t.price, t.scale});
    order.time_in_force(TimeInForce::Day);
    order.party_ids()
        .add({.party_id = "PARTY1"})
        .party_id_source(PartyIDSource{'D'})
        .party_role(PartyRole::ExecutingFirm);
    order.party_ids()
        .add({.party_id = "PARTY2"})
        .party_id_source(PartyIDSource{'D'})
        .party_role(PartyRole::ClientId);
    return order;
}

[[gnu::always_inline]] inline auto plain_order(auto start, const Terms& t, fixgen::Timestamp now) {
    using namespace fix42;
    auto order = start(NewOrderSingle::Required{.cl_ord_id = t.id,
                                                .handl_inst = HandlInst{'1'},
                                                .symbol = t.symbol,
                                                .side = static_cast<Side>(t.side),
                                                .transact_time = now,
                                                .ord_type = OrdType::Limit});
    order.order_qty(t.quantity).price({t.price, t.scale}).time_in_force(TimeInForce::FillOrKill);
    return order;
}

/// The values that a report repeats from its order.
struct Echo {
    std::string_view id;
    std::string_view symbol;
    char side;
    fixgen::Decimal quantity;
    fixgen::Decimal price;
};

inline Echo echo_of(const Terms& t) {
    return {t.id, t.symbol, t.side, t.quantity, {t.price, t.scale}};
}

[[gnu::always_inline]] inline void finish_report(auto& report, const Echo& order,
                                                 fixgen::Timestamp now, auto... codes) {
    const auto [type, life, capacity, handling] = std::tuple(codes...);
    report.cl_ord_id(order.id).order_qty(order.quantity).ord_type(type).price(order.price);
    report.time_in_force(life).last_capacity(capacity).transact_time(now).report_to_exch(true);
    report.handl_inst(handling);
}

[[gnu::always_inline]] inline auto report_42(auto start, const Echo& order, fixgen::Timestamp now) {
    using namespace fix42;
    auto report = start(ExecutionReport::Required{.order_id = order.id,
                                                  .exec_id = order.id,
                                                  .exec_trans_type = ExecTransType::New,
                                                  .exec_type = ExecType::New,
                                                  .ord_status = OrdStatus::New,
                                                  .symbol = order.symbol,
                                                  .side = static_cast<Side>(order.side),
                                                  .leaves_qty = order.quantity,
                                                  .cum_qty = 0,
                                                  .avg_px = 0});
    finish_report(report, order, now, OrdType::Limit, TimeInForce::FillOrKill,
                  LastCapacity::Principal, HandlInst{'1'});
    return report;
}

[[gnu::always_inline]] inline auto report_50(auto start, const Echo& order, fixgen::Timestamp now) {
    using namespace fix50sp2;
    auto report = start(ExecutionReport::Required{.order_id = order.id,
                                                  .exec_id = order.id,
                                                  .exec_type = ExecType::New,
                                                  .ord_status = OrdStatus::New,
                                                  .side = static_cast<Side>(order.side),
                                                  .leaves_qty = order.quantity,
                                                  .cum_qty = 0});
    finish_report(report.symbol(order.symbol).avg_px(0), order, now, OrdType::Limit,
                  TimeInForce::FillOrKill, LastCapacity::Principal, HandlInst{'1'});
    return report;
}

/// A `start` that makes a Writer, a Message or the like, with no session.
template <class Form>
inline constexpr auto make = [](const auto& required) __attribute__((always_inline)) {
    return Form(required);
};

}  // namespace bench
