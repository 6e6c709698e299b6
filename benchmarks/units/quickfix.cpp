// The program of fixgen.cpp, on QuickFIX.

#include <quickfix/Application.h>
#include <quickfix/FileStore.h>
#include <quickfix/Session.h>
#include <quickfix/SocketInitiator.h>
#include <quickfix/fix44/ExecutionReport.h>
#include <quickfix/fix44/MessageCracker.h>
#include <quickfix/fix44/NewOrderSingle.h>

struct Trader : FIX::NullApplication, FIX44::MessageCracker {
    void onLogon(const FIX::SessionID& id) override {
        FIX44::NewOrderSingle order(FIX::ClOrdID("A1"), FIX::Side(FIX::Side_BUY),
                                    FIX::TransactTime(), FIX::OrdType(FIX::OrdType_LIMIT));
        order.set(FIX::Symbol("NOKIA.HE"));
        order.set(FIX::OrderQty(10));
        order.set(FIX::Price(4.125));
        FIX44::NewOrderSingle::NoPartyIDs party;
        party.set(FIX::PartyID("FIRM"));
        party.set(FIX::PartyRole(FIX::PartyRole_EXECUTING_FIRM));
        order.addGroup(party);
        sent = FIX::Session::sendToTarget(order, id);
    }

    void fromApp(const FIX::Message& message, const FIX::SessionID& id) noexcept override {
        crack(message, id);
    }

    void onMessage(const FIX44::ExecutionReport& report, const FIX::SessionID&) override {
        FIX::CumQty quantity;
        FIX::LastPx price;
        if (report.getIfSet(price)) {
            turnover += report.get(quantity) * price;
        }
    }

    bool sent = false;
    double turnover = 0;
};

int main(int, char** argv) {
    Trader trader;
    const FIX::SessionSettings settings(argv[1]);
    FIX::FileStoreFactory store(settings);
    FIX::SocketInitiator initiator(trader, store, settings);
    initiator.block();
}
