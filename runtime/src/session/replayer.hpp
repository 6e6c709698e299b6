#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "session/admin_messages.hpp"
#include "session/message_reader.hpp"
#include "session/rate_window.hpp"

namespace fixgen::detail {

/// Sends from the store, in bounded steps: what the peer has asked for again, and then what the
/// outbox has left there for a slow peer.
class Replayer {
public:
    Replayer(SessionContext& session, const SequenceNumbers& numbers, MessageReader& reader,
             Outbox& outbox, AdminMessages& admin, RateWindow& rate, const Wiring& wiring);

    /// What is wrong with a ResendRequest's range, if anything.
    [[nodiscard]] std::optional<Fault> fault_of(const Inbound& request) const;
    void on_resend_request(const Inbound& request);
    void start(std::uint64_t first, std::uint64_t last);

    /// Something is left to send, and no throttle holds it.
    [[nodiscard]] bool has_work() const noexcept {
        return ranges_.empty() ? outbox_.first_spilled() != 0 : resume_at_ == never;
    }
    /// And the output has room for it.
    [[nodiscard]] bool can_step() const noexcept {
        return has_work() && outbox_.output_size() < bytes_per_step;
    }
    void step();

    [[nodiscard]] SteadyTime deadline() const noexcept { return resume_at_; }
    void tick();
    /// Drops what is left of the requests, and lets the messages behind them go.
    void cancel();
    void trim() noexcept { std::string().swap(copy_); }

private:
    static constexpr std::size_t bytes_per_step = std::size_t{64} << 10;

    struct Range {
        std::uint64_t first;
        std::uint64_t last;
    };

    [[nodiscard]] bool means_all(std::uint64_t last) const noexcept;
    /// Nothing if the budget ran out, or if the store has failed and the connection has ended.
    std::optional<bool> find(std::uint64_t from, Store::Entry& entry, std::size_t& budget);
    bool resend_next(std::size_t& budget);
    bool send_next_spilled(std::size_t& budget);
    void resend(const Store::Entry& entry);
    [[nodiscard]] bool is_masked(const Store::Entry& entry) const;
    void note_owed(std::uint64_t first, std::uint64_t last);
    void gap_fill(std::uint64_t first, std::uint64_t next);

    std::vector<Range> ranges_;
    SteadyTime resume_at_ = never;  // while the throttle holds the replay
    Outbox& outbox_;
    SessionContext& session_;
    const SequenceNumbers& numbers_;
    MessageReader& reader_;
    AdminMessages& admin_;
    RateWindow& rate_;
    NonBlockingStore* const store_;
    std::span<const std::uint32_t> secret_tags_;
    std::uint64_t cursor_ = 0;  // numbers from the range's first up to here need a gap fill
    std::string copy_;
};

}  // namespace fixgen::detail
