#include "session/order_origins.hpp"

namespace fixgen::detail {
namespace {

bool is_new_order(std::string_view msg_type) {
    // Single, multileg, list and cross.
    return msg_type == "D" || msg_type == "AB" || msg_type == "E" || msg_type == "s";
}

}  // namespace

void OrderOrigins::note(const Outbound& message) {
    slots_.resize(slot_count);
    const bool is_new = is_new_order(message.msg_type);
    const std::optional<std::size_t> origin = is_new ? std::nullopt : of(message);
    for_each_order_id(message.body, [&](std::string_view tag, std::size_t id) {
        Slot& slot = slots_[id % slot_count];
        if (tag != "11=") {
            return;
        }
        if (origin) {
            slot = {id, *origin};
        } else if (is_new && slot.id != id) {
            slot = {id, id};
        } else if (is_replace(message.msg_type) && slot.id == id) {
            slot = {};  // the id is in use again, for an order that cannot be traced
        }
    });
}

std::optional<std::size_t> OrderOrigins::of(const Outbound& message) const noexcept {
    std::size_t named = 0;
    int count = 0;
    for_each_order_id(message.body, [&](std::string_view tag, std::size_t id) {
        if (tag == "41=") {
            named = id;
            ++count;
        }
    });
    if (count != 1 || slots_.empty()) {
        return std::nullopt;
    }
    const Slot& slot = slots_[named % slot_count];
    return slot.id == named ? std::optional(slot.origin) : std::nullopt;
}

}  // namespace fixgen::detail
