#include "platform/features.hpp"

namespace fixgen::detail {

std::string_view why_missing(Feature /*feature*/) {
    return {};
}

}  // namespace fixgen::detail
