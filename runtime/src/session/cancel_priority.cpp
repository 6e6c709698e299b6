#include "session/cancel_priority.hpp"

namespace fixgen::detail {
namespace {

// Ids that are remembered at most. Beyond that, cancels wait for all that came before.
constexpr std::size_t most_order_ids = std::size_t{1} << 19;

}  // namespace

bool is_cancel(std::string_view msg_type) noexcept {
    // Order, list, mass, cross and quote.
    return msg_type.size() == 1 &&
           std::string_view("FKquZ").find(msg_type) != std::string_view::npos;
}

void CancelPriority::add(const Outbound& message, std::uint64_t id, std::uint64_t serial,
                         std::uint64_t oldest) {
    sweep(serial, oldest);
    const std::optional<std::size_t> origin = origins_.of(message);
    const auto for_each_key = [&](auto visit) {
        for_each_order_id(message.body, visit);
        if (origin) {
            visit("41=", *origin);
        }
    };
    bool names_an_order = false;
    std::uint64_t free_from =
        std::max({oldest, barrier_, origin ? after_untraced_replace_ : after_replace_});
    for_each_key([&](std::string_view tag, std::size_t key) {
        names_an_order |= tag != "11=";
        if (const auto earlier = orders_.find(key); earlier != orders_.end()) {
            free_from = std::max(free_from, earlier->second);
        }
    });
    if (message.msg_type == "F" && names_an_order) {
        cancels_.push_back({free_from, serial, id});
        std::ranges::push_heap(cancels_, std::greater());
    } else {
        free_from = serial + 1;
    }
    if (is_replace(message.msg_type)) {
        after_replace_ = free_from;
        after_untraced_replace_ = origin ? after_untraced_replace_ : free_from;
    }
    for_each_key([&](std::string_view, std::size_t key) { orders_[key] = free_from; });
}

void CancelPriority::sweep(std::uint64_t serial, std::uint64_t oldest) {
    if (orders_.size() < sweep_at_) {
        return;
    }
    std::erase_if(orders_, [&](const auto& order) { return order.second < oldest; });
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
