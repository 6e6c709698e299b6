// bench_quickfix quickfix-server|quickfix-client|quickfix-sender [KEY=VALUE...]
// QuickFIX in the roles of bench_net, with its dictionaries and its file store.

#include <poll.h>
#include <quickfix/Application.h>
#include <quickfix/FileStore.h>
#include <quickfix/Session.h>
#include <quickfix/SessionSettings.h>
#include <quickfix/SocketAcceptor.h>
#include <quickfix/SocketInitiator.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <cmath>
#include <sstream>

#include "measure.hpp"
#include "quickfix_messages.hpp"

namespace {

using namespace bench;

FIX::SessionSettings settings_for(const Options& options, bool server) {
    std::stringstream text;
    text << "[DEFAULT]\nConnectionType=" << (server ? "acceptor" : "initiator")
         << "\nBeginString=FIXT.1.1\nDefaultApplVerID=FIX.5.0SP2\nSocketNodelay=Y"
         << "\nStartTime=00:00:00\nEndTime=00:00:00\nHeartBtInt=300\nTimestampPrecision=9"
         << "\nSocketConnectHost=127.0.0.1\nSocketConnectPort=" << options.text("port")
         << "\nSocketAcceptPort=" << options.text("port")
         << "\nFileStorePath=" << options.text("store")
         << "\nTransportDataDictionary=" << options.text("xml") << "/FIXT11.xml"
         << "\nAppDataDictionary=" << options.text("xml") << "/FIX50SP2.xml\n";
    for (std::size_t i = 0; i < options.number("sessions", 1); ++i) {
        text << "[SESSION]\n"
             << (server ? "Sender" : "Target") << "CompID=EXECUTOR\n"
             << (server ? "Target" : "Sender") << "CompID=CLIENT" << i << '\n';
    }
    return {text};
}

void add_sub_ids(FIX::Message& message) {
    message.getHeader().setField(FIX::SenderSubID("SNDR_SUB"));
    message.getHeader().setField(FIX::TargetSubID("SRVR_SUB"));
}

struct Peer : FIX::NullApplication {
    void onLogon(const FIX::SessionID& id) override { session = FIX::Session::lookupSession(id); }

    void toAdmin(FIX::Message& message, const FIX::SessionID&) override { add_sub_ids(message); }

    void fromApp(const FIX::Message& message, const FIX::SessionID& id) noexcept override {
        if (message.getHeader().getField(FIX::FIELD::MsgType) == "8") {
            ++reports;
        } else if (reply) {
            const Terms order{0,
                              message.getField(FIX::FIELD::ClOrdID),
                              message.getField(FIX::FIELD::Symbol),
                              quickfix::get<FIX::Side>(message),
                              std::llround(quickfix::get<FIX::OrderQty>(message)),
                              std::llround(quickfix::get<FIX::Price>(message) * 1e4),
                              4};
            FIX::Message report;
            quickfix::report(report, order, FIX::UtcTimeStamp());
            FIX::Session::sendToTarget(report, id);
        }
    }

    void send_order(std::size_t index) const {
        FIX::Message order;
        add_sub_ids(order);
        quickfix::order_with_parties(order, terms()[index % variants], FIX::UtcTimeStamp());
        session.load()->send(order);
    }

    bool reply = true;
    std::size_t reports = 0;
    std::atomic<FIX::Session*> session{nullptr};
};

int connected_socket() {
    for (int descriptor = 0; descriptor < 1024; ++descriptor) {
        sockaddr peer{};
        socklen_t size = sizeof peer;
        if (getpeername(descriptor, &peer, &size) == 0 && peer.sa_family == AF_INET) {
            return descriptor;
        }
    }
    throw std::runtime_error("QuickFIX has no connection");
}

}  // namespace

int main(int argc, char** argv) {
    const std::string role = argc > 1 ? argv[1] : "";
    const Options options(argv + 1, argv + argc);
    const bool server = role == "quickfix-server";
    const FIX::SessionSettings settings = settings_for(options, server);
    FIX::FileStoreFactory store(settings);
    Peer peer;
    peer.reply = options.number("reply", 1) != 0;
    options.pin();
    if (server) {
        FIX::SocketAcceptor acceptor(peer, store, settings);
        acceptor.start();
        pause();
    }

    FIX::SocketInitiator initiator(peer, store, settings);
    alarm(60);  // a refused logon must not hang the run
    while (peer.session == nullptr) {
        initiator.poll();
    }
    alarm(0);
    if (role == "quickfix-client") {
        Pace pace(options);
        const bool sleeps = options.sleeps();
        pollfd input{connected_socket(), POLLIN, 0};
        pace.run([&](std::size_t index) { peer.send_order(index); },
                 [&] {
                     // QuickFIX's poll() never waits, whatever its timeout.
                     if (sleeps) {
                         ::poll(&input, 1, 1000);
                     }
                     for (initiator.poll(); peer.reports > 0; --peer.reports) {
                         pace.answered();
                     }
                 });
    } else {
        time_sends(
            options, [&](std::size_t index) { peer.send_order(index); },
            [&](auto...) { initiator.poll(); });
    }
    _exit(0);
}
