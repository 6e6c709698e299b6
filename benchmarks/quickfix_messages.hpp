#pragma once

// The benchmarks' messages, as QuickFIX writes them.

#include <quickfix/fix50sp2/NewOrderSingle.h>

#include "workloads.hpp"

namespace bench {
namespace quickfix {

template <class Field>
auto get(const FIX::FieldMap& fields) {
    Field field;
    fields.getField(field);
    return field.getValue();
}

inline void set_terms(FIX::Message& message, const char* type, const Terms& t) {
    message.getHeader().setField(FIX::MsgType(type));
    message.setField(FIX::ClOrdID(t.id));
    message.setField(FIX::Symbol(t.symbol));
    message.setField(FIX::Side(t.side));
    message.setField(FIX::OrderQty(static_cast<double>(t.quantity)));
    message.setField(FIX::Price(static_cast<double>(ten_thousandths(t.price, t.scale)) / 1e4));
    message.setField(FIX::OrdType('2'));
}

inline void add_party(FIX::Message& message, const char* id, int role) {
    FIX50SP2::NewOrderSingle::NoPartyIDs party;
    party.set(FIX::PartyID(id));
    party.set(FIX::PartyIDSource('D'));
    party.set(FIX::PartyRole(role));
    message.addGroup(party);
}

inline void order_with_parties(FIX::Message& order, const Terms& t, const FIX::UtcTimeStamp& now) {
    set_terms(order, "D", t);
    order.setField(FIX::TimeInForce('0'));
    order.setField(FIX::TransactTime(now, 9));
    add_party(order, "PARTY1", 1);
    add_party(order, "PARTY2", 3);
}

inline void plain_order(FIX::Message& order, const Terms& t, const FIX::UtcTimeStamp& now) {
    set_terms(order, "D", t);
    order.setField(FIX::HandlInst('1'));
    order.setField(FIX::TimeInForce('4'));
    order.setField(FIX::TransactTime(now, 0));
}

/// A report lacks ExecTransType(20) from FIX 4.3 on.
inline void report(FIX::Message& report, const Terms& t, const FIX::UtcTimeStamp& now) {
    set_terms(report, "8", t);
    report.setField(FIX::OrderID(t.id));
    report.setField(FIX::ExecID(t.id));
    report.setField(FIX::ExecType('0'));
    report.setField(FIX::OrdStatus('0'));
    report.setField(FIX::TimeInForce('4'));
    report.setField(FIX::LastCapacity('4'));
    report.setField(FIX::LeavesQty(static_cast<double>(t.quantity)));
    report.setField(FIX::CumQty(0));
    report.setField(FIX::AvgPx(0));
    report.setField(FIX::TransactTime(now, 0));
    report.setField(FIX::ReportToExch(true));
    report.setField(FIX::HandlInst('1'));
}

}  // namespace quickfix
}  // namespace bench
