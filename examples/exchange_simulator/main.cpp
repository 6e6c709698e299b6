// A venue with a price-time order book for each symbol. It answers orders, cancels and replaces,
// and publishes prices. The books are in memory, so they end with the process.

#include <iostream>
#include <mutex>
#include <venue/all.hpp>

#include "book.hpp"
#include "subscription.hpp"

namespace {

using namespace venue;
using fixgen::Decimal;
using fixgen::Session;

class Exchange {
public:
    using Handles = fixgen::Messages<NewOrderSingle, OrderCancelRequest, OrderCancelReplaceRequest,
                                     MarketDataRequest>;

    void on(Session& session, const NewOrderSingle::View& request) {
        const std::scoped_lock lock(mutex_);
        Order order{&session, std::to_string(++orders_), NewOrderSingle::Message(request)};
        const bool limit = request.ord_type() == OrdType::Limit;
        if (!limit) {
            order.terms.erase(tag::Price);
        }
        std::string_view fault = fault_in(request.order_qty(), order.terms.price());
        if (find(session, request.cl_ord_id())) {
            if (request.header().poss_dup_flag().value_or(false)) {
                return;
            }
            fault = "That ClOrdID is in use";
        }
        if (!fault.empty()) {
            return send(report(order, ExecType::Rejected).text(fault));
        }
        send(report(order, ExecType::New));
        trade(std::move(order));
        publish(request.symbol());
    }

    void on(Session& session, const OrderCancelRequest::View& request) {
        const std::scoped_lock lock(mutex_);
        if (const auto place = target(session, request, CxlRejResponseTo::Cancel)) {
            Order order = remove(*place);
            order.terms.cl_ord_id(request.cl_ord_id());
            send(report(order, ExecType::Canceled).orig_cl_ord_id(request.orig_cl_ord_id()));
            publish(request.symbol());
        }
    }

    void on(Session& session, const OrderCancelReplaceRequest::View& request) {
        const std::scoped_lock lock(mutex_);
        const auto place = target(session, request, CxlRejResponseTo::Replace);
        if (!place) {
            return;
        }
        Order& order = (*place)->second;
        const std::string_view fault = request.order_qty() <= order.filled
                                           ? "The quantity is no more than is filled"
                                           : fault_in(request.order_qty(), request.price());
        if (!fault.empty()) {
            return refuse(session, request, CxlRejResponseTo::Replace, CxlRejReason::Other, fault);
        }
        const bool keeps_its_turn = request.price() == order.terms.price() &&
                                    request.order_qty() <= order.terms.order_qty();
        resting_.erase(key_of(order));
        order.terms.cl_ord_id(request.cl_ord_id())
            .order_qty(request.order_qty())
            .price(request.price());
        resting_.emplace(key_of(order), *place);
        send(report(order, ExecType::Replaced).orig_cl_ord_id(request.orig_cl_ord_id()));
        if (!keeps_its_turn) {
            trade(remove(*place));
        }
        publish(request.symbol());
    }

    /// A request takes the place of any other that the session made with its MDReqID.
    void on(Session& session, const MarketDataRequest::View& request) {
        const std::scoped_lock lock(mutex_);
        std::erase_if(subscriptions_, [&](const auto& entry) {
            return entry.second.is_of(session) && entry.second.id() == request.md_req_id();
        });
        const SubscriptionRequestType kind = request.subscription_request_type();
        if (kind == SubscriptionRequestType::Unsubscribe) {
            return;
        }
        for (const auto wanted : request.related_sym()) {
            const std::string symbol(wanted.symbol());
            Subscription subscription(session, request);
            subscription.publish(symbol, books_[symbol]);
            if (kind == SubscriptionRequestType::Subscribe) {
                subscriptions_.emplace(symbol, std::move(subscription));
            }
        }
    }

    void on_logout(Session& session, fixgen::DisconnectReason, std::string_view) {
        const std::scoped_lock lock(mutex_);
        std::erase_if(subscriptions_,
                      [&](const auto& entry) { return entry.second.is_of(session); });
    }

private:
    using Key = std::pair<const Session*, std::string>;

    static Key key_of(const Order& order) {
        return {order.owner, std::string(order.terms.cl_ord_id())};
    }

