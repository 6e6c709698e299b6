#include <fixgen/engine.hpp>

#include "messages.hpp"
#include "probes.hpp"
#include "roles.hpp"

namespace bench {
namespace {

using fixgen::Session;

/// Default validation and a journal on disk. Sessions are CLIENT0, CLIENT1 and so on.
fixgen::Settings settings_for(const Options& options, bool server) {
    const bool fixt = options.text("version") != "42";
    fixgen::Settings settings;
    settings.set("ConnectionType", server ? "acceptor" : "initiator")
        .set("BeginString", fixt ? "FIXT.1.1" : "FIX.4.2")
        .set(server ? "SocketAcceptHost" : "SocketConnectHost", "127.0.0.1")
        .set(server ? "SocketAcceptPort" : "SocketConnectPort", options.text("port"))
        .set("FileStorePath", options.text("store"))
        .set("HeartBtInt", "300")
        .set("TimestampPrecision", "9")
        .set("LogLevel", "ERROR")
        .set("Workers", options.text("workers", "1"))
        .set("HandlerThreads", options.text("pool", "0"));
    if (fixt) {
        settings.set("DefaultApplVerID", "FIX.5.0SP2");
    }
    if (!options.text("postgres").empty()) {
        settings.set("PostgresUrl", options.text("postgres"))
            .set("Replication", options.text("replication"))
            .set("FailoverTimeout", options.text("timeout"));
    }
    if (!options.sleeps()) {
        settings.set("BusyPoll", "Y").set("CpuCore", options.text("core"));
    }
    for (std::size_t i = 0; i < options.number("sessions", 1); ++i) {
        const std::string client = std::string("CLIENT").append(std::to_string(i));
        settings.add_session({{server ? "SenderCompID" : "TargetCompID", "EXECUTOR"},
                              {server ? "TargetCompID" : "SenderCompID", client},
                              {server ? "SenderSubID" : "TargetSubID", "SRVR_SUB"},
                              {server ? "TargetSubID" : "SenderSubID", "SNDR_SUB"}});
    }
    return settings;
}

template <class Msg>
auto on(Session& session) {
    return [&session](const auto& required) __attribute__((always_inline)) {
        return session.start<Msg>(required);
    };
}

void check(const fixgen::Result<fixgen::Sent>& sent) {
    if (!sent) {
        throw std::runtime_error(to_string(sent.error()));
    }
}

void send_order(Session& session, std::size_t index) {
    check(order_with_parties(on<fix50sp2::NewOrderSingle>(session), terms()[index % variants],
                             session.now())
              .send());
}

Echo read_terms(const auto& message) {
    const auto text = [](std::optional<std::string_view> value) { return *value; };
    return {text(message.cl_ord_id()), text(message.symbol()), static_cast<char>(message.side()),
            *message.order_qty(), *message.price()};
}

template <class Order, class Report>
struct Server {
    using Handles = fixgen::Messages<Order>;

    void on(Session& session, const typename Order::View& order) {
        if (++orders == warm) {
            allocations = 0;
        }
        allocations_once_warm = allocations;
        if (!reply) {
            return;
        }
        if constexpr (std::is_same_v<Report, fix42::ExecutionReport>) {
            check(report_42(bench::on<Report>(session), read_terms(order), session.now()).send());
        } else {
            check(report_50(bench::on<Report>(session), read_terms(order), session.now()).send());
        }
    }

    static constexpr std::uint64_t warm = 1000;
    bool reply;
    std::uint64_t orders = 0;
    std::uint64_t allocations_once_warm = 0;
};

template <class Handler>
void serve(const Options& options) {
    Handler server{options.number("reply", 1) != 0};
    fixgen::Engine engine(settings_for(options, true), server);
    engine.stop_on_signals();
    segments_made = segments_made_here = 0;
    engine.run();
    print("allocations", static_cast<double>(server.allocations_once_warm));
    print("segments", static_cast<double>(segments_made));
    print("segments_on_hot_thread", static_cast<double>(segments_made_here));
}

/// A logged-on initiator, which checks that each report repeats its order.
template <class Report>
class Client {
public:
    using Handles = fixgen::Messages<Report>;

    explicit Client(const Options& options, Pace* pace = nullptr)
        : pace_(pace),
          wait_(options.sleeps() ? 1000 : 0),
          engine_(settings_for(options, false), *this) {
        while (!session().logged_on()) {
            poll();
        }
    }

