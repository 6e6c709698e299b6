#include "codec/assemble.hpp"

#include "codec/framing.hpp"
#include "codec/kernels.hpp"
#include "fixgen/codec/detail/formats.hpp"

namespace fixgen::detail {
namespace {

// For the few bytes of a header, whose lengths repeat, this beats a call to memcpy.
[[gnu::always_inline]] inline char* copy_short(char* out, std::string_view text) noexcept {
    const std::size_t size = text.size();
    const char* from = text.data();
    if (size >= 16) {
        for (std::size_t at = 0; at + 16 < size; at += 16) {
            std::memcpy(out + at, from + at, 16);
        }
        std::memcpy(out + size - 16, from + size - 16, 16);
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

// For a number below 1000.
std::uint32_t three_digits(std::uint32_t number) noexcept {
    const std::uint32_t hundreds = number * 41 >> 12;
    const std::uint32_t tens = number * 205 >> 11;
    return (number << 16) - tens * ((10 << 16) - (1 << 8)) - hundreds * ((10 << 8) - 1) + 0x303030;
}

}  // namespace

char* write_checksum(char* out, std::uint32_t sum) noexcept {
    store(out, static_cast<std::uint32_t>(key_of("10=")));
    store(out + 3, three_digits(sum & 0xff) | static_cast<std::uint32_t>(soh << 24));
    return out + trailer_size;
}

char* assemble(char* out, const Stamp& stamp, const Outbound& message) noexcept {
    char number[32];
    const auto number_size = static_cast<std::size_t>(write_number(number, stamp.seq_num) - number);
    const auto digits = static_cast<std::size_t>(stamp.sending_time.digits());
    const std::size_t length = (4 + message.msg_type.size()) + (4 + number_size) +
                               (21 + digits + (digits != 0 ? 1 : 0)) + stamp.ids.size() +
                               message.header.size() + message.body.size();

    char* at = copy_short(write_prefix(out, 8), stamp.begin_string);
    at = next_field<9>(at);
    if (length - 100 < 900) [[likely]] {
        store(at, three_digits(static_cast<std::uint32_t>(length)));
        at += 3;
    } else {
        at = write_number(at, length);
    }
    at = next_field<34>(copy_short(next_field<35>(at), message.msg_type));
    store(at, load(number));
    if (number_size > 8) [[unlikely]] {
        std::memcpy(at, number, number_size);
    }
    at = Format<Timestamp>::write(next_field<52>(at + number_size), stamp.sending_time);
    if (at == nullptr) [[unlikely]] {
        return nullptr;
    }
    *at = soh;
    at = copy_short(copy_short(at + 1, stamp.ids), message.header);

    const Kernel& kernel = *active_kernel;
    const std::uint32_t sum = kernel.copy_and_sum(at, message.body.data(), message.body.size());
    return write_checksum(at + message.body.size(),
                          sum + kernel.sum(out, static_cast<std::size_t>(at - out)));
}

}  // namespace fixgen::detail
