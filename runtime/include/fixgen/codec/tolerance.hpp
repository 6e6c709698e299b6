#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace fixgen {

/// One counterparty's departures from its dictionary. All else is checked as before.
struct Tolerance {
    /// Admits 3.0E6 in a decimal field, if a Decimal holds it exactly. The view is then of a copy
    /// of the message that has 3000000 there, with its own BodyLength and CheckSum.
    bool allow_exponents = false;
    /// Tags that may stand in any message or entry. Read them with get().
    std::vector<std::uint32_t> extra_tags{};
    /// More values for enums, by tag. They must suit the field's type.
    std::vector<std::pair<std::uint32_t, std::string>> extra_values{};

    [[nodiscard]] bool empty() const noexcept {
        return !allow_exponents && extra_tags.empty() && extra_values.empty();
    }
};

}  // namespace fixgen
