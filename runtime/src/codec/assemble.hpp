#pragma once

#include <cstdint>
#include <string_view>

#include "codec/framing.hpp"
#include "codec/kernels.hpp"
#include "fixgen/codec/detail/formats.hpp"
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

// For the few bytes of a header, whose lengths repeat, this beats a call to memcpy.
[[gnu::always_inline]] inline char* copy_short(char* out, std::string_view text) noexcept {
    const std::size_t size = text.size();
    const char* from = text.data();
    if (size >= 16) {
        if (size > 64) [[unlikely]] {
            std::memcpy(out, from, size);
        } else if (size > 32) {
            std::memcpy(out, from, 32);
            std::memcpy(out + size - 32, from + size - 32, 32);
        } else {
            std::memcpy(out, from, 16);
            std::memcpy(out + size - 16, from + size - 16, 16);
        }
    } else if (size >= 8) {
        store(out, load(from));
        store(out + size - 8, load(from + size - 8));
    } else if (size >= 4) {
        store(out, load<std::uint32_t>(from));
        store(out + size - 4, load<std::uint32_t>(from + size - 4));
    } else if (size != 0) {
        out[0] = from[0];
        out[size / 2] = from[size / 2];
        out[size - 1] = from[size - 1];
    }
    return out + size;
}

// Ends the field before, and starts the next.
template <std::uint32_t Tag>
char* next_field(char* out) noexcept {
    store(out, prefix_of(Tag) << 8 | static_cast<std::uint64_t>(soh));
    return out + 1 + prefix_size(Tag);
}

/// Writes CheckSum for bytes that sum to `sum`, and returns its end.
inline char* write_checksum(char* out, std::uint32_t sum) noexcept {
    store(out, static_cast<std::uint32_t>(key_of("10=")));
    store(out + 3, triples[sum & 0xff] | static_cast<std::uint32_t>(soh << 24));
    return out + trailer_size;
}

/// Writes 8, 9, 35, 34, 52, the ids, the message's header and body, and 10. Returns the end, or
/// null if the sending time lies outside the years 0000 to 9999.
[[gnu::always_inline]] inline char* assemble(char* out, const Stamp& stamp,
                                             const Outbound& message) noexcept {
    char number[32];
    const auto number_size = static_cast<std::size_t>(write_number(number, stamp.seq_num) - number);
    const auto digits = static_cast<std::size_t>(stamp.sending_time.digits());
    const std::size_t length = (4 + message.msg_type.size()) + (4 + number_size) +
                               (21 + digits + (digits != 0 ? 1 : 0)) + stamp.ids.size() +
                               message.header.size() + message.body.size();

    char* at = copy_short(write_prefix(out, 8), stamp.begin_string);
    at = next_field<9>(at);
    if (length - 100 < 900) [[likely]] {
        store(at, triples[length]);
        at += 3;
    } else {
        at = write_number(at, length);
    }
    at = next_field<35>(at);
    if (message.msg_type.size() == 1) [[likely]] {
        *at++ = message.msg_type[0];
    } else {
        at = copy_short(at, message.msg_type);
    }
    at = next_field<34>(at);
    store(at, load(number));
    if (number_size > 8) [[unlikely]] {
        std::memcpy(at, number, number_size);
    }
    at = Format<Timestamp>::write(next_field<52>(at + number_size), stamp.sending_time);
    if (at == nullptr) [[unlikely]] {
        return nullptr;
    }
    *at = soh;
    at = copy_short(at + 1, stamp.ids);
    if (!message.header.empty()) [[unlikely]] {
        at = copy_short(at, message.header);
    }
    const std::uint32_t sum = active_kernel->append_and_sum(
        out, static_cast<std::size_t>(at - out), message.body.data(), message.body.size());
    return write_checksum(at + message.body.size(), sum);
}

}  // namespace fixgen::detail
