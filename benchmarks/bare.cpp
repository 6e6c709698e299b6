#include "messages.hpp"
#include "roles.hpp"
#include "sockets.hpp"

#include <fixgen/codec.hpp>

namespace bench {
namespace {

char buffer[1 << 16];

std::string encoded(const auto& message, const fixgen::Envelope& envelope) {
    const auto now = fixgen::Timestamp::now(9);
    return std::string(*fixgen::Encoder(envelope).encode(buffer, message, 10'000, now));
}

// What the two fixgen processes send each other, for one of the variants.
std::string an_order() {
    return encoded(order_with_parties(make<fix50sp2::NewOrderSingle::Writer>, terms()[0],
                                      fixgen::Timestamp::now(9)),
                   {{}, "CLIENT0", "EXECUTOR", "SNDR_SUB", "SRVR_SUB"});
}

std::string a_report() {
    return encoded(report_50(make<fix50sp2::ExecutionReport::Writer>, echo_of(terms()[0]),
                             fixgen::Timestamp::now(9)),
                   {{}, "EXECUTOR", "CLIENT0", "SRVR_SUB", "SNDR_SUB"});
}

}  // namespace

void bare_server(const Options& options) {
    options.pin();
    const std::size_t order_size = an_order().size();
    const std::string report = a_report();
    const bool echo = options.number("echo") != 0;
    const bool reply = options.number("reply", 1) != 0;
    const bool sleeps = options.sleeps();
    const int peer = checked(accept(listening(options), nullptr, nullptr), "accept");
    try {
        for (std::size_t held = 0;;) {
            const std::string_view got = receive(peer, buffer, sleeps);
            if (echo && !got.empty()) {
                transmit(peer, got);
            } else if (reply) {
                for (held += got.size(); held >= order_size; held -= order_size) {
                    transmit(peer, report);
                }
            }
        }
    } catch (const std::system_error&) {  // the client has finished
    }
}

void bare_epoll_server(const Options& options) {
    options.pin();
    const int listener = listening(options);
    const Poller poller;
    poller.add(listener, static_cast<std::size_t>(listener));
    try {
        for (;;) {
            poller.poll([&](std::size_t key) {
                if (const auto socket = static_cast<int>(key); socket != listener) {
                    transmit(socket, receive(socket, buffer));
                } else {
                    const int peer = checked(accept(listener, nullptr, nullptr), "accept");
                    poller.add(peer, static_cast<std::size_t>(peer));
                }
            });
        }
    } catch (const std::system_error&) {  // the clients have finished
    }
}

void bare_client(const Options& options) {
    options.pin();
    const std::string order = an_order();
    const std::size_t report_size = a_report().size();
    const int peer = open_socket(options, connect);
    const bool sleeps = options.sleeps();
    Pace pace(options);
    std::size_t held = 0;
    pace.run([&](std::size_t) { transmit(peer, order); },
             [&] {
                 for (held += receive(peer, buffer, sleeps).size(); held >= report_size;
                      held -= report_size) {
                     pace.answered();
                 }
             });
}

void bare_sender(const Options& options) {
    options.pin();
    const std::string order = an_order();
    const int peer = open_socket(options, connect);
    time_sends(
        options, [&](std::size_t) { transmit(peer, order); }, [](auto...) {});
}

}  // namespace bench
