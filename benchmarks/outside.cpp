#include <deque>
#include <fixgen/codec.hpp>

#include "messages.hpp"
#include "probes.hpp"
#include "roles.hpp"
#include "sockets.hpp"

namespace bench {
namespace {

using Order = fix50sp2::NewOrderSingle;

/// Just enough of a session to log on and send. It stores nothing, and only frames what it reads.
class Connection {
public:
    Connection(const Options& options, std::size_t index)
        : socket_(open_socket(options, connect)),
          encoder_({{},
                    std::string("CLIENT").append(std::to_string(index)),
                    "EXECUTOR",
                    "SNDR_SUB",
                    "SRVR_SUB"}) {
        fixgen::Writer logon(fix50sp2::dictionary, "A");
        add(logon.set(98, 0).set(108, 300).set(1137, "9"), fixgen::Timestamp::now(9));
        flush();
        for (bool answered = false; !answered; sched_yield()) {
            read("A", [&](std::string_view) { answered = true; });
        }
    }

    int socket() const { return socket_; }

    void add(const auto& message, fixgen::Timestamp now) {
        const auto room = std::span(output_).subspan(written_);
        written_ += encoder_.encode(room, message, ++seq_num_, now)->size();
    }

    void add_order(const Terms& t, fixgen::Timestamp now) {
        add(order_with_parties(make<Order::Writer>, t, now), now);
    }

    void flush() { transmit(socket_, {output_, std::exchange(written_, 0)}); }

    /// Visits each whole message that has arrived, whose MsgType must be one of `types`.
    void read(std::string_view types, auto visit) {
        const std::size_t got = receive(socket_, std::span(input_).subspan(held_)).size();
        std::string_view rest(input_, held_ + got);
        while (got != 0) {
            const fixgen::Frame next = fixgen::frame(rest);
            if (next.status == fixgen::FrameStatus::Incomplete) {
                held_ = rest.size();
                std::memmove(input_, rest.data(), held_);
                break;
            }
            if (next.status != fixgen::FrameStatus::Complete ||
                types.find(rest[rest.find(fixgen::detail::soh, 14) + 4]) == types.npos) {
                throw std::runtime_error("unexpected: " + std::string(rest));
            }
            visit(rest.substr(0, next.size));
            rest.remove_prefix(next.size);
        }
    }

private:
    int socket_;
    fixgen::Encoder encoder_;
    std::uint64_t seq_num_ = 0;
    std::size_t written_ = 0;
    std::size_t held_ = 0;
    char output_[1 << 14];
    char input_[1 << 15];
};

struct Connections {
    explicit Connections(const Options& options) {
        options.pin();
        for (std::size_t i = 0; i < options.number("sessions"); ++i) {
            poller.add(all.emplace_back(options, i).socket(), i);
        }
    }

    std::deque<Connection> all;
    Poller poller;
};

}  // namespace

void outside_client(const Options& options) {
    options.pin();
    Connection peer(options, 0);
    Pace pace(options);
    // The next order is encoded ahead, so that the round trip is the server's and the kernel's.
    peer.add_order(terms()[0], fixgen::Timestamp::now(9));
    pace.run(
        [&](std::size_t index) {
            peer.flush();
            peer.add_order(terms()[index % variants], fixgen::Timestamp::now(9));
        },
        [&] { peer.read("D8", [&](std::string_view) { pace.answered(); }); });
}

void outside_idler(const Options& options) {
    const Connections peers(options);
    take_turns([] {});
}

void outside_load(const Options& options) {
    Connections peers(options);
    std::size_t sent = 0;
    const auto send_orders = [&](Connection& peer, std::size_t count) {
        const auto now = fixgen::Timestamp::now(9);
        for (std::size_t i = 0; i < count; ++i) {
            peer.add_order(terms()[sent++ % variants], now);
        }
        peer.flush();
    };
    for (Connection& peer : peers.all) {
        send_orders(peer, options.number("flight"));
    }

    const auto answer = [&](std::size_t index) {
        std::size_t answers = 0;
        peers.all[index].read("D8", [&](std::string_view) { ++answers; });
        if (answers != 0) {
            send_orders(peers.all[index], answers);
        }
    };
    const int wait = options.sleeps() ? 1 : 0;
    const auto run_for = [&](std::size_t milliseconds) {
        const std::int64_t began = nanoseconds();
        while (nanoseconds() - began < static_cast<std::int64_t>(milliseconds) * 1'000'000) {
            peers.poller.poll(answer, wait);
        }
    };
    take_turns([&] {
        run_for(options.number("ms") / 4);
        const std::size_t before = sent;
        const std::int64_t began = nanoseconds();
        run_for(options.number("ms"));
        print_rate(sent - before, began);
    });
}

// Order n has the ClOrdID 2n, and its report 2n + 1.
void outside_routes(const Options& options) {
    Connections peers(options);
    const std::size_t senders = options.number("senders");
    const bool reply = options.number("reply") != 0;
    const bool shares_cores = options.sleeps();
    const auto numbered = [](std::size_t id) {
        Terms t = terms()[id % variants];
        t.id = std::to_string(id);
        return t;
    };
    Pace pace(options);
    const auto take = [&](Connection& peer, std::size_t id) {
        if (!reply || id % 2 == 1) {
            return pace.answered(id / 2);
        }
        const auto now = fixgen::Timestamp::now(9);
        peer.add(report_50(make<fix50sp2::ExecutionReport::Writer>, echo_of(numbered(id + 1)), now),
                 now);
        peer.flush();
    };
    pace.run(
        [&](std::size_t index) {
            peers.all[index % senders].add_order(numbered(2 * index), fixgen::Timestamp::now(9));
            peers.all[index % senders].flush();
        },
        [&] {
            peers.poller.poll([&](std::size_t index) {
                peers.all[index].read("D8", [&](std::string_view message) {
                    for_each_id(message, [&](std::size_t id) { take(peers.all[index], id); });
                });
            });
            if (shares_cores) {
                sched_yield();
            }
        });
}

}  // namespace bench
