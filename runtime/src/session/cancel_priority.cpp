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

bool is_replace(std::string_view msg_type) {
    return msg_type == "G" || msg_type == "AC" || msg_type == "t";  // order, multileg and cross
}

}  // namespace

bool is_cancel(std::string_view msg_type) noexcept {
    // Order, list, mass, cross and quote.
    return msg_type.size() == 1 &&
           std::string_view("FKquZ").find(msg_type) != std::string_view::npos;
}

void CancelPriority::add(const Outbound& message, std::uint64_t id, std::uint64_t serial,
                         std::uint64_t oldest) {
    sweep(serial, oldest);
    bool by_cl_ord_id = false;
    bool by_order_id = false;
    std::optional<std::size_t> first_id;
    std::uint64_t free_from = std::max(oldest, barrier_);
    for_each_order_id(message.body, [&](std::string_view tag, std::size_t hash) {
        by_cl_ord_id |= tag == "41=";
        by_order_id |= tag == "37=";
        if (const auto earlier = orders_.find(hash); earlier != orders_.end()) {
            first_id = first_id.value_or(earlier->second.first_id);
            free_from = std::max(free_from, earlier->second.free_from);
            if (const auto first = orders_.find(earlier->second.first_id); first != orders_.end()) {
                free_from = std::max(free_from, first->second.free_from);
            }
        }
    });
    const bool goes_ahead = message.msg_type == "F" && (by_cl_ord_id || by_order_id);
    if (goes_ahead) {
        free_from = std::max({free_from, by_cl_ord_id ? 0 : after_only_cl_ord_id_,
                              by_order_id ? 0 : after_only_order_id_});
        cancels_.push_back({free_from, serial, id});
        std::ranges::push_heap(cancels_, std::greater());
    } else {
        free_from = serial + 1;
        if (is_replace(message.msg_type) && by_cl_ord_id != by_order_id) {
            (by_cl_ord_id ? after_only_cl_ord_id_ : after_only_order_id_) = free_from;
        }
    }
    for_each_order_id(message.body, [&](std::string_view, std::size_t hash) {
        // The orders of a list or a cross only share a message.
        const std::size_t first = by_cl_ord_id || by_order_id ? first_id.value_or(hash) : hash;
        first_id = first;
        Order& order = orders_.try_emplace(hash, Order{0, first}).first->second;
        order.free_from = free_from;
        orders_.try_emplace(order.first_id, Order{0, order.first_id}).first->second.free_from =
            free_from;
    });
}

void CancelPriority::sweep(std::uint64_t serial, std::uint64_t oldest) {
    if (orders_.size() < sweep_at_) {
        return;
    }
    // An id that was replaced is kept for as long as any message of its order waits.
    std::erase_if(orders_, [&](const auto& order) {
        const auto first = orders_.find(order.second.first_id);
        return order.second.free_from < oldest &&
               (first == orders_.end() || first->second.free_from < oldest);
    });
    if (orders_.size() >= most_order_ids / 2) {
        orders_.clear();
        barrier_ = serial;
    }
    sweep_at_ = 2 * orders_.size() + 64;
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
