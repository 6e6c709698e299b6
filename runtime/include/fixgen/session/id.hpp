#pragma once

#include <string>

namespace fixgen {

/// Names a session from this side: the sender is always us. Empty parts are not in use.
struct SessionId {
    std::string begin_string{};
    std::string sender_comp_id{};
    std::string target_comp_id{};
    std::string sender_sub_id{};
    std::string target_sub_id{};
    std::string sender_location_id{};
    std::string target_location_id{};
    /// Tells apart initiators that agree in all else. It is never sent.
    std::string qualifier{};

    friend bool operator==(const SessionId&, const SessionId&) = default;
};

/// `FIX.4.4:SENDER->TARGET`, or in full
/// `FIX.4.4:SENDER/SUB/LOCATION->TARGET/SUB/LOCATION:QUALIFIER`.
std::string to_string(const SessionId& id);

}  // namespace fixgen
