#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "session/order_origins.hpp"

namespace fixgen::detail {

/// Whether a message only takes orders or quotes out of the market.
bool is_cancel(std::string_view msg_type) noexcept;

/// Says which OrderCancelRequest(F) may go ahead of the oldest waiting message. One stays behind
/// each earlier message of its order: all that a ClOrdID(11), an OrigClOrdID(41) or an OrderID(37)
/// ties to it, also through replaces that have left. It passes a replace only if both can be traced
/// to their first ClOrdID, since it may name its order by an id that is out of date.
/// No other kind of cancel goes ahead, since any of the orders before it may be its own.
///
/// Messages are known by a serial number, which rises in the order that they came.
class CancelPriority {
public:
    /// For each application message, whether or not it then waits.
    void note_send(const Outbound& message) { origins_.note(message); }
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

    void sweep(std::uint64_t serial, std::uint64_t oldest);

    std::vector<Cancel> cancels_;  // a heap
    // The `free_from` of a cancel, by the hash of an id or of an origin. Where two collide, a
    // cancel only waits longer.
    std::unordered_map<std::size_t, std::uint64_t> orders_;
    OrderOrigins origins_;
    std::uint64_t after_replace_ = 0;
    std::uint64_t after_untraced_replace_ = 0;
    std::size_t sweep_at_ = 0;
    std::uint64_t barrier_ = 0;
};

}  // namespace fixgen::detail
