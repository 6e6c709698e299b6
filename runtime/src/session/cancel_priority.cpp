#include "session/cancel_priority.hpp"

namespace fixgen::detail {
namespace {

// Ids that are remembered at most. Beyond that, cancels wait for all that came before.
constexpr std::size_t most_order_ids = std::size_t{1} << 19;

/// Calls visit(tag, hash) for each id of an order, those in groups included. Text in a data field
/// may be taken for one, which does no harm.
template <class Visit>
void for_each_order_id(std::string_view body, Visit visit) {
    while (!body.empty()) {
        const std::string_view field = body.substr(0, body.find('\x01'));
        body.remove_prefix(std::min(field.size() + 1, body.size()));
        const std::string_view tag = field.substr(0, 3);
        if (tag == "11=" || tag == "41=" || tag == "37=") {
            visit(tag, std::hash<std::string_view>()(field.substr(3)));
        }
    }
}

}  // namespace

bool is_cancel(std::string_view msg_type) noexcept {
    // Order, list, mass, cross and quote.
    return msg_type.size() == 1 &&
           std::string_view("FKquZ").find(msg_type) != std::string_view::npos;
}

void CancelPriority::add(const Outbound& message, std::uint64_t id, std::uint64_t serial,
                         std::uint64_t oldest) {
    if (orders_.size() >= sweep_at_) {
        std::erase_if(orders_, [&](const auto& order) { return order.second < oldest; });
        if (orders_.size() >= most_order_ids / 2) {
            orders_.clear();
            barrier_ = serial;
        }
        sweep_at_ = 2 * orders_.size() + 64;
    }
    bool names_order = false;
    std::uint64_t free_from = std::max(oldest, barrier_);
    if (message.msg_type == "F") {
        for_each_order_id(message.body, [&](std::string_view tag, std::size_t hash) {
            names_order |= tag != "11=";
            if (const auto earlier = orders_.find(hash); earlier != orders_.end()) {
                free_from = std::max(free_from, earlier->second);
            }
        });
    }
    if (names_order) {
        cancels_.push_back({free_from, serial, id});
        std::ranges::push_heap(cancels_, std::greater());
    }
    for_each_order_id(message.body, [&](std::string_view, std::size_t hash) {
        orders_[hash] = names_order ? free_from : serial + 1;
    });
}

void CancelPriority::drop_first() {
    std::ranges::pop_heap(cancels_, std::greater());
    cancels_.pop_back();
}

void CancelPriority::clear() noexcept {
    cancels_.clear();
    if (!orders_.empty()) {
        orders_ = decltype(orders_)();
    }
}

}  // namespace fixgen::detail
