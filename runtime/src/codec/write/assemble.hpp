#pragma once

#include <cstdint>
#include <string_view>

#include "codec/kernels.hpp"
#include "codec/read/framing.hpp"
#include "fixgen/codec/detail/formats.hpp"
#include "fixgen/codec/detail/padded.hpp"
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

/// Writes CheckSum for bytes that sum to `sum`, and returns its end.
inline char* write_checksum(char* out, std::uint32_t sum) noexcept {
    store(out, static_cast<std::uint32_t>(key_of("10=")));
    store(out + 3, triples[sum & 0xff] | static_cast<std::uint32_t>(soh << 24));
    return out + trailer_size;
}

/// Writes 8, 9, 35, 34, 52, the ids, the message's header and body, and 10. Returns the end, or
/// null if the sending time lies outside the years 0000 to 9999.
char* assemble(char* out, const Stamp& stamp, const Outbound& message) noexcept;

/// The room that assemble_usual() needs.
inline std::size_t usual_room(const Outbound& message) noexcept {
    return message.body.size() + 160;
}

/// Gives the same bytes as assemble(), or else null: it is only for a message of 100 to 999 bytes
/// with a one-character MsgType and no header fields of its own. The header is then a few stores
/// of fixed sizes, and is summed without being read back.
[[gnu::always_inline]] inline char* assemble_usual(char* out, const Opening& opening,
                                                   const PaddedIds& ids, std::uint64_t seq_num,
                                                   Timestamp sending_time,
                                                   const Outbound& message) noexcept {
    if (opening.size == 0 || ids.size == 0 || message.msg_type.size() != 1 ||
        !message.header.empty() || seq_num >= 100'000'000) [[unlikely]] {
        return nullptr;
    }
    constexpr std::uint64_t type_tag = key_of("\00135=");
    constexpr std::uint64_t number_tag = key_of("\00134=");
    constexpr std::uint64_t time_tag = key_of("\00152=");
    constexpr std::uint32_t tags_sum = 3 * (soh + '=') + '3' + '5' + '3' + '4' + '5' + '2';

    const std::size_t count = digit_count(seq_num);
    const std::uint64_t digits = eight_digits(static_cast<std::uint32_t>(seq_num));
    std::memcpy(out, opening.text, sizeof opening.text);
    char* const length_at = out + opening.size;
    store(length_at + 8, static_cast<std::uint32_t>(number_tag));
    store(length_at + 12, last_of(digits, count));
    char* const time_at = length_at + 16 + count;
    store(time_at - 4, static_cast<std::uint32_t>(time_tag));
    char* const ids_at = Format<Timestamp>::write(time_at, sending_time);
    if (ids_at == nullptr) [[unlikely]] {
        return nullptr;
    }
    std::memcpy(ids_at, ids.text, sizeof ids.text);
    char* const body_at = ids_at + ids.size;
    char* const end = body_at + message.body.size();

    const auto length = static_cast<std::size_t>(end - (length_at + 4));
    if (length - 100 >= 900) [[unlikely]] {
        return nullptr;
    }
    const std::uint64_t type = static_cast<unsigned char>(message.msg_type[0]);
    store(length_at, triples[length] | type_tag << 24 | type << 56);
    const std::uint32_t sum = opening.sum + tags_sum + static_cast<std::uint32_t>(type) +
                              small_sum(digit_values(digits) + (triples[length] & 0x0f0f0f)) +
                              '0' * static_cast<std::uint32_t>(3 + count) +
                              Format<Timestamp>::last_sum() + ids.sum;
    return write_checksum(
        end, sum + active_kernel->copy_and_sum(body_at, message.body.data(), message.body.size()));
}

}  // namespace fixgen::detail