    // The upper bounds keep an order's turnover within a Decimal.
    static std::string_view fault_in(Decimal quantity, std::optional<Decimal> price) {
        if (quantity <= 0 || quantity > 1'000'000'000) {
            return "The quantity must be above 0, and at most 1,000,000,000";
        }
        if (price && (*price <= 0 || *price > 1'000'000'000)) {
            return "The price must be above 0, and at most 1,000,000,000";
        }
        return {};
    }

    std::optional<Book::Place> find(const Session& session, std::string_view cl_ord_id) {
        const auto found = resting_.find({&session, std::string(cl_ord_id)});
        return found == resting_.end() ? std::nullopt : std::optional(found->second);
    }

    Book& book_of(const Order& order) { return books_[std::string(order.terms.symbol())]; }

    void publish(std::string_view symbol) {
        for (auto [at, end] = subscriptions_.equal_range(symbol); at != end; ++at) {
            at->second.publish(symbol, books_[at->first]);
        }
    }

    Order remove(Book::Place place) {
        resting_.erase(key_of(place->second));
        return book_of(place->second).remove(place);
    }

    /// The order that a cancel or a replace names. If there is none, the request is refused.
    template <class Request>
    std::optional<Book::Place> target(Session& session, const Request& request,
                                      CxlRejResponseTo kind) {
        const auto place = find(session, request.orig_cl_ord_id());
        if (!place || (*place)->second.terms.symbol() != request.symbol() ||
            (*place)->second.terms.side() != request.side()) {
            refuse(session, request, kind, CxlRejReason::UnknownOrder, "No such order is open");
        } else if (find(session, request.cl_ord_id())) {
            refuse(session, request, kind, CxlRejReason::DuplicateClOrdId,
                   "That ClOrdID is in use");
        } else {
            return place;
        }
        return std::nullopt;
    }

    template <class Request>
    static void refuse(Session& session, const Request& request, CxlRejResponseTo kind,
                       CxlRejReason reason, std::string_view text) {
        send(session
                 .start<OrderCancelReject>({.cl_ord_id = request.cl_ord_id(),
                                            .orig_cl_ord_id = request.orig_cl_ord_id(),
                                            .cxl_rej_response_to = kind,
                                            .cxl_rej_reason = reason})
                 .text(text));
    }

    /// Trades at the resting orders' prices. What is left rests, or is cancelled.
    void trade(Order order) {
        Book& book = book_of(order);
        for (auto place = book.match(order); place && order.open() > 0; place = book.match(order)) {
            Order& resting = (*place)->second;
            const Decimal quantity = std::min(order.open(), resting.open());
            const Decimal price = *resting.terms.price();
            fill(resting, quantity, price, LiquidityFlag::Added);
            fill(order, quantity, price, LiquidityFlag::Removed);
            book.note_trade(price, quantity);
            if (resting.open() == 0) {
                remove(*place);
            }
        }
        if (order.open() == 0) {
            return;
        }
        if (!order.terms.price() || order.terms.time_in_force() == TimeInForce::ImmediateOrCancel) {
            return send(report(order, ExecType::Canceled));
        }
        const auto place = book.rest(std::move(order));
        resting_.emplace(key_of(place->second), place);
    }

    void fill(Order& order, Decimal quantity, Decimal price, LiquidityFlag liquidity) {
        order.filled += quantity;
        order.turnover += quantity * price;
        send(report(order, ExecType::Trade)
                 .last_qty(quantity)
                 .last_px(price)
                 .liquidity_flag(liquidity));
    }

    ExecutionReport::Writer report(const Order& order, ExecType type) {
        const OrdStatus status = type == ExecType::Rejected   ? OrdStatus::Rejected
                                 : type == ExecType::Canceled ? OrdStatus::Canceled
                                 : order.open() == 0          ? OrdStatus::Filled
                                 : order.filled > 0           ? OrdStatus::PartiallyFilled
                                                              : OrdStatus::New;
        const bool ended = type == ExecType::Rejected || type == ExecType::Canceled;
        const auto& terms = order.terms;
        auto report = order.owner->start<ExecutionReport>({
            .order_id = order.order_id,
            .cl_ord_id = terms.cl_ord_id(),
            .exec_id = std::to_string(++reports_),
            .exec_type = type,
            .ord_status = status,
            .symbol = terms.symbol(),
            .side = terms.side(),
            .order_qty = terms.order_qty(),
            .leaves_qty = ended ? 0 : order.open(),
            .cum_qty = order.filled,
            .avg_px = order.filled == 0 ? 0 : (order.turnover / order.filled).rescaled(4),
            .transact_time = order.owner->now(),
        });
        report.price(terms.price()).strategy_code(terms.strategy_code());
        return report;
    }

    /// A client that is logged out gets the message by resend, unless its session resets.
    static void send(auto&& writer) {
        if (const auto sent = writer.send(); !sent) {
            std::cerr << "a reply was not sent: " << to_string(sent.error()) << '\n';
        }
    }

    std::mutex mutex_;  // for settings with several workers
    std::map<std::string, Book> books_;
    std::map<Key, Book::Place> resting_;
    std::multimap<std::string, Subscription, std::less<>> subscriptions_;  // by symbol
    // Counting from the clock keeps ids apart across restarts.
    std::int64_t orders_ =
        std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
    std::int64_t reports_ = orders_;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: exchange_simulator SETTINGS.cfg\n";
        return 2;
    }
    try {
        Exchange exchange;
        fixgen::Engine engine(fixgen::Settings::from_file(argv[1]), exchange);
        engine.stop_on_signals();
        std::cout << "listening on port " << engine.session(0).port() << std::endl;
        engine.run();
    } catch (const fixgen::SetupError& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
