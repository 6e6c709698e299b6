#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "codec/secret_tags.hpp"

namespace fixgen::detail {

/// Hides secrets in text that may hold FIX fields.
class Masker {
public:
    void add_tag(std::uint32_t tag);
    void add_text(std::string_view secret);

    [[nodiscard]] bool is_secret(std::uint32_t tag) const;

    /// Hides the values of secret tags, and the known secrets wherever they stand.
    [[nodiscard]] std::string mask(std::string_view text) const;

    /// For a whole message. Known secrets are sought only where a peer may quote them, in a Logon,
    /// Logout or Reject, so that a password such as 1234 blanks no price.
    [[nodiscard]] std::string mask_message(std::string_view message) const;

private:
    [[nodiscard]] std::string mask_fields(std::string_view text) const;

    std::vector<std::uint32_t> tags_{standard_secret_tags.begin(), standard_secret_tags.end()};
    std::vector<std::string> texts_;
};

}  // namespace fixgen::detail
