#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fixgen {

namespace detail {
struct OutgoingFields;
}

/// The fields of our Logon or Logout, just before it is journalled and sent.
class OutgoingMessage {
public:
    /// A field's value exactly as it will be on the wire, or empty. The result lives until the
    /// next `set`.
    [[nodiscard]] std::string_view get(std::uint32_t tag) const noexcept;

    /// Adds or replaces a field, in the header if the dictionary has it there. Setting RawData(96)
    /// or another standard data field also sets its length field. Throws std::invalid_argument for
    /// an empty value, SOH outside a data field, or one of 8, 9, 10, 34, 35, 49, 52 and 56.
    void set(std::uint32_t tag, std::string_view value);

    /// Like `set`, but keeps earlier fields with this tag: for the entries of a repeating group.
    void add(std::uint32_t tag, std::string_view value);

    /// Leaves a field out, such as RawDataLength(95) for a venue that does not want it.
    void erase(std::uint32_t tag);

private:
    friend detail::OutgoingFields;
    std::vector<std::pair<std::uint32_t, std::string>> fields_;
};

}  // namespace fixgen
