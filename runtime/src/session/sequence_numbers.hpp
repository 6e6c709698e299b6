#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "session/context.hpp"

namespace fixgen::detail {

/// Both sequence numbers. The inbound number that the session expects can be ahead of the one in
/// the store, which passes a message only once that counts as received.
class SequenceNumbers {
public:
    SequenceNumbers(SessionContext& session, const NonBlockingStore* store)
        : session_(session),
          highest_arrived_(store != nullptr ? store->leftovers().highest_received : 0) {
        reload();
    }

    [[nodiscard]] std::uint64_t inbound() const noexcept { return inbound_; }
    [[nodiscard]] std::uint64_t outbound() const noexcept { return outbound_; }
    [[nodiscard]] bool are_new() const noexcept { return inbound_ == 1 && outbound_ == 1; }
    void set_outbound(std::uint64_t next) noexcept { outbound_ = next; }

    /// Takes both from the store, unless that is behind.
    void reload() noexcept {
        if (deferred_ == 0 && !frozen_) {
            inbound_ = received_to_ = session_.store.next_inbound();
            outbound_ = session_.store.next_outbound();
        }
    }

    void move_inbound(std::uint64_t next) noexcept {
        inbound_ = next;
        if (deferred_ == 0 && !awaits_reset_) [[likely]] {
            mark_received(next);
        }
    }

    /// Counts a message that needs no handler, if it is the one that we expect.
    void count(std::optional<std::uint64_t> number) noexcept {
        if (number == inbound_) {
            move_inbound(inbound_ + 1);
        }
    }

    /// Sets the inbound number from outside the stream. What is deferred then moves no number.
    void renumber_inbound(std::uint64_t next) noexcept {
        inbound_ = received_to_ = next;
        ++numbering_;
        deferred_before_ += std::exchange(deferred_, 0);
    }

    /// Changes with each renumbering, which the handler now running may have caused.
    [[nodiscard]] std::uint64_t numbering() const noexcept { return numbering_; }

    /// The store has been reset.
    void start_again() noexcept {
        outbound_ = 1;
        highest_arrived_ = 0;
        renumber_inbound(1);
    }

    /// Our Logon with ResetSeqNumFlag(141) is out. Until the answer, what the peer sends still has
    /// the numbers of `numbering`, from `expected` on.
    void await_reset(std::uint64_t expected, std::uint64_t numbering) noexcept {
        inbound_ = expected;
        numbering_ = numbering;
        awaits_reset_ = true;
    }
    [[nodiscard]] bool awaits_reset() const noexcept { return awaits_reset_; }
    void end_awaiting_reset() noexcept {
        if (std::exchange(awaits_reset_, false)) {
            highest_arrived_ = 0;
            renumber_inbound(1);
        }
    }

    /// A message that was delivered under `numbering` does not count as received yet.
    void defer(std::uint64_t numbering) noexcept {
        ++(numbering == numbering_ && !awaits_reset_ ? deferred_ : deferred_before_);
    }
    [[nodiscard]] bool has_deferred() const noexcept { return deferred_ + deferred_before_ != 0; }
    /// Whether the oldest deferred message has a number that the peer could be asked for.
    [[nodiscard]] bool oldest_is_current() const noexcept { return deferred_before_ == 0; }

    /// The oldest deferred message counts as received. `number()` is its MsgSeqNum(34).
    template <class Number>
    void finish_oldest(Number number) noexcept {
        if (deferred_before_ != 0) {
            --deferred_before_;
        } else if (deferred_ != 0) {
            mark_received(--deferred_ == 0 ? inbound_ : number() + 1);
        }
    }

    /// The oldest deferred message will never finish.
    void forget_oldest_if_renumbered() noexcept {
        deferred_before_ -= deferred_before_ != 0 ? 1 : 0;
    }

    /// The oldest deferred message is to come again, with all that followed it.
    void rewind_to(std::uint64_t number) noexcept {
        note_arrival(inbound_ - 1);
        deferred_ = 0;
        renumber_inbound(number);
        mark_received(number);
    }

    /// Keeps the store's inbound number where it is, while an answer waits to be stored.
    void freeze() noexcept { frozen_ = true; }
    void thaw() noexcept {
        frozen_ = false;
        mark_received(received_to_);
    }

    /// The peer is known to have sent all up to `number`, whether or not we have it.
    void note_arrival(std::uint64_t number) noexcept {
        highest_arrived_ = std::max(highest_arrived_, number);
    }

    /// Reports what the peer is known to have sent below `next`, and we have not handled.
    void give_up_below(std::uint64_t next, std::string_view why) {
        if (const std::uint64_t last = std::min(highest_arrived_, next - 1); last >= inbound_) {
            session_.report_loss({true, inbound_, last, why});
        }
        highest_arrived_ = highest_arrived_ < next ? 0 : highest_arrived_;
    }

private:
    void mark_received(std::uint64_t next) noexcept {
        received_to_ = next;
        if (!frozen_) [[likely]] {
            session_.store.set_next_inbound(next, session_.now.unix_nanoseconds());
        }
    }

    SessionContext& session_;
    std::uint64_t inbound_ = 1;
    std::uint64_t outbound_ = 1;
    std::uint64_t received_to_ = 1;  // what the store has, unless frozen
    std::uint64_t numbering_ = 0;
    std::uint64_t deferred_ = 0;
    bool awaits_reset_ = false;
    bool frozen_ = false;
    std::uint64_t deferred_before_ = 0;  // under an earlier numbering; they finish first
    std::uint64_t highest_arrived_;
};

}  // namespace fixgen::detail
