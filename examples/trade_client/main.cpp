// Trades with exchange_simulator: a short script whose messages it prints, and then a run of
// orders whose round trips it times.

#include <algorithm>
#include <fixgen/engine.hpp>
#include <iomanip>
#include <iostream>
#include <venue/all.hpp>

namespace {

using namespace venue;
using namespace fixgen::literals;
using fixgen::Decimal;
using fixgen::Session;
using Clock = std::chrono::steady_clock;

constexpr std::string_view symbol = "NOKIA.HE";

class Trader {
public:
    using Handles = fixgen::Messages<ExecutionReport, OrderCancelReject, BusinessMessageReject>;

    explicit Trader(std::size_t timed_orders) : timed_orders_(timed_orders) {
        round_trips_.reserve(timed_orders);
    }

    bool finished() const { return finished_; }
    const std::string& failure() const { return failure_; }

    void on_logon(Session& session) {
        std::cout << "logged on as " << session.name() << "\n\n";
        // Ids must differ from those of earlier runs, whose reports may yet be resent.
        run_ = std::to_string(session.next_outbound()) + "-";
        next_step(session);
    }

    void on(Session& session, const ExecutionReport::View& report) {
        if (timing_ && report.cl_ord_id() == awaited_) {
            if (report.leaves_qty() == 0) {
                time_next_order(session);
            } else if (report.exec_type() == ExecType::New) {
                round_trips_.push_back(Clock::now() - sent_at_);
            }
            return;
        }
        print("   <-", report.cl_ord_id(), to_string(report.exec_type()));
        if (const auto price = report.last_px()) {
            std::cout << to_string(report.last_qty().value_or(0)) << " @ " << to_string(*price)
                      << ", ";
        }
        std::cout << to_string(report.ord_status()) << ", filled " << to_string(report.cum_qty())
                  << ", open " << to_string(report.leaves_qty()) << ' '
                  << report.text().value_or("") << '\n';
        if (report.cl_ord_id() == awaited_ && (rests_ || report.leaves_qty() == 0)) {
            next_step(session);
        }
    }

    void on(Session& session, const OrderCancelReject::View& refusal) {
        print("   <-", refusal.cl_ord_id(), "Refused");
        std::cout << to_string(refusal.cxl_rej_reason()) << '\n';
        if (refusal.cl_ord_id() == awaited_) {
            next_step(session);
        }
    }

    void on(Session& session, const BusinessMessageReject::View& refusal) {
        const auto id = refusal.business_reject_ref_id();
        print("   <-", id.value_or(""), "Refused");
        std::cout << refusal.text().value_or("") << '\n';
        if (id == awaited_) {
            next_step(session);
        }
    }

    void on_invalid(Session&, const fixgen::InvalidMessage& message) {
        failure_ = "the exchange sent a bad message: " + std::string(message.text);
    }

    void on_logout(Session&, fixgen::DisconnectReason reason, std::string_view text) {
        if (!finished_) {
            failure_ =
                "the session ended (" + std::string(to_string(reason)) + ") " + std::string(text);
        }
    }

    void on_logon_failed(Session&, fixgen::DisconnectReason, std::string_view text) {
        if (++failed_logons_ == 3) {
            failure_ = "cannot log on: " + std::string(text);
        }
    }

private:
    void next_step(Session& session) {
        switch (++step_) {
        case 1:
            return order(session, Side::Sell, 100, 4.125_dec, TimeInForce::Day);
        case 2:
            return order(session, Side::Sell, 200, 4.130_dec, TimeInForce::Day);
        case 3:
            return order(session, Side::Buy, 150, 4.130_dec, TimeInForce::ImmediateOrCancel);
        case 4:
            return replace(session, run_ + "2", 120, 4.140_dec);
        case 5:
            return cancel(session, run_ + "4");
        case 6:
            return cancel(session, run_ + "1");  // too late: it was filled
        case 7:
            return order_without_price(session);
        default:
            timing_ = true;
            time_next_order(session);
        }
    }

    void order(Session& session, Side side, Decimal quantity, Decimal price, TimeInForce life) {
        begin_step(to_string(side), life == TimeInForce::Day);
        std::cout << to_string(quantity) << ' ' << symbol << " @ " << to_string(price) << ", "
                  << to_string(life) << '\n';
        send_order(session, side, quantity, price, life);
    }

    void send_order(Session& session, Side side, Decimal quantity, Decimal price,
                    TimeInForce life) {
        // Leaving out one of these does not compile.
        auto order = session.start<NewOrderSingle>({.cl_ord_id = awaited_,
                                                    .symbol = symbol,
                                                    .side = side,
                                                    .order_qty = quantity,
                                                    .ord_type = OrdType::Limit,
                                                    .transact_time = session.now()});
        order.price(price).time_in_force(life).strategy_code("DEMO");
        auto firm = order.party_ids().add({.party_id = "FIRM"});
        firm.party_id_source(PartyIDSource::Proprietary).party_role(PartyRole::ExecutingFirm);
        firm.party_sub_ids()
            .add({.party_sub_id = "DESK1"})
            .party_sub_id_type(PartySubIDType::LocationDesk);
        check(order.send());
    }

