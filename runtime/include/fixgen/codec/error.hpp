#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace fixgen {

/// A mistake found while setting up. Its text names the place and the fix.
class SetupError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Why a message was not encoded or sent. Later releases may add codes.
enum class ErrorCode : std::uint8_t {
    BufferFull = 1,   ///< The message does not fit its buffer, or passes the size limit.
    RepeatedTag,      ///< A field was set twice.
    EmptyValue,       ///< FIX has no empty values.
    SohInValue,       ///< Only a data field may hold SOH.
    BadValue,         ///< The value does not fit the field's type.
    BadTag,           ///< Not a tag number, or not one that can be used here.
    ReservedTag,      ///< The session or the writer sets this tag itself.
    MissingField,     ///< A required field or group is absent.
    UnknownMsgType,   ///< The dictionary has no such message.
    WrongDictionary,  ///< The message belongs to a dictionary that the session does not speak.
    NoSession,        ///< The writer was not started on a session.
    AlreadySent,      ///< The writer has been sent once.
    NotLoggedOn,      ///< The session is logged out, and cannot keep the message for later.
    Throttled,        ///< The outbound rate limit was reached.
    QueueFull,        ///< A bounded queue has no room; try again later.
    StoreFailed,      ///< The message could not be stored, so it was not sent.
    Stopped,          ///< The engine has stopped.
    Vetoed,           ///< The handler's `should_send` did not let it go.
    Expired,          ///< It had waited for too long.
    Withdrawn,        ///< The application took it back while it waited.
};

/// A failure to encode or send. Nothing was sent, and no sequence number was used.
struct Error {
    ErrorCode code{};
    std::uint32_t tag = 0;  ///< The field at fault, or 0.

    friend bool operator==(const Error&, const Error&) = default;
};

/// SessionRejectReason(373), with the standard's numbers.
enum class RejectReason : std::int8_t {
    Garbled = -1,  ///< Broken framing or checksum. The standard ignores such a message.
    InvalidTagNumber = 0,
    RequiredTagMissing = 1,
    TagNotDefinedForMessageType = 2,
    UndefinedTag = 3,
    TagSpecifiedWithoutValue = 4,
    ValueIsIncorrect = 5,
    IncorrectDataFormat = 6,
    DecryptionProblem = 7,
    SignatureProblem = 8,
    CompIdProblem = 9,
    SendingTimeAccuracyProblem = 10,
    InvalidMsgType = 11,
    XmlValidationError = 12,
    TagAppearsMoreThanOnce = 13,
    TagSpecifiedOutOfRequiredOrder = 14,
    GroupFieldsOutOfOrder = 15,
    IncorrectNumInGroupCount = 16,
    NonDataValueIncludesDelimiter = 17,
    UnsupportedApplicationVersion = 18,
    Other = 99,
};

/// What is wrong with a received message.
struct Defect {
    RejectReason reason{};
    std::int32_t tag = 0;  ///< As found on the wire; 0 when there is none, or it is no number.

    friend bool operator==(const Defect&, const Defect&) = default;
};

std::string_view to_string(ErrorCode code) noexcept;
std::string_view to_string(RejectReason reason) noexcept;
std::string to_string(const Error& error);
std::string to_string(const Defect& defect);

/// A value, or why there is none. Test it before use.
template <class T, class E = Error>
class [[nodiscard]] Result {
public:
    constexpr Result(T value) noexcept : value_(std::move(value)) {}
    constexpr Result(E error) noexcept : error_(error) {}

    constexpr explicit operator bool() const noexcept { return value_.has_value(); }
    constexpr const T& operator*() const& noexcept { return *value_; }
    constexpr T operator*() && noexcept { return std::move(*value_); }
    constexpr const T* operator->() const noexcept { return &*value_; }
    constexpr E error() const noexcept { return error_; }

private:
    std::optional<T> value_;
    E error_{};
};

}  // namespace fixgen
