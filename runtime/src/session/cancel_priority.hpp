#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "fixgen/codec/sent.hpp"

namespace fixgen::detail {

/// Whether a message only takes orders or quotes out of the market.
bool is_cancel(std::string_view msg_type) noexcept;

/// Says which OrderCancelRequest(F) may go ahead of the oldest waiting message. One stays behind
/// each earlier message of its order: all that a ClOrdID(11), an OrigClOrdID(41) or an OrderID(37)
/// ties to it, also through a chain of replaces, and replaces whose ids it cannot compare.
/// No other kind of cancel goes ahead, since any of the orders before it may be its own.
///
/// Messages are known by a serial number, which rises in the order that they came.
class CancelPriority {
public:
    void add(const Outbound& message, std::uint64_t id, std::uint64_t serial, std::uint64_t oldest);
    /// A message that no cancel passes.
    void note_barrier(std::uint64_t serial) noexcept { barrier_ = serial + 1; }

    /// The id of the first cancel that has nothing of its own ahead. It may have left since.
    [[nodiscard]] std::optional<std::uint64_t> first_free(std::uint64_t oldest) const noexcept {
        const bool is_free = !cancels_.empty() && cancels_.front().free_from <= oldest;
        return is_free ? std::optional(cancels_.front().id) : std::nullopt;
    }
    void drop_first();

    [[nodiscard]] std::size_t count() const noexcept { return cancels_.size(); }
    template <class Test>
    void keep_those(Test still_waits) {
        std::erase_if(cancels_, [&](const Cancel& cancel) { return !still_waits(cancel.id); });
        std::ranges::make_heap(cancels_, std::greater());
    }
    void clear() noexcept;

private:
    struct Cancel {
        std::uint64_t free_from;  // once the oldest message has this serial number, or a higher
        std::uint64_t serial;
        std::uint64_t id;

        auto operator<=>(const Cancel&) const = default;
    };

    struct Order {
        std::uint64_t free_from;  // of a cancel that names it
        std::size_t first_id;     // that entry follows the order through all its replaces
    };

    void sweep(std::uint64_t serial, std::uint64_t oldest);

    std::vector<Cancel> cancels_;  // a heap
    // By the hash of an id. Where two collide, a cancel only waits longer.
    std::unordered_map<std::size_t, Order> orders_;
    // Behind the last replace that names its order by OrigClOrdID(41) alone, or by OrderID(37).
    std::uint64_t after_only_cl_ord_id_ = 0;
    std::uint64_t after_only_order_id_ = 0;
    std::size_t sweep_at_ = 0;
    std::uint64_t barrier_ = 0;
};

}  // namespace fixgen::detail