    /// It breaks one of the venue's rules, so the exchange's session refuses it for the handler.
    void order_without_price(Session& session) {
        begin_step("Buy", false);
        std::cout << "50 " << symbol << ", a limit order with no price\n";
        check(session
                  .start<NewOrderSingle>({.cl_ord_id = awaited_,
                                          .symbol = symbol,
                                          .side = Side::Buy,
                                          .order_qty = 50,
                                          .ord_type = OrdType::Limit,
                                          .transact_time = session.now()})
                  .send());
    }

    void replace(Session& session, const std::string& earlier, Decimal quantity, Decimal price) {
        begin_step("Replace", true);
        std::cout << earlier << " with " << to_string(quantity) << " @ " << to_string(price)
                  << '\n';
        check(session
                  .start<OrderCancelReplaceRequest>({.cl_ord_id = awaited_,
                                                     .orig_cl_ord_id = earlier,
                                                     .symbol = symbol,
                                                     .side = Side::Sell,
                                                     .order_qty = quantity,
                                                     .price = price,
                                                     .transact_time = session.now()})
                  .send());
    }

    void cancel(Session& session, const std::string& earlier) {
        begin_step("Cancel", false);
        std::cout << earlier << '\n';
        check(session
                  .start<OrderCancelRequest>({.cl_ord_id = awaited_,
                                              .orig_cl_ord_id = earlier,
                                              .symbol = symbol,
                                              .side = Side::Sell,
                                              .transact_time = session.now()})
                  .send());
    }

    /// Each is too low to trade, so the exchange acknowledges it and then cancels it.
    void time_next_order(Session& session) {
        if (timed_ == timed_orders_) {
            print_round_trips();
            finished_ = true;
            return;
        }
        awaited_ = run_ + "T" + std::to_string(++timed_);
        sent_at_ = Clock::now();
        send_order(session, Side::Buy, 10, 0.001_dec, TimeInForce::ImmediateOrCancel);
    }

    void print_round_trips() {
        if (round_trips_.empty()) {
            return;
        }
        std::ranges::sort(round_trips_);
        const auto at = [this](std::size_t percent) {
            return round_trips_[round_trips_.size() * percent / 100].count();
        };
        std::cout << "\nround trip of " << round_trips_.size()
                  << " orders, validated and journalled at both ends: " << std::fixed
                  << std::setprecision(1) << "median " << at(50) << " us, p99 " << at(99)
                  << " us\n";
    }

    void begin_step(std::string_view action, bool rests) {
        awaited_ = run_ + std::to_string(step_);
        rests_ = rests;
        print("->   ", awaited_, action);
    }

    static void print(std::string_view arrow, std::string_view id, std::string_view what) {
        std::cout << arrow << ' ' << id << "  " << std::left << std::setw(10) << what;
    }

    void check(const fixgen::Result<fixgen::Sent>& sent) {
        if (!sent) {
            failure_ = "cannot send: " + to_string(sent.error());
        }
    }

    std::size_t timed_orders_;
    std::size_t timed_ = 0;
    int step_ = 0;
    int failed_logons_ = 0;
    bool rests_ = false;  // the step ends with its first report, and not with the order
    bool timing_ = false;
    bool finished_ = false;
    std::string run_;
    std::string awaited_;
    std::string failure_;
    Clock::time_point sent_at_;
    std::vector<std::chrono::duration<double, std::micro>> round_trips_;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: trade_client SETTINGS.cfg\n";
        return 2;
    }
    try {
        auto settings = fixgen::Settings::from_file(argv[1]).declare({"TimedOrders"});
        const auto timed = fixgen::parse<std::uint32_t>(
            settings.session_count() == 1 ? settings.get(0, "TimedOrders").value_or("1000") : "");
        if (!timed || *timed > 10'000'000 || settings.get("HandlerThreads").value_or("0") != "0") {
            throw fixgen::SetupError(std::string(argv[1]) +
                                     ": error: trade_client takes one session, no HandlerThreads, "
                                     "and TimedOrders from 0 to 10000000");
        }
        Trader trader(*timed);
        fixgen::Engine engine(settings, trader);
        engine.stop_on_signals();
        while (!trader.finished() && trader.failure().empty() &&
               engine.poll(std::chrono::milliseconds(100))) {
        }
        if (!trader.failure().empty()) {
            std::cerr << "trade_client: " << trader.failure() << '\n';
            return 1;
        }
    } catch (const fixgen::SetupError& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
