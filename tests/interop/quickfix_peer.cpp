// QuickFIX's side of the tests against it. See console.hpp.

#include <quickfix/Application.h>
#include <quickfix/FileStore.h>
#include <quickfix/Session.h>
#include <quickfix/SocketAcceptor.h>
#include <quickfix/SocketInitiator.h>

#include "console.hpp"

namespace {

using FIX::Message;
using FIX::SessionID;
using interop::report;

bool sends_lists(const SessionID& id) {
    return id.getBeginString().getString() == "FIX.4.2";
}

struct Application : FIX::NullApplication {
    void onLogon(const SessionID&) override { report("logon"); }
    void onLogout(const SessionID&) override { report("logout"); }

    void toAdmin(Message& message, const SessionID&) override {
        if (message.getHeader().getField(35) == "3") {
            report("error: " + message.toString());
        }
    }

    void fromApp(const Message& message, const SessionID& id) noexcept override {
        const auto tags = sends_lists(id) ? interop::order_list : interop::single_order;
        interop::Order order{message.getField(tags.id), {}};
        for (int i = 1; message.FieldMap::hasGroup(i, tags.counter); ++i) {
            const FIX::FieldMap& entry = message.getGroupRef(i, tags.counter);
            order.entries.push_back({entry.getField(tags.name), {}});
            for (int j = 1; entry.hasGroup(j, tags.nested_counter); ++j) {
                order.entries.back().nested.push_back(
                    entry.getGroupRef(j, tags.nested_counter).getField(tags.nested_name));
            }
        }
        report(order);
    }
};

bool send(const SessionID& id, const interop::Order& order) {
    const bool list = sends_lists(id);
    const auto tags = list ? interop::order_list : interop::single_order;
    Message message;
    message.getHeader().setField(35, list ? "E" : "D");
    message.setField(tags.id, order.id);
    if (list) {
        message.setField(394, "3");
        message.setField(68, std::to_string(order.entries.size()));
    } else {
        message.setField(55, "NOKIA.HE");
        message.setField(54, "1");
        message.setField(FIX::TransactTime());
        message.setField(40, "1");
        message.setField(38, "10");
    }
    const int list_members[] = {11, 67, 78, 55, 54, 0};
    const int party_members[] = {448, 447, 452, 802, 0};
    int place = 0;
    for (const interop::Entry& entry : order.entries) {
        FIX::Group written(tags.counter, tags.name, list ? list_members : party_members);
        written.setField(tags.name, entry.name);
        if (list) {
            written.setField(67, std::to_string(++place));
            written.setField(55, "NOKIA.HE");
            written.setField(54, "1");
        } else {
            written.setField(447, "D");
            written.setField(452, "1");
        }
        for (const std::string& name : entry.nested) {
            FIX::Group nested(tags.nested_counter, tags.nested_name);
            nested.setField(tags.nested_name, name);
            written.addGroup(nested);
        }
        message.addGroup(written);
    }
    return FIX::Session::sendToTarget(message, id);
}

template <class Engine>
void run(const FIX::SessionSettings& settings, const SessionID& id) {
    Application application;
    FIX::FileStoreFactory stores(settings);
    Engine engine(application, stores, settings);
    interop::serve([&] { engine.poll(); },
                   [&](const interop::Order& order) { return send(id, order); });
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: quickfix_peer SETTINGS.cfg\n", stderr);
        return 2;
    }
    const FIX::SessionSettings settings{std::string(argv[1])};
    const SessionID id = *settings.getSessions().begin();
    if (settings.get(id).getString("ConnectionType") == "acceptor") {
        run<FIX::SocketAcceptor>(settings, id);
    } else {
        run<FIX::SocketInitiator>(settings, id);
    }
}
