#include "session/identify.hpp"

#include "session/fields.hpp"

namespace fixgen {

std::string to_string(const SessionId& id) {
    const auto side = [](std::string comp, const std::string& sub, const std::string& location) {
        if (!sub.empty() || !location.empty()) {
            comp += '/' + sub;
        }
        if (!location.empty()) {
            comp += '/' + location;
        }
        return comp;
    };
    return id.begin_string + ':' +
           side(id.sender_comp_id, id.sender_sub_id, id.sender_location_id) + "->" +
           side(id.target_comp_id, id.target_sub_id, id.target_location_id) +
           (id.qualifier.empty() ? "" : ':' + id.qualifier);
}

namespace detail {

std::optional<SessionId> identify(std::string_view message) {
    namespace tag = session_tag;
    const auto get = [&](std::uint32_t tag) { return std::string(find_raw(message, tag)); };
    SessionId id{.begin_string = get(tag::BeginString),
                 .sender_comp_id = get(tag::TargetCompID),
                 .target_comp_id = get(tag::SenderCompID),
                 .sender_sub_id = get(tag::TargetSubID),
                 .target_sub_id = get(tag::SenderSubID),
                 .sender_location_id = get(tag::TargetLocationID),
                 .target_location_id = get(tag::SenderLocationID)};
    if (get(tag::MsgType) != "A" || id.sender_comp_id.empty() || id.target_comp_id.empty()) {
        return std::nullopt;
    }
    return id;
}

int match(const SessionId& configured, const SessionId& wanted) noexcept {
    if (configured.begin_string != wanted.begin_string ||
        configured.sender_comp_id != wanted.sender_comp_id ||
        configured.target_comp_id != wanted.target_comp_id) {
        return -1;
    }
    int score = 0;
    for (const auto part : {&SessionId::sender_sub_id, &SessionId::target_sub_id,
                            &SessionId::sender_location_id, &SessionId::target_location_id}) {
        if (!(configured.*part).empty()) {
            if (configured.*part != wanted.*part) {
                return -1;
            }
            ++score;
        }
    }
    return score;
}

}  // namespace detail
}  // namespace fixgen
