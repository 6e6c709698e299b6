#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "fixgen/codec/sent.hpp"

namespace fixgen::detail {

/// Calls visit(tag, hash) for each ClOrdID(11), OrigClOrdID(41) and OrderID(37), those in groups
/// included. Text in a data field may be taken for one.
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

inline bool is_replace(std::string_view msg_type) noexcept {
    return msg_type == "G" || msg_type == "AC" || msg_type == "t";  // order, multileg and cross
}

/// Follows a session's orders through their replaces, back to the ClOrdID(11) that each began with.
/// The table has a fixed size and forgets, so an origin may be unknown, but is never wrong.
class OrderOrigins {
public:
    /// For each application message, in the order of the sends.
    void note(const Outbound& message);
    /// The hash of the first id of the order that the message's one OrigClOrdID(41) names.
    [[nodiscard]] std::optional<std::size_t> of(const Outbound& message) const noexcept;

private:
    static constexpr std::size_t slot_count = 8192;

    struct Slot {
        std::size_t id = 0;
        std::size_t origin = 0;
    };

    std::vector<Slot> slots_;  // empty until the first note
};

}  // namespace fixgen::detail
