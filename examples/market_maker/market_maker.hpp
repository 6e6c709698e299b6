#pragma once

#include <fixgen/engine.hpp>
#include <fixgen/format.hpp>
#include <optional>
#include <ostream>
#include <string>
#include <venue/all.hpp>

#include "account.hpp"
#include "parameters.hpp"

/// Keeps a bid and an offer around the fair price, and cancels each when it grows old.
class MarketMaker {
public:
    using Handles = fixgen::Messages<venue::MarketDataSnapshotFullRefresh, venue::ExecutionReport,
                                     venue::OrderCancelReject>;
    using Session = fixgen::Session;
    using Decimal = fixgen::Decimal;

    MarketMaker(Parameters parameters, std::ostream& out)
        : parameters_(std::move(parameters)), out_(out) {}

    [[nodiscard]] const Account& account() const { return account_; }

    /// Runs before the first logon, and on a standby at each takeover. A fill that the journal
    /// leaves out had not counted as received, so the exchange resends it.
    void on_owner(fixgen::Engine& engine) {
        fixgen::JournalReader journal = fixgen::read_journal(engine.session(0));
        account_ = {};
        for (const fixgen::JournalEntry& entry : journal) {
            if (const auto order = entry.as<venue::NewOrderSingle>()) {
                account_.add(order->cl_ord_id(),
                             {order->side(), order->price().value_or(0), order->order_qty()});
            } else if (const auto report = entry.as<venue::ExecutionReport>()) {
                account_.apply(*report);
            } else if (const auto reject = entry.as<venue::OrderCancelReject>()) {
                account_.apply(*reject);
            }
        }
        if (journal.unrecorded() != 0) {
            out_ << "warning: the journal lacks some messages; check the position\n";
        }
        out_ << "from the journal: " << account_ << std::endl;
    }

    /// All that was missed has been handled, so the position is right. Old quotes are not.
    void on_recovered(Session& session) {
        for (const auto& [id, order] : account_.orders()) {
            cancel(session, id);
        }
        subscription_ = new_id(session);
        auto request = session.start<venue::MarketDataRequest>(
            {.md_req_id = subscription_,
             .subscription_request_type = venue::SubscriptionRequestType::Subscribe,
             .market_depth = 1});
        using enum venue::MDEntryType;
        for (const auto type : {Bid, Offer, Trade}) {
            request.md_entry_types().add({.md_entry_type = type});
        }
        request.related_sym().add({.symbol = parameters_.symbol});
        send(request);
    }

    void on_logout(Session&, fixgen::DisconnectReason, std::string_view) {
        subscription_.clear();
        fair_price_.reset();
    }

    /// The fair price is that of the last trade or, before there is one, the middle of the book.
    void on(Session& session, const venue::MarketDataSnapshotFullRefresh::View& snapshot) {
        if (snapshot.md_req_id() != subscription_) {
            return;  // resent from an earlier connection
        }
        const auto price = [&](venue::MDEntryType type) -> std::optional<Decimal> {
            for (const auto entry : snapshot.md_entries()) {
                if (entry.md_entry_type() == type) {
                    return entry.md_entry_px();
                }
            }
            return std::nullopt;
        };
        const auto bid = price(venue::MDEntryType::Bid);
        const auto offer = price(venue::MDEntryType::Offer);
        fair_price_ = price(venue::MDEntryType::Trade);
        if (!fair_price_ && bid && offer) {
            fair_price_ = (*bid + *offer) / 2;
        }
        quote(session);
    }

    /// After a fill it waits for the prices that follow.
    void on(Session& session, const venue::ExecutionReport::View& report) {
        account_.apply(report);
        out_ << report.exec_type() << ": " << account_ << std::endl;
        if (report.exec_type() == venue::ExecType::Canceled) {
            quote(session);
        }
    }

    void on(Session& session, const venue::OrderCancelReject::View& reject) {
        account_.apply(reject);
        quote(session);
    }

    /// The risk check sees every order, wherever it was written. An overflow fails it too.
    bool should_send(Session&, const fixgen::View& message) const {
        const auto order = message.as<venue::NewOrderSingle>();
        if (!order) {
            return true;
        }
        const venue::Side side = order->side();
        const Decimal held = side == venue::Side::Buy ? account_.position() : -account_.position();
        const Decimal exposed = held + account_.open_on(side) + order->order_qty();
        return order->price() && exposed * order->price()->abs() <= parameters_.max_notional;
    }

    /// A quote that the exchange missed is too old by now.
    static bool should_resend(Session&, const fixgen::View& message) {
        return message.msg_type() == venue::OrderCancelRequest::msg_type;
    }

private:
    void quote(Session& session) {
        if (fair_price_) {
            const Decimal tick = parameters_.tick;
            const Decimal margin = parameters_.margin;
            quote(session, venue::Side::Buy,
                  (*fair_price_ - margin).round_to(tick, fixgen::Round::Down));
            quote(session, venue::Side::Sell,
                  (*fair_price_ + margin).round_to(tick, fixgen::Round::Up));
        }
    }

    void quote(Session& session, venue::Side side, Decimal price) {
        if (account_.open_on(side) != 0 || price <= 0) {
            return;
        }
        const std::string id = new_id(session);
        auto order = session.start<venue::NewOrderSingle>({.cl_ord_id = id,
                                                           .symbol = parameters_.symbol,
                                                           .side = side,
                                                           .order_qty = parameters_.size,
                                                           .ord_type = venue::OrdType::Limit,
                                                           .transact_time = session.now()});
        if (send(order.price(price))) {
            account_.add(id, {side, price, parameters_.size});
            session.after(parameters_.life, [this, id](Session& later) { cancel(later, id); });
        }
    }

    /// While logged out it does nothing: on_recovered() cancels what is left.
    void cancel(Session& session, const std::string& id) {
        if (!session.logged_on() || !account_.orders().contains(id)) {
            return;
        }
        auto request =
            session.start<venue::OrderCancelRequest>({.cl_ord_id = new_id(session),
                                                      .orig_cl_ord_id = id,
                                                      .symbol = parameters_.symbol,
                                                      .side = account_.orders().at(id).side,
                                                      .transact_time = session.now()});
        if (!send(request)) {
            session.after(parameters_.life, [this, id](Session& later) { cancel(later, id); });
        }
    }

    bool send(fixgen::Writer& message) {
        const auto sent = message.send();
        if (!sent) {
            out_ << "not sent: " << sent.error() << std::endl;
        }
        return static_cast<bool>(sent);
    }

    /// The time keeps ids apart across restarts. The exchange takes up to 20 characters.
    std::string new_id(const Session& session) {
        const auto time = session.now().to_sys<std::chrono::milliseconds>().time_since_epoch();
        return std::to_string(time.count()) + '-' + std::to_string(++ids_ % 1'000'000);
    }

    Parameters parameters_;
    std::ostream& out_;
    Account account_;
    std::string subscription_;
    std::optional<Decimal> fair_price_;
    std::uint64_t ids_ = 0;
};
