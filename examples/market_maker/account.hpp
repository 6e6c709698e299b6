#pragma once

#include <fixgen/format.hpp>
#include <map>
#include <string>
#include <venue/all.hpp>

/// The open orders and the position in one symbol. They follow from the session's messages alone,
/// so the same calls serve while trading and when the journal is read back.
class Account {
public:
    struct Order {
        venue::Side side;
        fixgen::Decimal price;
        fixgen::Decimal open;
    };

    [[nodiscard]] fixgen::Decimal position() const { return position_; }
    /// By ClOrdID. An order is open from when it is sent.
    [[nodiscard]] const auto& orders() const { return orders_; }

    [[nodiscard]] fixgen::Decimal open_on(venue::Side side) const {
        fixgen::Decimal total;
        for (const auto& [id, order] : orders_) {
            total += order.side == side ? order.open : 0;
        }
        return total;
    }

    void add(std::string_view id, const Order& order) { orders_.emplace(id, order); }

    void apply(const venue::ExecutionReport::View& report) {
        const fixgen::Decimal traded = report.last_qty().value_or(0);
        position_ += report.side() == venue::Side::Buy ? traded : -traded;
        const std::string id(report.orig_cl_ord_id().value_or(report.cl_ord_id()));
        if (report.leaves_qty() == 0) {
            orders_.erase(id);
        } else if (const auto found = orders_.find(id); found != orders_.end()) {
            found->second.open = report.leaves_qty();
        }
    }

    /// This also ends an order that never reached the exchange.
    void apply(const venue::OrderCancelReject::View& reject) {
        if (reject.cxl_rej_reason() == venue::CxlRejReason::UnknownOrder) {
            orders_.erase(std::string(reject.orig_cl_ord_id()));
        }
    }

    friend std::ostream& operator<<(std::ostream& out, const Account& account) {
        out << "position " << account.position_;
        for (const auto& [id, order] : account.orders_) {
            out << ", " << order.side << ' ' << order.open << " @ " << order.price;
        }
        return out;
    }

private:
    fixgen::Decimal position_;
    std::map<std::string, Order> orders_;
};
