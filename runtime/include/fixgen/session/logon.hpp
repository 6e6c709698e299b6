#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fixgen {

class View;

namespace detail {
class LogonWriter;
}

/// A peer's valid Logon, before it has changed anything. It lives until the callback returns.
struct LogonRequest {
    const View& message;
    std::string_view username;      ///< Username(553), or empty.
    std::string_view password;      ///< Password(554), or empty.
    std::string_view new_password;  ///< NewPassword(925), or empty.
};

/// The answer to a LogonRequest.
struct LogonVerdict {
    bool accepted = false;
    std::string text{};  ///< Text(58) of the Logout that refuses.

    static LogonVerdict accept() { return {true, {}}; }
    static LogonVerdict refuse(std::string why) { return {false, std::move(why)}; }
};

/// Our Logon just before it is journalled and sent, for venues that want it signed or extended.
class OutgoingLogon {
public:
    /// A field's value exactly as it will be on the wire, or empty. MsgSeqNum(34) and
    /// SendingTime(52) are final. The result lives until the next `set`.
    [[nodiscard]] std::string_view get(std::uint32_t tag) const noexcept;

    /// Adds or replaces a field; standard header tags go into the header. Setting RawData(96) or
    /// another standard data field also sets its length field. Throws std::invalid_argument for
    /// an empty value, SOH outside a data field, or one of 8, 9, 10, 34, 35, 49, 52 and 56.
    void set(std::uint32_t tag, std::string_view value);

    /// Like `set`, but keeps earlier fields with this tag: for the entries of a repeating group.
    void add(std::uint32_t tag, std::string_view value);

    /// Leaves a field out, such as RawDataLength(95) for a venue that does not want it.
    void erase(std::uint32_t tag);

private:
    friend class detail::LogonWriter;
    std::vector<std::pair<std::uint32_t, std::string>> fields_;
};

}  // namespace fixgen
