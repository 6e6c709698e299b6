#pragma once

#include <atomic>
#include <filesystem>
#include <future>
#include <mutex>
#include <thread>

#include "standby/replicated_store.hpp"
#include "standby/replicator.hpp"
#include "standby/standby_control.hpp"

namespace fixgen::detail::standby {

/// An engine's part in its group: a thread that copies the owner's journals, stands for election,
/// and as the owner keeps the lease and commits. It alone talks to the database.
class Standby final : public StandbyControl {
public:
    /// What a change of role asks of the engine, in the order of a takeover and then of its end.
    enum class Step : std::uint8_t {
        Attach,    ///< Sessions take the journals that are on offer.
        Announce,  ///< on_owner.
        Open,      ///< Those sessions listen and dial.
        LogOut,    ///< Only in a handover.
        Detach,    ///< Connections are dropped, and the journals given back.
        Retire,    ///< on_standby.
    };
    /// Starts a step on the workers. The result is false if on_owner threw, or if LogOut or Detach
    /// has to be asked for again.
    using Perform = std::function<std::future<bool>(Step)>;
    /// Adds and removes sessions, and so opens and closes their stores.
    using FollowMade = std::function<void(const MadeSessions&)>;

    /// Throws DatabaseError for a URL that cannot be used.
    Standby(const StandbyConfig& config, Logger& log, Perform perform, FollowMade follow_made);
    ~Standby() override;

    /// For any thread. Throws SetupError.
    std::unique_ptr<ReplicatedStore> open_store(JournalOptions options, std::string template_mark);
    std::unique_ptr<Store> open_application_journal(JournalOptions options);
    /// For sessions with no FileStorePath. It goes with the journals.
    [[nodiscard]] std::string temporary_folder() const { return temporary_folder_.string(); }

    struct Stray {
        std::string session;
        std::string problem;
    };
    /// The first of these sessions that another group has. For any thread, as it makes a connection
    /// of its own, and waits for it. Throws DatabaseError.
    [[nodiscard]] std::optional<Stray> find_stray(std::span<const std::string> sessions) const;

    /// A first look at the database. Throws DatabaseRefusal; one that is away is waited for later.
    /// `first_template` names the group of an engine that has no session yet.
    void check_database(std::string first_template);
    void start(std::string first_template);
    /// For any thread: the engine is stopping, and should not take over.
    void withdraw() noexcept { withdrawn_.store(true); }
    /// Once no worker runs. An owner commits the rest, and lets a standby take over at once.
    void stop();
    /// Once their stores are gone.
    void close_journals();

    Status status() const override;
    void hand_over(bool stays_out) override;
    void take_over() override;

private:
    void run();
    void connect();
    void wait_for_election();
    void note_group(const Database::Group& group);
    void follow_made(const MadeSessions& change);
    void own();
    void trade();
    void turn();
    void renew_if_due();
    void reconnect(const DatabaseError& error);
    bool perform(Step step, bool replicates);
    void leave_cleanly();
    void step_down();
    void report(const std::string& problem);
    template <class Change>
    void update_status(Change change) {
        const std::lock_guard lock(mutex_);
        change(status_);
    }

    const StandbyConfig& config_;
    Logger& log_;
    const Perform perform_;
    const FollowMade follow_made_;
    const std::filesystem::path temporary_folder_;
    Lease lease_;
    Database database_;
    Follower follower_;
    std::thread thread_;

    std::atomic<bool> stopping_{false};
    std::atomic<bool> withdrawn_{false};
    std::atomic<bool> hands_over_{false};
    std::atomic<bool> stays_out_{false};
    std::atomic<bool> asks_to_own_{false};
    std::atomic<SteadyTime> level_at_{steady_now()};  // when journals and database last agreed
    mutable std::mutex mutex_;
    Status status_;

    // The thread's own.
    std::optional<Replicator> replicator_;  // during an epoch of its own
    Database::Group group_;
    SteadyTime renewal_seen_at_{};
    SteadyTime abstains_until_{};
    SteadyTime last_lease_ends_{};  // the last owner's
    SteadyTime renew_at_{};
    SteadyTime prune_at_{};
    SteadyTime follow_at_{};
    bool is_trading_ = false;  // workers may have the journals
    bool is_announced_ = false;
    bool is_copying_ = false;  // the history of a journal that was opened after the takeover
    bool warned_of_replica_ = false;
};

}  // namespace fixgen::detail::standby
