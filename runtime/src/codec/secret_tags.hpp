#pragma once

#include <array>
#include <cstdint>

namespace fixgen::detail {

/// Signature, SecureData, RawData, Password, NewPassword, and the encrypted forms of those two.
inline constexpr std::array<std::uint32_t, 7> standard_secret_tags{89,  91,   96,  554,
                                                                   925, 1402, 1404};

}  // namespace fixgen::detail
