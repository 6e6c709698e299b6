#include "codec/write/assemble.hpp"

#include <algorithm>

namespace fixgen::detail {
namespace {

char* copy_text(char* out, std::string_view text) noexcept {
    return std::copy(text.begin(), text.end(), out);
}

// Ends the field before, and starts the next.
template <std::uint32_t Tag>
char* next_field(char* out) noexcept {
    store(out, prefix_of(Tag) << 8 | static_cast<std::uint64_t>(soh));
    return out + 1 + prefix_size(Tag);
}

}  // namespace

char* assemble(char* out, const Stamp& stamp, const Outbound& message) noexcept {
    char room[32];
    const std::string_view number(room, write_number(room, stamp.seq_num));
    const auto digits = static_cast<std::size_t>(stamp.sending_time.digits());
    const std::size_t length = (4 + message.msg_type.size()) + (4 + number.size()) +
                               (21 + digits + (digits != 0 ? 1 : 0)) + stamp.ids.size() +
                               message.header.size() + message.body.size();

    char* at = copy_text(write_prefix(out, 8), stamp.begin_string);
    at = write_number(next_field<9>(at), length);
    at = copy_text(next_field<35>(at), message.msg_type);
    at = copy_text(next_field<34>(at), number);
    at = Format<Timestamp>::write(next_field<52>(at), stamp.sending_time);
    if (at == nullptr) {
        return nullptr;
    }
    *at = soh;
    at = copy_text(copy_text(at + 1, stamp.ids), message.header);
    const std::uint32_t body_sum =
        active_kernel->copy_and_sum(at, message.body.data(), message.body.size());
    return write_checksum(at + message.body.size(), checksum({out, at}) + body_sum);
}

}  // namespace fixgen::detail
