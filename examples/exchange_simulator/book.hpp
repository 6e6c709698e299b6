#pragma once

#include <fixgen/engine.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>
#include <venue/NewOrderSingle.hpp>

struct Order {
    fixgen::Session* owner;
    std::string order_id;
    /// The order as it now stands: a replace changes its ClOrdID, quantity and price.
    venue::NewOrderSingle::Message terms;
    fixgen::Decimal filled{};
    fixgen::Decimal turnover{};

    bool buys() const { return terms.side() == venue::Side::Buy; }
    fixgen::Decimal open() const { return terms.order_qty() - filled; }
};

/// What rests at one price, or what last traded.
struct Level {
    venue::MDEntryType type;
    fixgen::Decimal price;
    fixgen::Decimal size;

    friend bool operator==(const Level&, const Level&) = default;
};

/// One symbol's resting orders: the best price first and, at one price, the oldest first.
class Book {
public:
    using Place = std::multimap<fixgen::Decimal, Order>::iterator;

    /// The order that `incoming` would trade with next, if any.
    std::optional<Place> match(const Order& incoming) {
        auto& other = incoming.buys() ? offers_ : bids_;
        if (other.empty()) {
            return std::nullopt;
        }
        const fixgen::Decimal best = *other.begin()->second.terms.price();
        const auto limit = incoming.terms.price();
        const bool crosses = !limit || (incoming.buys() ? best <= *limit : best >= *limit);
        return crosses ? std::optional(other.begin()) : std::nullopt;
    }

    /// A multimap puts a new key behind its equals. Bids are negated, so that the best is first.
    Place rest(Order order) {
        const fixgen::Decimal price = *order.terms.price();
        return order.buys() ? bids_.emplace(-price, std::move(order))
                            : offers_.emplace(price, std::move(order));
    }

    Order remove(Place place) {
        return std::move((place->second.buys() ? bids_ : offers_).extract(place).mapped());
    }

    void note_trade(fixgen::Decimal price, fixgen::Decimal size) {
        last_trade_ = {{venue::MDEntryType::Trade, price, size}};
    }

    /// The best `depth` prices of a side, or with 0 all of them; or else the last trade.
    std::vector<Level> levels(venue::MDEntryType type, std::size_t depth) const {
        if (type == venue::MDEntryType::Trade) {
            return last_trade_;
        }
        std::vector<Level> found;
        for (const auto& [key, order] : type == venue::MDEntryType::Bid ? bids_ : offers_) {
            if (!found.empty() && found.back().price == order.terms.price()) {
                found.back().size += order.open();
            } else if (depth == 0 || found.size() < depth) {
                found.push_back({type, *order.terms.price(), order.open()});
            } else {
                break;
            }
        }
        return found;
    }

private:
    std::vector<Level> last_trade_;
    std::multimap<fixgen::Decimal, Order> bids_;
    std::multimap<fixgen::Decimal, Order> offers_;
};
