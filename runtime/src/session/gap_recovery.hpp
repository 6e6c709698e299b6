#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "session/admin_messages.hpp"
#include "session/gap_queue.hpp"

namespace fixgen::detail {

/// Asks for the messages that we miss, and keeps those that came after them.
class GapRecovery {
public:
    GapRecovery(SessionContext& session, SequenceNumbers& numbers, const Outbox& outbox,
                AdminMessages& admin)
        : session_(session),
          numbers_(numbers),
          outbox_(outbox),
          admin_(admin),
          queue_(session.config.max_gap_queue) {}

    [[nodiscard]] bool is_open() const noexcept { return gap_.highest_seen != 0; }
    [[nodiscard]] bool has_asked() const noexcept { return gap_.asked_to != 0; }
    [[nodiscard]] std::size_t queue_bytes() const noexcept { return queue_.bytes(); }

    /// The lowest number that is kept, if that is below `limit`.
    [[nodiscard]] std::uint64_t first_kept(std::uint64_t limit) const noexcept {
        return queue_.empty() ? limit : std::min(limit, queue_.lowest());
    }

    /// A message ahead of its turn. If it has been `acted_on`, only its number is kept.
    void add(const Inbound& message, bool acted_on);
    /// The kept message whose turn it is. Give it to `put_back` if it cannot be handled yet.
    std::optional<std::string> take_next();
    void put_back(std::string_view message);
    /// Once nothing more can be taken: closes the gap, or asks for the next part of it.
    void review();

    /// A SequenceReset's target, which is reached through the messages that did arrive.
    void skip_to(std::uint64_t number) noexcept { gap_.skip_to = std::max(gap_.skip_to, number); }
    void ask();
    /// The peer resends up to `last` without being asked.
    void expect_resend(std::uint64_t last);
    /// The inbound number has been set from outside.
    void start_over() noexcept { gap_.asked_to = gap_.skip_to = 0; }

    [[nodiscard]] SteadyTime deadline() const noexcept { return gap_.deadline; }
    /// While there is no connection: takes `max_gap_queue` again.
    void resize_queue() { queue_ = GapQueue(session_.config.max_gap_queue); }
    void tick(bool input_paused);

    /// With `for_good`, the kept messages will not come again, and go to Host::on_invalid.
    void forget(bool for_good);

private:
    struct Gap {
        std::uint64_t highest_seen = 0;  // 0 unless a gap is open
        std::uint64_t asked_to = 0;
        std::uint64_t skip_to = 0;
        std::uint64_t request_number = 0;  // the MsgSeqNum of our last ResendRequest
        std::uint64_t progress = 0;        // the inbound number at the last look
        std::uint32_t tries = 0;
        bool named_last = false;  // the request's range was closed
        bool ends_short = false;  // the last progress was a GapFill within that range
        SteadyTime deadline = never;
    };

    static constexpr Duration wait_after_short_fill = std::chrono::seconds(1);

    bool note_progress() noexcept;

    Gap gap_;
    SessionContext& session_;
    SequenceNumbers& numbers_;
    const Outbox& outbox_;
    AdminMessages& admin_;
    GapQueue queue_;
};

}  // namespace fixgen::detail
