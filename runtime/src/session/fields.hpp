#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The session goes by tag number, because venues rename and drop the standard's fields.
namespace fixgen::detail::session_tag {

enum : std::uint32_t {
    BeginSeqNo = 7,
    BeginString = 8,
    BodyLength = 9,
    CheckSum = 10,
    EndSeqNo = 16,
    MsgSeqNum = 34,
    MsgType = 35,
    NewSeqNo = 36,
    PossDupFlag = 43,
    RefSeqNum = 45,
    SenderCompID = 49,
    SenderSubID = 50,
    SendingTime = 52,
    TargetCompID = 56,
    TargetSubID = 57,
    Text = 58,
    PossResend = 97,
    EncryptMethod = 98,
    HeartBtInt = 108,
    TestReqID = 112,
    OnBehalfOfCompID = 115,
    OnBehalfOfSubID = 116,
    OrigSendingTime = 122,
    GapFillFlag = 123,
    DeliverToCompID = 128,
    DeliverToSubID = 129,
    ResetSeqNumFlag = 141,
    SenderLocationID = 142,
    TargetLocationID = 143,
    OnBehalfOfLocationID = 144,
    DeliverToLocationID = 145,
    LastMsgSeqNumProcessed = 369,
    RefTagID = 371,
    RefMsgType = 372,
    SessionRejectReason = 373,
    BusinessRejectRefID = 379,
    BusinessRejectReason = 380,
    Username = 553,
    Password = 554,
    NextExpectedMsgSeqNum = 789,
    NewPassword = 925,
    ApplVerID = 1128,
    DefaultApplVerID = 1137,
    SessionStatus = 1409,
};

}  // namespace fixgen::detail::session_tag

namespace fixgen::detail {

struct RawField {
    std::uint32_t tag = 0;
    std::string_view value;
    std::string_view whole;  ///< From the tag to the SOH.
};

/// Walks `tag=value` fields with no dictionary, knowing only the session layer's data fields.
class RawFields {
public:
    explicit RawFields(std::string_view bytes) noexcept : rest_(bytes) {}

    /// False at the end, and at anything that is not a field.
    bool next(RawField& field) noexcept;
    [[nodiscard]] std::string_view rest() const noexcept { return rest_; }

private:
    std::string_view rest_;
    RawField last_;
};

/// The first value with this tag. If there is none, it is empty and its data() is null.
std::string_view find_raw(std::string_view bytes, std::uint32_t tag) noexcept;

bool is_standard_header_tag(std::uint32_t tag) noexcept;

/// The length field of a data field in the header, the trailer or an admin message; otherwise 0.
std::uint32_t session_length_tag(std::uint32_t data_tag) noexcept;

/// Digits only, and small enough that adding to it cannot overflow.
inline std::optional<std::uint64_t> to_number(std::string_view text) noexcept {
    std::uint64_t number = 0;
    for (const char c : text) {
        if (c < '0' || c > '9' || number >= 100'000'000'000'000'000) {
            return std::nullopt;
        }
        number = number * 10 + static_cast<unsigned>(c - '0');
    }
    return text.empty() ? std::nullopt : std::optional(number);
}

void add_field(std::string& fields, std::uint32_t tag, std::string_view value);
void add_field(std::string& fields, std::uint32_t tag, std::uint64_t value);
/// Text(58) from any source: SOH becomes a space, and empty text adds nothing.
void add_text(std::string& fields, std::string_view text);

/// The length of `YYYYMMDD-HH:MM:SS`.
inline constexpr std::size_t whole_seconds_size = 17;

/// The length of `10=000` and its SOH.
inline constexpr std::size_t checksum_field_size = 7;

}  // namespace fixgen::detail
