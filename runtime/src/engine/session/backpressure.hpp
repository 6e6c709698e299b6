#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "session/machine.hpp"
#include "settings/config.hpp"

namespace fixgen::detail {

/// Whom a session that cannot get rid of its messages makes wait. Its worker keeps this up to date,
/// and any thread that sends to the session reads it.
class Backpressure {
public:
    enum Flag : std::uint8_t {
        /// Another session stops reading soon, so that the queue stays short for all that share it.
        HoldsOthers = 1,
        /// The session stops reading itself. That comes late: two peers that do it wait for ever.
        HoldsItself = 2,
        /// An initiator that feeds this acceptor feeds others too, as a venue does its clients. It
        /// stops reading only when the messages cannot wait in the store.
        HoldsUpstream = 4,
        /// A thread of the application's gets QueueFull.
        RefusesSenders = 8,
        /// So does a handler that sends without end.
        RefusesAll = 16,
    };

    explicit Backpressure(const SessionSetup& setup)
        : throttle_share_(share_of(setup.session.outbound_throttle)), setup_(setup) {}

    /// For how many messages of one source the sends may wait for the throttle; 0 if none waits.
    [[nodiscard]] std::uint32_t throttle_share() const noexcept {
        return throttle_share_.load(std::memory_order_relaxed);
    }

    [[nodiscard]] std::uint8_t flags() const noexcept {
        return flags_.load(std::memory_order_relaxed);
    }

    /// The flag that stops the session to which `source` belongs.
    [[nodiscard]] Flag flag_for(const Backpressure& source) const noexcept {
        if (&source == this) {
            return HoldsItself;
        }
        const bool upstream =
            source.setup_.session.role == Role::Initiator && setup_.session.role == Role::Acceptor;
        return upstream ? HoldsUpstream : HoldsOthers;
    }

    /// Returns whether anyone may go on who had to wait.
    bool update(const Machine& machine, bool peer_has_stalled) noexcept {
        constexpr std::size_t short_backlog = std::size_t{1} << 20;
        constexpr std::size_t short_queue = 64;
        constexpr std::size_t overdraft = std::size_t{16} << 20;

        const SessionConfig& config = setup_.session;
        const std::size_t limit = setup_.max_send_queue;
        const std::size_t backlog = machine.backlog();
        const std::size_t in_memory = config.resend_mode == ResendMode::Replay ? 0 : backlog;
        const WaitingSends& waiting = machine.waiting_sends();
        const bool half_full = waiting.bytes() > config.max_throttle_queue / 2;
        const bool long_queue =
            waiting.count() > std::max<std::size_t>(config.outbound_throttle.limit, short_queue);
        // A client that has stopped reading must not stop those who trade with it.
        const bool left_to_store = peer_has_stalled && config.role == Role::Acceptor;
        const bool long_backlog =
            (left_to_store ? in_memory : backlog) > std::min(limit / 2, short_backlog);
        const auto when = [](bool condition, Flag flag) { return condition ? flag : 0; };
        const auto now = static_cast<std::uint8_t>(
            when(half_full || long_queue || long_backlog, HoldsOthers) |
            when(half_full || backlog > limit, HoldsItself) |
            when(half_full || in_memory > limit / 2, HoldsUpstream) |
            when(half_full || backlog > limit / 2, RefusesSenders) |
            when(waiting.bytes() > config.max_throttle_queue + overdraft ||
                     in_memory > limit + overdraft,
                 RefusesAll));
        if (const std::uint32_t share = share_of(config.outbound_throttle);
            share != throttle_share()) {
            throttle_share_.store(share, std::memory_order_relaxed);
        }
        const std::uint8_t before = flags();
        if (now != before) {
            flags_.store(now);
        }
        return (before & ~now) != 0;
    }

    /// What the application's threads have in the worker's mailbox for this session.
    std::atomic<std::size_t> mailbox_bytes{0};

private:
    /// What passes in half a second, and enough for an ordinary burst.
    static std::uint32_t share_of(const ThrottleConfig& throttle) noexcept {
        if (throttle.limit == 0 || throttle.action != ThrottleAction::Wait) {
            return 0;
        }
        const double share =
            throttle.limit * (std::chrono::duration<double>(0.5) / throttle.window);
        return static_cast<std::uint32_t>(std::clamp(share, 16.0, 1e6));
    }

    std::atomic<std::uint8_t> flags_{0};
    std::atomic<std::uint32_t> throttle_share_;
    const SessionSetup& setup_;
};

}  // namespace fixgen::detail
