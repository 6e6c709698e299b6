#pragma once

#include <cstdint>
#include <string_view>

#include "session/admin_messages.hpp"
#include "session/message_reader.hpp"

namespace fixgen::detail {

/// Hands a message in sequence to the application, and counts it as received, asks for it again
/// or rejects it, as the handler's end demands.
class Deliverer {
public:
    Deliverer(SessionContext& session, SequenceNumbers& numbers, const SessionHours& hours,
              MessageReader& reader, AdminMessages& admin)
        : session_(session), numbers_(numbers), hours_(hours), reader_(reader), admin_(admin) {}

    [[gnu::always_inline]] Handling deliver(const Inbound& message) {
        const std::uint64_t numbering = numbers_.numbering();
        Handling handling = Handling::Failed;
        try {
            handling = session_.host.on_message(message.view);
        } catch (...) {
            session_.report_exception("A message handler");
        }
        if (handling == Handling::Done && numbering == numbers_.numbering()) [[likely]] {
            ++session_.counters.application_in;
            numbers_.move_inbound(numbers_.inbound() + 1);
            return handling;
        }
        return conclude(message, handling, numbering);
    }

    /// The peer's Reject, which an application may have to pass on.
    Handling deliver_reject(const Inbound& reject);

    /// See Machine::finish and Machine::redelivers.
    bool finish(std::string_view bytes, Handling how);
    [[nodiscard]] bool redelivers(std::uint64_t number) const noexcept;

    /// The peer skips to `next`. Reports a message whose redelivery that rules out.
    void note_skip(std::uint64_t next);
    void forget_failures() noexcept { failures_ = {}; }

private:
    struct Failures {
        std::uint64_t number = 0;
        std::uint32_t count = 0;
    };

    Handling conclude(const Inbound& message, Handling handling, std::uint64_t numbering);
    void ask_again(const Inbound& message);
    void reject(const Inbound& message, Handling handling);

    SessionContext& session_;
    SequenceNumbers& numbers_;
    const SessionHours& hours_;
    MessageReader& reader_;
    AdminMessages& admin_;
    Failures failures_;
};

}  // namespace fixgen::detail