    void on(Session&, const typename Report::View& report) {
        const Echo got = read_terms(report);
        const Echo sent = echo_of(terms_[reports++ % variants]);
        failed_ |= got.id != sent.id || got.quantity != sent.quantity || got.price != sent.price;
        if (pace_ != nullptr) {
            pace_->answered();
        }
    }

    void on_logon_failed(Session&, fixgen::DisconnectReason, std::string_view) { failed_ = true; }
    void on_logout(Session&, fixgen::DisconnectReason, std::string_view) { failed_ = true; }

    Session& session() { return engine_.session(0); }

    void poll() {
        if (!engine_.poll(wait_) || failed_) {
            throw std::runtime_error("the session ended, or a report was wrong");
        }
    }

    std::size_t reports = 0;

private:
    const std::vector<Terms>& terms_ = terms();
    Pace* pace_;
    std::chrono::milliseconds wait_;
    bool failed_ = false;
    fixgen::Engine engine_;
};

/// The first `senders` sessions send orders to the others, and those send reports back.
struct Router {
    bool on_message(Session& from, const fixgen::View& message) {
        const std::int64_t now = nanoseconds();
        const std::size_t id = message.get<std::size_t>(11).value();
        passages.at(id).handled = now;
        const std::size_t receivers = engine->session_count() - senders;
        const std::size_t to =
            from.index() < senders ? senders + id / 2 % receivers : id / 2 % senders;
        check(engine->session(to).forward(message));
        return true;
    }

    std::size_t senders;
    fixgen::Engine* engine = nullptr;
};

void print_span(const std::string& name, std::size_t parity, std::int64_t Passage::*from,
                std::int64_t Passage::*to) {
    std::vector<std::int64_t> spans;
    for (std::size_t id = parity; id < passages.size(); id += 2) {
        if (passages[id].written != 0) {
            spans.push_back(passages[id].*to - passages[id].*from);
        }
    }
    print_percentiles(name, spans);
}

}  // namespace

void fixgen_server(const Options& options) {
    if (options.text("version") == "42") {
        serve<Server<fix42::NewOrderSingle, fix42::ExecutionReport>>(options);
    } else {
        serve<Server<fix50sp2::NewOrderSingle, fix50sp2::ExecutionReport>>(options);
    }
}

void fixgen_client(const Options& options) {
    Pace pace(options);
    Client<fix50sp2::ExecutionReport> client(options, &pace);
    Session& session = client.session();
    pace.run([&](std::size_t index) { send_order(session, index); }, [&] { client.poll(); });
}

void fixgen_sender(const Options& options) {
    Client<fix50sp2::ExecutionReport> client(options);
    std::vector<std::int64_t> without_call(options.number("count"));
    timing_sends = true;
    time_sends(
        options, [&](std::size_t index) { send_order(client.session(), index); },
        [&](std::size_t index, std::int64_t time) {
            without_call[index] = time - time_in_send;
            client.poll();
            time_in_send = 0;
            if (index + 1 == without_call.size()) {
                print_percentiles("engine", without_call);
            }
        });
}

void fixgen_preloader(const Options& options) {
    using Order = fix42::NewOrderSingle;
    Client<fix42::ExecutionReport> client(options);
    std::vector<Order::Prepared> orders;
    orders.reserve(options.number("count"));
    for (std::size_t i = 0; i < options.number("count"); ++i) {
        orders.emplace_back(
            plain_order(make<Order::Message>, terms()[i % variants], client.session().now()));
    }
    take_turns([&] {
        const std::int64_t began = nanoseconds();
        for (std::size_t sent = 0; client.reports < orders.size(); client.poll()) {
            if (sent < orders.size()) {
                check(client.session().send(orders[sent++]));
            }
        }
        print_rate(orders.size(), began);
    });
}

void fixgen_router(const Options& options) {
    Router router{options.number("senders")};
    fixgen::Settings settings = settings_for(options, true);
    for (std::size_t i = 0; i < settings.session_count(); ++i) {
        const std::size_t pair = i < router.senders ? i : i - router.senders;
        settings.set(i, "Worker", std::to_string(pair % options.number("workers", 1)));
    }
    passages.resize(2 * options.number("count"));
    fixgen::Engine engine(settings, router);
    router.engine = &engine;
    engine.stop_on_signals();
    engine.run();
    print_span("order", 0, &Passage::read, &Passage::written);
    print_span("report", 1, &Passage::read, &Passage::written);
    print_span("to_handler", 0, &Passage::read, &Passage::handled);
    print_span("to_socket", 0, &Passage::handled, &Passage::writing);
}

}  // namespace bench
