#pragma once

#include <cstdint>
#include <string_view>

#include "fixgen/codec/sent.hpp"
#include "fixgen/codec/time.hpp"

namespace fixgen::detail {

/// The sender's part of a message. `ids` is whole fields: 49, 56 and any others.
struct Stamp {
    std::string_view begin_string;
    std::string_view ids;
    std::uint64_t seq_num;
    Timestamp sending_time;
};

/// The room that assemble() needs; the message itself is shorter.
inline std::size_t assembly_room(const Stamp& stamp, const Outbound& message) noexcept {
    return stamp.begin_string.size() + stamp.ids.size() + message.msg_type.size() +
           message.header.size() + message.body.size() + 128;
}

/// Writes 8, 9, 35, 34, 52, the ids, the message's header and body, and 10. Returns the end, or
/// null if the sending time lies outside the years 0000 to 9999.
char* assemble(char* out, const Stamp& stamp, const Outbound& message) noexcept;

/// Writes CheckSum for bytes that sum to `sum`, and returns its end.
char* write_checksum(char* out, std::uint32_t sum) noexcept;

}  // namespace fixgen::detail
