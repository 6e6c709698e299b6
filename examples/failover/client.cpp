// Sends orders at a steady pace, whether or not it is connected, and checks that each is
// acknowledged exactly once and in order. It knows nothing of the gateway's standby but its
// address.

#include <chrono>
#include <cstdio>
#include <fix44/all.hpp>
#include <fixgen/engine.hpp>
#include <string>

namespace {

using namespace fix44;
using namespace std::chrono_literals;
using fixgen::Session;

constexpr int orders = 2000;

struct Client {
    using Handles = fixgen::Messages<ExecutionReport>;

    void on_logon(Session& session) {
        std::printf("logged on to %s\n", session.peer_address().c_str());
        if (logons++ == 0) {
            session.every(2ms, [this](Session& same) { send_order(same); });
        }
    }

    void on_logout(Session&, fixgen::DisconnectReason, std::string_view) const {
        std::printf("disconnected, with %d orders sent and %d acknowledged\n", sent, acknowledged);
    }

    void on(Session&, const ExecutionReport::View& report) {
        const std::string expected = std::to_string(++acknowledged);
        wrong += report.cl_ord_id() != expected || report.order_id() != expected ? 1 : 0;
        if (acknowledged % 500 == 0) {
            std::printf("%d orders acknowledged\n", acknowledged);
        }
    }

    void send_order(Session& session) {
        if (sent < orders && session
                                 .start<NewOrderSingle>({.cl_ord_id = std::to_string(sent + 1),
                                                         .side = Side::Buy,
                                                         .transact_time = session.now(),
                                                         .ord_type = OrdType::Market})
                                 .symbol("IBM")
                                 .order_qty(100)
                                 .send()) {
            ++sent;
        }
    }

    int logons = 0;
    int sent = 0;
    int acknowledged = 0;
    int wrong = 0;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: failover_client SETTINGS.cfg\n", stderr);
        return 2;
    }
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    try {
        Client client;
        {
            fixgen::Engine engine(fixgen::Settings::from_file(argv[1]), client);
            const auto deadline = std::chrono::steady_clock::now() + 60s;
            while (client.acknowledged < orders && std::chrono::steady_clock::now() < deadline) {
                engine.poll(100ms);
            }
        }
        std::printf("%d sent, %d acknowledged, %d lost, %d repeated or out of order\n", client.sent,
                    client.acknowledged, client.sent - client.acknowledged, client.wrong);
        return client.acknowledged == orders && client.wrong == 0 ? 0 : 1;
    } catch (const fixgen::SetupError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
