#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "codec/read/parser.hpp"
#include "fixgen/codec/detail/access.hpp"
#include "fixgen/codec/detail/words.hpp"
#include "session/fields.hpp"
#include "session/host.hpp"

namespace fixgen::detail {

/// The admin messages by MsgType(35), and all others.
enum class MessageKind : char {
    Application = 0,
    Heartbeat = '0',
    TestRequest = '1',
    ResendRequest = '2',
    Reject = '3',
    SequenceReset = '4',
    Logout = '5',
    Logon = 'A',
};

inline MessageKind kind_of(std::string_view msg_type) noexcept {
    const bool admin =
        msg_type.size() == 1 && ((msg_type[0] >= '0' && msg_type[0] <= '5') || msg_type[0] == 'A');
    return admin ? static_cast<MessageKind>(msg_type[0]) : MessageKind::Application;
}

/// Why a well-formed message is rejected.
struct Fault {
    RejectReason reason;
    std::optional<std::int32_t> tag{};
    const Rule* rule = nullptr;  ///< If that is what the message breaks.

    /// As `Required tag missing (55)`: before FIX 4.2 a Reject has only its text to name the tag.
    [[nodiscard]] std::string text() const {
        if (rule != nullptr) {
            return std::string(rule->text);
        }
        std::string words(to_string(reason));
        return tag ? words + " (" + std::to_string(*tag) + ')' : words;
    }
};

/// A parsed message. Its view lives until the parser is next used.
struct Inbound {
    std::string_view bytes;
    View view;
    bool garbled = false;
    std::optional<Fault> fault{};
    MessageKind kind = MessageKind::Application;
    std::optional<std::uint64_t> number{};
    /// What RejectInvalidMessage=N has let pass. The view is then untyped.
    std::optional<Fault> ignored_fault{};

    /// Empty if absent.
    [[nodiscard, gnu::always_inline]] std::string_view get(std::uint32_t tag) const noexcept {
        const Parsed& parsed = Access::parsed(view);
        const std::uint32_t field = field_with(parsed.layout->session, tag);
        return field != 0 ? parsed.value(field, tag) : std::string_view();
    }
    [[nodiscard, gnu::always_inline]] bool flag(std::uint32_t tag) const noexcept {
        return get(tag) == "Y";
    }

    /// In whole seconds only: the two times may differ in precision.
    [[nodiscard]] bool is_older_than_original() const noexcept {
        return flag(session_tag::PossDupFlag) && !fault && kind != MessageKind::SequenceReset &&
               get(session_tag::OrigSendingTime).substr(0, whole_seconds_size) >
                   get(session_tag::SendingTime).substr(0, whole_seconds_size);
    }

    /// The fault of a field that should have held a number or a time.
    [[nodiscard]] Fault unreadable(std::uint32_t tag) const noexcept {
        return {
            get(tag).empty() ? RejectReason::RequiredTagMissing : RejectReason::IncorrectDataFormat,
            tag};
    }

private:
    [[nodiscard, gnu::always_inline]] std::uint32_t field_with(const SessionFields& known,
                                                               std::uint32_t tag) const noexcept {
        switch (tag) {
        case session_tag::MsgSeqNum:
            return known.msg_seq_num;
        case session_tag::PossDupFlag:
            return known.poss_dup_flag;
        case session_tag::SenderCompID:
            return known.sender_comp_id;
        case session_tag::SendingTime:
            return known.sending_time;
        case session_tag::TargetCompID:
            return known.target_comp_id;
        case session_tag::ApplVerID:
            return known.appl_ver_id;
        default:
            return Access::field_with(view, tag);
        }
    }
};

/// `how` is "low" or "high". Operators know this wording from other engines.
inline std::string wrong_number(const char* how, std::uint64_t expected, std::uint64_t received) {
    return std::string("MsgSeqNum too ") + how + ", expecting " + std::to_string(expected) +
           " but received " + std::to_string(received);
}

/// to_number(), for a value that has the message's first fields before it.
[[gnu::always_inline]] inline std::optional<std::uint64_t> number_in_message(
    std::string_view text) {
    if (text.size() - 1 >= 8) [[unlikely]] {
        return to_number(text);
    }
    const std::uint64_t digits = digits_before(text.data() + text.size(), text.size());
    return non_digits(digits) == 0 ? std::optional<std::uint64_t>(number_of(digits)) : std::nullopt;
}

inline void report_invalid(Host& host, const Inbound& message, std::string_view text,
                           const std::optional<Fault>& fault = {}) {
    host.on_invalid({message.bytes, text, fault ? static_cast<int>(fault->reason) : -1,
                     fault ? fault->tag.value_or(0) : 0});
}

}  // namespace fixgen::detail
