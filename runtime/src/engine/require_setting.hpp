#pragma once

#include <fmt/format.h>

#include <fixgen/codec/error.hpp>
#include <string>
#include <string_view>

namespace fixgen::detail {

/// Throws the SetupError for a key that this machine cannot honour, unless `problem` is empty.
inline void require_setting(const std::string& origin, std::string_view key,
                            const std::string& problem) {
    if (!problem.empty()) {
        throw SetupError(fmt::format("{}: error: {}: {}", origin, key, problem));
    }
}

}  // namespace fixgen::detail
