#pragma once

#include <string_view>

#include "fixgen/codec/view.hpp"

namespace fixgen::detail {

/// What BusinessRejectRefID(379) says of this message: the value of the field that identifies
/// messages of its type, or else its ClOrdID(11). Empty if it has neither.
std::string_view business_id(const View& message) noexcept;

}  // namespace fixgen::detail
