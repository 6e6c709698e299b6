#pragma once

#include <memory>

#include "standby/lease.hpp"
#include "standby/replica.hpp"

namespace fixgen::detail::standby {

/// A session's store in an engine with a PostgresUrl. While the engine is the owner it is the local
/// journal, with a durable mark that the database moves. At other times it takes nothing.
class ReplicatedStore final : public PrefaultingStore, BackgroundCommit {
public:
    ReplicatedStore(std::shared_ptr<Replica> replica, Lease& lease)
        : lease_(lease), replica_(std::move(replica)) {}
    ~ReplicatedStore() override { replica_->is_removed.store(true); }

    /// Takes the journal, if that is on offer, and gives the numbers that the takeover skipped.
    std::optional<Replica::Skipped> attach() noexcept;
    void detach() noexcept;
    [[nodiscard]] bool is_attached() const noexcept { return journal_ != nullptr; }

    std::uint64_t next_inbound() const noexcept override;
    std::uint64_t next_outbound() const noexcept override;
    std::int64_t period_start() const noexcept override;
    bool append_outbound(Kind kind, std::string_view message, std::int64_t time) noexcept override;
    void record_inbound(Kind kind, std::uint64_t number, std::string_view message,
                        std::int64_t time) noexcept override;
    bool set_next_inbound(std::uint64_t number, std::int64_t time) noexcept override;
    bool set_next_outbound(std::uint64_t number, std::int64_t time) noexcept override;
    bool reset(std::int64_t period_start, std::int64_t time) noexcept override;
    bool flush() noexcept override { return is_attached() && journal_->flush(); }
    Lookup find_outbound(std::uint64_t from, Entry& entry) noexcept override;
    std::optional<Lookup> search_outbound(std::uint64_t from, Entry& entry,
                                          std::size_t& budget) noexcept override;
    void note(std::string_view text, std::int64_t time) noexcept override;
    std::uint64_t size_bytes() const noexcept override;
    std::string_view error() const noexcept override;
    Leftovers leftovers() const noexcept override;
    BackgroundCommit* background_commit() noexcept override { return this; }

    void prefault_in_background() noexcept override;
    bool prefault_step(bool in_pause) noexcept override;
    /// It always does, and wakes the worker as a BackgroundCommit.
    void limit_waits(std::function<void(bool)> /*on_lateness*/) override {}
    void prefetch() const noexcept override;

private:
    std::uint64_t commit() noexcept override;
    std::uint64_t durable() noexcept override;
    bool failed() noexcept override { return !is_attached(); }
    bool catching_up() noexcept override;
    bool orders_all_sessions() const noexcept override { return true; }
    void set_waker(std::function<void()> wake) override { replica_->wake = std::move(wake); }

    [[nodiscard]] bool may_release() const noexcept;
    bool note_renumbering(bool done) noexcept;

    JournalStore* journal_ = nullptr;
    Lease& lease_;
    // The commit under way: all up to `position_`, which has the numbers below `next_outbound_`.
    std::uint64_t position_ = 0;
    std::uint64_t next_outbound_ = 0;
    std::uint64_t renumbered_at_ = 0;  // a reservation from before this position does not count
    const std::shared_ptr<Replica> replica_;
};

}  // namespace fixgen::detail::standby
