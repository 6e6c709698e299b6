#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "session/inbound.hpp"
#include "session/outbox.hpp"
#include "session/outgoing_fields.hpp"
#include "session/reject_message.hpp"
#include "session/session_hours.hpp"

namespace fixgen::detail {

/// BusinessRejectReason(380).
enum class BusinessRejectReason : std::uint8_t {
    Other = 0,
    UnsupportedMessageType = 3,
    ApplicationNotAvailable = 4,
    ConditionallyRequiredFieldMissing = 5,
};

/// Writes the session's own messages, in the form of its FIX version. Those that return false
/// were refused by the store.
///
/// A reject is the only answer that its message gets. If the store refuses one, it is owed: it is
/// tried again, and the stored inbound number stays before its message meanwhile.
class AdminMessages {
public:
    AdminMessages(SessionContext& session, SequenceNumbers& numbers, const SessionHours& hours,
                  Outbox& outbox)
        : session_(session), numbers_(numbers), hours_(hours), outbox_(outbox) {}

    bool heartbeat();
    /// The Heartbeat that answers a TestRequest.
    bool answer(const Inbound& test_request);
    bool test_request();
    bool resend_request(std::uint64_t first, std::uint64_t last);
    bool logout(DisconnectReason reason, std::string_view text);
    [[nodiscard]] bool is_editing_logout() const noexcept { return editing_logout_; }
    /// A Logout that is not stored and uses no number.
    void refuse_logon(DisconnectReason reason, std::string_view text);
    /// Covers the numbers from `first` to just before `next`.
    void gap_fill(std::uint64_t first, std::uint64_t next);
    /// In reset mode. The peer ignores its own number, so it uses none.
    void sequence_reset(std::uint64_t number, std::uint64_t new_seq_no);

    // Both also tell Host::on_invalid.
    void reject(const Inbound& message, const Fault& fault);
    /// False if no reject can reach the peer.
    bool business_reject(const Inbound& message, BusinessRejectReason reason,
                         std::string_view text);

    /// See Machine::note_reject.
    void note_reject(std::uint64_t number, std::optional<RejectReason> reason,
                     std::string_view text);

    [[nodiscard]] bool owes_reject() const noexcept { return !owed_.empty(); }
    [[nodiscard]] SteadyTime deadline() const noexcept { return retry_at_; }
    void tick();
    /// The numbers that the owed rejects refer to mean nothing any longer.
    void give_up_owed(std::string_view why);

private:
    SendOutcome put(std::string_view msg_type, std::string_view body, std::string_view header = {});
    bool send(std::string_view msg_type, std::string_view body);
    OutgoingFields logout_fields(DisconnectReason reason, std::string_view text);
    void count_reject(std::optional<RejectReason> reason) noexcept;
    void send_or_owe(RejectMessage reject);

    SessionContext& session_;
    SequenceNumbers& numbers_;
    const SessionHours& hours_;
    Outbox& outbox_;
    std::vector<RejectMessage> owed_;
    SteadyTime retry_at_ = never;
    bool editing_logout_ = false;
};

/// Before FIX 4.2 this EndSeqNo(16) means "all".
inline constexpr std::uint64_t old_infinity = 999'999;

}  // namespace fixgen::detail
