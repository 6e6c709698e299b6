#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace fixgen {

inline constexpr std::size_t default_max_message_size = std::size_t{4} << 20;

enum class FrameStatus : std::uint8_t {
    Complete,    ///< The first `size` bytes are one message, whose checksum is not yet checked.
    Incomplete,  ///< More bytes are needed: `size` in all, or 0 if that is not known yet.
    Garbled,     ///< Drop the first `size` bytes, which are at least one, and try again.
    TooLarge,    ///< BodyLength is negative or past the limit. To go on, drop `size` bytes.
};

struct Frame {
    FrameStatus status = FrameStatus::Incomplete;
    std::size_t size = 0;
};

/// Finds the first message of a byte stream by its BodyLength. The messages found do not depend
/// on how the stream was split. A wrong BodyLength discards all that it covers.
Frame frame(std::string_view stream, std::size_t max_size = default_max_message_size) noexcept;

}  // namespace fixgen
