#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fixgen::detail {

inline constexpr std::string_view secret_mask = "***";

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

    // Signature, SecureData, RawData, Password, NewPassword, and the encrypted forms of those two.
    std::vector<std::uint32_t> tags_{89, 91, 96, 554, 925, 1402, 1404};
    std::vector<std::string> texts_;
};

/// Printable ASCII on one line: a backslash is doubled and other bytes become \xNN.
/// SOH becomes `separator`.
std::string escaped(std::string_view text, char separator = '|');

/// 2026-01-31T09:30:00.123456Z
std::string iso_time(std::int64_t unix_nanoseconds);

}  // namespace fixgen::detail
