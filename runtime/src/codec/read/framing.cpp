#include "fixgen/codec/framing.hpp"

#include "codec/read/framing.hpp"

namespace fixgen {
namespace {

// Drops everything ahead of the next place where a message could start.
Frame skip(std::string_view stream, std::size_t from) noexcept {
    std::size_t next = stream.find("8=", from);
    if (next == std::string_view::npos) {
        next = stream.size() - (stream.size() > from && stream.back() == '8' ? 1 : 0);
    }
    return {FrameStatus::Garbled, next};
}

bool is_digit(char c) noexcept {
    return c >= '0' && c <= '9';
}

[[gnu::noinline]] Frame frame_any(std::string_view stream, std::size_t max_size) noexcept {
    using namespace detail;
    constexpr Frame incomplete{FrameStatus::Incomplete, 0};
    const std::size_t size = stream.size();
    if (!stream.starts_with("8=")) {
        return stream.empty() || stream == "8" ? incomplete : skip(stream, 1);
    }

    std::size_t at = 2;
    for (; at < size && stream[at] != soh; ++at) {
        if (!is_begin_string_character(stream[at]) || at >= 2 + max_begin_string) {
            return skip(stream, 1);
        }
    }
    if (at + 3 >= size) {
        return incomplete;
    }
    if (at < 2 + min_begin_string || stream[at + 1] != '9' || stream[at + 2] != '=') {
        return skip(stream, 1);
    }

    const std::size_t digits = at + 3;
    if (stream[digits] == '-') {
        return {FrameStatus::TooLarge, digits};
    }
    const std::size_t limit = max_size < max_parsed_size ? max_size : max_parsed_size;
    std::size_t length = 0;
    for (at = digits; at < size && is_digit(stream[at]); ++at) {
        length = length * 10 + static_cast<std::size_t>(stream[at] - '0');
        if (length + at + 2 + trailer_size > limit || at - digits >= max_length_digits) {
            return {FrameStatus::TooLarge, digits};
        }
    }
    if (at == size) {
        return incomplete;
    }
    if (at == digits || stream[at] != soh) {
        return skip(stream, 1);
    }

    const std::size_t body_end = at + 1 + length;
    if (size < body_end + trailer_size) {
        return {FrameStatus::Incomplete, body_end + trailer_size};
    }
    if (!is_trailer(stream.data() + body_end)) {
        return skip(stream, body_end);
    }
    return {FrameStatus::Complete, body_end + trailer_size};
}

}  // namespace

// Most messages are whole, of a standard version, and have three digits in their BodyLength.
[[gnu::hot]] Frame frame(std::string_view stream, std::size_t max_size) noexcept {
    using namespace detail;
    const char* const text = stream.data();
    if (stream.size() >= 100 && is_usual_begin_string(text)) [[likely]] {
        constexpr std::uint64_t digits = 0xffffff0000;
        const std::size_t body = text[9] == soh ? 16 : 17;
        const std::uint64_t values = (load(text + body - 6) ^ key_of("9=000\001")) << 16 >> 16;
        const std::size_t size = body + (values >> 16 & 0xff) * 100 + (values >> 24 & 0xff) * 10 +
                                 (values >> 32 & 0xff) + trailer_size;
        if (((values & ~digits) | non_digits(values)) == 0 && size <= stream.size() &&
            size <= max_size && is_trailer(text + size - trailer_size)) [[likely]] {
            return {FrameStatus::Complete, size};
        }
    }
    return frame_any(stream, max_size);
}

}  // namespace fixgen
