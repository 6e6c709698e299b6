#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "fixgen/codec/error.hpp"

namespace fixgen {

/// BusinessRejectReason(380), with the standard's numbers.
enum class BusinessReason : std::int32_t {
    Other = 0,
    UnknownId = 1,
    UnknownSecurity = 2,
    UnsupportedMessageType = 3,
    ApplicationNotAvailable = 4,
    ConditionallyRequiredFieldMissing = 5,
    NotAuthorized = 6,              ///< From FIX 4.3.
    DeliverToFirmNotAvailable = 7,  ///< From FIX 4.3.
    ThrottleLimitExceeded = 8,      ///< From FIX 5.0 SP2.
    InvalidPriceIncrement = 18,     ///< From FIX 5.0.
};

namespace detail {

/// A BusinessReason, a dictionary's own enum for that field, or a number.
template <class T>
concept BusinessCode =
    (std::is_enum_v<T> && !std::is_same_v<T, RejectReason>) || std::is_integral_v<T>;

}  // namespace detail

/// Thrown from `on` or `on_message`, it rejects the message as Session::reject or
/// Session::business_reject does, and the message counts as handled. Anywhere else it is an
/// exception like any other.
class Rejected : public std::runtime_error {
public:
    Rejected(RejectReason reason, std::uint32_t tag, std::string_view text = {})
        : std::runtime_error(std::string(text)), session_reason_(reason), tag_(tag) {}

    template <detail::BusinessCode Reason>
    explicit Rejected(Reason reason, std::string_view text = {})
        : std::runtime_error(std::string(text)),
          business_reason_(static_cast<BusinessReason>(reason)) {}

    /// Empty for a reject at the business level.
    [[nodiscard]] std::optional<RejectReason> session_reason() const noexcept {
        return session_reason_;
    }
    [[nodiscard]] std::uint32_t tag() const noexcept { return tag_; }
    [[nodiscard]] BusinessReason business_reason() const noexcept { return business_reason_; }

private:
    std::optional<RejectReason> session_reason_;
    std::uint32_t tag_ = 0;
    BusinessReason business_reason_ = BusinessReason::Other;
};

}  // namespace fixgen
